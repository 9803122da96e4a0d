// What a contact sheet can show, as timelines.

import { shift, timeline } from "../src/body/fixtures";
import { gesture as gestureTimeline, settle } from "../src/body/limbs/testing/script";
import { UNITS, VISEMES } from "../src/body/rig";
import {
  type Act,
  FACES,
  type GestureLexeme,
  GESTURES,
  type Millis,
  POSTURES,
  type Timeline,
} from "../src/wire";

export interface Subject {
  label: string;
  timelines: Timeline[];
  /** The moment that shows it best. */
  peak: Millis;
  end: Millis;
  isOfTheFace: boolean;
}

type Shown = Pick<Subject, "timelines" | "peak" | "end">;

export function oneOf<T extends string>(what: string, name: string, names: readonly T[]): T {
  const found = names.find((each) => each === name);
  if (found === undefined)
    throw new Error(`There is no ${what} "${name}". Choose from: ${names.join(", ")}.`);
  return found;
}

function held(change: Timeline): Shown {
  return { timelines: [change], peak: 1200, end: 1200 };
}

function gesture(name: string, detail?: string): Shown {
  const lexeme = name as GestureLexeme;
  const hand =
    detail && lexeme !== "point" ? oneOf("hand", detail, ["left", "right", "both"]) : GESTURES[lexeme].hand;
  const made = gestureTimeline(0, lexeme, { hand, target: lexeme === "point" ? (detail ?? null) : null });
  const { stroke = 0, end = 0 } = made.behaviors[0]?.sync ?? {};
  return { timelines: [made], peak: stroke, end };
}

const STANCES = ["sitting", "crouching"] as const;

function posture(name: string): Shown {
  return held(settle(0, name));
}

function face(name: string): Shown {
  const units = FACES[name] ?? [{ unit: Number(name.slice("au".length)), side: "both", amount: 1 }];
  return held(timeline(0, { start: 0, end: 900 }, { type: "face_shift", name, units }));
}

function viseme(name: string): Shown {
  const visemes = [{ viseme: oneOf("viseme", name, VISEMES), start: 0, end: 2400 }];
  const act: Act = { type: "speech", text: name, audio: null, words: [], visemes };
  return { timelines: [timeline(0, { start: 0, end: 2400 }, act)], peak: 1200, end: 2600 };
}

function gaze(target: string, detail?: string): Shown {
  const influence = detail
    ? oneOf("influence", detail, ["eyes", "head", "shoulder", "waist", "whole"])
    : null;
  return held(shift(0, target, { influence }, 900));
}

const KINDS: Record<string, { names: readonly string[]; show(name: string, detail?: string): Shown }> = {
  gestures: { names: Object.keys(GESTURES), show: gesture },
  postures: { names: [...Object.keys(POSTURES), ...STANCES], show: posture },
  expressions: { names: Object.keys(FACES), show: face },
  units: { names: UNITS.map((unit) => `au${unit}`), show: face },
  visemes: { names: VISEMES, show: viseme },
  gazes: { names: ["participant", "board", "away", "left", "right", "up", "down"], show: gaze },
  rest: { names: ["rest"], show: () => ({ timelines: [], peak: 0, end: 0 }) },
};

function shown(text: string): Shown {
  const [name = "", detail] = text.split("@");
  const kind = Object.values(KINDS).find(({ names }) => names.includes(name));
  if (kind === undefined)
    throw new Error(`There is no gesture, posture, expression, unit, viseme or gaze "${name}".`);
  return kind.show(name, detail);
}

/** From `gestures` or `gestures:wave,shrug+smile`. */
export function subjectsOf(text: string): Subject[] {
  const [kind = "", list] = text.split(":");
  const all = KINDS[oneOf("kind of sheet", kind, Object.keys(KINDS))]?.names ?? [];
  return (list?.split(",") ?? all).map((label) => {
    const [first = "", ...others] = label.split("+");
    const main = shown(first);
    // What accompanies the first thing is in place before that begins.
    const beside = others
      .map(shown)
      .flatMap(({ timelines, peak }) => timelines.map((each) => ({ ...each, start: -peak })));
    const isOfTheFace = ["expressions", "units", "visemes"].includes(kind);
    return { ...main, label, timelines: [...beside, ...main.timelines], isOfTheFace };
  });
}
