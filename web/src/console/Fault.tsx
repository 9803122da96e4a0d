import type { JSX } from "preact";

export function Fault({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="fault" role="alert">
      {text}
    </p>
  );
}
