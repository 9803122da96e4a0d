// Plays timelines on a virtual clock, and measures what an onlooker would see.

import type { Vector3 } from "three";
import type { GestureLexeme, Millis, Side } from "../../../wire";
import { CALM, times } from "../../fixtures";
import type { PoseOptions } from "../../options";
import { pose } from "../../pose";
import { type BodySide, type BoneName, BONES, SIDES } from "../../rig";
import type { Heard } from "../flow";
import { BUILDS } from "./builds";
import { degreesBetween, Skeleton } from "./skeleton";

export const FRAME = 1000 / 60;

/** Every build, seated and standing. */
export const SCENES = Object.entries(BUILDS).flatMap(([name, build]) =>
  (["table", "open"] as const).map((setting) => ({
    name: `${name}, ${setting}`,
    options: { ...CALM, build, setting } satisfies PoseOptions,
  })),
);

/** The scenes in turn. */
export function sceneAt(index: number): (typeof SCENES)[number] {
  return SCENES[index % SCENES.length] as (typeof SCENES)[number];
}

export function skeletonAt(timelines: readonly Heard[], t: Millis, options: PoseOptions): Skeleton {
  return new Skeleton(options.build, pose(timelines, t, options));
}

/** The eyes are quicker than any limb, and have tests of their own. */
const JOINTS = BONES.filter((bone) => !bone.endsWith("Eye"));
const FINGER_JOINTS = new Set(BONES.filter((bone) => /Hand./.test(bone)));

export interface Limits {
  /** Degrees by which a joint turns from one frame to the next. A finger's count for two thirds. */
  turn: number;
  /** Millimetres by which a joint lands off the course of its last two frames. */
  jolt: number;
  /** Millimetres that a joint moves in the busiest quarter of a millisecond, which tells a jump from mere speed. */
  jump: number;
  /** Millimetres by which a wrist, a finger's joint or its tip is inside. */
  torso: number;
  head: number;
  table: number;
}

/** For natural speed and size. */
export const SMOOTH: Limits = { turn: 12, jolt: 25, jump: 2, torso: 1, head: 4, table: 1 };
/** For gestures that are large, quick or crowded. */
export const HURRIED: Limits = { ...SMOOTH, turn: 24, jolt: 80, jump: 3 };

const SUSPICIOUS_JOLT = 12;

/** Halves a frame again and again, keeping the half in which the joint moves more. */
function jumpIn(placeAt: (t: Millis) => Vector3, t: Millis, first: Vector3, last: Vector3): number {
  for (let span = FRAME / 2, from = t - FRAME; span > 0.25; span /= 2) {
    const middle = placeAt(from + span);
    if (middle.distanceTo(first) > middle.distanceTo(last)) last = middle;
    else [first, from] = [middle, from + span];
  }
  return 1000 * first.distanceTo(last);
}

/** Plays up to `end` at 60 Hz, and describes the worst of each measure that goes over its limit. */
export function faults(
  timelines: readonly Heard[],
  end: Millis,
  options: PoseOptions,
  limits: Limits,
  from = 0,
): string {
  const worst = { ...limits };
  const found = new Map<string, string>();
  let [before, earlier]: (Skeleton | undefined)[] = [];
  for (const t of times(from - 2 * FRAME, end + 2 * FRAME, FRAME)) {
    const now = skeletonAt(timelines, t, options);
    const note = (measure: keyof Limits, value: number, where: string): void => {
      if (value <= worst[measure]) return;
      worst[measure] = value;
      found.set(measure, `${measure} of ${value.toFixed(1)} in ${where} at ${Math.round(t)} ms`);
    };
    if (before && earlier) {
      let jolted: [BoneName, number] = ["Hips", 0];
      for (const bone of JOINTS) {
        const turn = degreesBetween(before.pose.bones[bone], now.pose.bones[bone]);
        note("turn", FINGER_JOINTS.has(bone) ? turn / 1.5 : turn, bone);
        const jolt = 1000 * earlier.at[bone].clone().lerp(before.at[bone], 2).distanceTo(now.at[bone]);
        if (jolt > jolted[1]) jolted = [bone, jolt];
      }
      const [bone, jolt] = jolted;
      note("jolt", jolt, bone);
      const placeAt = (moment: Millis): Vector3 => skeletonAt(timelines, moment, options).at[bone];
      if (jolt > SUSPICIOUS_JOLT) note("jump", jumpIn(placeAt, t, before.at[bone], now.at[bone]), bone);
    }
    for (const side of SIDES) {
      for (const point of now.hand(side)) {
        note("torso", 1000 * now.inTorso(point), side);
        note("head", 1000 * now.inSkull(point), side);
        if (options.setting === "table") note("table", 1000 * now.inTable(point), side);
      }
    }
    [earlier, before] = [before, now];
  }
  return [...found.values()].join("; ");
}

/** The moment nearest to `around` at which a moving part stops or turns back, or NaN if there is none. */
function arrival(partAt: (t: Millis) => Vector3[], around: Millis): Millis {
  const step = 8;
  const moments = times(around - 62, around + 62, step);
  const places = moments.map(partAt);
  const speeds = places.slice(1).map((points, index) => {
    const ways = points.map((point, each) => point.distanceTo(places[index]?.[each] ?? point));
    return (1000 * Math.max(...ways)) / step;
  });
  const stops = speeds.flatMap((speed, index) => {
    const [before = 0, after = -1] = [speeds[index - 1], speeds[index + 1]];
    const stopped =
      speed < before && speed <= after + 1e-9 && speed < Math.max(...speeds.slice(0, index)) / 2;
    return stopped ? [(moments[index] ?? NaN) + step / 2] : [];
  });
  return stops.sort((a, b) => Math.abs(a - around) - Math.abs(b - around))[0] ?? NaN;
}

/** When the leading hand really arrives, or in a bow the head. */
export function strokeOf(
  timelines: readonly Heard[],
  lexeme: GestureLexeme,
  hand: Side,
  around: Millis,
  options: PoseOptions,
): Millis {
  return arrival((t) => {
    const body = skeletonAt(timelines, t, options);
    return lexeme === "bow" ? [body.at.Head] : body.hand(hand === "left" ? "Left" : "Right");
  }, around);
}

export function wristAt(
  timelines: readonly Heard[],
  t: Millis,
  options: PoseOptions,
  side: BodySide = "Right",
): Vector3 {
  return skeletonAt(timelines, t, options).at[`${side}Hand`];
}
