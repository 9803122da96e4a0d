import type { JSX } from "preact";

/** Stays in sight while the page is scrolled. */
export function Alarm({ title, text }: { title: string; text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="alarm" role="alert">
      <b>{title}</b> {text}
    </p>
  );
}
