// Numbers and paces a player's orders. The link never resends one, so this makes up for those that are lost.

import type { Frame, Order } from "../../../wire";
import { distance, ORIGIN, type Point } from "../geometry";
import { keepsCourse, playerIn } from "./kinds";
import { LOST_AFTER_MS } from "./prediction";

const ORDERS_A_SECOND = 12;
/** So that quick presses of a few keys are not held back. */
const BURST = 4;
const REPEAT_AFTER_MS = 500;
/** By then a frame shows what came of an order. */
const SETTLING_TICKS = 2;

const isTravel = ({ type }: Order): boolean => type === "walk" || type === "go_to";
const isStop = (order: Order): boolean => order.type === "walk" && order.dx === 0 && order.dy === 0;

export class Helm {
  /** The latest order that says where to go or what to work at. `at` is when it was last sent. */
  private aim: { order: Order; number: number; at: number } | null = null;
  private steering = ORIGIN;
  private waiting: Order[] = [];
  private number = 0;
  private allowance = BURST;
  private allowedAt = 0;

  constructor(
    private readonly you: number,
    private readonly send: (number: number, order: Order, now: number) => void,
  ) {}

  /** Letting go of a key is not `deliberate`, and does not call off the work that was begun while it was down. */
  steer(direction: Point, deliberate: boolean, now: number): void {
    const changed = distance(direction, this.steering) > 0;
    this.steering = direction;
    const course = this.waiting.findLast((order) => !keepsCourse(order)) ?? this.aim?.order;
    if (course?.type === "walk" ? changed : deliberate) this.order(this.walk(), now);
  }

  order(order: Order, now: number): void {
    if (!keepsCourse(order)) this.waiting = this.waiting.filter((other) => !isTravel(other));
    if (isTravel(order) || this.waiting.length < BURST) this.waiting.push(order);
    this.flush(now);
  }

  /** Whether the character has done all that it was told. */
  isIdle(frame: Frame): boolean {
    return this.isSettled(frame) && playerIn(frame, this.you)?.activity === "idle";
  }

  observe(frame: Frame, now: number): void {
    const [heeded] = frame.heeded;
    this.number = Math.max(this.number, heeded);
    this.flush(now);
    const { aim } = this;
    if (this.waiting.length > 0) return;
    if (aim && heeded < aim.number) {
      // Only travel is safe to repeat. A second gift would be a second gift.
      if (!isTravel(aim.order)) {
        if (now - aim.at > LOST_AFTER_MS) this.order(this.walk(), now);
      } else if (now - aim.at > REPEAT_AFTER_MS) {
        this.order(aim.order, now);
        this.aim = { ...aim, at: now };
      }
      return;
    }
    const strays = playerIn(frame, this.you)?.activity === "walking" && (!aim || isStop(aim.order));
    const goesOn = this.isIdle(frame) && aim?.order.type !== "walk" && !isStop(this.walk());
    if ((strays && this.isSettled(frame)) || goesOn) this.order(this.walk(), now);
  }

  /** For when the game stands still. */
  halt(): void {
    this.aim = null;
    this.waiting = [];
  }

  /** Sends what has been waiting for its turn. */
  flush(now: number): void {
    this.allowance = Math.min(BURST, this.allowance + ((now - this.allowedAt) * ORDERS_A_SECOND) / 1000);
    this.allowedAt = now;
    while (this.allowance >= 1) {
      const order = this.waiting.shift();
      if (!order) return;
      this.allowance--;
      this.number++;
      if (!keepsCourse(order)) this.aim = { order, number: this.number, at: now };
      this.send(this.number, order, now);
    }
  }

  private isSettled({ heeded: [number, ticks] }: Frame): boolean {
    if (this.waiting.length > 0) return false;
    return !this.aim || (number >= this.aim.number && ticks >= SETTLING_TICKS);
  }

  private walk(): Order {
    return { type: "walk", dx: this.steering.x, dy: this.steering.y };
  }
}
