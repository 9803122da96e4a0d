// Keys go by their place, so that they work in any layout and with Hangul switched on.

import { ORIGIN, type Point } from "../geometry";
import type { Play } from "./play";

const DIRECTIONS: Record<string, Point> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

function isMeantElsewhere({ target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const types = target instanceof Element && target.matches("input, textarea, select, [contenteditable]");
  return types || ctrlKey || altKey || metaKey || document.querySelector("dialog[open]") !== null;
}

/** `command` gives whether it knows the key. Returns how to stop listening. */
export function listenToKeys(play: Play, field: HTMLElement, command: (code: string) => boolean): () => void {
  const held = new Set<string>();

  function steer(deliberate: boolean): void {
    const sum = (axis: "x" | "y"): number =>
      Math.sign([...held].reduce((total, code) => total + (DIRECTIONS[code] ?? ORIGIN)[axis], 0));
    play.steer({ x: sum("x"), y: sum("y") }, deliberate);
  }

  function press(event: KeyboardEvent): void {
    const { code, repeat, target } = event;
    // A Mac reports no key as released while its command key is down.
    if (event.metaKey) releaseAll();
    if (!play.takesOrders || event.defaultPrevented || isMeantElsewhere(event)) return;
    if (code in DIRECTIONS) {
      if (!held.has(code)) {
        field.focus({ preventScroll: true });
        held.add(code);
        steer(true);
      }
    } else if (code === "Space") {
      if (target instanceof Element && target.matches("button, a, summary")) return;
      if (!repeat) play.act();
      play.keepsWorking = repeat;
    } else if (repeat || !command(code)) {
      return;
    }
    event.preventDefault();
  }

  function release({ code }: KeyboardEvent): void {
    if (code === "Space") play.keepsWorking = false;
    if (held.delete(code)) steer(false);
  }

  function releaseAll(): void {
    play.keepsWorking = false;
    if (held.size === 0) return;
    held.clear();
    steer(false);
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  for (const type of ["blur", "contextmenu"]) addEventListener(type, releaseAll, { signal });
  field.addEventListener("blur", releaseAll, { signal });
  return () => listening.abort();
}
