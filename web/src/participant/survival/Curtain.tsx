// What lies over the game while it stands still, and once it is over.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameOf } from "../../games/campfire/company";
import { strings } from "../../strings";
import type { Millis, SurvivalView } from "../../wire";
import { Awaited } from "../Awaited";
import type { StepLink } from "../link/link";
import { unlockSound } from "../round/speakers";

interface Props {
  game: SurvivalView;
  link: StepLink;
}

export function Countdown({ until, link }: { until: Millis; link: StepLink }): JSX.Element {
  const left = (): number => Math.max(0, Math.ceil((until - link.clock.now()) / 1000));
  const [seconds, setSeconds] = useState(left);
  useLayoutEffect(() => {
    const timer = setInterval(() => setSeconds(left()), 250);
    return () => clearInterval(timer);
  }, [until]);
  return <p role="timer">{strings.campfire.holds.atMost(seconds)}</p>;
}

/** Its click also lets the browser play the agent's voice. */
export function GoOn({
  label,
  type,
  link,
}: {
  label: string;
  type: "ready" | "continue";
  link: StepLink;
}): JSX.Element {
  return (
    <button
      class="button primary"
      onClick={() => {
        unlockSound();
        link.send({ type });
      }}
    >
      {label}
    </button>
  );
}

function Welcome({ game }: Pick<Props, "game">): JSX.Element {
  const { welcome } = strings.campfire;
  const others = game.company.flatMap((_, player) => (player === game.you ? [] : [nameOf(game, player)]));
  return (
    <>
      <p>{others.length > 0 ? welcome.together(others.join(", ")) : welcome.alone}</p>
      {game.tutorial && (
        <ul>
          {welcome.basics.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function contents({ game, link }: Props): [title: string, body: JSX.Element] {
  const { title, holds, endings } = strings.campfire;
  const { hold, ending, has_begun } = game;
  const button = (label: string, type: "ready" | "continue"): JSX.Element => (
    <GoOn label={label} type={type} link={link} />
  );
  const note = (text: string, then?: JSX.Element): JSX.Element => (
    <>
      <p>{text}</p>
      {then}
    </>
  );
  if (ending)
    return [endings[ending].title, note(endings[ending].text, button(strings.continue, "continue"))];
  if (hold?.type === "partner") return [holds.partner, <Countdown until={hold.until} link={link} />];
  if (has_begun) {
    return [
      holds.paused,
      hold?.type === "you" ? note(holds.kept, button(holds.resume, "ready")) : note(holds.researcherResumes),
    ];
  }
  return [
    title,
    <>
      <Welcome game={game} />
      {hold?.type === "you" ? button(holds.start, "ready") : <p class="awaited">{holds.researcherStarts}</p>}
    </>,
  ];
}

/** Focus goes to the card and not to its button, so that a key meant for the game presses nothing. */
export function Curtain(props: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) card.current?.focus({ preventScroll: true });
  }, []);
  const { game, link } = props;
  const [title, body] = contents(props);
  return (
    <div class="survival-curtain">
      <div ref={card} class="card" role="group" tabIndex={-1} aria-labelledby="curtain-title">
        <h2 id="curtain-title">{title}</h2>
        {body}
      </div>
      {game.awaited_until !== null && <Awaited until={game.awaited_until} clock={link.clock} />}
    </div>
  );
}
