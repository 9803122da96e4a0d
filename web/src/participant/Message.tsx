// Screens that say one thing.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { strings } from "../strings";

interface Props {
  title: string;
  text: string | null;
  children?: ComponentChildren;
  /** Left out where nothing can be done from this page. */
  action?: string;
  onAction?(): void;
  /** A second choice. */
  otherwise?: ComponentChildren;
}

export function Message({ title, text, children, action, onAction, otherwise }: Props): JSX.Element {
  return (
    <main class="message">
      <div role="alert">
        <h1>{title}</h1>
        {text !== null && <p>{text}</p>}
        {children}
      </div>
      {action !== undefined && (
        <div class="actions">
          <button class="button primary" onClick={onAction}>
            {action}
          </button>
          {otherwise}
        </div>
      )}
    </main>
  );
}

const reload = (): void => location.reload();

/** `reason` is the server's own, which is in English. Without one, the server was not reached. */
export function NotOpened({ reason }: { reason?: string }): JSX.Element {
  const preface = strings.language === "en" ? null : strings.turnedAway;
  return (
    <Message
      title={strings.notOpened}
      text={reason ? preface : strings.unreachable}
      action={strings.tryAgain}
      onAction={reload}
    >
      {reason && <p lang="en">{reason}</p>}
    </Message>
  );
}

export function NoWebgl(): JSX.Element {
  const { title, text, remedies } = strings.noWebgl;
  return (
    <Message title={title} text={text} action={strings.tryAgain} onAction={reload}>
      <ul class="card remedies">
        {remedies.map((remedy) => (
          <li key={remedy}>{remedy}</li>
        ))}
      </ul>
    </Message>
  );
}

const LONG_WAIT_MS = 4000;

/** `note` is added once the wait has grown long. */
export function Waiting({ note }: { note?: string }): JSX.Element {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="message waiting">
      <div class="dots" aria-hidden="true">
        <span />
        <span />
        <span />
      </div>
      <h1>{strings.waiting}</h1>
      {note !== undefined && <p role="status">{long && note}</p>}
    </div>
  );
}
