import { useTicks } from "../../hooks";
import type { Millis } from "../../wire";
import type { SessionClock } from "./clock";

/** Redraws every second. It stops just short of nothing, since only the server says when the time is up. */
export function useTimeLeft(until: Millis, clock: SessionClock): Millis {
  useTicks(1000);
  return Math.max(1, until - clock.now());
}
