import type { JSX } from "preact";
import { strings } from "../../strings";
import type { Screen } from "../../wire";
import { Prose } from "../Pages";
import { ExitCard, ExitFrame, leadsAnywhere } from "./ExitCard";
import { Uploads } from "./Uploads";
import { useUploads } from "./useUploads";

function Farewell({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <div class="card farewell">
      <div class="prose">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
    </div>
  );
}

export function End({
  html,
  debriefing,
  dropped_out,
  full,
  exit,
}: Extract<Screen, { type: "end" }>): JSX.Element {
  const words = strings.recruitment;
  const { pendingBytes, holdsExit } = useUploads();
  const hasExit = exit !== undefined && leadsAnywhere(exit);
  return (
    <div class="sheet">
      <Uploads pendingBytes={pendingBytes} hasExit={hasExit} />
      {hasExit && <p class="exit-ahead">{words.exit.ahead}</p>}
      {dropped_out && <Farewell {...strings.call.droppedOut} />}
      {full && html === null && <Farewell {...words.full} />}
      {html !== null && (
        <div class="card farewell">
          <Prose html={html} />
        </div>
      )}
      <Prose html={debriefing} />
      {hasExit &&
        (holdsExit ? (
          <ExitFrame>
            <p>{pendingBytes ? words.exit.held : strings.waiting}</p>
          </ExitFrame>
        ) : (
          <ExitCard exit={exit} keepsPage={Boolean(pendingBytes)} />
        ))}
    </div>
  );
}
