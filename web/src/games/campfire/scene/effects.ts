// What is shown once and fades: gains, chips, blows and gifts.

import type { Effect, EffectKind, Frame, Item } from "../../../wire";
import { CUT_WOOD, drawItem } from "../art/items";
import { type Pen, UNITS } from "../art/pen";
import { between, type Point, scatter, TURN } from "../geometry";
import { write } from "./lettering";
import type { Shot } from "./shot";

/** In seconds. */
const STRUCK_FOR = 0.22;
const LONGEST = 1.3;

interface Shown extends Effect {
  born: number;
  chips: string;
}

function burst(pen: Pen, seed: number, age: number, colour: string, size: number, lift = 46): void {
  const share = age / 0.6;
  if (share >= 1) return;
  for (let bit = 0; bit < 7; bit++) {
    const [across, up] = [scatter(seed, bit) - 0.5, 0.5 + scatter(seed, bit, 1)];
    const radius = size * (1 - share * share);
    pen.dot(
      across * 70 * share,
      -18 - up * lift * share * 1.6 + 66 * share * share,
      radius,
      radius * 0.8,
      colour,
    );
  }
}

function puff(pen: Pen, age: number, colour: string): void {
  const share = Math.min(1, age / 0.55);
  pen.faded(0.85 * (1 - share), () => {
    for (let bit = 0; bit < 8; bit++) {
      const [angle, reach] = [(bit / 8) * TURN, 12 + 24 * Math.sqrt(share)];
      pen.dot(
        Math.cos(angle) * reach,
        -12 + Math.sin(angle) * reach * 0.55,
        10 - 3 * share,
        9 - 3 * share,
        colour,
      );
    }
  });
}

function rising(pen: Pen, age: number, calm: boolean, draw: () => void): void {
  const height = calm ? 20 : 26 * Math.sqrt(age / LONGEST);
  pen.faded((LONGEST - age) / 0.35, () => pen.at(0, -92 - height, draw));
}

function tally(pen: Pen, item: Item, text: string, colour?: string): void {
  pen.at(-13, 0, () => drawItem(pen, item), 0, 0.8);
  write(pen, text, 14, 1, 17, colour);
}

const sparkle = (pen: Pen, colour: string): void =>
  pen.shape("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z", colour);

export class Effects {
  private shown: Shown[] = [];
  private seconds = 0;

  add(effects: readonly Effect[], { things }: Frame): void {
    this.shown = this.shown.filter(({ born }) => this.seconds - born < LONGEST).slice(-40);
    for (const effect of effects) {
      const { what } = effect;
      const struck = what.type === "struck" ? things?.find(({ id }) => id === what.thing) : undefined;
      this.shown.push({
        ...effect,
        born: this.seconds,
        chips: struck?.kind === "tree" ? CUT_WOOD : "#d5dbdd",
      });
    }
  }

  /** From 1 at a blow that fits, down to 0 a moment later. */
  shock(fits: (what: EffectKind) => boolean): number {
    const blow = this.shown.findLast(({ what }) => fits(what));
    return blow ? Math.max(0, 1 - (this.seconds - blow.born) / STRUCK_FOR) : 0;
  }

  draw(shot: Shot): void {
    this.seconds = shot.seconds;
    for (const effect of this.shown) {
      const age = this.seconds - effect.born;
      if (age < LONGEST) this.drawOne(shot, effect, age);
    }
  }

  private drawOne({ pen, camera, players, calm }: Shot, effect: Shown, age: number): void {
    const { id, what } = effect;
    const placeOf = (who: number): Point => players.find(({ player }) => player === who) ?? effect;
    const at = (place: Point, draw: () => void): void => camera.standing(pen.context, place, draw);
    const over = (who: number, draw: () => void, since = age): void =>
      at(placeOf(who), () => rising(pen, since, calm, draw));
    const bits = (place: Point, colour: string, size: number, lift?: number): void =>
      at(place, () => calm || burst(pen, id, age, colour, size, lift));

    switch (what.type) {
      case "struck":
        return bits(effect, effect.chips, 3);
      case "got":
        return over(what.player, () => tally(pen, what.item, `+${what.count}`));
      case "ate":
        return over(what.player, () => {
          pen.at(-10, 0, () => drawItem(pen, what.item), 0, 0.8 * (1 - age / 2));
          pen.at(12, 0, () => sparkle(pen, "#ffd572"), 0, 0.8);
        });
      case "broke":
        return over(what.player, () => tally(pen, what.item, "−1", "#ffb4a8"));
      case "calmed":
        return over(what.player, () => sparkle(pen, "#d4c3ff"));
      case "gave": {
        const share = calm ? 1 : age / 0.45;
        if (share >= 1) return over(what.to, () => tally(pen, what.item, "+1", "#ffe08a"));
        const height = UNITS * (0.8 + 1.2 * share + 1.1 * Math.sin(share * Math.PI));
        const place = between(placeOf(what.player), placeOf(what.to), share);
        return at(place, () => pen.at(0, -height, () => drawItem(pen, what.item), share * TURN, 0.8));
      }
      case "stoked":
        return bits(effect, "#ffc14d", 2, 80);
      case "hurt":
        return bits(placeOf(what.player), "#ee5a52", 2.8);
      case "hit":
        return bits(effect, "#fff3c4", 2.6);
      case "built":
        return at(effect, () => puff(pen, age, "#efe4c8"));
      case "killed":
        return at(effect, () => puff(pen, age, what.kind === "shade" ? "#7a55b8" : "#d9d6d2"));
      case "lacks":
        return;
    }
  }
}
