// Warns whoever keeps their group waiting that it will go on without them.

import type { JSX } from "preact";
import { strings } from "../strings";
import type { Millis } from "../wire";
import type { SessionClock } from "./link/clock";
import { useTimeLeft } from "./link/useTimeLeft";

export function Awaited({ until, clock }: { until: Millis; clock: SessionClock }): JSX.Element {
  const seconds = Math.ceil(useTimeLeft(until, clock) / 1000);
  return (
    <p class="awaited" role="timer">
      {strings.call.awaited(seconds)}
    </p>
  );
}
