// A real-time game as the agent's character sees it, and what the agent has promised to do in it.

import "./styles/reins.css";
import type { JSX } from "preact";
import { Campfire } from "../games/campfire/Campfire";
import { useTicks } from "../hooks";
import { unlockSound } from "../participant/round/speakers";
import { useVoice } from "../participant/round/useVoice";
import type { Reins } from "../wire";
import { useGestures } from "./hooks";
import { idleLink } from "./idleLink";
import type { Seat } from "./seat";
import { promiseInWords } from "./words";

/** For this long a promise stands out. */
const FRESH_SECONDS = 20;

interface Props {
  reins: Reins;
  seat: Seat;
}

/** It plays the agent's voice too, as the mirror does at other times. */
export function GameView({ reins, seat, step }: Props & { step: number }): JSX.Element {
  const { speaking } = useVoice(reins.game.agent, null, idleLink(step, seat.clock));
  useGestures(unlockSound);
  return (
    <div class="reins-game">
      <Campfire
        game={reins.game}
        frames={seat.feed.listeners}
        latestFrame={() => seat.feed.latest()}
        onOrder={reins.drives ? (number, order) => seat.play(number, order) : null}
        hushed={speaking}
      />
    </div>
  );
}

export function Promised({ reins: { promise }, seat }: Props): JSX.Element {
  useTicks(1000);
  const seconds = promise && Math.max(0, Math.floor((seat.clock.now() - promise[1]) / 1000));
  return (
    <div class="promised" data-fresh={seconds !== null && seconds < FRESH_SECONDS}>
      <p role="status">
        {promise ? (
          <>
            The agent said it would: <b>{promiseInWords(promise[0])}</b>
          </>
        ) : (
          "The agent has promised nothing yet."
        )}
      </p>
      {seconds !== null && (
        <span>{seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`} ago</span>
      )}
    </div>
  );
}
