import { useEffect, useReducer } from "preact/hooks";
import type { Millis } from "../../wire";
import type { SessionClock } from "./clock";

/** Redraws every second. It stops just short of nothing, since only the server says when the time is up. */
export function useTimeLeft(until: Millis, clock: SessionClock): Millis {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => redraw(undefined), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(1, until - clock.now());
}
