import { strings } from "../../strings";
import type { CardView, LastRummyMove } from "../../wire";
import { cardName } from "../cards/names";

const words = strings.rummy;

export function cardNames(cards: readonly CardView[]): string {
  return cards.map(cardName).join(", ");
}

function deed({ action }: LastRummyMove): string {
  switch (action.type) {
    case "draw_stock":
      return words.did.drawStock(action.card && cardName(action.card));
    case "draw_discard":
      return words.did.drawDiscard(cardName(action.card));
    case "meld":
      return words.did.meld(cardNames(action.cards));
    case "lay_off":
      return words.did.layOff(cardName(action.card), action.meld + 1);
    case "discard":
      return words.did.discard(cardName(action.card));
  }
}

export function narrate(last: LastRummyMove): string {
  const told = `${last.mine ? strings.round.you : strings.round.opponent} ${deed(last)}.`;
  return last.reshuffled ? `${told} ${words.reshuffled}` : told;
}
