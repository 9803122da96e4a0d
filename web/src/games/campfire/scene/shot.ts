import type { Pen } from "../art/pen";
import type { Surroundings } from "../play/deeds";
import type { Camera } from "./camera";

/** What every layer of one picture is drawn from. */
export interface Shot extends Surroundings {
  pen: Pen;
  camera: Camera;
  /** These stand still in a pause. */
  seconds: number;
  /** Since the picture before, in seconds, and never more than a moment. */
  elapsed: number;
  /** For someone who wants less motion: nothing sways, flickers or drifts. */
  calm: boolean;
}

/** Moves a value part of the way toward a goal, most of it within `seconds`. */
export const eased = (value: number, goal: number, elapsed: number, seconds: number): number =>
  goal + (value - goal) * Math.exp((-3 * elapsed) / seconds);
