import { expect, test } from "vitest";
import type { CheckersMove } from "../../wire";
import { choose, type Entry, nextSquares } from "./entry";

function moves(...notations: string[]): CheckersMove[] {
  return notations.map((notation) => ({
    notation,
    path: notation.split(/[-x]/).map(Number),
    captured: [],
    crowns: false,
  }));
}

/** The move that these taps make, or else where they leave the entry. */
function tap(legal: CheckersMove[], ...squares: number[]): string | Entry {
  let entry: Entry = [];
  for (const square of squares) {
    const choice = choose(legal, entry, square);
    if (choice.type === "move") return choice.move.notation;
    if (choice.type !== "entry") return choice.type;
    entry = choice.entry;
  }
  return entry;
}

const steps = moves("9-13", "9-14", "10-14");
const branching = moves("2x9x18x25", "2x9x18x27", "2x11x18x25", "2x11x20", "3x12");
const circles = moves("2x9x18x11x2", "2x11x18x9x2");

test("a piece and then a square make a move", () => {
  expect(tap(steps, 10, 14)).toBe("10-14");
});

test("another piece can be chosen instead", () => {
  expect(tap(steps, 9, 10, 14)).toBe("10-14");
  expect(tap(branching, 2, 9, 3, 12)).toBe("3x12");
});

test("a square alone moves nothing, and neither does one out of reach", () => {
  expect(tap(steps, 13)).toBe("nothing");
  expect(tap(steps, 10, 13)).toBe("nothing");
});

test("each hop narrows what is offered", () => {
  expect(nextSquares(branching, [])).toEqual([2, 3]);
  expect(nextSquares(branching, [2])).toEqual([9, 11]);
  expect(nextSquares(branching, [2, 11])).toEqual([18, 20]);
  expect(tap(branching, 2, 11, 18, 25)).toBe("2x11x18x25");
});

test("a final square is enough when only one move ends there", () => {
  expect(tap(branching, 2, 27)).toBe("2x9x18x27");
  expect(tap(branching, 2, 25)).toBe("ambiguous");
  expect(tap(branching, 2, 9, 25)).toBe("2x9x18x25");
});

test("a next hop wins over a longer move that ends on the same square", () => {
  expect(tap(moves("2x9x18x11", "2x11x18x9"), 2, 11)).toEqual([2, 11]);
});

test("a king can jump round in a circle, either way", () => {
  expect(tap(circles, 2, 11, 18, 9, 2)).toBe("2x11x18x9x2");
  expect(tap(circles, 2, 9, 2)).toBe("2x9x18x11x2");
});

test("a double click does no more than a click", () => {
  expect(tap(circles, 2, 2)).toEqual([2]);
  expect(tap(branching, 2, 2, 9, 9)).toEqual([2, 9]);
});
