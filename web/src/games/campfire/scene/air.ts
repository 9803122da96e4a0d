// What is in the air and on the water: surf, rain, fog, butterflies and fireflies.

import { shorePoint, WATERLINE } from "../art/ground";
import { blankCanvas, UNITS } from "../art/pen";
import { distance, ORIGIN, type Point, scatter, TURN } from "../geometry";
import { eased, type Shot } from "./shot";

const RAINDROPS = 130;
const FOG_SIZE = 96;
/** In paces. One insect may live in each square of this side. */
const HAUNT = 6;

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

export function drawSurf({ pen, camera, game, here, seconds, calm }: Shot): void {
  const { terrain } = game;
  if (distance(here, ORIGIN) < terrain.radius - 1.3 * terrain.sight) return;
  const { context } = pen;
  const step = 0.6 / terrain.radius;
  const middle = Math.round(Math.atan2(here.y, here.x) / step);
  camera.standing(context, ORIGIN, () => {
    for (const wave of [0, 0.5]) {
      const tide = calm ? 0.25 + wave : (seconds / 6 + wave) % 1;
      context.beginPath();
      for (let point = middle - 40; point <= middle + 40; point++) {
        const beyond = WATERLINE + 1.3 * (1 - tide) ** 2 + 0.07 * Math.sin(point * 1.3);
        const { x, y } = shorePoint(terrain, point * step, beyond);
        context.lineTo(x * UNITS, y * UNITS);
      }
      context.strokeStyle = `rgb(255 255 255 / ${0.75 * Math.sin(tide * Math.PI)})`;
      context.lineWidth = 2 + 4 * tide;
      context.lineJoin = "round";
      context.stroke();
    }
  });
}

function eachInsect({ here, seconds, camera, pen, game }: Shot, draw: (luck: number) => void): void {
  const [column, row] = [Math.round(here.x / HAUNT), Math.round(here.y / HAUNT)];
  for (let x = column - 2; x <= column + 2; x++) {
    for (let y = row - 2; y <= row + 2; y++) {
      const luck = scatter(x, y, 11);
      const beat = seconds * 0.35 + luck * 90;
      const at: Point = {
        x: x * HAUNT + 2.4 * Math.sin(beat) + 0.5 * Math.sin(beat * 3.7),
        y: y * HAUNT + 2 * Math.cos(beat * 0.7) + 0.25 * Math.sin(beat * 9),
      };
      if (distance(at, ORIGIN) < game.terrain.radius) camera.standing(pen.context, at, () => draw(luck));
    }
  }
}

function fogBank(): HTMLCanvasElement {
  const context = blankCanvas(FOG_SIZE, FOG_SIZE);
  const half = FOG_SIZE / 2;
  const gradient = context.createRadialGradient(half, half, half * 0.16, half, half, half * 0.85);
  gradient.addColorStop(0, "rgb(226 233 234 / 14%)");
  gradient.addColorStop(0.5, "rgb(226 233 234 / 62%)");
  gradient.addColorStop(1, "rgb(226 233 234 / 94%)");
  context.fillStyle = gradient;
  context.fillRect(0, 0, FOG_SIZE, FOG_SIZE);
  return context.canvas;
}

export class Air {
  private rain = 0;
  private fog = 0;
  private readonly bank = fogBank();

  /** How hard things sway, from 0 to 1. */
  get wind(): number {
    return 0.7 + 0.3 * this.rain - 0.4 * this.fog;
  }

  /** Before the light, which falls on it. */
  drawLit(shot: Shot): void {
    const { frame, elapsed, pen, seconds, calm } = shot;
    this.rain = eased(this.rain, Number(frame.weather === "rain"), elapsed, 3);
    this.fog = eased(this.fog, Number(frame.weather === "fog"), elapsed, 4);
    if (!calm && frame.phase === "day" && frame.weather === "clear") {
      eachInsect(shot, (luck) => {
        const span = 1.2 + 2.2 * Math.abs(Math.sin(seconds * 8 + luck * 40));
        if (luck < 0.3)
          for (const side of [-1, 1]) pen.dot(side * span, 0, span, 3.4, luck < 0.15 ? "#fff6d8" : "#ffc75a");
      });
    }
    if (this.fog < 0.01) return;
    const { width, height } = pen.context.canvas;
    const side = Math.max(width, height);
    pen.faded(this.fog, () =>
      pen.context.drawImage(this.bank, (width - side) / 2, (height - side) / 2, side, side),
    );
  }

  /** After the light, since it can be seen in the dark. */
  drawGlowing(shot: Shot, darkness: number): void {
    const { pen, seconds, calm } = shot;
    if (this.rain > 0.01) this.drawRain(shot, darkness);
    else if (darkness > 0.3 && !calm) {
      eachInsect(shot, (luck) =>
        pen.faded(darkness * (0.45 + 0.55 * Math.sin(seconds * 1.2 + luck * 50)), () => {
          pen.dot(0, 0, 4.5, 4.5, "rgb(190 255 150 / 18%)");
          pen.dot(0, 0, 1.4, 1.4, "#d4ffa8");
        }),
      );
    }
  }

  private drawRain({ pen, camera, seconds, calm }: Shot, darkness: number): void {
    const { context } = pen;
    const { width, height, origin, ratio } = camera;
    const time = calm ? 0 : seconds;
    camera.onScreen(context, () => {
      context.strokeStyle = `rgb(222 236 255 / ${this.rain * (0.55 - 0.35 * darkness)})`;
      context.lineWidth = 1;
      context.beginPath();
      for (let drop = 0; drop < RAINDROPS; drop++) {
        const fall = time * (1.7 + scatter(drop) * 0.6) + scatter(drop, 1);
        const [life, share] = [Math.floor(fall), fall % 1];
        const x = wrap(scatter(drop, life, 2) * width + origin.x / ratio, width);
        const y = wrap(scatter(drop, life, 3) * height + origin.y / ratio, height);
        const [above, ripple] = [(0.7 - share) * 420, (share - 0.7) * 24];
        if (above > 0) {
          context.moveTo(x + above * 0.2, y - above);
          context.lineTo(x + (above + 20) * 0.2, y - above - 20);
        } else {
          context.moveTo(x + ripple, y);
          context.ellipse(x, y, ripple, ripple * 0.4, 0, 0, TURN);
        }
      }
      context.stroke();
    });
  }
}
