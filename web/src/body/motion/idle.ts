import type { Millis } from "../../wire";
import { chance, wander } from "./curves";
import { STRAIGHT, type Turn } from "./turn";

export interface Idle {
  /** From -1, breathed out, to 1. */
  breath: number;
  chest: Turn;
  head: Turn;
  /** Degrees by which the fingers lift. */
  fingers: number;
}

export const STILL: Idle = { breath: 0, chest: STRAIGHT, head: STRAIGHT, fingers: 0 };

const BREATH_MS = 4200;

export function idleAt(t: Millis, seed: number): Idle {
  const breaths = t / BREATH_MS + chance(seed, "breath", -1) + 0.2 * wander(seed, "breath", t / 9000);
  const breath = Math.sin(2 * Math.PI * breaths);
  return {
    breath,
    chest: { yaw: 0, pitch: 0.8 * breath, roll: 0.9 * wander(seed, "lean", t / 5200) },
    head: {
      yaw: 1.8 * wander(seed, "yaw", t / 3100),
      pitch: 1.1 * wander(seed, "pitch", t / 2600) - 0.5 * breath,
      roll: 2 * wander(seed, "roll", t / 4300),
    },
    fingers: 9 * Math.max(0, wander(seed, "fingers", t / 1900)) ** 2,
  };
}
