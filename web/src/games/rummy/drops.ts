// What it would mean to let go of a dragged card.

import { type Box, contains, grown, type Layout, placeIn, type Point } from "./layout";

/** A number is a place in the hand. */
export type Source = "stock" | "pile" | number;

export interface Drag {
  source: Source;
  pointer: Point;
  /** The top left corner of the card. */
  corner: Point;
}

export type Drop = { on: "hand"; place: number } | { on: "pile" } | { on: "meld"; meld: number };

/** A finger need not be exact. */
const SLACK = 14;

export function dropOf({ source, pointer, corner }: Drag, layout: Layout, held: number): Drop | null {
  const { hand, pile, melds } = layout;
  const overHand = pointer.y >= hand.y - layout.lift;
  if (typeof source !== "number") {
    if (overHand) return { on: "hand", place: placeIn(hand, corner.x, held) };
    const pulledDown = corner.y > layout[source].y + layout[source].height / 2;
    return pulledDown ? { on: "hand", place: held } : null;
  }
  if (overHand) return { on: "hand", place: placeIn(hand, corner.x, held - 1) };

  const middle = { x: corner.x + hand.cardWidth / 2, y: corner.y + hand.height / 2 };
  const aims: ((box: Box) => boolean)[] = [
    (box) => contains(box, pointer),
    (box) => contains(grown(box, SLACK), pointer),
    (box) => contains(box, middle),
  ];
  for (const hits of aims) {
    if (hits(pile)) return { on: "pile" };
    const meld = melds.findIndex(hits);
    if (meld >= 0) return { on: "meld", meld };
  }
  return null;
}
