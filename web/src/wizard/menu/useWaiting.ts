import { useEffect, useRef } from "preact/hooks";
import { useLatest } from "../../hooks";
import type { Desk } from "../../wire";

/** Each Wait is an entry in the log, so they are spaced by this share of the patience. */
const SPACING = 1 / 4;

/** Gives a way to hold the keywords off, which is used by itself for as long as `isBusy`. */
export function useWaiting(desk: Desk, isBusy: boolean, wait: () => void): () => void {
  const last = useRef(-Infinity);
  const keepWaiting = useLatest(() => {
    if (!desk.has_control || performance.now() - last.current < SPACING * desk.patience) return;
    last.current = performance.now();
    wait();
  });
  useEffect(() => {
    if (!isBusy) return;
    const timer = setInterval(keepWaiting, 100);
    return () => clearInterval(timer);
  }, [isBusy]);
  return keepWaiting;
}
