// Keeps the player in the middle of a canvas, or else clear of what covers it, at a zoom that follows from its size.

import { UNITS } from "../art/pen";
import { PLAYER_SIZE } from "../art/sizes";
import { clamp, ORIGIN, type Point } from "../geometry";

/** In paces: the side of a square that is as large as the view. */
const VIEW = 17.5;
/** In CSS pixels a pace. Anything smaller is hard to tap. */
const SMALLEST_ZOOM = 31;
/** In paces. The edge of sight stays this far outside the view, since a tall tree reaches in. */
const HIDDEN_RIM = 2;
/** In paces above the player's feet. */
const EYE_LEVEL = 0.4;
/** In paces between the player's head and a notice. */
const HEADROOM = 0.2;
/** In paces. Any further, and the player would be behind the pack or the edge of sight in view. */
const DEEPEST_DUCK = 1.8;
/** In paces a second. */
const DUCK_SPEED = 4;

export class Camera {
  /** In CSS pixels. */
  width = 0;
  height = 0;
  /** The canvas's pixels for one CSS pixel. */
  ratio = 1;
  /** The canvas's pixels for one pace. */
  scale = 1;
  /** Where the camp is on the canvas, in whole pixels. */
  origin = ORIGIN;
  /** How far down hints and warnings reach, in CSS pixels. */
  covered = 0;
  /** How far below the middle the player is, in paces. */
  private ducked = 0;

  constructor(private readonly sight: number) {}

  get centre(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** Where the player is, in CSS pixels. */
  get player(): Point {
    const { x, y } = this.centre;
    return { x, y: y + (this.ducked * this.scale) / this.ratio };
  }

  fit(width: number, height: number, ratio: number): void {
    const withinSight = Math.max(width, height) / (2 * (this.sight - HIDDEN_RIM));
    const zoom = Math.max(Math.sqrt(width * height) / VIEW, SMALLEST_ZOOM, withinSight);
    Object.assign(this, { width, height, ratio, scale: Math.ceil(zoom * ratio) });
  }

  /** Slides the picture, for this many seconds, toward where no notice covers the player. */
  duck(seconds: number): void {
    const reach = ((this.covered - this.centre.y) * this.ratio) / this.scale;
    const wanted = clamp(reach + PLAYER_SIZE.height - EYE_LEVEL + HEADROOM, 0, DEEPEST_DUCK);
    this.ducked += clamp(wanted - this.ducked, -DUCK_SPEED * seconds, DUCK_SPEED * seconds);
  }

  follow({ x, y }: Point): void {
    const { width, height, ratio, scale, ducked } = this;
    this.origin = {
      x: Math.round((width * ratio) / 2) - Math.round(x * scale),
      y: Math.round((height * ratio) / 2 + (EYE_LEVEL + ducked) * scale) - Math.round(y * scale),
    };
  }

  /** To the canvas's pixels. */
  toCanvas({ x, y }: Point): Point {
    return { x: this.origin.x + Math.round(x * this.scale), y: this.origin.y + Math.round(y * this.scale) };
  }

  /** From CSS pixels. */
  toWorld({ x, y }: Point): Point {
    const { ratio, origin, scale } = this;
    return { x: (x * ratio - origin.x) / scale, y: (y * ratio - origin.y) / scale };
  }

  /** Whether something that reaches this many paces from a point may be in view. */
  sees(point: Point, around: number, above = around): boolean {
    const { x, y } = this.toCanvas(point);
    const { width, height, ratio, scale } = this;
    const rim = around * scale;
    return x > -rim && x < width * ratio + rim && y > -rim && y < height * ratio + above * scale;
  }

  /** Draws in the art's units, standing on a point of the world. */
  standing(context: CanvasRenderingContext2D, point: Point, draw: () => void): void {
    const { x, y } = this.toCanvas(point);
    context.setTransform(this.scale / UNITS, 0, 0, this.scale / UNITS, x, y);
    draw();
    context.resetTransform();
  }

  /** Draws in CSS pixels. */
  onScreen(context: CanvasRenderingContext2D, draw: () => void): void {
    context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    draw();
    context.resetTransform();
  }
}
