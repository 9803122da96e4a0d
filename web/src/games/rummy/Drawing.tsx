// The picture of the cards. It takes no input, and screen readers are given the buttons over it instead.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { strings } from "../../strings";
import type { CardView } from "../../wire";
import { CardBack, PlayingCard } from "../cards/PlayingCard";
import { keyOf, moved } from "./arrangement";
import type { DeckCard } from "./deck";
import type { Drag, Drop } from "./drops";
import { type Box, cardIn, type Layout } from "./layout";
import type { Motion } from "./useDeck";
import type { Hand } from "./useHand";

/** In pixels. Narrower cards get the plainer face. */
const FULL_FACE = 66;
/** How far each card of a pile lies from the one under it, in card widths. */
const THICKNESS = 0.002;
const LAYER = { other: 0, stock: 20, pile: 20, meld: 80, hand: 100, travelling: 200, carried: 400 };

function Sides({ face, small }: { face: CardView | null; small: boolean }): JSX.Element {
  // Every card is placed again as one is dragged, and none needs drawing again for that.
  return useMemo(
    () => (
      <>
        <div class="back">
          <CardBack />
        </div>
        <div class="front">{face && <PlayingCard {...face} small={small} />}</div>
      </>
    ),
    [keyOf(face), small],
  );
}

interface Props {
  motion: Motion;
  layout: Layout;
  hand: Hand;
  drag: Drag | null;
  drop: Drop | null;
}

export function Drawing({ motion: { deck, travelling }, layout, hand, drag, drop }: Props): JSX.Element {
  const count = (zone: DeckCard["zone"]): number => deck.filter((card) => card.zone === zone).length;
  const isSelected = ({ card }: DeckCard): boolean => hand.selected.map(keyOf).includes(keyOf(card));

  // The hand opens where a card that is dragged along it would go.
  let places = hand.cards.map((_, index) => index);
  if (typeof drag?.source === "number" && drop?.on === "hand")
    places = moved(places, drag.source, drop.place);

  function isCarried({ zone, index }: DeckCard): boolean {
    if (typeof drag?.source === "number") return zone === "hand" && index === drag.source;
    return zone === drag?.source && index === count(zone) - 1;
  }

  function restingPlace(card: DeckCard): Box {
    const { zone, index } = card;
    if (zone === "hand") {
      const box = cardIn(layout.hand, places.indexOf(index));
      return isSelected(card) ? { ...box, y: box.y - layout.lift } : box;
    }
    if (zone === "stock" || zone === "pile") {
      const box = layout[zone];
      const depth = (count(zone) - 1 - index) * THICKNESS * box.width;
      return { ...box, x: box.x + depth / 2, y: box.y + depth };
    }
    return cardIn(zone === "other" ? layout.other : (layout.melds[zone] ?? layout.other), index);
  }

  return (
    <div class="cards" aria-hidden="true" style={{ "--card": `${layout.hand.cardWidth}px` }}>
      {deck.map((card, id) => {
        const { zone, index } = card;
        const carried = drag !== null && isCarried(card);
        const { x, y, width } = { ...restingPlace(card), ...(carried && drag.corner) };
        const drawn = zone === "hand" && keyOf(card.card) === hand.drawn;
        const states = {
          up: card.card !== null || zone === "pile",
          buried: (zone === "stock" || zone === "pile") && index > 0,
          selected: isSelected(card),
          travelling: travelling.includes(id),
          carried,
          drawn,
        };
        const layer =
          LAYER[typeof zone === "number" ? "meld" : zone] + (zone === "hand" ? places.indexOf(index) : index);
        return (
          <div
            key={id}
            class={["sprite", ...Object.entries(states).flatMap(([name, on]) => (on ? name : []))].join(" ")}
            style={{
              transform: `translate(${x}px, ${y}px) scale(${width / layout.hand.cardWidth})`,
              zIndex: carried ? LAYER.carried : layer + (states.travelling ? LAYER.travelling : 0),
            }}
          >
            <Sides face={card.face} small={width < FULL_FACE || typeof zone === "number"} />
            {drawn && <span class="new">{strings.rummy.newCard}</span>}
          </div>
        );
      })}
    </div>
  );
}
