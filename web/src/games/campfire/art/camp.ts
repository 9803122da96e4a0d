// What people put up. Flames move, and are drawn over these.

import { TURN } from "../geometry";
import { CUT_WOOD, WOOD } from "./items";
import type { Pen } from "./pen";
import { carrot, type Drawing } from "./wilds";

export const camp: Drawing = (pen) => {
  pen.shadow(15);
  pen.stick("M0 0V-90", WOOD, 3.6);
  pen.shape("M3-86C16-91 28-80 44-84L36-70L44-56C28-52 16-63 3-58Z", "#14827c");
  pen.patch(
    "M20-63C12-64 14-72 17-75L19-72C18-76 20-79 22-81C22-76 27-73 26-68C26-65 23-63 20-63Z",
    "#ffd572",
  );
  pen.ball(0, -92, 3.4, 3.4, "#e9b23f");
  pen.cloud(
    [
      [-7, 0, 5],
      [7, 0, 4.5],
      [0, 3, 5],
    ],
    "#a3acb0",
    true,
  );
};

function logs(pen: Pen, burning: boolean): void {
  pen.dot(0, 0, 17, 7, burning ? "#6b3520" : "#55504b");
  const colour = burning ? "#85582f" : "#3f3833";
  pen.stick("M-14 2L11-6", colour, 4.6);
  pen.stick("M14 2L-11-6", colour, 4.6);
  if (burning)
    pen.cloud(
      [
        [-14, 2, 2],
        [14, 2, 2],
      ],
      CUT_WOOD,
    );
}

export const fire: Drawing = (pen, ready) => {
  pen.dot(0, 0, 24, 10, "rgb(70 50 30 / 35%)");
  logs(pen, ready);
};

export const firePit: Drawing = (pen, ready) => {
  const stones = (turns: number[]): void => {
    for (const turn of turns) {
      const [x, y] = [24 * Math.sin(turn * TURN), -1 - 11 * Math.cos(turn * TURN)];
      pen.ball(x, y, 6, 4.8, "#8d979e");
      pen.dot(x - 1, y - 1.5, 4, 2.4, "#c0c8cb");
    }
  };
  pen.shadow(34, 16);
  pen.dot(0, -1, 24, 11, "#4a3d33");
  stones([0, 0.1, 0.9, 0.2, 0.8]);
  logs(pen, ready);
  stones([0.3, 0.7, 0.4, 0.6, 0.5]);
};

export const tent: Drawing = (pen) => {
  pen.shadow(50, 14);
  pen.stick("M-14-58L-6-72M-6-58L-14-72", WOOD, 2.4);
  pen.shape("M-10-62L22-58Q32-26 48-6L22 5Z", "#c9683f");
  pen.patch("M3-60L10-59.5Q22-26 37-1L29 2Q17-28 3-60Z", "#f0d9a8");
  pen.shape("M-10-62Q-22-26-44 3L22 5Q2-26-10-62Z", "#f3e1b6");
  pen.shape("M-10-40Q-14-14-25 3.5L5 4.5Q-6-14-10-40Z", "#4b3328");
  pen.patch("M-10-40Q-6-14 5 4L12-6Q-2-18-10-40Z", "#d9bd85");
  pen.stick("M-47 5V-1M50-3V-9", WOOD, 2);
};

export const garden: Drawing = (pen, ready) => {
  pen.shape("M-32-20H32L37 6H-37Z", "#6b4a2e");
  pen.line("M-28-13H28M-30-3H30", "#553820", 3);
  pen.stick("M-33-21H33L38 6H-38Z", "#b98a52", 3);
  for (const [x, y] of [
    [-19, -11],
    [19, -11],
    [0, -8],
    [-12, 0],
    [13, 0],
  ] as const) {
    const sprout = (): void => pen.line("M0 0V-5M0-4L-5-9M0-4L5-9", "#8fd068", 3);
    pen.at(x, y, ready ? () => carrot(pen, true, 0) : sprout, 0, 0.72);
  }
};

export const trap: Drawing = (pen, ready) => {
  pen.ball(0, -1, 21, 9, "#6b4a2e");
  pen.dot(0, -1, 17, 6.5, "#42301f");
  for (const [x, y] of [
    [-6, -4],
    [7, -4],
    [-14, 0],
    [14, 0],
    [0, 3],
  ] as const) {
    pen.at(
      x,
      y,
      () => pen.shape("M-3 0L0-16L3 0Z", CUT_WOOD),
      ready ? x / 45 : x / 9 + 0.6,
      1,
      ready ? 1 : 0.5,
    );
  }
};
