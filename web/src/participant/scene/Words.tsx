// The participant's own words in a scene, spoken or typed.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Sensing } from "../../senses/senses";
import { strings, studyLanguage } from "../../strings";
import type { SceneView } from "../../wire";
import type { StepLink } from "../link/link";
import { Chat } from "../round/Chat";
import { Hearing } from "../round/Hearing";
import { isRunning } from "./Controls";

const TYPING_EVERY_MS = 3000;

interface Props {
  scene: SceneView;
  link: StepLink;
  /** Whether the scene has had a microphone, or a chat field. Each keeps its room to the end. */
  listens: boolean;
  chatLimit: number | null;
  microphone: Sensing | undefined;
}

export function Words({ scene, link, listens, chatLimit, microphone }: Props): JSX.Element {
  const typed = link.pending("chat")[0]?.text;
  const said = typed ?? scene.said;
  const refused = link.refusal?.action;
  const toldAt = useRef(-Infinity);

  function noteTyping(): void {
    if (!isRunning(scene) || performance.now() - toldAt.current < TYPING_EVERY_MS) return;
    toldAt.current = performance.now();
    link.send({ type: "typing" });
  }

  return (
    <div class={isRunning(scene) && scene.expected === "words" ? "own-words awaited" : "own-words"}>
      {listens ? (
        <Hearing microphone={microphone} hearing={scene.hearing} said={said} />
      ) : (
        <div class={said === null ? "hearing empty" : "hearing said"}>
          <p aria-live="polite">
            {said !== null && (
              <>
                <span class="unseen">{strings.round.youSaid} </span>
                <q lang={studyLanguage}>{said}</q>
              </>
            )}
          </p>
        </div>
      )}
      {chatLimit !== null && (
        <Chat
          limit={chatLimit}
          busy={typed !== undefined || !isRunning(scene) || scene.chat_limit === null}
          refused={refused?.type === "chat" ? refused : undefined}
          onType={noteTyping}
          onSend={(text) => link.send({ type: "chat", text })}
        />
      )}
    </div>
  );
}
