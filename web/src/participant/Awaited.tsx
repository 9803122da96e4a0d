// Warns whoever keeps their group waiting that it will go on without them.

import type { JSX } from "preact";
import { strings } from "../strings";
import type { Millis } from "../wire";
import type { SessionClock } from "./link/clock";
import { useTimeLeft } from "./link/useTimeLeft";

/** An earlier warning would only hurry someone who is reading. */
const WARNING_S = 120;

export function Awaited({ until, clock }: { until: Millis; clock: SessionClock }): JSX.Element | null {
  const seconds = Math.ceil(useTimeLeft(until, clock) / 1000);
  if (seconds > WARNING_S) return null;
  return (
    <p class="last-call" role="timer">
      {strings.call.awaited(seconds)}
    </p>
  );
}
