// Draws the game on a canvas, for as long as it is on the page.

import type { Effect, Frame, Order } from "../../../wire";
import { Ground } from "../art/ground";
import { contextOf, Pen } from "../art/pen";
import { ThingSprites } from "../art/things";
import { clamp, distance, type Point } from "../geometry";
import type { Play } from "../play/play";
import type { Pointer } from "../play/pointer";
import { Air, drawSurf } from "./air";
import type { Camera } from "./camera";
import { Effects } from "./effects";
import { Figures } from "./figures";
import { Light } from "./light";
import type { Shot } from "./shot";
import { drawRings, drawSigns } from "./signs";

const MOST_PIXELS = 2_400_000;
/** A paused game changes only when the page does. */
const PAUSED_EVERY_MS = 250;
/** If most of this many pictures come later than this, a fine screen gets a coarser picture. */
const TRIAL = 90;
const LATE_MS = 28;

export class Painter {
  private readonly pen: Pen;
  private readonly air = new Air();
  private readonly light = new Light();
  private readonly effects = new Effects();
  private readonly figures = new Figures(this.effects);
  private readonly lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private art: { scale: number; ground: Ground; sprites: ThingSprites } | null = null;
  private size = { width: 0, height: 0 };
  private finestRatio = 2;
  private trial = { pictures: 0, late: 0 };
  private goal: Point | null = null;
  private seconds = 0;
  private drawnAt = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly play: Play,
    private readonly camera: Camera,
    private readonly pointer: Pointer,
  ) {
    this.pen = new Pen(contextOf(canvas, true));
  }

  /** Returns how to stop. */
  start(): () => void {
    const { canvas, play } = this;
    const resizing = new ResizeObserver(() => {
      this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
      this.drawnAt = 0;
    });
    resizing.observe(canvas);
    const addEffects = (frame: Frame, fresh: Effect[]): void => this.effects.add(fresh, frame);
    const markGoal = (order: Order): void => void (this.goal = order.type === "go_to" ? order : null);
    play.onFrame.add(addEffects);
    play.onOrder.add(markGoal);
    const loop = (): void => {
      request = requestAnimationFrame(loop);
      const now = performance.now();
      if (play.runs || now - this.drawnAt > PAUSED_EVERY_MS) this.draw(now);
    };
    let request = requestAnimationFrame(loop);
    return () => {
      cancelAnimationFrame(request);
      resizing.disconnect();
      play.onFrame.delete(addEffects);
      play.onOrder.delete(markGoal);
    };
  }

  private draw(now: number): void {
    const { play, camera, pen, pointer, air, light, figures } = this;
    if (this.size.width === 0 || this.size.height === 0) return;
    pointer.update(now);
    const around = play.look(now);
    if (!around) return;
    const elapsed = Math.min(0.25, (now - this.drawnAt) / 1000);
    this.drawnAt = now;
    if (play.runs) {
      this.seconds += elapsed;
      this.judgePace(elapsed * 1000);
    }
    const { ground, sprites } = this.fit();
    camera.duck(elapsed);
    camera.follow(around.here);
    if (this.goal && distance(this.goal, around.here) < 0.2) this.goal = null;

    const shot: Shot = {
      ...around,
      pen,
      camera,
      seconds: this.seconds,
      elapsed,
      calm: this.lessMotion.matches,
    };
    const controls = { nearest: play.deed, hovered: pointer.hovered, goal: this.goal, stick: pointer.stick };
    ground.draw(pen.context, camera.origin);
    drawSurf(shot);
    drawRings(shot, controls);
    figures.draw(shot, sprites, air.wind);
    air.drawLit(shot);
    light.draw(shot);
    if (light.darkness > 0.2) pen.faded(light.darkness, () => figures.drawEyes(shot));
    air.drawGlowing(shot, light.darkness);
    drawSigns(shot, controls, light.darkness);
    this.effects.draw(shot);

    const { hovered } = pointer;
    const cursor = hovered?.order || hovered?.partner !== undefined ? "pointer" : "";
    if (this.canvas.style.cursor !== cursor) this.canvas.style.cursor = cursor;
  }

  private judgePace(gapMs: number): void {
    const { trial } = this;
    trial.late += Number(gapMs > LATE_MS);
    if (++trial.pictures < TRIAL) return;
    if (trial.late > TRIAL * 0.6) this.finestRatio = Math.max(1, this.camera.ratio - 0.5);
    this.trial = { pictures: 0, late: 0 };
  }

  private fit(): NonNullable<Painter["art"]> {
    const { canvas, camera } = this;
    const { width, height } = this.size;
    const ratio = Math.min(
      clamp(devicePixelRatio, 1, this.finestRatio),
      Math.sqrt(MOST_PIXELS / (width * height)),
    );
    camera.fit(width, height, ratio);
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    const { scale } = camera;
    if (this.art?.scale !== scale) {
      this.art = {
        scale,
        ground: new Ground(this.play.game.terrain, scale),
        sprites: new ThingSprites(scale),
      };
    }
    return this.art;
  }
}
