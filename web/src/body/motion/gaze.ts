// Where the eyes and the head point. Each movement blends over all that came before it, so one can
// interrupt another, and a finished shift makes every older one irrelevant.

import { MathUtils } from "three";
import type { Millis, Timeline } from "../../wire";
import { cues } from "./cues";
import { rise } from "./curves";
import { between, STRAIGHT, type Turn } from "./turn";

/** A unit vector on the screen: x right, y down. */
export interface ScreenDirection {
  x: number;
  y: number;
}

export interface Gaze {
  /** The line of sight. */
  eyes: Turn;
  /** The same line, as far as the slower head has followed it. */
  head: Turn;
  /** When each large change of target begins. */
  largeShifts: Millis[];
}

const SACCADE_MS = 110;
const HEAD_DELAY_MS = 60;
const LARGE_SHIFT_DEGREES = 20;

export function targetDirection(target: string, board: ScreenDirection): Turn {
  switch (target) {
    case "board":
      // The board lies on the table, so the agent looks down even when the board is level with it on screen.
      return { yaw: 38 * board.x, pitch: -(25 + 22 * Math.max(board.y, 0)), roll: -3 * board.x };
    case "away":
      return { yaw: 33, pitch: 29, roll: 7 };
    default:
      return STRAIGHT;
  }
}

function eyeProgress(t: Millis, from: Millis, to: Millis): number {
  return rise(t, from, Math.min(from + SACCADE_MS, to));
}

function headProgress(t: Millis, from: Millis, to: Millis): number {
  return rise(t, Math.min(from + HEAD_DELAY_MS, MathUtils.lerp(from, to, 0.25)), to);
}

function isLarge(from: Turn, to: Turn): boolean {
  return Math.hypot(to.yaw - from.yaw, to.pitch - from.pitch) > LARGE_SHIFT_DEGREES;
}

export function gazeAt(timelines: readonly Timeline[], t: Millis, board: ScreenDirection): Gaze {
  const gaze: Gaze = { eyes: STRAIGHT, head: STRAIGHT, largeShifts: [] };
  const shifts = cues(timelines, "gaze_shift");
  const restingBefore = (time: Millis): Turn =>
    targetDirection(shifts.findLast(({ start }) => start < time)?.act.target ?? "participant", board);

  for (const { act, start, end } of shifts) {
    const target = targetDirection(act.target, board);
    gaze.eyes = between(gaze.eyes, target, eyeProgress(t, start, end));
    gaze.head = between(gaze.head, target, headProgress(t, start, end));
    if (isLarge(restingBefore(start), target)) gaze.largeShifts.push(start);
  }
  for (const { act, start, end, at } of cues(timelines, "gaze")) {
    const target = targetDirection(act.target, board);
    const hold = (progress: typeof eyeProgress): number =>
      progress(t, start, at("ready")) * (1 - progress(t, at("relax"), end));
    gaze.eyes = between(gaze.eyes, target, hold(eyeProgress));
    gaze.head = between(gaze.head, target, hold(headProgress));
    if (isLarge(restingBefore(start), target)) gaze.largeShifts.push(start);
  }
  return gaze;
}
