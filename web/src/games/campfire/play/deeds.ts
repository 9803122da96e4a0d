// What can be done to what is around: under the pointer, or nearest to hand.

import { strings } from "../../../strings";
import type {
  CreatureView,
  Frame,
  Item,
  Order,
  PlayerView,
  SurvivalView,
  Thing,
  ThingView,
} from "../../../wire";
import { CREATURE_SIZES, PLAYER_SIZE, type Size, sizeOf } from "../art/sizes";
import { nameOf } from "../company";
import { cheapest, distance, type Point } from "../geometry";
import { countOf } from "./kinds";
import type { Cast } from "./playback";

/** In paces. */
const AT_HAND = 3.5;
const IN_A_FIGHT = 8;

const NEEDS: Partial<Record<Thing, Item>> = {
  tree: "axe",
  nest: "axe",
  boulder: "pickaxe",
  fire: "wood",
  fire_pit: "wood",
};
/** Each has a cost or a risk, so whatever else is near goes first, and a held key does not repeat them. */
const COSTLY: readonly Thing[] = ["fire", "fire_pit", "tent", "nest"];

export interface Deed extends Point {
  label: string;
  size: Size;
  /** Without one, there is only something to read. */
  order: Order | null;
  /** Whom a click would offer something to. */
  partner?: number;
  repeats?: boolean;
}

function onThing(thing: ThingView, { pack }: Frame): Deed {
  const { id, kind, x, y, ready } = thing;
  const words = strings.campfire;
  const place = { x, y, size: sizeOf(thing) };
  if (kind === "camp" || kind === "trap") return { ...place, label: words.sights[kind], order: null };
  const costly = COSTLY.includes(kind);
  if (!ready && !costly) return { ...place, label: words.spent, order: null };
  const need = NEEDS[kind];
  if (need && countOf(pack, need) === 0) {
    const lack = need === "axe" || need === "pickaxe" ? need : "wood";
    return { ...place, label: words.lacks[lack], order: null };
  }
  return { ...place, label: words.uses[kind], order: { type: "use", thing: id }, repeats: !costly };
}

const onCreature = ({ id, kind, x, y }: CreatureView): Deed => ({
  x,
  y,
  size: CREATURE_SIZES[kind],
  label: strings.campfire.attack[kind],
  order: { type: "attack", creature: id },
  repeats: kind !== "rabbit",
});

function onPartner({ player, x, y, activity }: PlayerView, game: SurvivalView): Deed {
  const [place, name] = [{ x, y, size: PLAYER_SIZE }, nameOf(game, player)];
  return activity === "fallen"
    ? { ...place, label: strings.campfire.helpUp(name), order: { type: "help", player } }
    : { ...place, label: strings.campfire.giveTo(name), order: null, partner: player };
}

export interface Surroundings extends Cast {
  game: SurvivalView;
  frame: Frame;
  here: Point;
}

/** A fallen partner comes before a monster, and a monster before work. */
export function nearestDeed({ game, frame, here, players, creatures }: Surroundings): Deed | undefined {
  const within = (range: number, at: Point): number =>
    distance(at, here) <= range ? distance(at, here) : Infinity;
  const fallen = cheapest(players, (other) =>
    other.player !== game.you && other.activity === "fallen" ? within(AT_HAND, other) : Infinity,
  );
  if (fallen) return onPartner(fallen, game);
  const monster = cheapest(creatures, (other) =>
    other.kind === "rabbit" ? Infinity : within(AT_HAND, other),
  );
  if (monster) return onCreature(monster);
  const near = (at: Point): boolean => within(AT_HAND, at) < Infinity;
  const deeds = [
    ...(frame.things ?? []).filter(near).map((thing) => onThing(thing, frame)),
    ...creatures.filter(near).map(onCreature),
  ];
  return cheapest(deeds, (deed) => (deed.order ? distance(deed, here) + (deed.repeats ? 0 : 0.8) : Infinity));
}

export function nearestAttack({ here, creatures }: Surroundings): Order | null {
  const foe = cheapest(creatures, (other) => {
    const gap = distance(other, here);
    return gap > IN_A_FIGHT ? Infinity : gap + (other.kind === "rabbit" ? IN_A_FIGHT : 0);
  });
  return foe ? onCreature(foe).order : null;
}

/** `slack` widens every target, in paces, for a finger. */
export function deedAt(point: Point, slack: number, around: Surroundings): Deed | undefined {
  const { game, frame, players, creatures } = around;
  const deeds = [
    ...creatures.map(onCreature),
    ...players.filter(({ player }) => player !== game.you).map((other) => onPartner(other, game)),
    ...(frame.things ?? [])
      .filter((thing) => distance(thing, point) < 5)
      .map((thing) => onThing(thing, frame)),
  ];
  return cheapest(deeds, ({ x, y, size, order }) => {
    const [across, up] = [size.width / 2 + slack, size.height / 2 + 0.15 + slack];
    const off = Math.hypot((point.x - x) / across, (point.y - y + size.height / 2) / up);
    // What is small would otherwise be lost in front of what is large.
    return off > 1 ? Infinity : off + size.height / 4 - (order?.type === "attack" ? 1 : 0);
  });
}
