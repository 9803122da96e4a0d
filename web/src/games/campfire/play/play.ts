// One player's side of a running game: frames come in, orders go out, and the screen asks what to show.

import type { Effect, Frame, Item, Order, PlayerView, SurvivalView } from "../../../wire";
import { ORIGIN, type Point } from "../geometry";
import type { CampfireProps } from "../props";
import { type Deed, nearestAttack, nearestDeed, type Surroundings } from "./deeds";
import { Helm } from "./helm";
import { countOf, FOODS, playerIn, RAW_FOODS } from "./kinds";
import { type Moving, Playback } from "./playback";
import { Prediction } from "./prediction";

export class Play {
  /** As last drawn. */
  around: Surroundings | null = null;
  /** What the action key would do. */
  deed: Deed | undefined;
  /** While the action key is held, the next piece of work is taken up as each is done. */
  keepsWorking = false;
  readonly onFrame = new Set<(frame: Frame, fresh: Effect[]) => void>();
  readonly onOrder = new Set<(order: Order) => void>();

  private frame: Frame | null = null;
  private facesLeft = false;
  private readonly prediction: Prediction;
  private readonly playback: Playback;
  private readonly helm: Helm;

  constructor(private props: CampfireProps) {
    const { terrain, you } = props.game;
    this.prediction = new Prediction(terrain, you);
    this.playback = new Playback(terrain.tick_ms);
    this.helm = new Helm(you, (number, order, now) => {
      this.prediction.sent(number, order, now);
      this.props.onOrder?.(number, order);
      this.onOrder.forEach((tell) => tell(order));
    });
  }

  get game(): SurvivalView {
    return this.props.game;
  }

  get runs(): boolean {
    return this.game.hold === null && this.game.ending === null;
  }

  get takesOrders(): boolean {
    return this.runs && this.props.onOrder !== null && this.frame !== null;
  }

  follow(props: CampfireProps): void {
    this.props = props;
    if (this.takesOrders) return;
    this.helm.halt();
    this.prediction.halt(performance.now());
  }

  readonly observe = (frame: Frame): void => {
    const now = performance.now();
    const known = (this.frame ?? frame).effects;
    const fresh = frame.effects.filter(({ id }) => !known.some((effect) => effect.id === id));
    this.frame = frame;
    this.prediction.observe(frame, now);
    this.playback.observe(frame);
    if (this.takesOrders) {
      if (this.keepsWorking && this.helm.isIdle(frame)) this.workOn(frame);
      this.helm.observe(frame, now);
    }
    this.onFrame.forEach((tell) => tell(frame, fresh));
  };

  /** Moves everyone to where they are to be drawn. */
  look(now: number): Surroundings | null {
    const { frame, game } = this;
    if (!frame) return null;
    if (this.takesOrders) this.helm.flush(now);
    const cast = this.playback.cast(now);
    const own = this.props.onOrder && playerIn(frame, game.you);
    const players = cast.players.map((one) =>
      own && one.player === game.you ? this.predict(own, now) : one,
    );
    const me = players.find(({ player }) => player === game.you);
    this.around = { ...cast, players, game, frame, here: me ?? ORIGIN };
    this.deed = this.takesOrders && me?.activity !== "fallen" ? nearestDeed(this.around) : undefined;
    return this.around;
  }

  steer(direction: Point, deliberate: boolean): void {
    // Letting go counts even in a pause, or the character would set off again after it.
    if (this.takesOrders || !deliberate) this.helm.steer(direction, deliberate, performance.now());
  }

  order(order: Order | null | undefined): void {
    if (order && this.takesOrders) this.helm.order(order, performance.now());
  }

  act(): void {
    this.order(this.deed?.order);
  }

  attack(): void {
    this.order(this.around && nearestAttack(this.around));
  }

  /** Gives whether there was anything to eat. */
  eat(): boolean {
    const item = this.firstInPack(FOODS);
    if (item) this.order({ type: "eat", item });
    return item !== undefined;
  }

  /** Gives whether there was anything to cook. */
  cook(): boolean {
    const item = this.firstInPack(RAW_FOODS);
    if (item) this.order({ type: "cook", item });
    return item !== undefined;
  }

  private firstInPack(items: readonly Item[]): Item | undefined {
    return items.find((item) => countOf(this.frame?.pack ?? [], item) > 0);
  }

  /** The deed that was last drawn may be the one that has just been done, so this looks afresh. */
  private workOn(frame: Frame): void {
    const deed = this.around && nearestDeed({ ...this.around, frame });
    if (deed?.repeats) this.order(deed.order);
  }

  private predict(own: PlayerView, now: number): Moving<PlayerView> {
    const { x, y, stride } = this.prediction.place(now);
    const moves = Math.hypot(stride.x, stride.y) > 1e-4;
    const travels = own.activity === "walking" || own.activity === "idle";
    if (Math.abs(stride.x) > 1e-4) this.facesLeft = stride.x < 0;
    else if (!travels) this.facesLeft = own.faces_left;
    const activity = moves ? "walking" : travels ? "idle" : own.activity;
    return { ...own, x, y, moves, activity, faces_left: this.facesLeft };
  }
}
