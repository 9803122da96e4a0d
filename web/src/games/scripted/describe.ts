// A scripted game in words, for screen readers.

import { strings } from "../../strings";
import type { ScriptedBlock, ScriptedCard, ScriptedCell, ScriptedPiece, ScriptedView } from "../../wire";
import { cardName } from "../cards/names";

export type GridBlock = Extract<ScriptedBlock, { type: "grid" }>;

const listed = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(", ");

export function describePiece({ label, mine, color, shape, text, highlight }: ScriptedPiece): string {
  const look = `${mine === null ? strings.scripted.colors[color] : strings.scripted.owner(mine)} ${strings.scripted.shapes[shape]}`;
  return listed(label ?? listed(look, text), highlight && strings.scripted.marked);
}

export function describeCard({ face, label, highlight }: ScriptedCard): string {
  let look = strings.scripted.faceDown;
  if (face.type === "standard") look = cardName(face.card);
  if (face.type === "custom")
    look = listed(strings.scripted.card(strings.scripted.colors[face.color]), face.text);
  return listed(label ?? look, highlight && strings.scripted.marked);
}

/** Rows count from the bottom of an upright frame, and from the top of a board. */
function placeName({ columns, cells, style }: GridBlock, index: number): string {
  const fromTop = Math.floor(index / columns);
  return strings.scripted.place(
    (index % columns) + 1,
    style === "holes" ? cells.length / columns - fromTop : fromTop + 1,
  );
}

export function describeCell(grid: GridBlock, cell: ScriptedCell, index: number): string {
  const holds = listed(cell.piece && describePiece(cell.piece), cell.text) || strings.scripted.empty;
  const color = cell.color && strings.scripted.colors[cell.color];
  return listed(
    cell.label ?? placeName(grid, index),
    color,
    holds,
    cell.highlight && strings.scripted.marked,
  );
}

function describeMoves(grid: GridBlock): string[] {
  return grid.cells.flatMap(({ piece, arrived, from, removed }, index) => {
    const [place, origin] = [placeName(grid, index), from === null ? null : placeName(grid, from)];
    return [
      ...(arrived && piece ? [strings.scripted.arrived(describePiece(piece), origin, place)] : []),
      ...(removed ? [strings.scripted.removed(describePiece(removed), place)] : []),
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
  const mover = now.last_mine === null ? [] : [strings.scripted.moved(now.last_mine)];
  return [...mover, ...changes].map((told) => (/[.!?]$/.test(told) ? told : `${told}.`)).join(" ");
}
