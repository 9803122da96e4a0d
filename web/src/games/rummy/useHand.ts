import { useLayoutEffect, useState } from "preact/hooks";
import { browserShelf } from "../../participant/storage";
import type { CardView, LastRummyMove } from "../../wire";
import { arrange, type Held, keyOf, moved, NEWCOMER, nextSort, type SortBy, sorted } from "./arrangement";

/** What outlasts a reload. */
interface Kept {
  order: string[];
  sortedBy: SortBy;
  drawn: string | null;
}

export interface Hand {
  cards: Held[];
  selected: CardView[];
  /** The key of the card that was drawn in this turn. */
  drawn: string | null;
  nextSort: SortBy;
  sort(): void;
  move(from: number, to: number): void;
  /** Says where the card that is about to be drawn will go. */
  makeRoom(place: number): void;
  toggle(card: CardView): void;
  deselect(): void;
}

/** A view tells only of the last move, and a turn can go on for several after its draw. */
function drawnCard(last: LastRummyMove | null, earlier: string | null): string | null {
  if (!last?.mine || last.action.type === "discard") return null;
  const { action } = last;
  return action.type === "draw_stock" || action.type === "draw_discard" ? keyOf(action.card) : earlier;
}

export function useHand(held: readonly Held[], last: LastRummyMove | null, roundId: string): Hand {
  const shelfKey = `hand:${roundId}`;
  const [kept, setKept] = useState<Kept>(() => {
    const stored = browserShelf.get(shelfKey);
    return stored === null ? { order: [], sortedBy: "suit", drawn: null } : (JSON.parse(stored) as Kept);
  });
  const [selection, setSelection] = useState<string[]>([]);

  const drawn = drawnCard(last, kept.drawn);
  useLayoutEffect(() => setKept((old) => ({ ...old, drawn })), [drawn]);
  useLayoutEffect(() => browserShelf.set(shelfKey, JSON.stringify(kept)), [kept]);

  const cards = arrange(held, kept.order);
  const order = cards.map(keyOf);
  const sortBy = nextSort(cards, kept.sortedBy);
  return {
    cards,
    selected: cards.filter((card) => card !== null).filter((card) => selection.includes(keyOf(card))),
    drawn,
    nextSort: sortBy,
    sort: () => setKept({ drawn, order: sorted(cards, sortBy).map(keyOf), sortedBy: sortBy }),
    move: (from, to) => setKept({ ...kept, order: moved(order, from, to) }),
    makeRoom: (place) => setKept({ ...kept, order: order.toSpliced(place, 0, NEWCOMER) }),
    toggle(card) {
      const key = keyOf(card);
      setSelection((old) => (old.includes(key) ? old.filter((other) => other !== key) : [...old, key]));
    },
    deselect: () => setSelection([]),
  };
}
