// What a pack holds, each within 16 units of the origin. Tools stand upright, to be gripped at (0, 8).

import type { Item } from "../../../wire";
import { TOOLS } from "../play/kinds";
import type { Pen } from "./pen";

export const WOOD = "#9a6a3d";
export const CUT_WOOD = "#ecc98f";
const STEEL = "#b9c3c9";

/** Stands on the origin, and is 30 units tall. */
export function flame(pen: Pen, seconds: number): void {
  const tongue = "M0 0C-13 0-13-12-7-19C-6-15-4-15-4-15C-5-22-1-27 2-31C2-23 11-19 11-9C11-3 6 0 0 0Z";
  const layers = [
    ["#e8552b", 1],
    ["#fb9b2f", 0.76],
    ["#ffe388", 0.48],
  ] as const;
  layers.forEach(([colour, size], layer) => {
    const lean = 0.09 * Math.sin(seconds * 6.3 + layer * 1.7);
    const height = size * (1 + 0.1 * Math.sin(seconds * 8.9 + layer * 2.4));
    pen.at(0, -layer * 0.6, () => pen.patch(tongue, colour), lean, layer === 1 ? -size : size, height);
  });
}

function log(pen: Pen): void {
  pen.shape("M-11-5H10C15-5 15 5 10 5H-11Z", WOOD);
  pen.line("M-3-2H7M1 2H10", "#6f4a29", 1.2);
  pen.ball(-11, 0, 3, 4.6, CUT_WOOD);
  pen.dot(-11, 0, 1.2, 2, "#c39a5e");
}

function berries(pen: Pen, colour: string, leaf: string): void {
  pen.shape("M0-6C1-14 8-15 12-13C11-7 6-4 0-6Z", leaf);
  for (const [x, y] of [
    [-1, -3],
    [-7, 6],
    [6, 6],
  ] as const) {
    pen.ball(x, y, 5.6, 5.6, colour);
    pen.dot(x - 2, y - 2, 1.5, 1.3, "rgb(255 255 255 / 70%)");
  }
}

function carrot(pen: Pen, colour: string, leaf: string): void {
  pen.stick("M6-6L7-14M6-6L13-12M6-6L14-5", leaf, 2.6);
  pen.shape("M1-8C7-10 11-4 8 1C3 7-7 13-13 13C-12 7-5-4 1-8Z", colour);
  pen.line("M-1-2L2 1M-6 4L-4 6", "rgb(80 30 0 / 45%)", 1.3);
}

function meat(pen: Pen, colour: string, gloss: string): void {
  pen.stick("M0 0L-9 9", "#f6eedb", 3.6);
  pen.cloud(
    [
      [-12, 9, 2.6],
      [-9, 12, 2.6],
    ],
    "#f6eedb",
    true,
  );
  pen.shape("M-5 5C-8-2-3-13 6-13C14-13 16-2 9 3C5 6-1 7-5 5Z", colour);
  pen.line("M0-5C1-8 4-10 7-9", gloss, 2.2);
}

function roast(pen: Pen, food: () => void): void {
  pen.at(1, 2, food, 0, 0.9);
  pen.line("M-13-4C-16-8-10-9-13-14M-7-8C-10-11-5-12-7-15", "#c77b3a", 1.6);
}

const DRAWINGS: Record<Item, (pen: Pen, seconds: number) => void> = {
  wood(pen) {
    pen.at(1, 6, () => log(pen), -0.12);
    pen.at(0, -5, () => log(pen), -0.3);
  },
  stone(pen) {
    pen.shape("M-13 5L-9-7L2-11L12-4L14 6L5 11L-7 11Z", "#8d979e");
    pen.patch("M-13 5L-9-7L2-11L12-4L3 2Z", "#bcc5c9");
  },
  grass(pen) {
    pen.shape("M-3 3L-12-11L-4-6L-4-15L1-7L6-15L6-6L13-10L4 3L8 14H-7Z", "#d5cd62");
    pen.line("M-1 0L-3-6M2 0L4-6M-2 7L-3 12M3 7L4 12", "#9a963a", 1.1);
    pen.stick("M-3 4H4", "#b0603a", 2);
  },
  berries: (pen) => berries(pen, "#dc3a52", "#5aa04b"),
  carrot: (pen) => carrot(pen, "#f58a2b", "#5aa04b"),
  meat: (pen) => meat(pen, "#e8777c", "#fbc0bb"),
  roast_berries: (pen) => roast(pen, () => berries(pen, "#822c48", "#8a7a3a")),
  roast_carrot: (pen) => roast(pen, () => carrot(pen, "#b85e20", "#8a7a3a")),
  roast_meat: (pen) => roast(pen, () => meat(pen, "#9c5526", "#dc9a55")),
  axe(pen) {
    pen.stick("M0 15V-14", WOOD, 3);
    pen.shape("M-4-12H3L11-16C14-11 14-5 11-1L3-6H-4Z", STEEL);
    pen.line("M10-13C11.5-10 11.5-7 10-4", "#fff", 1.4);
  },
  pickaxe(pen) {
    pen.stick("M0 15V-14", WOOD, 3);
    pen.shape("M-15-5C-9-16 9-16 15-5C7-10-7-10-15-5Z", STEEL);
  },
  spear(pen) {
    pen.stick("M0 19V-9", WOOD, 2.4);
    pen.shape("M0-21C5-15 5-11 0-7C-5-11-5-15 0-21Z", STEEL);
    pen.stick("M-2-6H2", "#d9503f", 2);
  },
  torch(pen, seconds) {
    pen.stick("M0 15V-2", WOOD, 3);
    pen.at(0, -3, () => flame(pen, seconds), 0, 0.56);
    pen.shape("M-4-4H4L3 2H-3Z", "#d5cd62");
  },
};

export function drawTool(pen: Pen, item: Item, seconds: number): void {
  DRAWINGS[item](pen, seconds);
}

export function drawItem(pen: Pen, item: Item): void {
  pen.at(0, 0, () => DRAWINGS[item](pen, 0), TOOLS.includes(item) ? 0.55 : 0);
}
