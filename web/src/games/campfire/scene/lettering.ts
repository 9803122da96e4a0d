// Words on the canvas, in the page's own typeface.

import { INK, type Pen } from "../art/pen";

const font = (size: number): string =>
  `700 ${size}px "Atkinson Hyperlegible Next Variable", "Noto Sans KR Variable", system-ui, sans-serif`;

/** Outlined, so that it reads on any ground. */
export function write(
  { context }: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour = "#fff",
): void {
  context.font = font(size);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = size / 4;
  context.strokeStyle = INK;
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

/** White on a pill, kept between 0 and `right` if that is given. */
export function tag(
  { context }: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  right?: number,
): void {
  context.font = font(size);
  context.textAlign = "center";
  context.textBaseline = "middle";
  const half = context.measureText(text).width / 2 + size * 0.55;
  const middle = right === undefined ? x : Math.max(half, Math.min(right - half, x));
  context.beginPath();
  context.roundRect(middle - half, y - size * 0.75, 2 * half, size * 1.5, size);
  context.fillStyle = colour;
  context.fill();
  context.fillStyle = "#fff";
  context.fillText(text, middle, y + size * 0.05);
}
