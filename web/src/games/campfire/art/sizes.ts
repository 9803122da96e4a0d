// How large things are drawn, in paces, for the pointer and for what is shown above and below them.

import type { Creature, Thing, ThingView } from "../../../wire";

export interface Size {
  width: number;
  height: number;
}

const size = (width: number, height: number): Size => ({ width, height });

export const PLAYER_SIZE = size(0.95, 1.7);

export const CREATURE_SIZES: Record<Creature, Size> = {
  rabbit: size(0.9, 0.9),
  spider: size(1.5, 0.95),
  wolf: size(1.8, 1.25),
  shade: size(1.2, 1.8),
  troll: size(2.2, 2.8),
};

const THING_SIZES: Record<Thing, Size> = {
  tree: size(1.9, 3.2),
  branches: size(1, 0.5),
  boulder: size(1.6, 1.2),
  pebbles: size(0.9, 0.45),
  grass: size(0.9, 1),
  bush: size(1.4, 1.1),
  carrot: size(0.7, 0.75),
  flower: size(0.7, 0.8),
  meat: size(0.8, 0.6),
  nest: size(1.9, 1.5),
  camp: size(1, 2.4),
  fire: size(1.1, 1.1),
  fire_pit: size(1.5, 1.2),
  tent: size(2.3, 1.8),
  garden: size(1.9, 0.9),
  trap: size(1.2, 0.6),
};

export function sizeOf({ kind, ready }: Pick<ThingView, "kind" | "ready">): Size {
  return !ready && (kind === "tree" || kind === "boulder") ? size(0.9, 0.5) : THING_SIZES[kind];
}
