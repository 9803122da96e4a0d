// Hooks that the participant's page and the console both use.

import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return () => redraw(undefined);
}

/** Gives a function that stays the same, and calls the one of the last render. */
export function useLatest<Arguments extends unknown[], Result>(
  act: (...all: Arguments) => Result,
): (...all: Arguments) => Result {
  const latest = useRef(act);
  latest.current = act;
  return useRef((...all: Arguments) => latest.current(...all)).current;
}

/** Draws the component again this often, for what moves with the clock. */
export function useTicks(everyMs: number): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
