import "../styles/round.css";
import "../styles/talk.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GameArea } from "../../games/GameArea";
import type { Sensing } from "../../senses/senses";
import { strings, studyLanguage } from "../../strings";
import type { RoundView } from "../../wire";
import type { StepLink } from "../link/link";
import { Companion, Subtitles } from "./Companion";
import { Chat } from "./Chat";
import { Hearing } from "./Hearing";
import { Menu } from "./Menu";
import { Result, StopOffer } from "./Overlays";
import { unlockSound } from "./speakers";
import { useVoice } from "./useVoice";

interface Props {
  round: RoundView;
  link: StepLink;
  microphone: Sensing | undefined;
}

export function Round({ round, link, microphone }: Props): JSX.Element {
  const { agent, ply, result } = round;
  const board = useRef<HTMLDivElement>(null);
  const [confirmingStop, setConfirmingStop] = useState(false);

  const move = link.pending("move").find((action) => action.ply === ply)?.notation ?? null;
  const saying = link.pending("say").find((action) => action.menu === round.menu?.id);
  const refused = link.refusal?.action;
  const typed = link.pending("chat")[0]?.text;
  const undecided = link.pending("stop").length === 0 && result === null;
  const offered = undecided && round.stop === "offered";
  // The server takes no line while its offer to stop is open.
  const menu = saying || typed !== undefined || move !== null || offered ? null : round.menu;
  const picked = saying && saying.option !== null ? round.menu?.options[saying.option] : undefined;
  const said = typed ?? picked ?? round.said;
  const speech = useVoice(agent, menu, link);

  // The strip outlasts a microphone that is turned off, so that nothing moves.
  const listens = useRef(false);
  listens.current ||= microphone !== undefined;

  const asking = offered || (undecided && confirmingStop);

  // A menu or dialog that closes takes the focus with it, which would strand a keyboard player.
  const begun = useRef(false);
  useLayoutEffect(() => {
    const stranded = begun.current && document.activeElement === document.body;
    begun.current = true;
    if (!stranded) return;
    board.current?.querySelector<HTMLElement>(".result, [tabindex='0']")?.focus({ preventScroll: true });
  }, [menu?.id, asking, speech.blocked]);

  function chooseStop(moveOn: boolean): void {
    setConfirmingStop(false);
    if (moveOn || round.stop === "offered") link.send({ type: "stop", move_on: moveOn });
  }

  let overlay = null;
  if (result !== null) {
    const onContinue = round.can_continue ? () => link.send({ type: "continue" }) : null;
    overlay = <Result result={result} onContinue={onContinue} />;
  } else if (asking) {
    overlay = <StopOffer onChoose={chooseStop} />;
  }

  return (
    <div class="round" data-ply={ply}>
      <GameArea
        view={round.board}
        ply={ply}
        turn={round.turn}
        sentMove={move}
        roundId={link.id}
        boardRef={board}
        overlay={overlay}
        exit={
          round.stop === "available" &&
          result === null && (
            <button class="quiet" onClick={() => setConfirmingStop(true)}>
              {strings.round.moveOn}
            </button>
          )
        }
        onMove={(notation) => link.send({ type: "move", ply, notation })}
        onMoveShown={() => link.report({ type: "move_shown", ply })}
      />
      <div class="company">
        <div class="agent">
          <Companion
            agent={agent}
            over={result !== null}
            timelines={speech.timelines}
            board={board}
            link={link}
          />
          {speech.blocked && (
            <button class="button primary sound" onClick={unlockSound}>
              {strings.round.soundOn}
            </button>
          )}
        </div>
        <Subtitles look="subtitles" text={speech.subtitle} />
        {listens.current && <Hearing microphone={microphone} hearing={round.hearing} said={said} />}
        {round.chat_limit !== null && (
          <Chat
            limit={round.chat_limit}
            busy={typed !== undefined}
            refused={refused?.type === "chat" ? refused : undefined}
            onSend={(text) => link.send({ type: "chat", text })}
          />
        )}
        <div class="replies">
          {menu ? (
            <Menu
              key={menu.id}
              menu={menu}
              mayMove={round.turn === "yours"}
              onShown={() => link.report({ type: "menu_shown", menu: menu.id })}
              onSay={(option) => link.send({ type: "say", menu: menu.id, option })}
            />
          ) : (
            said !== null &&
            !listens.current && (
              <p class="bubble mine">
                <span class="unseen">{strings.round.youSaid} </span>
                <span lang={studyLanguage}>{said}</span>
              </p>
            )
          )}
        </div>
        <p class="unseen" aria-live="polite">
          {menu && (
            <>
              {strings.round.menuOpened} <span lang={studyLanguage}>{menu.options.join(" ")}</span>
            </>
          )}
        </p>
      </div>
    </div>
  );
}
