import { describe, expect, test } from "vitest";
import { dropOf, type Source } from "./drops";
import { type Box, cardIn, contains, grown, layOut } from "./layout";

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const within = (outer: Box, { x, y, width, height }: Box): boolean =>
  contains(grown(outer, 0.01), { x, y }) && contains(grown(outer, 0.01), { x: x + width, y: y + height });

describe.each([
  { width: 252, height: 252 },
  { width: 335, height: 267 },
  { width: 362, height: 362 },
  { width: 589, height: 589 },
  { width: 794, height: 794 },
])("a table of $width by $height", (size) => {
  test.each([[[3]], [[13, 7]], [[3, 3, 3, 3, 4, 4]], [[3, 9, 3, 4, 3, 6, 3, 3]]])(
    "holds a full hand and melds of %j, with nothing overlapping",
    (melds) => {
      const layout = layOut(size, { hand: 11, other: 11, melds });
      const { hand, lift } = layout;
      const raised = { ...hand, y: hand.y - lift, height: hand.height + lift };
      const boxes = [layout.stock, layout.pile, raised, layout.buttons, ...layout.melds];
      expect(boxes.filter((box) => !within({ x: 0, y: 0, ...size }, box))).toEqual([]);
      expect(layout.melds.filter((meld) => !within(layout.meldArea, meld))).toEqual([]);
      expect(boxes.filter((a) => [layout.other, ...boxes].some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(hand.step / hand.cardWidth).toBeGreaterThan(0.46);
    },
  );
});

describe("a dragged card", () => {
  const layout = layOut({ width: 589, height: 589 }, { hand: 10, other: 10, melds: [3, 4] });
  const dropOn = (source: Source, box: Box) =>
    dropOf({ source, corner: box, pointer: { x: box.x + 20, y: box.y + 20 } }, layout, 10);

  test("from the hand goes to a place in it, the pile, a meld, or back", () => {
    expect(dropOn(0, cardIn(layout.hand, 4))).toEqual({ on: "hand", place: 4 });
    expect(dropOn(0, cardIn(layout.hand, 12))).toEqual({ on: "hand", place: 9 });
    expect(dropOn(0, layout.pile)).toEqual({ on: "pile" });
    expect(layout.melds.map((meld) => dropOn(0, meld))).toEqual([0, 1].map((meld) => ({ on: "meld", meld })));
    expect(dropOn(0, layout.other)).toBeNull();
  });

  test("from the stock is drawn only when it is pulled towards the hand", () => {
    expect(dropOn("stock", cardIn(layout.hand, 2))).toEqual({ on: "hand", place: 2 });
    expect(dropOn("stock", { ...layout.stock, y: layout.stock.y + 90 })).toEqual({ on: "hand", place: 10 });
    expect(dropOn("stock", layout.pile)).toBeNull();
  });
});
