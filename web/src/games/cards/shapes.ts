// The outlines on a card. Ranks are drawn too, so that they are as bold and as narrow in every browser.

import type { Suit } from "../../wire";

/** About the origin, and 20 across. */
export const SUITS: Record<Suit, string> = {
  hearts:
    "M0 10C-2.5 5.5-10 1-10-4.4C-10-7.6-7.8-9.6-5.1-9.6C-2.7-9.6-.7-8.1 0-5.7C.7-8.1 2.7-9.6 5.1-9.6C7.8-9.6 10-7.6 10-4.4C10 1 2.5 5.5 0 10Z",
  diamonds: "M0-11Q3.7-4.9 8.8 0Q3.7 4.9 0 11Q-3.7 4.9-8.8 0Q-3.7-4.9 0-11Z",
  spades:
    "M0-11C2.5-6.5 9.3-3.2 9.3 2C9.3 4.8 7.3 6.6 4.9 6.6C3.3 6.6 1.9 5.9 1 4.6C1.2 7 2 9 3.8 10.5H-3.8C-2 9-1.2 7-1 4.6C-1.9 5.9-3.3 6.6-4.9 6.6C-7.3 6.6-9.3 4.8-9.3 2C-9.3-3.2-2.5-6.5 0-11Z",
  clubs:
    "M-1.3-.6L-2.6-2.3A4.5 4.5 0 1 1 2.6-2.3L1.3-.6L3.2-1.6A4.5 4.5 0 1 1 2 4.8L.9 3C1 6.5 2 9 3.8 10.5H-3.8C-2 9-1 6.5-.9 3L-2 4.8A4.5 4.5 0 1 1-3.2-1.6Z",
};

/** Strokes in a box 18 by 26, from the ace to the king. */
export const RANKS = [
  "M0 26L9 0L18 26M3.2 18.5H14.8",
  "M1 6.5C1 2.5 4.5 0 9 0S17 2.8 17 7C17 13.5 4 17 1 26H17.5",
  "M1.5 0H16.5L8 10C13.5 9.5 17.5 12.5 17.5 17.8S13.5 26 8.8 26C5 26 2 24.5 .5 21.5",
  "M13.5 26V0L-.5 18.5H18.5",
  "M16 0H3.5L2 12C4 10.2 6.5 9.5 9 9.5C14 9.5 17.5 13 17.5 17.7S13.7 26 8.8 26C5 26 2.2 24.5 .8 22",
  "M14 0C6 1 .8 8 .8 17.8a8.2 8.2 0 0 0 16.4 0a8.2 8.2 0 0 0-16.4 0",
  "M.5 0H17.5C12 7.5 8 16 7 26",
  "M9 12a7 6 0 0 1 0-12a7 6 0 0 1 0 12a8.3 7 0 0 0 0 14a8.3 7 0 0 0 0-14",
  "M4 26C12 25 17.2 18 17.2 8.2a8.2 8.2 0 0 0-16.4 0a8.2 8.2 0 0 0 16.4 0",
  "M-1 0V26M7.5 6a6 6 0 0 1 12 0V20a6 6 0 0 1-12 0Z",
  "M8 0H15V18.5a7 7.5 0 0 1-14 0",
  "M1 8a8 8 0 0 1 16 0V18a8 8 0 0 1-16 0ZM10.5 19L18.5 28",
  "M1.5 0V26M17 0L1.5 16M7.5 10.5L17.5 26",
];

type Pip = [x: number, y: number];
const pairs = (...rows: number[]): Pip[] =>
  rows.flatMap((y): Pip[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((y) => [0, y]);

/** From the ace to the ten. Both coordinates run from -1 to 1. */
export const PIPS: Pip[][] = [
  middle(0),
  middle(-1, 1),
  middle(-1, 0, 1),
  pairs(-1, 1),
  [...pairs(-1, 1), ...middle(0)],
  pairs(-1, 0, 1),
  [...pairs(-1, 0, 1), ...middle(-1 / 2)],
  [...pairs(-1, 0, 1), ...middle(-1 / 2, 1 / 2)],
  [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  [...pairs(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
];
