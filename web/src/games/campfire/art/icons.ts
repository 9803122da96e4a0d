// Small pictures for the controls, drawn by the same pen as the world.

import type { Creature, Item, Phase, Recipe, Weather } from "../../../wire";
import type { Likeness } from "../company";
import { drawCreature } from "./creatures";
import { drawItem, flame } from "./items";
import { blankCanvas, Pen, UNITS } from "./pen";
import { drawHead } from "./people";
import { CREATURE_SIZES, sizeOf } from "./sizes";
import { DRAWINGS } from "./things";

const PIXELS = 108;
/** Units from edge to edge. */
const SPAN = 36;

const cloud = (pen: Pen): void =>
  pen.cloud(
    [
      [-8, -2, 6],
      [0, -6, 8],
      [8, -2, 6],
      [0, -1, 5],
    ],
    "#e3eaee",
    true,
  );

function sun(pen: Pen, colour: string): void {
  pen.line("M0-15V15M-15 0H15M-10.5-10.5L10.5 10.5M-10.5 10.5L10.5-10.5", colour, 2.6);
  pen.ball(0, 0, 8, 8, colour);
}

const SIGNS = {
  health: (pen) => pen.shape("M0 13C-22-2-10-20 0-7C10-20 22-2 0 13Z", "#ee5a52"),
  fullness(pen) {
    pen.cloud(
      [
        [-6, -3, 5],
        [1, -6, 6],
        [7, -2, 4.5],
      ],
      "#ffe7ae",
      true,
    );
    pen.shape("M-14-1H14C14 8 8 10 6 13H-6C-8 10-14 8-14-1Z", "#f0a23c");
  },
  sanity(pen) {
    pen.ball(0, 0, 13, 13, "#b9a2f2");
    pen.line("M-8-2q3-4 6 0M2-2q3-4 6 0M-5 4q5 5 10 0", undefined, 1.9);
  },
  day: (pen) => sun(pen, "#f8c23a"),
  dusk(pen) {
    pen.at(0, 3, () => sun(pen, "#f58a3b"), 0, 0.9);
    pen.shape("M-15 7Q0 2 15 7V15H-15Z", "#7a5a96");
  },
  night: (pen) => pen.shape("M3-13C-16-13-17 13 2 13Q10 13 13 6C1 9-6-5 3-13Z", "#f6edc0"),
  rain(pen) {
    pen.line("M-7 8L-9 14M1 8L-1 14M9 8L7 14", "#4f9be0", 2.6);
    cloud(pen);
  },
  fog(pen) {
    pen.line("M-13 9H7M-6 14H13", "#a9b6bb", 2.6);
    cloud(pen);
  },
} satisfies Record<Phase | Exclude<Weather, "clear"> | "health" | "fullness" | "sanity", (pen: Pen) => void>;

export type Subject = Item | Recipe | Creature | keyof typeof SIGNS | Likeness;

function standing(pen: Pen, { width, height }: { width: number; height: number }, draw: () => void): void {
  const zoom = 31 / (Math.max(width, height) * UNITS);
  pen.at(0, Math.min(15, (height * UNITS * zoom) / 2), draw, 0, zoom);
}

function draw(pen: Pen, subject: Subject): void {
  if (typeof subject === "object") return pen.at(0, 5, () => drawHead(pen, subject), 0, 0.85);
  switch (subject) {
    case "fire":
    case "fire_pit":
    case "tent":
    case "garden":
    case "trap":
      return standing(pen, sizeOf({ kind: subject, ready: true }), () => {
        pen.at(0, -6, () => DRAWINGS[subject](pen, true, 0));
        if (subject.startsWith("fire")) pen.at(0, -8, () => flame(pen, 0), 0, 1.15);
      });
    case "rabbit":
    case "spider":
    case "wolf":
    case "shade":
    case "troll":
      return standing(pen, CREATURE_SIZES[subject], () =>
        drawCreature(pen, { kind: subject, moves: false, rearing: 0, seconds: 0 }),
      );
    default:
      return subject in SIGNS ? SIGNS[subject as keyof typeof SIGNS](pen) : drawItem(pen, subject as Item);
  }
}

const addresses = new Map<string, string>();

/** The address of an image. */
export function iconOf(subject: Subject): string {
  const key = JSON.stringify(subject);
  let address = addresses.get(key);
  if (address === undefined) {
    const context = blankCanvas(PIXELS, PIXELS);
    context.setTransform(PIXELS / SPAN, 0, 0, PIXELS / SPAN, PIXELS / 2, PIXELS / 2);
    draw(new Pen(context), subject);
    addresses.set(key, (address = context.canvas.toDataURL()));
  }
  return address;
}
