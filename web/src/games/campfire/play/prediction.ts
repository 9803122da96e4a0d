// Where one's own character will be once the server has heard every order. Times are the caller's, in milliseconds.

import type { Frame, Order, Terrain } from "../../../wire";
import { between, cheapest, clamp, distance, ORIGIN, type Point } from "../geometry";
import { isBurning, keepsCourse, playerIn } from "./kinds";

/** Without news, the character runs this far ahead of the server and then waits. */
const LONGEST_LEAD_MS = 1000;
export const LOST_AFTER_MS = 1500;
/** An error shrinks by this share of itself in a second. */
const MENDING = 6;
/** As shares of the walking speed. The upper one is below 1, so that a walker is slowed and never turned back. */
const SLOWEST_MENDING = 0.05;
const FASTEST_MENDING = 0.8;
/** In paces. A greater error is no longer worth hiding. */
const JUMP_BEYOND = 5;

/** The order that moves the character from the time when order `number` was sent. */
interface Leg {
  number: number;
  at: number;
  course: Order | null;
}

function goalOf(order: Order, frame: Frame, from: Point): Point | undefined {
  switch (order.type) {
    case "go_to":
      return order;
    case "use":
      return frame.things?.find(({ id }) => id === order.thing);
    case "attack":
      return frame.creatures.find(({ id }) => id === order.creature);
    case "give":
    case "help":
      return playerIn(frame, order.player);
    case "cook":
      return cheapest(frame.things?.filter(isBurning) ?? [], (fire) => distance(fire, from));
    default:
      return undefined;
  }
}

function advance(from: Point, order: Order, paces: number, frame: Frame, terrain: Terrain): Point {
  let to = from;
  if (order.type === "walk") {
    const share = paces / (Math.hypot(order.dx, order.dy) || Infinity);
    to = { x: from.x + order.dx * share, y: from.y + order.dy * share };
  } else {
    const goal = goalOf(order, frame, from) ?? from;
    const gap = distance(from, goal);
    const way = gap - (order.type === "go_to" ? 0 : terrain.reach);
    if (way > 0) to = between(from, goal, Math.min(paces, way) / gap);
  }
  return between(ORIGIN, to, Math.min(1, terrain.radius / distance(to, ORIGIN)));
}

export class Prediction {
  private frame: Frame | null = null;
  private legs: Leg[] = [];
  /** What is shown, less what is reckoned. */
  private error = ORIGIN;
  private mendedAt = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly you: number,
  ) {}

  sent(number: number, order: Order, at: number): void {
    this.legs.push({ number, at, course: keepsCourse(order) ? (this.legs.at(-1)?.course ?? null) : order });
  }

  observe(frame: Frame, now: number): void {
    const [heeded] = frame.heeded;
    this.smoothly(now, () => {
      this.frame = frame;
      this.legs = this.legs.filter(
        ({ number, at }) => number === heeded || (number > heeded && now - at < LOST_AFTER_MS),
      );
      this.dropFinished(frame);
    });
  }

  /** For when the game stands still, and the orders' times no longer match its ticks. */
  halt(now: number): void {
    this.smoothly(now, () => (this.legs = []));
  }

  /** Where to draw the character, and the step that it is taking of its own accord. */
  place(now: number): Point & { stride: Point } {
    this.mend(now);
    const [here, before] = [this.reckon(now), this.reckon(now - 1)];
    const stride = { x: here.x - before.x, y: here.y - before.y };
    return { x: here.x + this.error.x, y: here.y + this.error.y, stride };
  }

  /** Or a bite to eat after a gift would set the character off after the partner again. */
  private dropFinished(frame: Frame): void {
    const [first] = this.legs;
    const [heeded, ticks] = frame.heeded;
    if (first?.number !== heeded || ticks === 0 || playerIn(frame, this.you)?.activity !== "idle") return;
    this.legs = this.legs.map((leg) => (leg.course === first.course ? { ...leg, course: null } : leg));
  }

  private smoothly(now: number, change: () => void): void {
    this.mend(now);
    const before = this.frame && this.reckon(now);
    change();
    if (!before) return;
    const after = this.reckon(now);
    const error = { x: this.error.x + before.x - after.x, y: this.error.y + before.y - after.y };
    this.error = distance(error, ORIGIN) > JUMP_BEYOND ? ORIGIN : error;
  }

  private mend(now: number): void {
    const seconds = Math.max(0, now - this.mendedAt) / 1000;
    this.mendedAt = now;
    const size = distance(this.error, ORIGIN);
    if (size === 0) return;
    const { speed } = this.terrain;
    const rate = clamp(size * MENDING, speed * SLOWEST_MENDING, speed * FASTEST_MENDING);
    this.error = between(this.error, ORIGIN, Math.min(1, (rate * seconds) / size));
  }

  /** From the server's position, replays the part of each leg that the server has yet to walk. */
  private reckon(now: number): Point {
    const { frame, terrain, legs } = this;
    const me = frame && playerIn(frame, this.you);
    if (!me || me.activity === "fallen") return me ?? ORIGIN;
    const [heeded, ticks] = frame.heeded;
    let here: Point = me;
    let lead = LONGEST_LEAD_MS;
    for (const [index, { number, at, course }] of legs.entries()) {
      const walked = number === heeded ? ticks * terrain.tick_ms : 0;
      // The server has arrived, or has given the order up.
      const isOver = walked > 0 && course?.type !== "walk" && me.activity !== "walking";
      if (!course || isOver) continue;
      const until = legs[index + 1]?.at;
      // An order counts for the whole tick that it arrives in, so on a fast line the server can be ahead.
      const ms = clamp(
        (until ?? now) - at - walked,
        until === undefined && walked > 0 ? -terrain.tick_ms : 0,
        lead,
      );
      lead -= ms;
      here = advance(here, course, (terrain.speed * ms) / 1000, frame, terrain);
    }
    return here;
  }
}
