// How the players are, and what time it is.

import type { JSX } from "preact";
import { strings } from "../../../strings";
import type { SurvivalView } from "../../../wire";
import type { Subject } from "../art/icons";
import { likenessOf, nameOf } from "../company";
import { Icon } from "./parts";
import type { Bearing, Status } from "./status";

const LOW = 25;

interface MeterProps {
  kind: string;
  icon: Subject;
  name: string;
  value: number;
}

function Meter({ kind, icon, name, value }: MeterProps): JSX.Element {
  return (
    <div
      class={`cf-meter ${kind}`}
      role="meter"
      aria-label={name}
      aria-valuenow={value}
      data-low={value <= LOW}
    >
      <Icon of={icon} />
      <span class="cf-name">{name}</span>
      <b>{value}</b>
      <span class="cf-bar">
        <span
          style={{
            width: `${value}%`,
            background: typeof icon === "object" ? icon.coat : "",
          }}
        />
      </span>
    </div>
  );
}

export function Vitals({ status, game }: { status: Status; game: SurvivalView }): JSX.Element {
  const words = strings.campfire;
  const where = (name: string, { paces, eighth }: Bearing): string =>
    paces === 0 ? words.isNear(name) : words.isAway(name, paces, words.compass[eighth] ?? "");
  const partners = status.partners.toSorted((a, b) => a.player - b.player);
  return (
    <div class="cf-vitals">
      <div class="cf-plate cf-own">
        {(["health", "fullness", "sanity"] as const).map((need) => (
          <Meter key={need} kind={`cf-${need}`} icon={need} name={words.needs[need]} value={status[need]} />
        ))}
      </div>
      {partners.length > 0 && (
        <div class="cf-plate cf-partners" role="group" aria-label={words.partnersHealth}>
          {partners.map(({ player, health }) => (
            <Meter
              key={player}
              kind="cf-partner"
              icon={likenessOf(game, player)}
              name={nameOf(game, player)}
              value={health}
            />
          ))}
        </div>
      )}
      <p class="unseen">
        {where(words.sights.camp, status.camp)}{" "}
        {partners.map(({ player, bearing }) => where(nameOf(game, player), bearing)).join(" ")}
      </p>
    </div>
  );
}

const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Dial({ status, game }: { status: Status; game: SurvivalView }): JSX.Element {
  const words = strings.campfire;
  const { day, phase, weather, timeOfDay, secondsLeft } = status;
  const { dusk, night } = game.terrain;
  const arc = (from: number, to: number, colour: string): JSX.Element => (
    <circle r="22" pathLength={1} stroke={colour} stroke-dasharray={`0 ${from} ${to - from} 1`} />
  );
  return (
    <div class="cf-plate cf-time">
      <p>
        <b>{words.day(day)}</b>
        <span>
          {words.phases[phase]}
          {weather !== "clear" && <Icon of={weather} alt={words.weather[weather]} />}
        </span>
        <span role="timer">{words.timeLeft(clockFace(secondsLeft))}</span>
      </p>
      <div class="cf-dial">
        <svg viewBox="-29 -29 58 58" aria-hidden="true">
          <g transform="rotate(-90)" fill="none" stroke-width="7">
            {arc(0, dusk, "#f4cd5a")}
            {arc(dusk, night, "#e07b4a")}
            {arc(night, 1, "#5561b8")}
          </g>
          <circle
            cy="-22"
            r="5"
            fill="#fff"
            stroke="#22302f"
            stroke-width="2"
            transform={`rotate(${timeOfDay * 360})`}
          />
        </svg>
        <Icon of={phase} />
      </div>
    </div>
  );
}
