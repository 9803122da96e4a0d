// Where things lie on a table of a given size, in pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Cards that overlap from left to right, `step` apart. */
export interface Fan extends Box {
  step: number;
  cardWidth: number;
}

export interface Layout {
  other: Fan;
  stock: Box;
  pile: Box;
  meldArea: Box;
  melds: Fan[];
  hand: Fan;
  /** How far a selected card rises. */
  lift: number;
  buttons: Box;
}

export interface Counts {
  hand: number;
  other: number;
  melds: readonly number[];
}

const TALLNESS = 7 / 5;
/** The share of a melded card that shows, which is enough for its rank and suit. */
const MELD_STEP = 0.46;
/** Cards in hand lie apart, or else overlap enough to hide the index in the far corner. */
const APART = 1.06;
const HAND_STEP = 0.71;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

function fan(count: number, cardWidth: number, step: number, centre: number, y: number): Fan {
  const width = cardWidth + step * Math.max(0, count - 1);
  return { x: centre - width / 2, y, width, height: cardWidth * TALLNESS, step, cardWidth };
}

/** Fills centred rows, with the largest cards that let every meld fit. */
function packMelds(lengths: readonly number[], area: Box, cardWidth: number): Fan[] {
  const gap = Math.max(7, cardWidth * 0.22);
  const at = { x: 0, y: 0 };
  const fans = lengths.map((length) => {
    const meld = fan(length, cardWidth, cardWidth * MELD_STEP, 0, 0);
    if (at.x > 0 && at.x + meld.width > area.width) Object.assign(at, { x: 0, y: at.y + meld.height + gap });
    const placed = { ...meld, x: area.x + at.x, y: area.y + at.y };
    at.x += meld.width + gap;
    return placed;
  });
  const spare = area.height - at.y - cardWidth * TALLNESS;
  const fits = spare >= 0 && fans.every(({ width }) => width <= area.width);
  if (!fits && cardWidth > 1) return packMelds(lengths, area, cardWidth - 1);
  return fans.map((meld) => {
    const rowEnd = Math.max(...fans.filter(({ y }) => y === meld.y).map(({ x, width }) => x + width));
    return { ...meld, x: meld.x + (area.x + area.width - rowEnd) / 2, y: meld.y + spare / 2 };
  });
}

export function layOut({ width, height }: Size, counts: Counts): Layout {
  const margin = height * 0.024;
  const inner = width - 2 * margin;
  const buttonHeight = clamp(40, height * 0.115, 54);
  const buttons = { x: margin, y: height - margin - buttonHeight, width: inner, height: buttonHeight };

  const cardWidth = Math.min(inner / 6, height * 0.185);
  const cardHeight = cardWidth * TALLNESS;
  const widest = (inner - cardWidth) / Math.max(1, counts.hand - 1);
  const step = widest >= cardWidth * APART ? cardWidth * APART : Math.min(widest, cardWidth * HAND_STEP);
  const hand = fan(counts.hand, cardWidth, step, width / 2, buttons.y - margin - cardHeight);
  const lift = cardWidth * 0.22;

  // The other hand is held at the far edge, and only part of it is over the table.
  const otherWidth = cardWidth * 0.68;
  const otherEnd = height * 0.085;
  const other = fan(counts.other, otherWidth, otherWidth * 0.34, width / 2, otherEnd - otherWidth * TALLNESS);

  const top = otherEnd + margin;
  const room = hand.y - lift - margin / 2 - top;
  const label = 22;
  const pileWidth = Math.min(cardWidth * 0.92, (room - label) / TALLNESS);
  const pileSize = { width: pileWidth, height: pileWidth * TALLNESS };
  const stock = { ...pileSize, x: margin * 1.5, y: top + (room - label - pileSize.height) / 2 };
  const pile = { ...stock, x: stock.x + pileWidth + margin * 1.5 };

  const left = pile.x + pileWidth + margin * 1.75;
  const meldArea = { x: left, y: top, width: width - margin - left, height: room };
  const padding = margin * 0.75;
  const melds = packMelds(
    counts.melds,
    grown(meldArea, -padding),
    Math.min(cardWidth * 0.85, height * 0.11 + 6),
  );
  return { other, stock, pile, meldArea, melds, hand, lift, buttons };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function cardIn({ x, y, height, step, cardWidth }: Fan, index: number): Box {
  return { x: x + index * step, y, width: cardWidth, height };
}

/** The place, from 0 to `last`, that is nearest for a card whose left edge is at `x`. */
export function placeIn(hand: Fan, x: number, last: number): number {
  return clamp(0, Math.round((x - hand.x) / hand.step), last);
}

export function styleOf({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
