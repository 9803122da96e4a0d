// What has been said, and the ways to say more.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { colourOf, nameOf } from "../../games/campfire/company";
import type { Senses } from "../../senses/senses";
import { strings, studyLanguage } from "../../strings";
import type { Millis } from "../../wire";
import type { StepLink } from "../link/link";
import { Chat } from "../round/Chat";
import { Hearing } from "../round/Hearing";
import type { LiveView } from "./view";

interface Props {
  game: LiveView;
  link: StepLink;
  senses: Senses;
  board: RefObject<HTMLElement | null>;
  subtitle: string | null;
}

const SUBTITLES_KEPT = 8;

/** Eyes that were on the game have missed a subtitle, so each is kept once it has gone. */
function usePastSubtitles(subtitle: string | null, link: StepLink): { at: Millis; text: string }[] {
  const [past, setPast] = useState<{ at: Millis; text: string }[]>([]);
  useLayoutEffect(() => {
    if (subtitle === null) return;
    const line = { at: link.clock.now(), text: subtitle };
    const isEarlier = ({ at, text }: typeof line): boolean =>
      at < line.at && (!link.replay || text !== subtitle);
    return () => setPast((before) => [...before.filter(isEarlier), line].slice(-SUBTITLES_KEPT));
  }, [subtitle]);
  // A replay can go back in time, and come to a line twice.
  return link.replay ? past.filter(({ at, text }) => at <= link.clock.now() && text !== subtitle) : past;
}

/** Enter goes from the game to the chat. Sending, or Escape, goes back. */
function useChatKeys(root: RefObject<HTMLElement | null>, toGame: () => void): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const input = root.current?.querySelector("input");
      if (!input || event.isComposing || event.repeat || !(event.target instanceof Element)) return;
      if (event.target === input) {
        if (event.key === "Escape" || (event.key === "Enter" && input.value.trim() === "")) toGame();
      } else if (event.key === "Enter" && event.target.matches("body, main, canvas")) {
        event.preventDefault();
        input.focus();
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

export function Words({ game, link, senses, board, subtitle }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const toGame = (): void => board.current?.querySelector("canvas")?.focus({ preventScroll: true });
  useChatKeys(root, toGame);

  const microphone = senses.all.find(({ device }) => device === "microphone");
  // The strip outlasts a microphone that is turned off, so that nothing moves.
  const listens = useRef(false);
  listens.current ||= microphone !== undefined && game.call === null;
  const refused = link.refusal?.action;
  const past = usePastSubtitles(subtitle, link).map((line) => ({ ...line, player: null }));
  const lines = [...game.messages, ...past].sort((a, b) => a.at - b.at);

  return (
    <div ref={root} class="survival-talk">
      <div class="survival-messages" role="log" aria-label={strings.campfire.messages}>
        {lines.map(({ player, at, text }) =>
          player === null ? (
            // A screen reader has read it as a subtitle.
            <p key={at} class="bubble earlier" lang={studyLanguage} aria-hidden="true">
              {text}
            </p>
          ) : (
            <p key={`${player} ${at}`} class={player === game.you ? "bubble mine" : "bubble other"}>
              {player === game.you ? (
                <span class="unseen">{strings.round.youSaid} </span>
              ) : (
                <b style={{ color: colourOf(player).deep }}>{nameOf(game, player)} </b>
              )}
              <span lang={studyLanguage}>{text}</span>
            </p>
          ),
        )}
      </div>
      {listens.current && <Hearing microphone={microphone} hearing={game.hearing} said={null} />}
      {game.chat_limit !== null && (
        <Chat
          limit={game.chat_limit}
          busy={link.pending("chat").length > 0}
          refused={refused?.type === "chat" ? refused : undefined}
          onSend={(text) => {
            link.send({ type: "chat", text });
            toGame();
          }}
        />
      )}
    </div>
  );
}
