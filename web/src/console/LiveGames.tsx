// The real-time games that are being played now, which the researcher can start, pause and resume.

import "./styles/games.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, messageOf } from "./api";
import { Fault } from "./Fault";
import { FeedHealth } from "./FeedHealth";
import { clockTime } from "./replay/words";
import { usePolled } from "./usePolled";
import type { LiveGame, ServedStudy } from "./wire";

const POLL_MS = 1000;

type Command = "run" | "pause";

const STATES: Record<LiveGame["state"], { words: string; label: string; command: Command }> = {
  not_ready: { words: "Not everyone is ready", label: "Start when ready", command: "run" },
  awaits_start: { words: "Ready to start", label: "Start", command: "run" },
  running: { words: "Running", label: "Pause", command: "pause" },
  paused: { words: "Paused", label: "Resume", command: "run" },
  waiting: { words: "Waiting for a player", label: "Pause", command: "pause" },
  awaits_game: { words: "Waiting for the game", label: "Pause", command: "pause" },
  awaits_wizard: { words: "Waiting for a wizard", label: "Pause", command: "pause" },
};

function Row({ game, title, onDone }: { game: LiveGame; title: string; onDone(): void }): JSX.Element {
  const { words, label, command } = STATES[game.state];
  const [fault, setFault] = useState<string | null>(null);
  async function give(): Promise<void> {
    setFault(await api.steerGame(game.session, command).then(() => null, messageOf));
    onDone();
  }
  return (
    <li data-state={game.state}>
      <div id={`game-${game.session}`}>
        <b>{title}</b>
        <p class="hint">
          <code>{game.session}</code> · {game.people === 1 ? "1 person" : `${game.people} people`}
        </p>
      </div>
      <div>
        <p class="state" role="status">
          {words}
        </p>
        <p class="hint">
          {clockTime(game.played)} of {clockTime(game.length)}
        </p>
      </div>
      <button
        class={command === "run" && game.state !== "not_ready" ? "button small primary" : "button small"}
        aria-describedby={`game-${game.session}`}
        // The second click of a double click would undo the first.
        onClick={({ detail }) => detail < 2 && void give()}
      >
        {label}
      </button>
      {game.feed && <FeedHealth feed={game.feed} />}
      <Fault text={fault} />
    </li>
  );
}

export function LiveGames({ studies }: { studies: ServedStudy[] }): JSX.Element {
  const {
    value: games,
    fault,
    refresh,
  } = usePolled<LiveGame[] | null>(api.games, { first: null, everyMs: POLL_MS });
  const titleOf = ({ study }: LiveGame): string => studies.find(({ name }) => name === study)?.title ?? study;
  return (
    <section class="card live-games" aria-labelledby="live-games">
      <h2 id="live-games">Live games</h2>
      <Fault text={fault} />
      {games?.length ? (
        <ul>
          {games.map((game) => (
            <Row key={game.session} game={game} title={titleOf(game)} onDone={refresh} />
          ))}
        </ul>
      ) : (
        <p class="hint">
          {games ? "Nobody is playing just now. A game appears here when its players reach it." : "Looking…"}
        </p>
      )}
    </section>
  );
}
