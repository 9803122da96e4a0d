// Where the 32 numbered squares lie on screen. One unit is one square, and the viewer sits at the bottom.

export interface Point {
  x: number;
  y: number;
}

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/** Light squares are never played on, so each lends its edges to its dark neighbours. */
const REACH = 0.72;

/** Counts the dark squares from the top left of the screen, from 0. Black's home has the lowest numbers. */
function place(square: number, playsBlack: boolean): number {
  return playsBlack ? 32 - square : square - 1;
}

export function squareAtPlace(index: number, playsBlack: boolean): number {
  return playsBlack ? 32 - index : index + 1;
}

export function centre(square: number, playsBlack: boolean): Point {
  const index = place(square, playsBlack);
  const row = Math.floor(index / 4);
  return { x: 2 * (index % 4) + (row % 2 === 0 ? 1.5 : 0.5), y: row + 0.5 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function squareAt(point: Point, playsBlack: boolean): number | null {
  const away = (square: number): number => distance(centre(square, playsBlack), point);
  const nearest = SQUARES.reduce((best, square) => (away(square) < away(best) ? square : best));
  return away(nearest) <= REACH ? nearest : null;
}

/** Where an arrow key leads, or null for another key. Up and down zigzag, so that each undoes the other. */
export function neighbour(square: number, key: string, playsBlack: boolean): number | null {
  const index = place(square, playsBlack);
  const step = {
    ArrowLeft: index % 4 > 0 ? -1 : 0,
    ArrowRight: index % 4 < 3 ? 1 : 0,
    ArrowUp: index >= 4 ? -4 : 0,
    ArrowDown: index < 28 ? 4 : 0,
  }[key];
  return step === undefined ? null : squareAtPlace(index + step, playsBlack);
}

/** A name to be read aloud, from A1 at the viewer's near left to H8. */
export function squareName(square: number, playsBlack: boolean): string {
  const { x, y } = centre(square, playsBlack);
  return `${"ABCDEFGH".charAt(Math.floor(x))}${8 - Math.floor(y)}`;
}
