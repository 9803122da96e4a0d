// The order in which the participant holds their cards. The server knows nothing of it.

import type { CardView, Suit } from "../../wire";

/** A card in hand is null from when it leaves the stock until the server says what it is. */
export type Held = CardView | null;
export type SortBy = "suit" | "rank";

/** Keeps a place in an order for the card that is being drawn. */
export const NEWCOMER = "new";
/** The colours alternate. */
const SUITS: Suit[] = ["clubs", "diamonds", "spades", "hearts"];

export function keyOf(card: Held): string {
  return card ? `${card.rank}-${card.suit}` : NEWCOMER;
}

/** A card that `order` does not name takes the newcomer's place, or else goes last. */
export function arrange(hand: readonly Held[], order: readonly string[]): Held[] {
  const spare = order.includes(NEWCOMER) ? order.indexOf(NEWCOMER) : order.length;
  const place = (card: Held): number => (order.includes(keyOf(card)) ? order.indexOf(keyOf(card)) : spare);
  return hand.toSorted((a, b) => place(a) - place(b));
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

export function sorted<Card extends Held>(cards: readonly Card[], by: SortBy): Card[] {
  return cards.toSorted((a, b) => {
    if (!a || !b) return Number(!a) - Number(!b);
    const [suit, rank] = [SUITS.indexOf(a.suit) - SUITS.indexOf(b.suit), a.rank - b.rank];
    return by === "suit" ? suit || rank : rank || suit;
  });
}

/** The way that was last used, unless the hand is in that order already. */
export function nextSort(hand: readonly Held[], last: SortBy): SortBy {
  const inOrder = sorted(hand, last).every((card, index) => card === hand[index]);
  if (!inOrder) return last;
  return last === "suit" ? "rank" : "suit";
}
