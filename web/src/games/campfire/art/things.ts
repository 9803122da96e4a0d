// Things are drawn once for each look, and then only copied.

import type { Thing, ThingView } from "../../../wire";
import { noise, scatter } from "../geometry";
import { camp, fire, firePit, garden, tent, trap } from "./camp";
import { blankCanvas, Pen, UNITS } from "./pen";
import { sizeOf } from "./sizes";
import * as wilds from "./wilds";

export const DRAWINGS: Record<Thing, wilds.Drawing> = {
  ...wilds,
  camp,
  fire,
  fire_pit: firePit,
  tent,
  garden,
  trap,
};

/** How far the top leans in the wind, as a share of the height. */
const SWAY: Partial<Record<Thing, number>> = { tree: 0.022, grass: 0.09, flower: 0.09, camp: 0.012 };
/** Steps of lean to either side. */
const LEANS = 4;
const VARIANTS = 5;
/** In paces around a thing's size, for its shadow and its ink. */
const MARGIN = 0.7;

interface Sprite {
  image: HTMLCanvasElement;
  /** Where the origin is in it. */
  left: number;
  top: number;
}

function variantOf({ id, kind, x, y }: ThingView): number {
  if (kind === "flower" || kind === "boulder") return Math.floor(scatter(id) * VARIANTS);
  if (kind !== "tree") return 0;
  // Trees of a kind stand together.
  return Math.floor((0.75 * noise(x / 11, y / 11, 7) + 0.25 * scatter(id)) * 1.3 * VARIANTS) % VARIANTS;
}

export class ThingSprites {
  private readonly sprites = new Map<string, Sprite>();

  /** `scale` is in pixels a pace. */
  constructor(private readonly scale: number) {}

  /** `wind` is from -1 to 1. `x` and `y` are whole pixels, which makes copying several times faster. */
  draw(context: CanvasRenderingContext2D, thing: ThingView, x: number, y: number, wind: number): void {
    const { kind, ready } = thing;
    const lean = ready && kind in SWAY ? Math.round(wind * LEANS) : 0;
    const variant = variantOf(thing);
    const key = `${kind} ${ready} ${variant} ${lean}`;
    let sprite = this.sprites.get(key);
    if (!sprite) this.sprites.set(key, (sprite = this.paint(thing, variant, lean)));
    context.drawImage(sprite.image, x - sprite.left, y - sprite.top);
  }

  private paint(thing: ThingView, variant: number, lean: number): Sprite {
    const { scale } = this;
    const { width, height } = sizeOf(thing);
    const left = Math.ceil((width / 2 + MARGIN) * scale);
    const top = Math.ceil((height + MARGIN / 2) * scale);
    const context = blankCanvas(2 * left, top + Math.ceil(MARGIN * scale));
    const [zoom, skew] = [scale / UNITS, ((SWAY[thing.kind] ?? 0) * lean) / LEANS];
    context.setTransform(zoom, 0, -skew * zoom, zoom, left, top);
    DRAWINGS[thing.kind](new Pen(context), thing.ready, variant);
    return { image: context.canvas, left, top };
  }
}
