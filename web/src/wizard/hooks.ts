import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../hooks";
import { browserShelf } from "../participant/storage";

/** A browser allows sound only after a click or a key. */
export function useGestures(act: () => void): void {
  const latest = useLatest(act);
  useLayoutEffect(() => {
    const gestures = ["click", "keydown"];
    for (const gesture of gestures) addEventListener(gesture, latest, true);
    return () => gestures.forEach((gesture) => removeEventListener(gesture, latest, true));
  }, []);
}

export function useRemembered(key: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => browserShelf.get(key) ?? "");
  return [
    value,
    (next) => {
      browserShelf.set(key, next);
      setValue(next);
    },
  ];
}
