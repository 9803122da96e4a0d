// Daylight, darkness and firelight, as a small picture that is laid over the scene as hard light.
// Its colours multiply the scene up to 255 and brighten it beyond, so that a fire can turn green grass gold.

import type { Frame, Terrain } from "../../../wire";
import { blankCanvas } from "../art/pen";
import { clamp, mix, type Point } from "../geometry";
import { eased, type Shot } from "./shot";

type Colour = readonly [red: number, green: number, blue: number];

/** Light has no fine detail, so it is worked out on a picture this many pixels wide. */
const COARSE_WIDTH = 160;
const NOON: Colour = [255, 255, 255];
const NIGHT: Colour = [22, 30, 92];
const RAIN: Colour = [170, 186, 240];
const DREAD: Colour = [92, 58, 140];
/** Below this sanity the edges of the view close in. */
const UNEASY = 40;

const blend = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];
const css = (colour: Colour, opacity = 1): string =>
  `rgb(${colour.map((part) => Math.round(part / 2)).join(" ")} / ${opacity})`;

function skyAt({ time_of_day: time, weather, day }: Frame, { dusk, night }: Terrain): Colour {
  const stops: [number, Colour][] = [
    [0, day === 1 ? [255, 236, 220] : [200, 156, 236]],
    [0.025, day === 1 ? [255, 242, 228] : [280, 214, 232]],
    [0.08, NOON],
    [dusk - 0.05, NOON],
    [dusk + 0.01, [284, 226, 190]],
    [mix(dusk, night, 0.5), [272, 168, 196]],
    [mix(dusk, night, 0.88), [140, 100, 208]],
    [night + 0.004, NIGHT],
    [0.975, NIGHT],
    [1.001, [58, 58, 124]],
  ];
  const next = Math.max(
    1,
    stops.findIndex(([at]) => at > time),
  );
  const [[from, before] = [0, NOON], [to, after] = [1, NOON]] = stops.slice(next - 1);
  const sky = blend(before, after, (time - from) / (to - from));
  if (weather !== "rain") return sky;
  return [(sky[0] * RAIN[0]) / 255, (sky[1] * RAIN[1]) / 255, (sky[2] * RAIN[2]) / 255];
}

/** From the middle outward. */
type Glow = [at: number, colour: Colour, opacity: number][];

/** Its edge is where the dark begins to bite. */
const FIRELIGHT: Glow = [
  [0, [372, 262, 190], 1],
  [0.35, [340, 214, 140], 0.96],
  [0.68, [280, 152, 104], 0.8],
  [0.86, [200, 96, 84], 0.46],
  [1, [130, 60, 84], 0],
];
const FIRELIGHT_SPILL = 1.14;
const MOONLIGHT: Colour = [84, 96, 170];
/** Just enough to find oneself by. */
const NIGHT_EYES: Glow = [
  [0, MOONLIGHT, 0.8],
  [1, MOONLIGHT, 0],
];

export class Light {
  private readonly map = blankCanvas(COARSE_WIDTH, COARSE_WIDTH, true);
  private sky: Colour | null = null;
  private dread = 0;
  /** By source, since a fire's radius comes in steps. */
  private radii = new Map<string, number>();

  /** From 0 by day to 1 at night. */
  get darkness(): number {
    return clamp(1.1 - (this.sky ?? NOON)[1] / 190, 0, 1);
  }

  draw(shot: Shot): void {
    const { frame, game, elapsed, pen, camera } = shot;
    const goal = skyAt(frame, game.terrain);
    const sky = (this.sky = blend(this.sky ?? goal, goal, eased(0, 1, elapsed, 2)));
    this.dread = eased(this.dread, clamp(1.25 * (1 - frame.sanity / UNEASY), 0, 1), elapsed, 3);
    const tinge = Math.max(...sky.map((part) => Math.abs(part - 255)));
    if (tinge < 3 && this.dread < 0.01) return;

    const { map } = this;
    const { width, height } = pen.context.canvas;
    const shrink = COARSE_WIDTH / width;
    const rows = Math.ceil(height * shrink);
    if (map.canvas.height !== rows) map.canvas.height = rows;
    map.setTransform(shrink, 0, 0, rows / height, 0, 0);
    map.fillStyle = css(sky);
    map.fillRect(0, 0, width, height);

    map.globalAlpha = this.darkness ** 4;
    this.glow(camera.toCanvas({ x: shot.here.x, y: shot.here.y - 0.7 }), 2.2 * camera.scale, NIGHT_EYES);
    map.globalAlpha = clamp(tinge / 160, 0, 1);
    this.shine(shot);
    map.globalAlpha = 1;
    if (this.dread >= 0.01) this.closeIn(shot, width, height);

    pen.context.globalCompositeOperation = "hard-light";
    pen.context.drawImage(map.canvas, 0, 0, width, height);
    pen.context.globalCompositeOperation = "source-over";
  }

  private shine({ frame, players, camera, seconds, elapsed, calm }: Shot): void {
    const sources = [
      ...(frame.things ?? [])
        .filter(({ light }) => light > 0)
        .map((fire) => ({ ...fire, key: `fire ${fire.id}` })),
      ...players.filter(({ light }) => light > 0).map((one) => ({ ...one, key: `torch ${one.player}` })),
    ];
    const radii = new Map<string, number>();
    for (const source of sources) {
      const radius = eased(this.radii.get(source.key) ?? source.light * 0.7, source.light, elapsed, 0.6);
      radii.set(source.key, radius);
      const flicker = calm ? 1 : 1 + 0.014 * Math.sin(seconds * 5.1) + 0.009 * Math.sin(seconds * 8.3);
      this.glow(camera.toCanvas(source), radius * FIRELIGHT_SPILL * flicker * camera.scale, FIRELIGHT);
    }
    this.radii = radii;
  }

  private glow({ x, y }: Point, radius: number, stops: Glow): void {
    const gradient = this.map.createRadialGradient(x, y, 0, x, y, radius);
    for (const [at, colour, opacity] of stops) gradient.addColorStop(at, css(colour, opacity));
    this.map.fillStyle = gradient;
    this.map.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private closeIn({ seconds, calm }: Shot, width: number, height: number): void {
    const [x, y] = [width / 2, height / 2];
    const reach = Math.hypot(x, y) * (calm ? 0.9 : 0.9 + 0.06 * Math.sin(seconds * 1.1));
    const gradient = this.map.createRadialGradient(x, y, reach * 0.2, x, y, reach);
    gradient.addColorStop(0, css(DREAD, 0.15 * this.dread));
    gradient.addColorStop(1, css(DREAD, this.dread));
    this.map.globalCompositeOperation = "darken";
    this.map.fillStyle = gradient;
    this.map.fillRect(0, 0, width, height);
    this.map.globalCompositeOperation = "source-over";
  }
}
