// What the picture says about itself: rings, names, health, pointers to what is out of view, and the joystick.

import { camp } from "../art/camp";
import { INK, UNITS } from "../art/pen";
import { drawHead } from "../art/people";
import { CREATURE_SIZES, PLAYER_SIZE } from "../art/sizes";
import { likenessOf, nameOf } from "../company";
import { ORIGIN, type Point } from "../geometry";
import type { Deed } from "../play/deeds";
import { STICK_REACH } from "../play/pointer";
import { tag, write } from "./lettering";
import type { Shot } from "./shot";

export interface Controls {
  /** What the action key would do, and what a click would. */
  nearest: Deed | undefined;
  hovered: Deed | undefined;
  /** Where the player has asked to go. */
  goal: Point | null;
  stick: { base: Point; knob: Point } | null;
}

/** In CSS pixels from the sides, and from the top and bottom, which have the controls. */
const POINTER_INSET = { x: 34, y: 150 };

/** On the ground, under everyone's feet. */
export function drawRings({ pen, camera, creatures }: Shot, { nearest, hovered, goal }: Controls): void {
  const ring = (at: Point, across: number, colour: string, wash: string): void =>
    camera.standing(pen.context, at, () => {
      pen.dot(0, 0, across, across * 0.45, wash);
      pen.ring(0, 0, across, across * 0.45, colour, 2.4);
    });
  const around = ({ size }: Deed): number => Math.min(size.width, 1.5) * UNITS * 0.5 + 8;
  if (goal) ring(goal, 9, "rgb(255 255 255 / 85%)", "transparent");
  if (hovered?.order) ring(hovered, around(hovered), "#fff", "transparent");
  if (nearest) ring(nearest, around(nearest), "#fff3b0", "rgb(255 243 176 / 28%)");
  for (const creature of creatures.filter(({ rears }) => rears)) {
    ring(creature, (CREATURE_SIZES[creature.kind].width + 0.1) * UNITS, "#e5392b", "rgb(229 57 43 / 26%)");
  }
}

function drawHealth({ pen }: Shot, health: number, y: number): void {
  pen.context.fillStyle = INK;
  pen.context.fillRect(-18, y - 3.5, 36, 7);
  pen.context.fillStyle = "#f0655a";
  pen.context.fillRect(-16.5, y - 2, 0.33 * health, 4);
}

/** A badge at the edge of the view, with a tip toward a place beyond it. */
function pointAt({ pen, camera }: Shot, place: Point, colour: string, emblem: () => void): void {
  if (camera.sees(place, 0, 0.8)) return;
  const { centre, ratio } = camera;
  const target = camera.toCanvas(place);
  const [x, y] = [target.x / ratio - centre.x, target.y / ratio - centre.y];
  const room = { x: centre.x - POINTER_INSET.x, y: Math.max(centre.y - POINTER_INSET.y, centre.y * 0.45) };
  const share = Math.min(room.x / Math.abs(x), room.y / Math.abs(y));
  camera.onScreen(pen.context, () =>
    pen.at(centre.x + x * share, centre.y + y * share, () => {
      pen.at(0, 0, () => pen.shape("M13-11L29 0L13 11Z", colour), Math.atan2(y, x));
      pen.ball(0, 0, 18, 18, colour);
      pen.dot(0, 0, 15, 15, "#fffdf8");
      emblem();
    }),
  );
}

/** Over the light, so that they can be read at night. */
export function drawSigns(shot: Shot, { hovered, stick }: Controls, darkness: number): void {
  const { pen, camera, game, players, creatures } = shot;
  const { context } = pen;
  const above = ({ x, y }: Point, paces: number): Point => {
    const spot = camera.toCanvas({ x, y: y - paces });
    return { x: spot.x / camera.ratio, y: spot.y / camera.ratio };
  };

  for (const creature of creatures) {
    const top = -CREATURE_SIZES[creature.kind].height * UNITS - 10;
    camera.standing(context, creature, () => {
      if (creature.health < 100) pen.faded(1 - 0.4 * darkness, () => drawHealth(shot, creature.health, top));
      if (creature.rears) write(pen, "!", 0, top - 20, 28, "#ffd23f");
    });
  }

  pointAt(shot, ORIGIN, "#14827c", () => pen.at(-6, 20, () => camp(pen, true, 0), 0, 0.33));
  for (const other of players.filter(({ player }) => player !== game.you)) {
    const likeness = likenessOf(game, other.player);
    const { x, y } = above(other, other.activity === "fallen" ? 0.9 : PLAYER_SIZE.height + 0.3);
    camera.onScreen(context, () => tag(pen, nameOf(game, other.player), x, y, 15, likeness.deep));
    pointAt(shot, other, likeness.coat, () => pen.at(0, 3, () => drawHead(pen, likeness), 0, 0.72));
  }

  camera.onScreen(context, () => {
    if (hovered) {
      const { x, y } = above(hovered, -0.45);
      tag(pen, hovered.label, x, y + 12, 16, "rgb(34 48 47 / 92%)", camera.width);
    }
    if (stick) {
      pen.dot(stick.base.x, stick.base.y, STICK_REACH, STICK_REACH, "rgb(255 255 255 / 18%)");
      pen.ring(stick.base.x, stick.base.y, STICK_REACH, STICK_REACH, "rgb(255 255 255 / 60%)", 2);
      pen.dot(stick.knob.x, stick.knob.y, 22, 22, "rgb(255 255 255 / 75%)");
    }
  });
}
