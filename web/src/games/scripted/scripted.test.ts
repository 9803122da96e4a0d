import { expect, test } from "vitest";
import type { ScriptedBlock, ScriptedCell, ScriptedView } from "../../wire";
import { news } from "./describe";
import { FACE_DOWN, origins, type Spot } from "./useTravel";

const spot = (look: string, row: number, x = 0): Spot => ({ look, row, x, y: row });

test("a card comes from where it lay, or from the face-down card that is gone", () => {
  const before = [spot(FACE_DOWN, 0), spot(FACE_DOWN, 0, 1), spot("ace", 2), spot("two", 2, 1)];
  const now = [spot(FACE_DOWN, 0), spot("ace", 1), spot("king", 1, 1), spot("two", 2), spot("nine", 2, 1)];
  expect(origins(before, now)).toEqual([before[0], before[2], before[1], before[3], undefined]);
});

const EMPTY: ScriptedCell = {
  piece: null,
  preview: null,
  text: null,
  color: null,
  highlight: false,
  label: null,
  action: null,
  targets: [],
  arrived: false,
  from: null,
  removed: null,
};
const text = (text: string): ScriptedBlock => ({ type: "text", text, large: false, action: null });
const view = (...blocks: ScriptedBlock[]): ScriptedView => ({
  blocks,
  legal: [],
  last_mine: false,
  move_ms: 1,
});

test("a screen reader hears only what changed, with a frame's rows counted from the bottom", () => {
  const dropped: ScriptedCell = {
    ...EMPTY,
    arrived: true,
    piece: {
      shape: "disc",
      color: "yellow",
      mine: false,
      text: null,
      highlight: false,
      label: null,
      action: null,
    },
  };
  const cells = [EMPTY, EMPTY, EMPTY, dropped];
  const now = view(text("Rules"), text("Score 1"), {
    type: "grid",
    label: null,
    style: "holes",
    columns: 2,
    cells,
  });
  expect(news(view(text("Rules"), text("Score 0")), now)).toBe(
    "Opponent moved. Score 1. opponent’s disc at column 2 row 1.",
  );
});
