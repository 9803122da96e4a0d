import { type JSX, render } from "preact";
import { Waiting } from "./Message";

export function show(page: JSX.Element): void {
  const root = document.getElementById("app");
  if (root) render(page, root);
}

export function showWaiting(): void {
  show(
    <main>
      <Waiting />
    </main>,
  );
}
