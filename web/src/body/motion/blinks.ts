import type { Millis } from "../../wire";
import { chance, plateau } from "./curves";

/** One blink falls at a seeded moment in each slot, so they come 1.2 to 6.4 s apart. */
const SLOT_MS = 3800;
const LATEST_ONSET_MS = 2600;
const DOUBLE_BLINK_SHARE = 0.1;
const BLINK_MS = 260;

/** Lids fall faster than they lift. */
function closure(t: Millis, onset: Millis): number {
  return plateau(t - onset, 0, 80, 110, BLINK_MS);
}

/** How far a blink has closed the lids, from 0 to 1. */
export function blinkAt(t: Millis, seed: number, gazeShifts: readonly Millis[]): number {
  const slot = Math.floor(t / SLOT_MS);
  const onset = slot * SLOT_MS + chance(seed, "blink", slot) * LATEST_ONSET_MS;
  const onsets = [onset, ...gazeShifts];
  if (chance(seed, "doubleBlink", slot) < DOUBLE_BLINK_SHARE) onsets.push(onset + BLINK_MS + 40);
  return Math.max(...onsets.map((each) => closure(t, each)));
}
