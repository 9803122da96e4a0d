import { useLayoutEffect, useRef } from "preact/hooks";
import { useRedraw } from "../../hooks";
import { deal, type Deck, follow } from "./deck";
import type { Position } from "./position";

export interface Motion {
  deck: Deck;
  /** The cards that are on their way from one zone to another. */
  travelling: readonly number[];
}

/** Follows `position`. The first one is simply there, so nothing moves after a reload. */
export function useDeck(position: Position, moveMs: number): Motion {
  const motion = useRef<Motion | null>(null);
  const redraw = useRedraw();

  const before = motion.current ?? { deck: deal(position), travelling: [] };
  const deck = follow(before.deck, position);
  const leaving = deck.flatMap(({ zone }, id) => (zone === before.deck[id]?.zone ? [] : [id]));
  const travelling = leaving.length > 0 ? [...before.travelling, ...leaving] : before.travelling;
  motion.current = { deck, travelling };

  useLayoutEffect(() => {
    if (travelling.length === 0) return;
    const timer = setTimeout(() => {
      motion.current &&= { ...motion.current, travelling: [] };
      redraw();
    }, moveMs);
    return () => clearTimeout(timer);
  }, [travelling]);

  return motion.current;
}
