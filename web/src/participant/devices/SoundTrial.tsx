import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings, studyLanguage } from "../../strings";
import type { DeviceState, WordView } from "../../wire";
import type { StepLink } from "../link/link";
import { speakers } from "../round/speakers";
import { Icon } from "./Icon";
import { Help, Success } from "./notes";

/** Wireless headphones wake up slowly, and would swallow the first syllable. */
const LEAD_IN_MS = 400;

/** Plays through the same path as the agent's voice, and at once if the browser lets it. */
function usePlayer(
  word: WordView | null,
  isPaused = false,
): { play(): void; played: boolean; failed: boolean } {
  const hash = word?.sound.type === "audio" ? word.sound.hash : null;
  const [plays, setPlays] = useState(0);
  const [played, setPlayed] = useState(false);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (hash === null || isPaused) return;
    let wanted = true;
    let stop = (): void => {};
    speakers.load(hash).then(
      (clip) => {
        if (!wanted || (plays === 0 && !speakers.on())) return;
        const playing = speakers.play(clip, LEAD_IN_MS, 0);
        stop = () => playing.stop(0);
        setPlayed(true);
        setFailed(false);
      },
      () => setFailed(true),
    );
    return () => {
      wanted = false;
      stop();
    };
  }, [hash, plays, isPaused]);
  return { play: () => setPlays(plays + 1), played, failed };
}

interface Props {
  word: WordView | null;
  state: DeviceState | null;
  link: StepLink;
  onResult(state: DeviceState): void;
}

export function SoundTrial({ word: offered, state, link, onResult }: Props): JSX.Element {
  const words = strings.devices.sound;
  const [helping, setHelping] = useState(false);
  // The options stay up while the next word is made, so that the page and the focus keep still.
  const last = useRef(offered);
  const word = (last.current = offered ?? last.current);
  const player = usePlayer(offered, link.isPaused);
  const usedUp = offered === null && state !== null && (!word || word.attempt === word.attempts_allowed);
  useLayoutEffect(() => {
    if (usedUp && state === "declined") onResult("failed");
  }, [usedUp, state]);

  if (state === "working") return <Success>{words.works}</Success>;
  if (usedUp) return <Help cause={words.failed} />;
  if (!word) return <p class="prompt">{strings.devices.starting}</p>;

  const busy = offered === null || link.pending("word").length > 0;
  return (
    <>
      <div class="asking">
        <p id="word-question" class="prompt">
          {words.question}
        </p>
        {word.sound.type === "audio" && (
          <button class="button" onClick={player.play}>
            <Icon name="sound" />
            {player.played ? words.replay : words.play}
          </button>
        )}
      </div>
      {word.attempt > 1 && <Help cause={words.wrong(word.attempt, word.attempts_allowed)} />}
      {word.sound.type === "written" && <p>{words.written(word.sound.word)}</p>}
      {player.failed && <Help cause={words.unplayable} remedy={words.unplayableRemedy} />}
      <div class="words" role="group" aria-labelledby="word-question" lang={studyLanguage}>
        {word.options.map((text, option) => (
          <button
            key={option}
            class="button"
            aria-disabled={busy}
            onClick={(event) => {
              // The second click of a double click would spend a try on a word not yet heard.
              if (!busy && event.detail < 2) link.send({ type: "word", attempt: word.attempt, option });
            }}
          >
            {text}
          </button>
        ))}
      </div>
      {state === "failed" ? (
        <Help cause={words.failed} remedy={words.remedy} />
      ) : helping ? (
        <Help cause={words.help} remedy={words.remedy}>
          <button class="button" onClick={() => onResult("failed")}>
            {words.stillNothing}
          </button>
        </Help>
      ) : (
        <button class="quiet" onClick={() => setHelping(true)}>
          {words.nothing}
        </button>
      )}
    </>
  );
}
