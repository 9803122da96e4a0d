// Gives each of the 52 cards an identity from one position to the next, so that it can be seen to travel.
// Views do not say which hidden card is which, so any that fits will do.

import type { CardView } from "../../wire";
import { type Held, keyOf } from "./arrangement";
import type { Position } from "./position";

const CARDS = 52;

export interface Slot {
  /** A number is that of a meld. */
  zone: "stock" | "pile" | "hand" | "other" | number;
  /** From the bottom of a pile, or from the left. */
  index: number;
  card: Held;
}

export interface DeckCard extends Slot {
  /** The face that it showed last, which it needs while it turns over. */
  face: CardView | null;
}

/** A card's place in this list is its identity. */
export type Deck = readonly DeckCard[];

function slotsOf({ hand, other_hand, stock, discards, melds }: Position): Slot[] {
  const hidden = (count: number): Held[] => Array.from({ length: count }, () => null);
  const row = (zone: Slot["zone"], cards: readonly Held[]): Slot[] =>
    cards.map((card, index) => ({ zone, index, card }));
  const held = [
    ...row("hand", hand),
    ...row("other", hidden(other_hand)),
    ...melds.flatMap(({ cards }, meld) => row(meld, cards)),
  ];
  const buried = hidden(CARDS - held.length - stock - discards.length);
  return [...held, ...row("pile", [...buried, ...discards]), ...row("stock", hidden(stock))];
}

export function deal(position: Position): Deck {
  return slotsOf(position).map((slot) => ({ ...slot, face: slot.card }));
}

export function follow(deck: Deck, position: Position): Deck {
  const next = [...deck];
  const free = new Set(deck.toSorted((a, b) => a.index - b.index));
  const open = new Set(slotsOf(position));

  function fill(fits: (card: DeckCard, slot: Slot) => boolean): void {
    for (const slot of open) {
      const card = [...free].find((candidate) => fits(candidate, slot));
      if (!card) continue;
      next[deck.indexOf(card)] = { ...slot, face: slot.card ?? card.face };
      free.delete(card);
      open.delete(slot);
    }
  }

  // When the pile refills the stock, the card that was drawn must still come from the old stock.
  const refilled = position.stock > deck.filter(({ zone }) => zone === "stock").length + 1;
  fill(({ card }, slot) => card !== null && keyOf(card) === keyOf(slot.card));
  fill(({ zone }, slot) => zone === slot.zone && !(refilled && zone === "stock"));
  fill(({ zone }) => zone === "stock");
  fill(() => true);
  return next;
}
