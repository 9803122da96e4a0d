import type { Frame, Millis, View } from "../../wire";

/** Session time is `at` when `sharedNow` is `since`. Without `since`, it stands still. */
export interface Playhead {
  at: Millis;
  since: number | null;
}

/** What the wizard's page or the player posts to its frame. */
export type MirrorSignal =
  /** `zero` is when session time was 0, by `sharedNow`. */
  | { type: "view"; view: View | null; zero: number }
  | { type: "replay"; view: View; playhead: Playhead }
  | { type: "frame"; step: number; frame: Frame }
  | { type: "scroll"; by: number }
  | { type: "gesture" };

/** A clock that a page and its frame agree on. */
export function sharedNow(): number {
  return performance.timeOrigin + performance.now();
}

export function timeAt({ at, since }: Playhead): Millis {
  return since === null ? at : at + sharedNow() - since;
}
