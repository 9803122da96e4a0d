// The wait for other people.

import "./styles/gathering.css";
import type { JSX } from "preact";
import { strings } from "../strings";
import type { Millis } from "../wire";
import { Icon } from "./devices/Icon";
import type { StepLink } from "./link/link";
import { useTimeLeft } from "./link/useTimeLeft";

const MINUTE_MS = 60_000;

interface Props {
  since: Millis;
  until: Millis;
  /** How many people make a group. */
  size: number;
  link: StepLink;
}

export function Lobby({ since, until, size, link }: Props): JSX.Element {
  const words = strings.call.lobby;
  const whole = Math.max(1, until - since);
  const left = Math.min(whole, useTimeLeft(until, link.clock));
  return (
    <div class="message gathering">
      <div class="places" aria-hidden="true">
        {Array.from({ length: size }, (_, place) => (
          <span key={place}>
            <Icon name="person" />
          </span>
        ))}
      </div>
      <div>
        <h1>{words.title(size)}</h1>
        <p>{words.text(size)}</p>
      </div>
      <div class="limit">
        <div class="passed" aria-hidden="true">
          <div style={{ scale: `${1 - left / whole} 1` }} />
        </div>
        {/* Whole minutes, since ticking seconds make a wait feel longer. */}
        <p role="timer">{words.atMost(Math.ceil(left / MINUTE_MS))}</p>
      </div>
      <p class="aside">{words.meanwhile}</p>
    </div>
  );
}
