// Everything that stands on the ground, drawn from the back to the front.

import type { CreatureView, PlayerView, ThingView } from "../../../wire";
import { type Bearing, drawCreature, drawEyes } from "../art/creatures";
import { flame } from "../art/items";
import { UNITS } from "../art/pen";
import { drawPlayer } from "../art/people";
import { CREATURE_SIZES, sizeOf } from "../art/sizes";
import type { ThingSprites } from "../art/things";
import { likenessOf } from "../company";
import { clamp, type Point, scatter } from "../geometry";
import { isBurning } from "../play/kinds";
import type { Moving } from "../play/playback";
import type { Effects } from "./effects";
import { eased, type Shot } from "./shot";

const SEE_THROUGH = 0.3;
/** These lie flat, so whoever stands on one is drawn over it. */
const FLAT: readonly ThingView["kind"][] = ["trap", "garden"];

function hides(thing: ThingView, figure: Point): boolean {
  const { width, height } = sizeOf(thing);
  const behind = thing.y - figure.y;
  return behind > 0 && behind < height - 0.5 && Math.abs(thing.x - figure.x) < width / 2 + 0.1;
}

function drawFlames({ pen, seconds, calm }: Shot, { id, light }: ThingView): void {
  const size = clamp(light / 4.6, 0.6, 1.6);
  pen.at(0, -1, () => flame(pen, calm ? 0 : seconds + id), 0, size);
  if (calm) return;
  for (let spark = 0; spark < 4; spark++) {
    const share = (seconds * 0.55 + spark / 4) % 1;
    const x = 9 * Math.sin(share * 5 + spark * 2.1);
    pen.dot(x, -size * (22 + 44 * share), 1.7 * (1 - share), 1.7 * (1 - share), "#ffd36b");
  }
}

export class Figures {
  /** Each is by id, and holds only those that are on their way somewhere. */
  private readonly opacities = new Map<number, number>();
  private rearings = new Map<number, number>();

  constructor(private readonly effects: Effects) {}

  draw(shot: Shot, sprites: ThingSprites, wind: number): void {
    const { frame, players, creatures, camera, elapsed } = shot;
    this.rearings = new Map(
      creatures.map(({ id, rears }) => [
        id,
        eased(this.rearings.get(id) ?? 0, Number(rears), elapsed, rears ? 0.35 : 0.1),
      ]),
    );
    const living = [...players, ...creatures];
    const layers = [
      ...(frame.things ?? [])
        .filter((thing) => camera.sees(thing, 1.8, 3.6))
        .map((thing) => ({
          depth: thing.y - (FLAT.includes(thing.kind) ? 2 : 0),
          draw: () => this.drawThing(shot, thing, sprites, wind, living),
        })),
      ...players.map((one) => ({ depth: one.y, draw: () => this.drawPlayer(shot, one) })),
      ...creatures.map((one) => ({ depth: one.y, draw: () => this.drawCreature(shot, one) })),
    ];
    for (const { draw } of layers.sort((a, b) => a.depth - b.depth)) draw();
  }

  drawEyes(shot: Shot): void {
    for (const creature of shot.creatures) {
      this.facing(shot, creature, () => drawEyes(shot.pen, this.bearing(shot, creature)));
    }
  }

  private drawThing(
    shot: Shot,
    thing: ThingView,
    sprites: ThingSprites,
    wind: number,
    living: Point[],
  ): void {
    const { pen, camera, seconds, elapsed, calm } = shot;
    const covers =
      sizeOf(thing).height > 1.7 && thing.kind !== "camp" && living.some((one) => hides(thing, one));
    const opacity = eased(this.opacities.get(thing.id) ?? 1, covers ? SEE_THROUGH : 1, elapsed, 0.3);
    if (covers || opacity < 0.99) this.opacities.set(thing.id, opacity);
    else this.opacities.delete(thing.id);

    const shock = calm ? 0 : this.effects.shock((what) => what.type === "struck" && what.thing === thing.id);
    const shake = Math.round(0.07 * camera.scale * shock * Math.sin(shock * 9));
    const gust = calm ? 0 : wind * Math.sin(seconds * 1.3 - thing.x * 0.35 + scatter(thing.id) * 1.5);
    const { x, y } = camera.toCanvas(thing);
    pen.faded(opacity, () => sprites.draw(pen.context, thing, x + shake, y, gust));
    if (isBurning(thing)) camera.standing(pen.context, thing, () => drawFlames(shot, thing));
  }

  private drawPlayer(shot: Shot, view: Moving<PlayerView>): void {
    const { pen, game, seconds } = shot;
    const { player } = view;
    const shock = this.effects.shock((what) => what.type === "hurt" && what.player === player);
    this.facing(shot, view, () => {
      pen.shadow(view.activity === "fallen" ? 30 : 14, 5);
      if (shock > 0.3 && !shot.calm) pen.tint = "#f08a80";
      drawPlayer(pen, view, likenessOf(game, player), seconds);
      pen.tint = null;
    });
  }

  private drawCreature(shot: Shot, creature: Moving<CreatureView>): void {
    const { pen, calm } = shot;
    const shock = calm
      ? 0
      : this.effects.shock((what) => what.type === "hit" && what.creature === creature.id);
    this.facing(shot, creature, () => {
      pen.shadow(CREATURE_SIZES[creature.kind].width * UNITS * 0.4);
      if (shock > 0.4) pen.tint = "#f3e3d0";
      pen.at(-6 * shock, 0, () => drawCreature(pen, this.bearing(shot, creature)));
      pen.tint = null;
    });
  }

  private bearing({ seconds }: Shot, { id, kind, moves }: Moving<CreatureView>): Bearing {
    return { kind, moves, rearing: this.rearings.get(id) ?? 0, seconds: seconds + 9 * scatter(id) };
  }

  private facing({ pen, camera }: Shot, figure: Point & { faces_left: boolean }, draw: () => void): void {
    if (!camera.sees(figure, 2, 3.5)) return;
    camera.standing(pen.context, figure, () => pen.at(0, 0, draw, 0, figure.faces_left ? -1 : 1));
  }
}
