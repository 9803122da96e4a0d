// What grows and lies on the island, ready and spent.

import { CUT_WOOD, drawItem, WOOD } from "./items";
import type { Circle, Pen } from "./pen";

/** `variant` is a whole number from 0 to 4. */
export type Drawing = (pen: Pen, ready: boolean, variant: number) => void;

type Tones = readonly [shade: string, middle: string, light: string];

const PINE: Tones = ["#23604f", "#2f7a5c", "#55a072"];
const FOLIAGE: readonly Tones[] = [
  PINE,
  ["#2a6a4a", "#3b8654", "#68ab66"],
  ["#37793f", "#4f9a48", "#82bf5c"],
  ["#4c8538", "#6ba742", "#a0cb5e"],
  ["#bd6a2c", "#e09335", "#f5c357"],
];

function stump(pen: Pen): void {
  pen.shadow(17);
  pen.shape("M-14 3C-9-1-9-6-9-12H9C9-6 9-1 14 3C6 6-6 6-14 3Z", WOOD);
  pen.ball(0, -12, 8.5, 3.8, CUT_WOOD);
  pen.ring(0, -12, 4, 1.7, "#c39a5e", 1);
}

function trunk(pen: Pen): void {
  pen.shape("M-12 3C-6-3-6-20-6-56H6C6-20 6-3 13 3C5 6-5 6-12 3Z", "#8a5c38");
  pen.patch("M2-56H6C6-20 6-3 13 3L5 4C2-8 2-30 2-56Z", "#6c462b");
  pen.line("M-2-8V-16M-1-24V-30", "#6c462b", 1.3);
}

function pine(pen: Pen, [shade, middle, light]: Tones): void {
  const tier = "M0-52C-10-32-24-12-40-2Q-31 5-21 1Q-11 9 0 3Q11 9 21 1Q31 5 40-2C24-12 10-32 0-52Z";
  for (const [y, size] of [
    [-28, 1],
    [-58, 0.82],
    [-86, 0.62],
  ] as const) {
    pen.at(
      0,
      y,
      () => {
        pen.shape(tier, shade);
        pen.patch("M0-52C-10-32-24-12-40-2Q-31 2-21-3Q-11 4 0-2Q8 2 14-3C8-18 3-34 0-52Z", middle);
        pen.line("M-26-7Q-21-9-17-14M-11-5Q-8-8-6-13", light, 2.2);
      },
      0,
      size,
      0.4 + 0.6 * size,
    );
  }
}

function broadleaf(pen: Pen, [shade, middle, light]: Tones): void {
  const crown: Circle[] = [
    [-27, -62, 19],
    [27, -62, 19],
    [0, -58, 20],
    [-23, -88, 22],
    [23, -88, 22],
    [0, -105, 23],
  ];
  pen.cloud(crown, shade, true);
  pen.dot(0, -80, 26, 26, shade);
  pen.cloud(
    [
      [-29, -67, 14],
      [-3, -71, 18],
      [22, -74, 14],
      [-24, -90, 19],
      [19, -92, 18],
      [-2, -107, 20],
    ],
    middle,
  );
  pen.cloud(
    [
      [-9, -113, 10],
      [3, -115, 8],
      [-29, -96, 9],
      [-19, -102, 8],
      [16, -96, 4],
      [-34, -72, 4],
    ],
    light,
  );
  pen.line("M-14-82q5 5 10 0M10-76q5 5 10 0M4-96q4 4 8 0M-30-76q4 4 8 0", shade, 1.7);
}

export const tree: Drawing = (pen, ready, variant) => {
  if (!ready) return stump(pen);
  pen.shadow(36, 13);
  trunk(pen);
  (variant < 2 ? pine : broadleaf)(pen, FOLIAGE[variant] ?? PINE);
};

export const branches: Drawing = (pen, ready) => {
  if (!ready) return pen.line("M-8 0L-3-2M4 1L8 0", "#7d6a42", 1.6);
  pen.shadow(19, 5);
  pen.stick("M-15-9L16 0M5-3L13-10", "#85582f", 3);
  pen.stick("M-18 0L-2-5L15-15M-2-5L-3-15", "#b07c46", 3.4);
  pen.shape("M-3-15C-9-16-10-21-9-23C-4-23-1-19-3-15Z", "#8fbf55");
};

function pebble(pen: Pen, x: number, y: number, size: number): void {
  pen.at(
    x,
    y,
    () => {
      pen.shape("M-9 0L-7-8L1-11L8-7L10 0L2 3Z", "#8d979e");
      pen.patch("M-9 0L-7-8L1-11L8-7L1-3Z", "#c6ced1");
    },
    0,
    size,
  );
}

export const boulder: Drawing = (pen, ready, variant) => {
  if (!ready) {
    pen.dot(0, -1, 22, 8, "rgb(105 100 85 / 40%)");
    return pen.cloud(
      [
        [-11, -2, 2.5],
        [2, 1, 2],
        [10, -4, 3],
        [-2, -5, 1.6],
      ],
      "#9aa2a4",
    );
  }
  pen.shadow(35, 11);
  pen.shape("M-30 0L-27-22L-13-41L10-44L26-27L31-2L14 6L-14 6Z", "#7c868f");
  pen.patch("M-30 0L-27-22L-13-41L10-44L14-22L4 6H-14Z", "#9ba5ab");
  pen.patch("M-27-22L-13-41L10-44L22-31L14-22L-8-19Z", "#c3cacc");
  pen.line("M-8-19L-12-9L-8-3M20-16L24-9", "#626b75", 1.4);
  if (variant % 2 === 0)
    pen.cloud(
      [
        [-12, -37, 4.5],
        [-5, -38, 4.5],
        [-17, -31, 3.6],
        [-10, -32, 3.4],
      ],
      "#86ad57",
    );
  pebble(pen, 24, 5, 0.7);
};

export const pebbles: Drawing = (pen, ready) => {
  if (!ready) return pen.dot(0, 0, 10, 4, "rgb(105 100 85 / 30%)");
  pen.shadow(18, 5);
  pebble(pen, 3, -4, 0.95);
  pebble(pen, -10, 1, 0.7);
  pebble(pen, 11, 3, 0.55);
};

export const grass: Drawing = (pen, ready) => {
  pen.shadow(ready ? 15 : 10);
  if (!ready) return pen.line("M-6 1L-8-5M-2 2L-2-6M2 2L3-5M6 1L8-4", "#a29a44", 2.2);
  pen.shape(
    "M-8 2Q-10-12-20-22Q-11-20-7-13Q-8-26-12-35Q-3-29-1-17Q0-31 5-40Q8-27 6-15Q10-25 18-29Q14-19 11-10Q15-14 21-14Q11-7 8 2Q0 5-8 2Z",
    "#dcd267",
  );
  pen.line("M-4 1Q-5-8-8-12M1 2Q0-8-1-15M4 1Q5-7 7-13", "#a29a44", 1.4);
};

export const bush: Drawing = (pen, ready) => {
  pen.shadow(27, 9);
  pen.cloud(
    [
      [-15, -11, 12],
      [15, -11, 12],
      [0, -9, 13],
      [-8, -25, 13],
      [9, -26, 13],
    ],
    ready ? "#2f7043" : "#5a7748",
    true,
  );
  pen.cloud(
    [
      [-16, -14, 8],
      [-8, -27, 10],
      [7, -28, 10],
      [1, -18, 8],
    ],
    ready ? "#479251" : "#728f56",
  );
  if (!ready) return;
  for (const [x, y] of [
    [-16, -12],
    [-7, -27],
    [10, -29],
    [2, -14],
    [17, -13],
    [-6, -4],
  ] as const) {
    pen.ball(x, y, 3, 3, "#ee4560");
    pen.dot(x - 1, y - 1, 1, 1, "#ffd6da");
  }
};

export const carrot: Drawing = (pen, ready) => {
  pen.dot(0, 0, 11, 4.5, "#7b5a3a");
  if (!ready) return pen.dot(0, 0, 5, 2, "#523a25");
  pen.shape(
    "M0-8C-9-11-13-17-11-22C-6-21-4-17-3-15C-6-22-3-28 0-29C4-26 5-21 3-15C5-19 8-22 12-21C12-15 7-10 0-8Z",
    "#62b34e",
  );
  pen.shape("M-5 0C-8-11 8-11 5 0Q0 2-5 0Z", "#f58a2b");
};

const PETALS = ["#f7a8c9", "#fff6ee", "#b9a2f2", "#ff9d7a", "#8fc8f5"];

export const flower: Drawing = (pen, ready, variant) => {
  if (!ready) return pen.line("M0 1V-6M0-2L4-5", "#4d853e", 1.8);
  pen.shadow(8);
  pen.stick("M0 1Q-2-9 0-18", "#58a046", 1.6);
  pen.shape("M0-3C2-9 7-11 11-9C9-4 5-2 0-3Z", "#6db553");
  const petals = [0, 1, 2, 3, 4].map((petal): Circle => [
    6 * Math.sin(petal * 1.257),
    -22 - 6 * Math.cos(petal * 1.257),
    4.2,
  ]);
  pen.cloud(petals, PETALS[variant] ?? "#fff", true);
  pen.dot(0, -22, 3.6, 3.6, "#f6bd2e");
};

export const meat: Drawing = (pen, ready) => {
  if (!ready) return;
  pen.shadow(14);
  pen.at(0, -9, () => drawItem(pen, "meat"), 0.4, 0.9);
};

export const nest: Drawing = (pen, ready) => {
  pen.dot(0, 0, 44, 16, "rgb(60 50 75 / 30%)");
  pen.line(
    "M-46 2L-20-8M46 2L20-8M-28 14L-10 0M28 14L10 0M0 17V0M-40 0Q-28 4-24 11Q-10 9 0 14Q10 9 24 11Q28 4 40 0",
    "#eeeaf0",
    1,
  );
  pen.at(
    0,
    0,
    () => {
      pen.shape("M-31 1C-36-22-19-54 1-56C21-54 36-22 31 1C14 8-14 8-31 1Z", "#ddd6e2");
      pen.patch("M1-56C21-54 36-22 31 1Q22 5 13 6C22-14 16-42 1-56Z", "#b7acc4");
      pen.line("M-29-22Q0-12 28-30M-21-39Q2-28 19-43M-31-8Q-14-26 8-53M30-9Q14-30-11-50", "#9488a6", 1.2);
      pen.shape("M-11 5C-13-19 13-19 11 5Z", "#251c30");
      if (ready)
        pen.cloud(
          [
            [-3.5, -5, 1.6],
            [3.5, -5, 1.6],
          ],
          "#ff7a5c",
        );
    },
    0,
    1,
    ready ? 1 : 0.45,
  );
};
