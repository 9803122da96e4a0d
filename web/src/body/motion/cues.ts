import type { Act, Behavior, Millis, Timeline } from "../../wire";
import { rise } from "./curves";

/** How long a movement takes to ease out when its timeline is cut. */
export const CUT_EASE_MS = 550;

/** A behavior placed in session time. A cut leaves its sync points as they were planned. */
export interface Cue<Type extends Act["type"]> {
  act: Extract<Act, { type: Type }>;
  start: Millis;
  end: Millis;
  /** When its timeline was broken off, or `Infinity`. */
  cut: Millis;
  /** The session time of a sync point that behaviors of this type have. */
  at(point: string): Millis;
  /** 1 until the cut, and then easing to 0. All but the shifts multiply their strength by it. */
  fade(t: Millis): number;
}

/** The session time of a sync point that the behavior must have. */
export function syncTime(timeline: Timeline, { id, sync }: Behavior, point: string): Millis {
  const offset = sync[point];
  if (offset === undefined) throw new Error(`${timeline.id}:${id} has no sync point "${point}"`);
  return timeline.start + offset;
}

/** The behaviors of the given types, earliest first, without those that a cut kept from beginning. */
export function cues<Type extends Act["type"]>(
  timelines: readonly Timeline[],
  ...types: Type[]
): Cue<Type>[] {
  const isWanted = (act: Act): act is Cue<Type>["act"] => types.includes(act.type as Type);
  const found: Cue<Type>[] = [];
  for (const timeline of timelines) {
    for (const behavior of timeline.behaviors) {
      const { act } = behavior;
      if (!isWanted(act)) continue;
      const at = (point: string): Millis => syncTime(timeline, behavior, point);
      const cut = timeline.cut ?? Infinity;
      const fade = (t: Millis): number => 1 - rise(t, cut, cut + CUT_EASE_MS);
      if (at("start") < cut) found.push({ act, start: at("start"), end: at("end"), cut, at, fade });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
