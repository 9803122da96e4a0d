import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { strings } from "../strings";

const words = strings.frame;

function Leave({ onLeave }: { onLeave(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button class="quiet" onClick={() => dialog.current?.showModal()}>
        {words.leave}
      </button>
      <dialog ref={dialog} class="card" aria-labelledby="leave-title" aria-describedby="leave-text">
        <h2 id="leave-title">{words.leaveTitle}</h2>
        <p id="leave-text">{words.leaveText}</p>
        <div class="actions equal">
          <button class="button" onClick={() => dialog.current?.close()}>
            {words.stay}
          </button>
          <button class="button" onClick={onLeave}>
            {words.confirmLeave}
          </button>
        </div>
      </dialog>
    </>
  );
}

interface Props {
  title: string;
  progress: number;
  onLeave: (() => void) | null;
}

export function Header({ title, progress, onLeave }: Props): JSX.Element {
  const percent = Math.round(progress * 100);
  return (
    <header class="header">
      <span class="title">{title}</span>
      <div class="progress" role="progressbar" aria-label={words.progress} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      {onLeave && <Leave onLeave={onLeave} />}
    </header>
  );
}
