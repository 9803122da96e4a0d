// Which gestures have hold of a hand at a moment, and how firmly. One takes over from the one before
// wherever that has got to, so the hand never has to pass through rest.

import type { Act, Millis, Timeline } from "../../wire";
import { syncTime } from "../motion/cues";
import { type BodySide, recordOf } from "../rig";
import { GESTURE_SHAPES, placesArm } from "./lexicon";
import { ease, feasible, type Phases, SYNC_POINTS } from "./phases";

/**
 * A timeline with the session time at which the page learnt of it. A hand waits in the air only for a gesture
 * that is known to be coming. Without `heard`, the timeline has always been known.
 */
export type Heard = Timeline & { heard?: Millis };

/** A gesture that leaves the arms alone has a track of its own. */
export type Track = BodySide | "Trunk";

export interface Gesture {
  act: Extract<Act, { type: "gesture" }>;
  phases: Phases;
  /** The leading hand comes first. */
  tracks: readonly Track[];
  cut: Millis;
  heard: Millis;
}

/** A hand stays up for a gesture that starts within this time of the last one's end. */
const FLOW_GAP = 500;
/** The share of its retraction that a waiting hand makes before it slows to a halt. */
const SAG = 0.15;
const BRAKE_MS = 90;
export const EASE_OUT_MS = 650;
/** Gestures further off than this have no bearing on the moment. */
const HORIZON = 4000;

function tracksOf({ lexeme, hand }: Gesture["act"]): Track[] {
  const shape = GESTURE_SHAPES[lexeme];
  if (!placesArm(shape.stroke)) return ["Trunk"];
  const hands: Track[] = hand === "left" ? ["Left", "Right"] : ["Right", "Left"];
  return hand === "both" || shape.needsBoth ? hands : hands.slice(0, 1);
}

/** The gestures near `t`, in the order of their strokes. */
export function gesturesNear(timelines: readonly Heard[], t: Millis): Gesture[] {
  const found: (Gesture & { earliest: Millis })[] = [];
  for (const timeline of timelines) {
    const { start, behaviors, cut, heard = -Infinity } = timeline;
    for (const behavior of behaviors) {
      const { act } = behavior;
      if (act.type !== "gesture") continue;
      const at = (point: string): Millis => syncTime(timeline, behavior, point);
      if (at("end") < t - HORIZON || at("start") > t + 4 * HORIZON) continue;
      // One that comes late sets out from where the hand is, unless all that it had to say is over.
      if (heard > at("strokeEnd")) continue;
      const phases = recordOf(SYNC_POINTS, at);
      found.push({
        act,
        phases,
        tracks: tracksOf(act),
        cut: cut ?? Infinity,
        heard,
        earliest: Math.max(start, heard),
      });
    }
  }
  found.sort((a, b) => a.phases.stroke - b.phases.stroke);
  found.forEach((gesture, index) => {
    const before = found.findLast(
      ({ tracks }, other) => other < index && tracks.some((track) => gesture.tracks.includes(track)),
    );
    const busyUntil = before && before.phases.stroke < before.cut ? before.phases.stroke : -Infinity;
    gesture.phases = feasible(gesture.phases, gesture.act.lexeme, gesture.earliest, busyUntil);
  });
  return found;
}

/** A clock that runs true until `from`, and then slows to a halt. */
export function braked(t: Millis, from: Millis): Millis {
  return t <= from ? t : from + BRAKE_MS * (1 - Math.exp((from - t) / BRAKE_MS));
}

/** How far the hand has come into the gesture. Unless it is to wait there, it sweeps on through `ready`. */
export function entry({ phases, cut }: Gesture, t: Millis, lag: number): number {
  const { start, ready, strokeStart, stroke } = phases;
  if (cut <= start) return 0;
  const sweep = Math.max(0, 0.6 * (stroke - strokeStart) - (strokeStart - ready));
  return ease(braked(t, cut), start, ready + sweep, lag);
}

/** 1 until the hand leaves the gesture, and 0 once it has. */
export function stay({ phases, cut }: Gesture, t: Millis, lag: number): number {
  return (1 - ease(t, phases.relax, phases.end, lag)) * (1 - ease(t, cut, cut + EASE_OUT_MS, lag));
}

function stayBefore(gesture: Gesture, next: Gesture, t: Millis, lag: number): number {
  const { phases, cut } = gesture;
  const [relax, end] = cut < phases.relax ? [cut, cut + EASE_OUT_MS] : [phases.relax, phases.end];
  const alone = stay(gesture, t, lag);
  if (next.phases.start > end + FLOW_GAP) return alone;
  const waiting = stay(gesture, braked(t, Math.max(relax + SAG * (end - relax), next.heard)), lag);
  return waiting + (alone - waiting) * ease(t, next.cut, next.cut + EASE_OUT_MS, lag);
}

/** Each gesture's share of a track. What they leave belongs to the posture. */
export function holds(
  gestures: readonly Gesture[],
  track: Track,
  t: Millis,
  lag: number,
): Map<Gesture, number> {
  const own = gestures.filter(({ tracks }) => tracks.includes(track));
  const shares = new Map<Gesture, number>();
  let free = 1;
  own.forEach((_, fromLast) => {
    const index = own.length - 1 - fromLast;
    const gesture = own[index];
    const entered = gesture ? free * entry(gesture, t, lag) : 0;
    if (!gesture || entered === 0) return;
    let staying = stay(gesture, t, lag);
    for (const next of own.slice(index + 1)) staying = Math.max(staying, stayBefore(gesture, next, t, lag));
    if (staying > 0) shares.set(gesture, entered * staying);
    free -= entered;
  });
  return shares;
}
