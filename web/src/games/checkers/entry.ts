// Entering a move square by square. All that is known of the rules is the server's list of legal moves.

import type { CheckersMove } from "../../wire";

/** The chosen piece's square, then each square that it has been taken to. */
export type Entry = readonly number[];

export type Choice =
  | { type: "entry"; entry: Entry }
  | { type: "move"; move: CheckersMove }
  /** Several moves end on that square. */
  | { type: "ambiguous" }
  | { type: "nothing" };

export function candidates(legal: readonly CheckersMove[], entry: Entry): CheckersMove[] {
  return legal.filter(({ path }) => entry.every((square, index) => path[index] === square));
}

/** The squares that can come next. For an empty entry, those are the pieces that can move. */
export function nextSquares(legal: readonly CheckersMove[], entry: Entry): number[] {
  return [...new Set(candidates(legal, entry).flatMap(({ path }) => path[entry.length] ?? []))];
}

export function choose(legal: readonly CheckersMove[], entry: Entry, square: number): Choice {
  // A double click changes nothing, even on a king whose jumps lead back to where it stands.
  if (square === entry.at(-1)) return { type: "entry", entry };

  const longer = [...entry, square];
  const continuing = candidates(legal, longer);
  const whole = continuing.find(({ path }) => path.length === longer.length);
  if (whole) return { type: "move", move: whole };
  if (continuing.length > 0) return { type: "entry", entry: longer };

  if (entry.length > 0) {
    const [ending, ...others] = candidates(legal, entry).filter(({ path }) => path.at(-1) === square);
    if (ending) return others.length === 0 ? { type: "move", move: ending } : { type: "ambiguous" };
  }
  return nextSquares(legal, []).includes(square) ? { type: "entry", entry: [square] } : { type: "nothing" };
}
