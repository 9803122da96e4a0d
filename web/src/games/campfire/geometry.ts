export interface Point {
  x: number;
  y: number;
}

export const TURN = 2 * Math.PI;
export const ORIGIN: Point = { x: 0, y: 0 };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

/** The one with the lowest finite cost. */
export function cheapest<T>(options: readonly T[], cost: (option: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const option of options) {
    const own = cost(option);
    if (own < lowest) [best, lowest] = [option, own];
  }
  return best;
}

/** From 0 to 1, and always the same for the same whole numbers. */
export function scatter(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth hills from 0 to 1, about one apart. */
export function noise(x: number, y: number, seed: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const row = (at: number): number =>
    mix(scatter(left, at, seed), scatter(left + 1, at, seed), ease(x - left));
  return mix(row(top), row(top + 1), ease(y - top));
}
