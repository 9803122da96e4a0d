// The strokes that all the art is made of. A drawing stands on its origin, with y down.

import { TURN } from "../geometry";

/** How many of a drawing's units make a pace. */
export const UNITS = 40;
export const INK = "#33281f";
const OUTLINE = 3;

export type Circle = readonly [x: number, y: number, radius: number];

const paths = new Map<string, Path2D>();

/** Only for outlines that never change, since each is kept. */
function pathOf(outline: string): Path2D {
  let path = paths.get(outline);
  if (!path) paths.set(outline, (path = new Path2D(outline)));
  return path;
}

export function blankCanvas(width: number, height: number, opaque = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return contextOf(canvas, opaque);
}

export function contextOf(canvas: HTMLCanvasElement, opaque: boolean): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: !opaque });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

export class Pen {
  /** Takes the place of every colour but the ink, for someone who has just been hit. */
  tint: string | null = null;

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** An SVG outline, filled and inked. */
  shape(outline: string, colour: string): void {
    this.stroke(pathOf(outline), INK, OUTLINE);
    this.patch(outline, colour);
  }

  /** Filled, without ink. */
  patch(outline: string, colour: string): void {
    this.fill(pathOf(outline), colour);
  }

  line(outline: string, colour = INK, width = 1.5): void {
    this.stroke(pathOf(outline), colour, width);
  }

  /** A thick line with ink around it. */
  stick(outline: string, colour: string, width: number): void {
    this.line(outline, INK, width + OUTLINE);
    this.line(outline, this.tint ?? colour, width);
  }

  ball(x: number, y: number, across: number, up: number, colour: string): void {
    this.dot(x, y, across + OUTLINE / 2, up + OUTLINE / 2, INK);
    this.dot(x, y, across, up, colour);
  }

  /** A ball without ink. */
  dot(x: number, y: number, across: number, up: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.ellipse(x, y, across, up, 0, 0, TURN);
    context.fillStyle = colour === INK ? INK : (this.tint ?? colour);
    context.fill();
  }

  ring(x: number, y: number, across: number, up: number, colour: string, width: number): void {
    const path = new Path2D();
    path.ellipse(x, y, across, up, 0, 0, TURN);
    this.stroke(path, colour, width);
  }

  /** Circles that run together, with ink around the whole if `inked`. */
  cloud(circles: readonly Circle[], colour: string, inked = false): void {
    if (inked)
      for (const [x, y, radius] of circles) this.dot(x, y, radius + OUTLINE / 2, radius + OUTLINE / 2, INK);
    for (const [x, y, radius] of circles) this.dot(x, y, radius, radius, colour);
  }

  shadow(across: number, up = across * 0.36): void {
    this.dot(0, 1, across, up, "rgb(28 48 30 / 26%)");
  }

  /** Draws with the origin moved, then turned clockwise, then stretched. */
  at(x: number, y: number, draw: () => void, turn = 0, across = 1, up = Math.abs(across)): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.scale(across, up);
    draw();
    context.restore();
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.max(0, Math.min(1, opacity));
    draw();
    this.context.globalAlpha = before;
  }

  private fill(path: Path2D, colour: string): void {
    this.context.fillStyle = this.tint ?? colour;
    this.context.fill(path);
  }

  private stroke(path: Path2D, colour: string, width: number): void {
    const { context } = this;
    context.lineCap = context.lineJoin = "round";
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  }
}
