// How the outside game stands, and what the participant is to do about it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings, studyLanguage } from "../../strings";
import type { OutsideView } from "../../wire";
import { Awaited } from "../Awaited";
import type { StepLink } from "../link/link";
import { Prose } from "../Pages";
import { Countdown, GoOn } from "../survival/Curtain";

interface Props {
  game: OutsideView;
  link: StepLink;
}

function Pairing({ game }: Pick<Props, "game">): JSX.Element {
  return (
    <>
      {game.html !== null && <Prose html={game.html} />}
      <p class="pairing-code">
        <span>{strings.outside.yourCode}</span> <b translate={false}>{game.code}</b>
      </p>
    </>
  );
}

function contents({ game, link }: Props): [state: string, body: JSX.Element | null] {
  const { hold, ending, has_begun, is_paired } = game;
  const [words, { holds, endings }] = [strings.outside, strings.campfire];
  if (ending) {
    return [
      endings[ending].title,
      <>
        <p>{endings[ending].text}</p>
        <GoOn label={strings.continue} type="continue" link={link} />
      </>,
    ];
  }
  if (hold === null) return [words.playing(game.minutes_left), null];
  if (hold.type === "you") {
    return [
      words.notConnected,
      <>
        <p>{words.keepInSight}</p>
        <GoOn label={words.ready} type="ready" link={link} />
      </>,
    ];
  }
  if (hold.type === "partner" && has_begun)
    return [holds.partner, <Countdown until={hold.until} link={link} />];
  if (hold.type === "researcher" && has_begun) return [holds.paused, <p>{holds.researcherResumes}</p>];
  if (is_paired)
    return [words.connected, <p>{hold.type === "researcher" ? holds.researcherStarts : words.others}</p>];
  if (has_begun) return [words.silent, <p>{words.goesOn(game.code)}</p>];
  return [words.awaited, <Pairing game={game} />];
}

export function Status(props: Props): JSX.Element {
  const { game, link } = props;
  const [state, body] = contents(props);

  // The button takes the focus with it when it goes, and what replaces it, such as the code, is to be read next.
  const card = useRef<HTMLElement>(null);
  const asked = useRef(false);
  const asks = game.hold?.type === "you";
  useLayoutEffect(() => {
    if (asked.current && document.activeElement === document.body)
      card.current?.focus({ preventScroll: true });
    asked.current = asks;
  }, [asks]);

  return (
    <section
      ref={card}
      tabIndex={-1}
      class="card outside-status"
      data-paired={game.is_paired}
      aria-labelledby="outside-title"
    >
      <h1 id="outside-title" lang={studyLanguage}>
        {game.title}
      </h1>
      {/* The minutes are not read out as they pass. */}
      <p class="state" role={body === null ? undefined : "status"}>
        {state}
      </p>
      {body}
      {game.awaited_until !== null && <Awaited until={game.awaited_until} clock={link.clock} />}
    </section>
  );
}
