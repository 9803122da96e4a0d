// A click or a tap goes somewhere or does something. A held mouse button steers, and a dragged finger is a joystick.

import { distance, ORIGIN, type Point, TURN } from "../geometry";
import type { Camera } from "../scene/camera";
import { type Deed, deedAt } from "./deeds";
import type { Play } from "./play";

const HOLD_MS = 250;
/** In CSS pixels. */
const DEAD_ZONE = 14;
export const STICK_REACH = 44;
/** In paces. */
const FINGER_SLACK = 0.3;
const MOUSE_SLACK = 0.08;
/** Few enough that a trembling hand sends no stream of orders. */
const HEADINGS = 32;

function heading(from: Point, to: Point): Point {
  if (distance(from, to) < DEAD_ZONE) return ORIGIN;
  const angle = (Math.round((Math.atan2(to.y - from.y, to.x - from.x) / TURN) * HEADINGS) / HEADINGS) * TURN;
  const round = (part: number): number => Math.round(part * 1000) / 1000;
  return { x: round(Math.cos(angle)), y: round(Math.sin(angle)) };
}

interface Press {
  id: number;
  byMouse: boolean;
  /** Where it began, which trails a finger that goes far. */
  base: Point;
  /** When a mouse button begins to steer. */
  steersFrom: number;
  steers: boolean;
}

export class Pointer {
  /** What the mouse is over. */
  hovered: Deed | undefined;
  private at: Point = ORIGIN;
  private hovers = false;
  private press: Press | null = null;

  constructor(
    private readonly play: Play,
    private readonly camera: Camera,
    /** Is told of each click or tap, and of the partner who was under it. */
    private readonly onPick: (partner: number | undefined) => void,
  ) {}

  get stick(): { base: Point; knob: Point } | null {
    return this.press?.steers && !this.press.byMouse ? { base: this.press.base, knob: this.at } : null;
  }

  /** Returns how to stop listening. */
  listen(field: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    field.addEventListener("pointerdown", (event) => this.down(event, field), { signal });
    field.addEventListener("pointermove", (event) => this.move(event), { signal });
    field.addEventListener("pointerup", (event) => this.up(event), { signal });
    field.addEventListener("pointercancel", () => this.letGo(), { signal });
    field.addEventListener("pointerleave", () => (this.hovers = false), { signal });
    field.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("blur", () => this.letGo(), { signal });
    return () => listening.abort();
  }

  /** The world moves under a mouse that lies still, so this is called for every picture. */
  update(now: number): void {
    const { press, play, camera } = this;
    if (press?.byMouse && now >= press.steersFrom) this.steer(press, camera.player);
    this.hovered = this.hovers && !press?.steers && play.takesOrders ? this.under(MOUSE_SLACK) : undefined;
  }

  private down(event: PointerEvent, field: HTMLElement): void {
    if (event.button !== 0 || this.press) return;
    field.setPointerCapture(event.pointerId);
    this.move(event);
    const byMouse = event.pointerType === "mouse";
    const onGround = byMouse && this.pick(MOUSE_SLACK);
    const steersFrom = onGround ? performance.now() + HOLD_MS : Infinity;
    this.press = { id: event.pointerId, byMouse, base: this.at, steersFrom, steers: false };
  }

  private move({ pointerId, pointerType, offsetX, offsetY }: PointerEvent): void {
    const { press } = this;
    if (press && press.id !== pointerId) return;
    const at = (this.at = { x: offsetX, y: offsetY });
    this.hovers = pointerType === "mouse";
    if (!press || press.byMouse) return;
    const pull = distance(press.base, at);
    if (pull > STICK_REACH) {
      const trail = (axis: "x" | "y"): number =>
        at[axis] + ((press.base[axis] - at[axis]) * STICK_REACH) / pull;
      press.base = { x: trail("x"), y: trail("y") };
    }
    if (press.steers || pull >= DEAD_ZONE) this.steer(press, press.base);
  }

  private up({ pointerId }: PointerEvent): void {
    if (this.press?.id !== pointerId) return;
    if (!this.press.byMouse && !this.press.steers) this.pick(FINGER_SLACK);
    this.letGo();
  }

  private letGo(): void {
    if (this.press?.steers) this.play.steer(ORIGIN, false);
    this.press = null;
  }

  private steer(press: Press, from: Point): void {
    this.play.steer(heading(from, this.at), !press.steers);
    press.steers = true;
  }

  /** Gives whether it was a place to go to. */
  private pick(slack: number): boolean {
    const deed = this.under(slack);
    this.onPick(deed?.partner);
    if (deed?.partner !== undefined) return false;
    this.play.order(deed?.order ?? { type: "go_to", ...this.camera.toWorld(this.at) });
    return !deed?.order;
  }

  private under(slack: number): Deed | undefined {
    const { around } = this.play;
    return around ? deedAt(this.camera.toWorld(this.at), slack, around) : undefined;
  }
}
