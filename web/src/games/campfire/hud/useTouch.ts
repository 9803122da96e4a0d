import { useLayoutEffect, useState } from "preact/hooks";

const hasTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Whether to speak of taps and not of keys. A phone or tablet can have a keyboard, so it goes by what was last used. */
export function useTouch(): boolean {
  const [touch, setTouch] = useState(hasTouchScreen);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // What is typed in a field may come from the keyboard on the screen.
    addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || setTouch(false), {
      signal,
    });
    // Not as the finger comes down, when a hint that changes could move the button under it.
    addEventListener("touchend", () => setTouch(hasTouchScreen()), { signal });
    return () => listening.abort();
  }, []);
  return touch;
}
