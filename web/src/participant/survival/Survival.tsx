// A real-time game, with the agent or the other people beside it.

import "../styles/talk.css";
import "./survival.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Campfire } from "../../games/campfire/Campfire";
import type { Senses } from "../../senses/senses";
import { strings } from "../../strings";
import type { SurvivalView } from "../../wire";
import type { StepLink } from "../link/link";
import { useVoice } from "../round/useVoice";
import { Company, Leave } from "./Company";
import { Curtain } from "./Curtain";
import { Words } from "./Words";

interface Props {
  game: SurvivalView;
  link: StepLink;
  senses: Senses;
}

export function Survival({ game, link, senses }: Props): JSX.Element {
  const { agent, hold, ending } = game;
  const words = strings.campfire;
  const board = useRef<HTMLDivElement>(null);
  const speech = useVoice(agent, null, link);
  const [loaded, setLoaded] = useState(false);
  const stands = hold !== null || ending !== null;

  return (
    <div class="survival" data-hold={hold?.type}>
      <h1 class="unseen">{words.title}</h1>
      <div ref={board} class="survival-game">
        <div class="survival-field" inert={loaded && stands}>
          <Campfire
            id={link.id}
            game={game}
            frames={link.frames}
            latestFrame={link.latestFrame}
            hushed={speech.speaking}
            onLoad={() => setLoaded(true)}
            onOrder={link.replay ? null : (number, order) => link.send({ type: "play", number, order })}
            onTutorial={link.replay ? undefined : (finished) => link.report({ type: "tutorial", finished })}
          />
        </div>
        {stands && (loaded || ending) && <Curtain key={ending ?? hold?.type} game={game} link={link} />}
      </div>
      <Company game={game} link={link} senses={senses} board={board} speech={speech} asksForSound={!stands} />
      <div class="survival-words">
        <Words game={game} link={link} senses={senses} board={board} subtitle={speech.subtitle} />
        <Leave game={game} link={link} />
      </div>
    </div>
  );
}
