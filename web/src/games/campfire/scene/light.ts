// Daylight, darkness and firelight, as a small picture that the whole scene is multiplied by.

import type { Frame, Terrain } from "../../../wire";
import { blankCanvas } from "../art/pen";
import { clamp, mix, type Point } from "../geometry";
import { eased, type Shot } from "./shot";

type Colour = readonly [red: number, green: number, blue: number];

/** Light has no fine detail, so it is worked out on a picture this many pixels wide. */
const COARSE_WIDTH = 160;
const NOON: Colour = [255, 255, 255];
const NIGHT: Colour = [13, 17, 40];
const RAIN: Colour = [178, 190, 210];
const DREAD: Colour = [92, 58, 140];
/** Below this sanity the edges of the view close in. */
const UNEASY = 40;

const blend = (from: Colour, to: Colour, share: number): Colour => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];
const css = (colour: Colour, opacity = 1): string => `rgb(${colour.map(Math.round).join(" ")} / ${opacity})`;

function skyAt({ time_of_day: time, weather, day }: Frame, { dusk, night }: Terrain): Colour {
  const stops: [number, Colour][] = [
    [0, day === 1 ? [255, 236, 220] : [170, 150, 190]],
    [0.025, [255, day === 1 ? 242 : 208, day === 1 ? 228 : 195]],
    [0.08, NOON],
    [dusk - 0.05, NOON],
    [dusk + 0.01, [255, 214, 160]],
    [mix(dusk, night, 0.5), [226, 152, 136]],
    [mix(dusk, night, 0.88), [112, 94, 148]],
    [night + 0.004, NIGHT],
    [0.975, NIGHT],
    [1.001, [44, 46, 92]],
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

/** Its edge is where the dark begins to bite. */
const FIRELIGHT: [number, Colour][] = [
  [0, [255, 232, 176]],
  [0.35, [250, 190, 116]],
  [0.68, [190, 116, 62]],
  [0.86, [104, 54, 28]],
  [1, [0, 0, 0]],
];
const FIRELIGHT_SPILL = 1.14;
/** Just enough to find oneself by. */
const NIGHT_EYES: [number, Colour][] = [
  [0, [52, 58, 88]],
  [1, [0, 0, 0]],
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
    if (Math.min(...sky) > 252 && this.dread < 0.01) return;

    const { map } = this;
    const { width, height } = pen.context.canvas;
    const shrink = COARSE_WIDTH / width;
    const rows = Math.ceil(height * shrink);
    if (map.canvas.height !== rows) map.canvas.height = rows;
    map.setTransform(shrink, 0, 0, rows / height, 0, 0);
    map.globalCompositeOperation = "source-over";
    map.fillStyle = css(sky);
    map.fillRect(0, 0, width, height);

    map.globalCompositeOperation = "screen";
    this.glow(camera.toCanvas({ x: shot.here.x, y: shot.here.y - 0.7 }), 2.2 * camera.scale, NIGHT_EYES);
    this.shine(shot);
    if (this.dread >= 0.01) this.closeIn(shot, width, height);

    pen.context.globalCompositeOperation = "multiply";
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

  private glow({ x, y }: Point, radius: number, stops: [number, Colour][]): void {
    const gradient = this.map.createRadialGradient(x, y, 0, x, y, radius);
    for (const [at, colour] of stops) gradient.addColorStop(at, css(colour));
    this.map.fillStyle = gradient;
    this.map.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private closeIn({ seconds, calm }: Shot, width: number, height: number): void {
    const [x, y] = [width / 2, height / 2];
    const reach = Math.hypot(x, y) * (calm ? 0.9 : 0.9 + 0.06 * Math.sin(seconds * 1.1));
    const gradient = this.map.createRadialGradient(x, y, reach * 0.2, x, y, reach);
    gradient.addColorStop(0, css(DREAD, 0.15 * this.dread));
    gradient.addColorStop(1, css(DREAD, this.dread));
    this.map.globalCompositeOperation = "multiply";
    this.map.fillStyle = gradient;
    this.map.fillRect(0, 0, width, height);
  }
}
