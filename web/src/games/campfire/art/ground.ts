// The island and the sea, painted a tile at a time as they come into sight.

import type { Terrain } from "../../../wire";
import { noise, type Point, scatter, TURN } from "../geometry";
import { blankCanvas, Pen, UNITS } from "./pen";

/** In pixels. */
const TILE = 256;
const SHORE_POINTS = 480;
/** In paces beyond the island's radius, where players stop. */
export const WATERLINE = 1;

/** From the sea inward. */
const BANDS = [
  { beyond: 7, colour: "#3f93ad" },
  { beyond: 4, colour: "#52adba" },
  { beyond: 2.2, colour: "#7fcbc6" },
  { beyond: WATERLINE, colour: "#d4bd88" },
  { beyond: 0.45, colour: "#eedaa4" },
];
const MEADOW_FROM = -2.2;

interface Patch {
  colour: string;
  covers(x: number, y: number, seed: number): boolean;
}

const lush = (x: number, y: number, seed: number): number =>
  0.72 * noise(x / 9, y / 7, seed) + 0.28 * noise(x / 3, y / 2.5, seed + 1);
const dry = (x: number, y: number, seed: number): number =>
  0.8 * noise(x / 14, y / 11, seed + 2) + 0.2 * noise(x / 3, y / 3, seed + 3);

const PATCHES: Patch[] = [
  { colour: "#7cb05b", covers: (x, y, seed) => lush(x, y, seed) < 0.44 },
  { colour: "#6fa557", covers: (x, y, seed) => lush(x, y, seed) < 0.3 },
  { colour: "#96c267", covers: (x, y, seed) => lush(x, y, seed) > 0.6 },
  { colour: "#a8c46b", covers: (x, y, seed) => dry(x, y, seed) > 0.66 },
  { colour: "#bcc975", covers: (x, y, seed) => dry(x, y, seed) > 0.75 },
  { colour: "#a9ba6c", covers: (x, y) => Math.hypot(x, y * 1.2) < 3.8 },
  { colour: "#c9b27c", covers: (x, y) => Math.hypot(x, y * 1.2) < 2.9 },
];

/** A point of a line that wanders around the island, `beyond` paces outside its radius. */
export function shorePoint({ radius, seed }: Terrain, angle: number, beyond: number): Point {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  const wander = noise((x * radius) / 4, (y * radius) / 4, seed + 9) - 0.5;
  const reach = radius + beyond + wander * (0.7 + 0.25 * Math.abs(beyond - WATERLINE));
  return { x: x * reach, y: y * reach };
}

function coast(terrain: Terrain, beyond: number): Path2D {
  const path = new Path2D();
  for (let point = 0; point < SHORE_POINTS; point++) {
    const { x, y } = shorePoint(terrain, (point / SHORE_POINTS) * TURN, beyond);
    path.lineTo(x * UNITS, y * UNITS);
  }
  return path;
}

/** Calls back with a loose lattice of points around a square, and a number from 0 to 1 for each. */
function sprinkle(
  corner: Point,
  size: number,
  gap: number,
  visit: (x: number, y: number, luck: number) => void,
): void {
  const span = (from: number): number[] => [Math.floor((from - 1.5) / gap), (from + size + 1.5) / gap];
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [span(corner.x), span(corner.y)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const [across, down] = [scatter(column, row, 1), scatter(column, row, 2)];
      visit((column + across * 0.7) * gap, (row + down * 0.7) * gap, scatter(column, row, 3));
    }
  }
}

function detail(pen: Pen, inland: number, fromCamp: number, luck: number): void {
  if (inland < -WATERLINE - 1.5) {
    if (luck < 0.14) pen.line("M-12 0q6 5 12 0q6 5 12 0", "rgb(255 255 255 / 28%)", 1.8);
  } else if (inland < -0.1) {
    return;
  } else if (inland < 0.8 - MEADOW_FROM || fromCamp < 3.4) {
    if (luck < 0.5)
      pen.cloud(
        [
          [0, 0, 1.5],
          [7, 3, 1],
          [-4, 5, 0.9],
        ],
        "rgb(130 100 55 / 32%)",
      );
  } else if (luck < 0.34) {
    pen.line("M-4 0L-6-5M0 0V-7M4 0L6-5", "rgb(45 100 50 / 32%)", 1.6);
  } else if (luck < 0.52) {
    pen.line("M-2 0L-3-5M2 0L4-4", "rgb(240 255 190 / 42%)", 1.6);
  } else if (luck < 0.57) {
    pen.cloud(
      [
        [0, 0, 1.6],
        [8, 4, 1.3],
        [-3, 7, 1.3],
      ],
      luck < 0.55 ? "#f1f6dc" : "#f3e08a",
    );
  } else if (luck < 0.62) {
    pen.cloud(
      [
        [-2.4, 0, 2.4],
        [2.4, 0, 2.4],
        [0, -3.2, 2.4],
      ],
      "rgb(45 110 60 / 26%)",
    );
  }
}

export class Ground {
  private readonly tiles = new Map<string, HTMLCanvasElement>();
  private readonly bands: { path: Path2D; colour: string }[];
  private readonly meadow: Path2D;

  /** `scale` is in pixels a pace. */
  constructor(
    private readonly terrain: Terrain,
    private readonly scale: number,
  ) {
    this.bands = BANDS.map(({ beyond, colour }) => ({ path: coast(terrain, beyond), colour }));
    this.meadow = coast(terrain, MEADOW_FROM);
  }

  /** `origin` is the camp's place on the canvas, in whole pixels. */
  draw(context: CanvasRenderingContext2D, origin: Point): void {
    const { width, height } = context.canvas;
    let shown = 0;
    for (let row = Math.floor(-origin.y / TILE); row * TILE + origin.y < height; row++) {
      for (let column = Math.floor(-origin.x / TILE); column * TILE + origin.x < width; column++) {
        const key = `${column} ${row}`;
        const tile = this.tiles.get(key) ?? this.paint(column, row);
        // The map keeps its order, so those that were seen longest ago come first.
        this.tiles.delete(key);
        this.tiles.set(key, tile);
        context.drawImage(tile, column * TILE + origin.x, row * TILE + origin.y);
        shown++;
      }
    }
    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= 3 * shown) break;
      this.tiles.delete(key);
    }
  }

  private paint(column: number, row: number): HTMLCanvasElement {
    const { radius, seed } = this.terrain;
    const context = blankCanvas(TILE, TILE, true);
    const pen = new Pen(context);
    const size = TILE / this.scale;
    const corner = { x: column * size, y: row * size };
    const nearsShore = Math.hypot(corner.x + size / 2, corner.y + size / 2) + size > radius + MEADOW_FROM - 1;

    context.fillStyle = "#35809f";
    context.fillRect(0, 0, TILE, TILE);
    context.setTransform(this.scale / UNITS, 0, 0, this.scale / UNITS, -column * TILE, -row * TILE);
    context.save();
    if (nearsShore) {
      for (const { path, colour } of this.bands) {
        context.fillStyle = colour;
        context.fill(path);
      }
      context.strokeStyle = "#c5cc7f";
      context.lineWidth = 16;
      context.stroke(this.meadow);
      context.clip(this.meadow);
    }
    context.fillStyle = "#88b960";
    context.fillRect((corner.x - 1) * UNITS, (corner.y - 1) * UNITS, (size + 2) * UNITS, (size + 2) * UNITS);
    for (const { colour, covers } of PATCHES) {
      sprinkle(corner, size, 0.7, (x, y, luck) => {
        if (covers(x, y, seed)) pen.dot(x * UNITS, y * UNITS, 30 + 12 * luck, 22 + 6 * luck, colour);
      });
    }
    context.restore();
    sprinkle(corner, size, 1.05, (x, y, luck) => {
      const fromCamp = Math.hypot(x, y);
      pen.at(x * UNITS, y * UNITS, () => detail(pen, radius - fromCamp, fromCamp, luck));
    });
    return context.canvas;
  }
}
