// Lips and head while speaking. Both are at rest outside a line, whose timeline may come and go there.

import type { Millis, Viseme } from "../../wire";
import { recordOf, VISEMES, type VisemeWeights } from "../rig";
import type { Cue } from "./cues";
import { plateau, wander } from "./curves";
import { scaled, sum, type Turn } from "./turn";

type Line = Cue<"speech">;

/** Lips prepare a sound before it is heard, and leave it a little after. */
const ANTICIPATION_MS = 65;
const CARRY_OVER_MS = 45;
const LINE_EDGE_MS = 60;
/** Sounds that need contact win over their neighbours, however brief they are. The last one wins over all. */
const CONTACTS: readonly Viseme[] = ["ff", "pp"];
const CONTACT_MS = 60;

/** How far into speaking the agent is, from 0 to 1, easing over `edge` at each end of a line. */
export function speaking(lines: readonly Line[], t: Millis, edge: Millis): number {
  return Math.max(0, ...lines.map(({ start, end }) => plateau(t, start, start + edge, end - edge, end)));
}

export function visemesAt(lines: readonly Line[], t: Millis): VisemeWeights {
  const blend = recordOf(VISEMES, () => 0);
  const contact = recordOf(VISEMES, () => 0);
  for (const line of lines) {
    const inLine = speaking([line], t, LINE_EDGE_MS);
    if (inLine === 0) continue;
    const now = t - line.start;
    for (const { viseme, start, end } of line.act.visemes) {
      if (viseme === "sil") continue;
      blend[viseme] +=
        inLine *
        plateau(
          now,
          start - ANTICIPATION_MS,
          start + CARRY_OVER_MS,
          end - ANTICIPATION_MS,
          end + CARRY_OVER_MS,
        );
      const middle = (start + end) / 2;
      const [touch, release] = [Math.min(start + 10, middle - 10), middle + 10];
      const pressed = plateau(now, touch - CONTACT_MS, touch, release, Math.max(end, release + CONTACT_MS));
      contact[viseme] = Math.max(contact[viseme], inLine * pressed);
    }
  }

  const total = VISEMES.reduce((weight, viseme) => weight + blend[viseme], 0);
  blend.sil = Math.max(0, 1 - total);
  const weights = recordOf(VISEMES, (viseme) => blend[viseme] / Math.max(total, 1));
  for (const winner of CONTACTS) {
    for (const viseme of VISEMES) weights[viseme] *= 1 - contact[winner];
    weights[winner] += contact[winner];
  }
  return weights;
}

const STRESSED_WORD_MS = 280;

/** A slow drift through the line, and a small dip on each long word. */
export function speechTurn(lines: readonly Line[], t: Millis, seed: number): Turn {
  return sum(
    ...lines.map((line) => {
      const now = t - line.start;
      const dips = line.act.words
        .filter(({ start, end }) => end - start >= STRESSED_WORD_MS)
        .map(({ start }) => ({
          pitch: -2.2 * plateau(now, start - 100, start + 120, start + 120, start + 420),
        }));
      const drift = {
        yaw: 2.2 * wander(seed, "talk", t / 900),
        pitch: 1,
        roll: 2.2 * wander(seed, "talk", -t / 1200),
      };
      return scaled(sum(drift, ...dips), speaking([line], t, 300));
    }),
  );
}
