import { expect, test } from "vitest";
import type { CheckersPiece } from "../../wire";
import { afterHop, hopsBetween, hopsOf } from "./hops";

const mine = (square: number, king = false): CheckersPiece => ({ square, mine: true, king });
const theirs = (square: number): CheckersPiece => ({ square, mine: false, king: false });

const before = [mine(14), theirs(18), theirs(27), theirs(29)];
const midway = [mine(23), theirs(27), theirs(29)];
const after = [theirs(29), mine(32, true)];
const hops = hopsOf(
  { notation: "14x23x32", path: [14, 23, 32], captured: [theirs(18), theirs(27)], crowns: true },
  true,
);

test("a piece leaves as it is jumped, and the crown comes last", () => {
  expect(hops.slice(0, 1).reduce(afterHop, before)).toEqual(midway);
  expect(hops.reduce(afterHop, before)).toEqual([mine(32, true), theirs(29)]);
});

test("only the hops that have not been shown are played", () => {
  expect(hopsBetween(before, after, hops)).toEqual(hops);
  expect(hopsBetween(midway, after, hops)).toEqual(hops.slice(1));
  expect(hopsBetween(after, after, hops)).toEqual([]);
});

test("no hops lead back from a refused move", () => {
  expect(hopsBetween(after, before, hops)).toBeNull();
});

test("a circle is played although the king ends where it began", () => {
  const captured = [6, 14, 15, 7].map(theirs);
  const circle = hopsOf({ notation: "2x9x18x11x2", path: [2, 9, 18, 11, 2], captured, crowns: false }, true);
  expect(hopsBetween([mine(2, true), ...captured], [mine(2, true)], circle)).toHaveLength(4);
});
