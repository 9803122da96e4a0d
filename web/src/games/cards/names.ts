import { strings } from "../../strings";
import type { CardView } from "../../wire";

/** As in "queen of hearts". */
export function cardName({ rank, suit }: CardView): string {
  return strings.cards.name(strings.cards.ranks[rank] ?? String(rank), strings.cards.suits[suit]);
}
