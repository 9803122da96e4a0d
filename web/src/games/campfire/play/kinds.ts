// What the browser needs to know of the kinds of things. The server has the last word.

import type { Frame, Item, Order, PlayerView, Recipe, Stack, ThingView } from "../../../wire";

export const TOOLS: readonly (Item | Recipe)[] = ["axe", "pickaxe", "spear", "torch"];
export const RAW_FOODS: readonly Item[] = ["meat", "carrot", "berries"];
/** The best to eat come first. */
export const FOODS: readonly Item[] = [
  "roast_meat",
  "roast_carrot",
  "roast_berries",
  "carrot",
  "berries",
  "meat",
];

export const countOf = (pack: readonly Stack[], item: Item): number =>
  pack.find((stack) => stack.item === item)?.count ?? 0;

export const playerIn = (frame: Frame, player: number): PlayerView | undefined =>
  frame.players.find((other) => other.player === player);

export const isBurning = ({ kind, light }: ThingView): boolean =>
  light > 0 && (kind === "fire" || kind === "fire_pit");

export const keepsCourse = (order: Order): boolean =>
  order.type === "eat" || order.type === "equip" || (order.type === "craft" && TOOLS.includes(order.recipe));
