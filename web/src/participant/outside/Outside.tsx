// The window that a participant keeps beside a game that runs outside the browser.

import "../styles/talk.css";
import "../survival/survival.css";
import "./outside.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Senses } from "../../senses/senses";
import type { OutsideView } from "../../wire";
import type { StepLink } from "../link/link";
import { useVoice } from "../round/useVoice";
import { Company, Leave } from "../survival/Company";
import { Words } from "../survival/Words";
import { Status } from "./Status";

interface Props {
  game: OutsideView;
  link: StepLink;
  senses: Senses;
}

export function Outside({ game, link, senses }: Props): JSX.Element {
  // With no board to look at, the agent's glances at the game go to the status above it.
  const board = useRef<HTMLDivElement>(null);
  const speech = useVoice(game.agent, null, link);
  return (
    <div class="outside" data-hold={game.hold?.type}>
      <div ref={board}>
        <Status game={game} link={link} />
      </div>
      <Company
        game={game}
        link={link}
        senses={senses}
        board={board}
        speech={speech}
        asksForSound={game.hold?.type !== "you"}
      />
      <div class="survival-words">
        <Words game={game} link={link} senses={senses} board={board} subtitle={speech.subtitle} />
        <Leave game={game} link={link} />
      </div>
    </div>
  );
}
