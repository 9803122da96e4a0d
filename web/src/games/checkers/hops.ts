// A move as the screen shows it: one step or jump at a time.

import type { CheckersMove, CheckersPiece } from "../../wire";

export type Pieces = readonly CheckersPiece[];

export interface Hop {
  from: number;
  to: number;
  over: number | null;
  crowns: boolean;
  mine: boolean;
}

export function hopsOf({ path, captured, crowns }: CheckersMove, mine: boolean): Hop[] {
  return path.slice(1).map((to, index) => ({
    from: path[index] ?? to,
    to,
    over: captured[index]?.square ?? null,
    crowns: crowns && index === path.length - 2,
    mine,
  }));
}

export function afterHop(pieces: Pieces, { from, to, over, crowns }: Hop): Pieces {
  return pieces
    .filter(({ square }) => square !== over)
    .map((piece) => (piece.square === from ? { ...piece, square: to, king: piece.king || crowns } : piece));
}

function fingerprint(pieces: Pieces): string {
  return pieces
    .map(({ square, mine, king }) => `${square}${mine ? "m" : "t"}${king ? "k" : ""}`)
    .sort()
    .join();
}

/**
 * The end of `hops` that still has to be played to get from `shown` to `target`, so that no hop plays twice.
 * Null if they do not lead there, as after a refused move.
 */
export function hopsBetween(shown: Pieces, target: Pieces, hops: readonly Hop[]): Hop[] | null {
  for (let played = hops.length; played >= 0; played--) {
    const rest = hops.slice(played);
    if (fingerprint(rest.reduce(afterHop, shown)) === fingerprint(target)) return rest;
  }
  return null;
}
