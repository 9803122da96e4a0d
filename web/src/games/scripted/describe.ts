// A scripted game in words, for screen readers.

import { strings } from "../../strings";
import type { ScriptedBlock, ScriptedCard, ScriptedCell, ScriptedPiece, ScriptedView } from "../../wire";
import { cardName } from "../cards/names";

const words = strings.scripted;

export type GridBlock = Extract<ScriptedBlock, { type: "grid" }>;

const listed = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(", ");

export function describePiece({ label, mine, color, shape, text, highlight }: ScriptedPiece): string {
  const look = `${mine === null ? words.colors[color] : words.owner(mine)} ${words.shapes[shape]}`;
  return listed(label ?? listed(look, text), highlight && words.marked);
}

export function describeCard({ face, label, highlight }: ScriptedCard): string {
  let look = words.faceDown;
  if (face.type === "standard") look = cardName(face.card);
  if (face.type === "custom") look = listed(words.card(words.colors[face.color]), face.text);
  return listed(label ?? look, highlight && words.marked);
}

/** Rows count from the bottom of an upright frame, and from the top of a board. */
export function placeName({ columns, cells, style }: GridBlock, index: number): string {
  const fromTop = Math.floor(index / columns);
  return words.place(
    (index % columns) + 1,
    style === "holes" ? cells.length / columns - fromTop : fromTop + 1,
  );
}

export function describeCell(grid: GridBlock, cell: ScriptedCell, index: number): string {
  const holds = listed(cell.piece && describePiece(cell.piece), cell.text) || words.empty;
  const color = cell.color && words.colors[cell.color];
  return listed(cell.label ?? placeName(grid, index), color, holds, cell.highlight && words.marked);
}

function describeMoves(grid: GridBlock): string[] {
  return grid.cells.flatMap(({ piece, arrived, from, removed }, index) => {
    const [place, origin] = [placeName(grid, index), from === null ? null : placeName(grid, from)];
    return [
      ...(arrived && piece ? [words.arrived(describePiece(piece), origin, place)] : []),
      ...(removed ? [words.removed(describePiece(removed), place)] : []),
    ];
  });
}

function describeBlock(block: ScriptedBlock): string[] {
  switch (block.type) {
    case "text":
      return [block.text];
    case "pieces":
      return [listed(block.label, ...block.pieces.map(describePiece))];
    case "cards":
      return [listed(block.label, ...block.cards.map(describeCard))];
    default:
      return [];
  }
}

/** What the last move changed. */
export function news(before: ScriptedView | null, now: ScriptedView): string {
  const known = before?.blocks.flatMap(describeBlock) ?? [];
  const changes = now.blocks.flatMap((block) =>
    block.type === "grid"
      ? describeMoves(block)
      : describeBlock(block).filter((told) => !known.includes(told)),
  );
  const mover = now.last_mine === null ? [] : [words.moved(now.last_mine)];
  return [...mover, ...changes].map((told) => (/[.!?]$/.test(told) ? told : `${told}.`)).join(" ");
}
