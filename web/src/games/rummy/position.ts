import type { CardView, MeldView, RummyAction, RummyView } from "../../wire";
import { type Held, keyOf, sorted } from "./arrangement";

/** Where the cards lie. */
export interface Position extends Pick<RummyView, "other_hand" | "stock" | "discards" | "melds"> {
  hand: readonly Held[];
}

/** How the table looks once the viewer's own move is made, before the server has answered. */
export function afterOwn(position: Position, action: RummyAction): Position {
  const { hand, discards, melds } = position;
  const without = (...cards: CardView[]): Held[] =>
    hand.filter((held) => !cards.map(keyOf).includes(keyOf(held)));
  switch (action.type) {
    case "draw_stock":
      return { ...position, hand: [...hand, null], stock: position.stock - 1 };
    case "draw_discard":
      return { ...position, hand: [...hand, action.card], discards: discards.slice(0, -1) };
    case "meld":
      return {
        ...position,
        hand: without(...action.cards),
        melds: [...melds, { mine: true, cards: action.cards }],
      };
    case "lay_off": {
      const extend = (meld: MeldView, index: number): MeldView =>
        index === action.meld ? { ...meld, cards: sorted([...meld.cards, action.card], "suit") } : meld;
      return { ...position, hand: without(action.card), melds: melds.map(extend) };
    }
    case "discard":
      return { ...position, hand: without(action.card), discards: [...discards, action.card] };
  }
}
