// Screens that say one thing.

import type { JSX } from "preact";
import { strings } from "../strings";

interface Props {
  title: string;
  text: string;
  action: string;
  onAction(): void;
}

export function Message({ title, text, action, onAction }: Props): JSX.Element {
  return (
    <main class="message">
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      <button class="button primary" onClick={onAction}>
        {action}
      </button>
    </main>
  );
}

export function Waiting(): JSX.Element {
  return (
    <div class="message waiting">
      <div class="dots" aria-hidden="true">
        <span />
        <span />
        <span />
      </div>
      <h1>{strings.waiting}</h1>
    </div>
  );
}
