import type { JSX } from "preact";
import { useTicks } from "../hooks";
import type { SessionClock } from "../participant/link/clock";
import type { Desk, Feeling } from "../wire";
import { Gauge } from "./Gauge";
import { PERIODS } from "./words";

interface Props {
  name: string;
  desk: Desk;
  /** Nothing while session time stands still. */
  clock: SessionClock | null;
}

export function AgentState({ name, desk, clock }: Props): JSX.Element {
  useTicks(250);
  const present = ({ value, rate, at }: Feeling): number =>
    value + (rate * ((clock?.now() ?? at) - at)) / 1000;
  const bars = [
    ...desk.feelings.map((feeling) => [feeling.name, present(feeling)] as const),
    ...Object.entries(desk.personality ?? {}).map(
      ([trait, amount]) => [trait, 100 * Number(amount)] as const,
    ),
  ];
  const facts = [
    desk.period && PERIODS[desk.period],
    desk.sentences && `sentence ${desk.sentences[0]} of ${desk.sentences[1]}`,
    desk.condition,
  ];
  return (
    <section class="agent-state" aria-label="The agent's state">
      <p>
        <b>{name}</b>
        <span class="facts">{facts.filter(Boolean).join(" · ")}</span>
        <span class="voice" data-on={desk.is_speaking}>
          {desk.is_speaking ? "Speaking" : "Silent"}
        </span>
      </p>
      <div class="feelings">
        {bars.map(([label, value]) => (
          <div key={label}>
            <span>{label}</span>
            <Gauge label={label} value={value} />
          </div>
        ))}
      </div>
    </section>
  );
}
