// Plays against a simulated server, over a line with a round trip of about 150 ms that varies.

import { expect, test } from "vitest";
import type { Frame, Order, Terrain } from "../../../wire";
import { distance, ORIGIN, type Point, scatter } from "../geometry";
import { Helm } from "./helm";
import { Playback } from "./playback";
import { Prediction } from "./prediction";

const TERRAIN: Terrain = {
  seed: 1,
  radius: 48,
  speed: 4.5,
  reach: 1.3,
  sight: 16,
  tick_ms: 50,
  dusk: 0.6,
  night: 0.8,
  recipes: [],
};
const STEP = (TERRAIN.speed * TERRAIN.tick_ms) / 1000;
const PICTURE_MS = 16;
const TREE = { id: 7, kind: "tree", x: 0, y: 6, ready: true, light: 0 } as const;
const EAST = { x: 1, y: 0 };
const SEEDS = [1, 2, 3, 4, 5];

class Server {
  at: Point = ORIGIN;
  heeded: [number, number] = [0, 0];
  course: Order | null = null;
  private ticks = 0;

  order(number: number, order: Order): void {
    this.heeded = [number, 0];
    if (order.type !== "eat") this.course = order;
  }

  tick(): Frame {
    const { course, at } = this;
    let [way, paces] = [ORIGIN, STEP];
    if (course?.type === "walk") way = { x: course.dx, y: course.dy };
    if (course?.type === "go_to" || course?.type === "use") {
      const [goal, near] = course.type === "use" ? [TREE, TERRAIN.reach] : [course, 0];
      way = { x: goal.x - at.x, y: goal.y - at.y };
      paces = Math.min(STEP, distance(at, goal) - near);
    }
    const share = paces > 1e-6 ? paces / (distance(way, ORIGIN) || Infinity) : 0;
    this.at = { x: at.x + way.x * share, y: at.y + way.y * share };
    this.heeded = [this.heeded[0], this.heeded[1] + 1];
    const activity = share > 0 ? "walking" : course?.type === "use" ? "chopping" : "idle";
    return {
      ...{ tick: ++this.ticks, heeded: this.heeded, day: 1, time_of_day: 0, phase: "day", weather: "clear" },
      ...{ warning: null, fullness: 80, sanity: 80, in_dark: false, pack: [], creatures: [], effects: [] },
      players: [{ player: 0, ...this.at, faces_left: false, activity, health: 100, holds: null, light: 0 }],
      things: [TREE],
    };
  }
}

class Table {
  now = 0;
  loses = false;
  readonly server = new Server();
  readonly orders: Order[] = [];
  readonly drawn: Point[] = [];
  /** As someone else would see the character. */
  readonly watched: Point[] = [];
  private readonly prediction = new Prediction(TERRAIN, 0);
  private readonly playback = new Playback(TERRAIN.tick_ms);
  private readonly lines: Record<"up" | "down", { due: number; arrive(): void }[]> = { up: [], down: [] };
  readonly helm = new Helm(0, (number, order, now) => {
    this.orders.push(order);
    this.prediction.sent(number, order, now);
    if (!this.loses) this.post("up", () => this.server.order(number, order));
  });

  constructor(
    private readonly seed: number,
    private readonly oneWayMs = 75,
  ) {}

  get shown(): Point {
    return this.drawn.at(-1) ?? ORIGIN;
  }

  steer(direction: Point, deliberate = direction !== ORIGIN): this {
    this.helm.steer(direction, deliberate, this.now);
    return this;
  }

  order(order: Order): this {
    this.helm.order(order, this.now);
    return this;
  }

  pass(ms: number): this {
    for (const end = this.now + ms; this.now < end;) {
      const now = ++this.now;
      for (const line of Object.values(this.lines))
        while (line[0] && line[0].due <= now) line.shift()?.arrive();
      if (now % TERRAIN.tick_ms === 0) {
        const frame = this.server.tick();
        this.post("down", () => {
          this.prediction.observe(frame, this.now);
          this.playback.observe(frame);
          this.helm.observe(frame, this.now);
        });
      }
      if (now % PICTURE_MS !== 0) continue;
      this.helm.flush(now);
      this.drawn.push(this.prediction.place(now));
      this.watched.push(this.playback.cast(now).players[0] ?? ORIGIN);
    }
    return this;
  }

  private post(line: "up" | "down", arrive: () => void): void {
    this.lines[line].push({
      due: this.now + this.oneWayMs * (0.6 + 0.8 * scatter(this.seed, this.now)),
      arrive,
    });
  }
}

/** How far east each picture is of the one before, as a share of a picture's walk. */
const strides = (path: Point[]): number[] =>
  path.slice(1).map(({ x }, index) => (x - (path[index]?.x ?? x)) / ((TERRAIN.speed * PICTURE_MS) / 1000));

test.each([75, 1])(
  "a walk begins in the next picture and keeps its pace, with %i ms each way",
  (oneWayMs) => {
    for (const seed of SEEDS) {
      const table = new Table(seed, oneWayMs).pass(PICTURE_MS * (20 + seed));
      const from = table.drawn.length - 1;
      table.steer(EAST).pass(1000).order({ type: "eat", item: "berries" }).pass(1000);
      const pace = strides(table.drawn.slice(from));
      expect(pace[0]).toBeCloseTo(1);
      expect(Math.min(...pace)).toBeGreaterThan(0.5);
      expect(Math.max(...pace)).toBeLessThan(1.5);
    }
  },
);

test.each(SEEDS)(
  "after a zigzag the character comes to rest where the server has it, without a jump (%i)",
  (seed) => {
    const table = new Table(seed).pass(300);
    for (let turn = 0; turn < 20; turn++)
      table.steer({ x: 1, y: (turn % 3) - 1 }).pass(90 + 200 * scatter(seed, turn));
    expect(Math.min(...strides(table.drawn))).toBeGreaterThanOrEqual(0);
    const stopped = table.steer(ORIGIN).pass(PICTURE_MS).shown;
    table.pass(1200);
    expect(distance(table.shown, table.server.at)).toBeLessThan(1e-6);
    expect(distance(table.shown, stopped)).toBeLessThan(2 * STEP);
    expect(Math.max(...strides(table.drawn).map(Math.abs))).toBeLessThan(1.8);
  },
);

test("a walk to a tree ends within reach, and letting go of a key does not call it off", () => {
  const table = new Table(1).pass(300).steer({ x: 0, y: 1 }).pass(200);
  table.order({ type: "use", thing: TREE.id }).steer(ORIGIN).pass(2000);
  expect(table.server.course?.type).toBe("use");
  expect(Math.max(...table.drawn.map(({ y }) => y))).toBeLessThan(TREE.y - TERRAIN.reach + STEP);
  expect(distance(table.shown, TREE)).toBeCloseTo(TERRAIN.reach);
});

test.each([false, true])("a stop that is lost is made up for, also behind a later order (%s)", (eats) => {
  const table = new Table(1).pass(300).steer(EAST).pass(500);
  table.loses = true;
  table.steer(ORIGIN).loses = false;
  if (eats) table.order({ type: "eat", item: "berries" });
  table.pass(3000);
  expect(table.server.course).toEqual({ type: "walk", dx: 0, dy: 0 });
  expect(distance(table.shown, table.server.at)).toBeLessThan(1e-6);
});

test("after a reload, a walk that was left running is stopped under a higher number", () => {
  const table = new Table(1);
  table.server.order(41, { type: "walk", dx: 1, dy: 0 });
  table.pass(1000);
  expect(table.orders).toEqual([{ type: "walk", dx: 0, dy: 0 }]);
  expect(table.server.heeded[0]).toBe(42);
});

test("a restless hand sends about twelve orders a second, and its last one counts", () => {
  const table = new Table(1).pass(300);
  for (let turn = 0; turn < 300; turn++) table.steer({ x: Math.cos(turn), y: Math.sin(turn) }).pass(10);
  table.steer(ORIGIN).pass(400);
  expect(table.orders.length).toBeLessThanOrEqual(3 * 12 + 5);
  expect(table.server.course).toEqual({ type: "walk", dx: 0, dy: 0 });
});

test.each(SEEDS)("others see an even walk, however unevenly frames arrive (%i)", (seed) => {
  const table = new Table(seed).pass(1500).steer(EAST).pass(600);
  const from = table.watched.length;
  const pace = strides(table.pass(3000).watched.slice(from));
  expect(Math.min(...pace)).toBeGreaterThan(0.8);
  expect(Math.max(...pace)).toBeLessThan(1.2);
});
