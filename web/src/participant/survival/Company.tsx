// Who is beside a real-time game, the agent and the people on the call, and the way to leave them.

import type { JSX, RefObject } from "preact";
import type { Senses } from "../../senses/senses";
import { strings } from "../../strings";
import { Call } from "../call/Call";
import { Confirm } from "../Confirm";
import type { StepLink } from "../link/link";
import { Companion, Subtitles } from "../round/Companion";
import { unlockSound } from "../round/speakers";
import type { Speech } from "../round/useVoice";
import type { LiveView } from "./view";

interface Props {
  game: LiveView;
  link: StepLink;
  senses: Senses;
  board: RefObject<HTMLElement | null>;
  speech: Speech;
  /** Not while another button is waiting, whose click will turn the sound on too. */
  asksForSound: boolean;
}

export function Company({ game, link, senses, board, speech, asksForSound }: Props): JSX.Element {
  const { agent } = game;
  return (
    <div class="survival-company">
      {agent && (
        <div class={agent.character ? "survival-agent" : "survival-agent bodiless"}>
          <Companion
            agent={agent}
            over={game.ending !== null}
            timelines={speech.timelines}
            board={board}
            link={link}
          />
          <Subtitles look="survival-subtitles" text={speech.subtitle} />
          {speech.blocked && asksForSound && (
            <button class="button primary sound" onClick={unlockSound}>
              {strings.round.soundOn}
            </button>
          )}
        </div>
      )}
      {game.call && <Call game={game} link={link} senses={senses} />}
    </div>
  );
}

export function Leave({ game, link }: Pick<Props, "game" | "link">): JSX.Element | null {
  if (!game.may_leave || game.ending !== null) return null;
  return (
    <Confirm
      look="quiet"
      {...strings.campfire.leave}
      onConfirm={() => link.send({ type: "stop", move_on: true })}
    />
  );
}
