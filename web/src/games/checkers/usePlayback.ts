import { useLayoutEffect, useRef } from "preact/hooks";
import { useRedraw } from "../../hooks";
import type { Point } from "./geometry";
import { afterHop, type Hop, hopsBetween, type Pieces } from "./hops";

/** A dragged piece has only to settle. */
const SETTLE_MS = 180;

export interface TimedHop extends Hop {
  ms: number;
  droppedAt: Point | null;
}

export interface Playback {
  /** The position before the first hop in the queue, which is the one now playing. */
  pieces: Pieces;
  queue: readonly TimedHop[];
  /** The square of a king that the last hop made. */
  crowned: number | null;
}

/** Follows `target`, by way of the `hops` that led to it where they fit and at once where they do not. */
export function usePlayback(target: Pieces, hops: Hop[], hopMs: number, droppedAt: Point | null): Playback {
  const playback = useRef<Playback>({ pieces: target, queue: [], crowned: null });
  const redraw = useRedraw();

  const { pieces, queue } = playback.current;
  const fresh = hopsBetween(queue.reduce(afterHop, pieces), target, hops);
  if (fresh === null) {
    playback.current = { pieces: target, queue: [], crowned: null };
  } else if (fresh.length > 0) {
    const dropped = droppedAt !== null && fresh.length === 1 && fresh[0]?.mine;
    const timing = dropped ? { ms: SETTLE_MS, droppedAt } : { ms: hopMs, droppedAt: null };
    playback.current = {
      ...playback.current,
      queue: [...queue, ...fresh.map((hop) => ({ ...hop, ...timing }))],
    };
  }

  const [hop] = playback.current.queue;
  useLayoutEffect(() => {
    if (!hop) return;
    const timer = setTimeout(() => {
      const { pieces, queue } = playback.current;
      playback.current = {
        pieces: afterHop(pieces, hop),
        queue: queue.slice(1),
        crowned: hop.crowns ? hop.to : null,
      };
      redraw();
    }, hop.ms);
    return () => clearTimeout(timer);
  }, [hop]);

  return playback.current;
}
