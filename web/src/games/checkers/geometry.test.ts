import { describe, expect, test } from "vitest";
import { centre, neighbour, squareAt, squareName, SQUARES } from "./geometry";

test("Black's home is at the top, unless the viewer plays Black", () => {
  expect([1, 4, 5, 32].map((square) => centre(square, false))).toEqual([
    { x: 1.5, y: 0.5 },
    { x: 7.5, y: 0.5 },
    { x: 0.5, y: 1.5 },
    { x: 6.5, y: 7.5 },
  ]);
  for (const square of SQUARES) {
    const { x, y } = centre(square, false);
    expect(centre(square, true)).toEqual({ x: 8 - x, y: 8 - y });
  }
});

test("squares are named from the viewer's near left", () => {
  expect([squareName(29, false), squareName(4, false), squareName(4, true)]).toEqual(["A1", "H8", "A1"]);
});

describe.each([false, true])("when the viewer plays Black is %s", (playsBlack) => {
  test("every part of a dark square, and a little beyond its edges, is that square", () => {
    for (const square of SQUARES) {
      const { x, y } = centre(square, playsBlack);
      expect(squareAt({ x: x + 0.49, y: y - 0.49 }, playsBlack)).toBe(square);
      expect(squareAt({ x: x - 0.65, y }, playsBlack)).toBe(square);
    }
  });

  test("the middle of a light square is nothing, and so is the page around the board", () => {
    expect(squareAt({ x: 2.5, y: 2.5 }, playsBlack)).toBeNull();
    expect(squareAt({ x: 9, y: 4 }, playsBlack)).toBeNull();
  });

  test("an arrow key goes its way on screen, and its opposite comes back", () => {
    for (const square of SQUARES) {
      const here = centre(square, playsBlack);
      const up = neighbour(square, "ArrowUp", playsBlack) ?? 0;
      const right = neighbour(square, "ArrowRight", playsBlack) ?? 0;
      expect(centre(up, playsBlack).y).toBe(Math.max(0.5, here.y - 1));
      expect(centre(right, playsBlack)).toEqual({ x: here.x > 6 ? here.x : here.x + 2, y: here.y });
      if (up !== square) expect(neighbour(up, "ArrowDown", playsBlack)).toBe(square);
      if (right !== square) expect(neighbour(right, "ArrowLeft", playsBlack)).toBe(square);
    }
    expect(neighbour(10, "Tab", playsBlack)).toBeNull();
  });
});
