import "./styles/dialog.css";
import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Fault } from "./Fault";
import { useTask } from "./useTask";

interface Props {
  title: string;
  onClose(): void;
  /** Without one, the dialog only shows something. It stays open if the deed is refused. */
  deed?: { label: string; isGrave?: boolean; act(form: FormData): Promise<unknown> };
  children: ComponentChildren;
}

/** Modal for as long as it is drawn. */
export function Dialog({ title, onClose, deed, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [heading, task] = [useId(), useTask()];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing it, and not just removing it, gives the focus back to its opener.
  const close = (): void => dialog.current?.close();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    if (deed) task.run(() => deed.act(form).then(close));
  }

  return (
    <dialog ref={dialog} class="card dialog" aria-labelledby={heading} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <Fault text={task.fault} />
        <div class="row choices">
          <button type="button" class="button small" onClick={close}>
            {deed ? "Cancel" : "Close"}
          </button>
          {deed && (
            <button class={`button small primary ${deed.isGrave ? "grave" : ""}`} aria-disabled={task.busy}>
              {deed.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
