// The creatures, facing right.

import type { Creature } from "../../../wire";
import { type Circle, INK, type Pen } from "./pen";

interface Motion {
  /** From -1 to 1 with each pair of steps, and 0 when standing. */
  step: number;
  rears: boolean;
  seconds: number;
}

interface Beast {
  stepsASecond: number;
  /** How far it tips back before it strikes. */
  tips: number;
  eyes: readonly Circle[];
  glow: string;
  draw(pen: Pen, motion: Motion): void;
}

const rabbit: Beast = {
  stepsASecond: 5,
  tips: 0,
  eyes: [[11, -16, 1.4]],
  glow: INK,
  draw(pen, { step, seconds }) {
    pen.cloud([[-13, -9, 4]], "#fffaf0", true);
    for (const [x, turn] of [
      [9, 0.1],
      [6, -0.35],
    ] as const) {
      pen.at(
        x,
        -20,
        () => {
          pen.ball(0, -7, 2.5, 7, "#d8bd98");
          pen.dot(0.3, -7, 1, 4.5, "#eea6a0");
        },
        turn + 0.08 * Math.sin(seconds * 3) - 0.4 * Math.abs(step),
      );
    }
    pen.cloud(
      [
        [-4, -9, 9],
        [3, -8, 7],
        [9, -15, 6.5],
      ],
      "#d8bd98",
      true,
    );
    pen.dot(5, -6, 4, 4, "#f6ead6");
    pen.ball(-4 - 3 * step, -1, 5, 1.8, "#f6ead6");
    pen.dot(15, -14, 1.3, 1.1, "#d9756f");
  },
};

const spider: Beast = {
  stepsASecond: 7,
  tips: 0.5,
  eyes: [
    [11, -17, 2.4],
    [17.5, -17, 2.1],
    [13, -22, 1.1],
    [16.5, -21.5, 1],
  ],
  glow: "#ff7a5c",
  draw(pen, { step, rears }) {
    const leg = (): void => pen.stick("M0 0L14-11L23 12", "#4c3b5e", 2);
    [-1.2, -0.8, 0.85, 1.25].forEach((across, index) => {
      const lift = rears && across > 0 ? -0.6 : 0.22 * step * (index % 2 ? 1 : -1);
      pen.at(0, -12, leg, lift, across, 1);
    });
    pen.ball(-7, -20, 14, 13, "#54406b");
    pen.dot(-10, -25, 8, 5.5, "#6f5889");
    pen.patch("M-9-29L-4-23L-9-16L-14-23Z", "#f0a23c");
    pen.shape("M11-8L12.5-2L14.5-8M16-9L18.5-3L19-10", "#fff4de");
    pen.ball(12, -15, 9, 8, "#43335a");
    pen.at(0, -10, leg, 0.25 * step, -0.55, 1);
    pen.at(1, -10, leg, -0.25 * step, 0.4, 1);
  },
};

const wolf: Beast = {
  stepsASecond: 5.5,
  tips: 0.42,
  eyes: [
    [21, -34, 1.9],
    [26.5, -34.5, 1.4],
  ],
  glow: "#ffe066",
  draw(pen, { step, rears, seconds }) {
    const leg = (x: number, turn: number, colour: string): void =>
      pen.at(x, -17, () => pen.stick("M0 0L-1 8L0 15H3", colour, 4), turn);
    leg(-12, 0.7 * step, "#4e5563");
    leg(13, rears ? -0.9 : -0.7 * step, "#4e5563");
    pen.at(
      -20,
      -27,
      () => pen.shape("M2-2C-6-8-14-7-20-11C-19 1-9 7 2 4Z", "#626b7b"),
      0.15 * Math.sin(seconds * 5),
    );
    leg(-16, -0.7 * step, "#737d8e");
    leg(8, rears ? -0.6 : 0.7 * step, "#737d8e");
    pen.shape(
      "M-22-22C-23-33-10-33-3-33L0-38L4-35L8-40L18-30C19-18 12-13 4-14C-4-17-8-16-14-15Q-21-15-22-22Z",
      "#737d8e",
    );
    pen.patch("M17-27C18-18 12-13 4-14L8-18L5-21L10-23Z", "#d5d9de");
    pen.at(21, -27, () => pen.shape("M0-1H13L11 3L1 4Z", "#d5d9de"), rears ? 0.65 : 0.05);
    pen.shape("M10-33L11-49L18-41L23-48L26-38L37-32Q37-27 32-26L18-24L9-25L12-28Z", "#858fa0");
    pen.patch("M13-44L16.5-40L13-38Z", "#3f4450");
    pen.patch("M26-26.5L27.5-22.5L29-26.5M30.5-26.5L32-23L33-27", "#fff");
    pen.dot(36.5, -31.5, 2.3, 2, INK);
    pen.line("M18-38L24-36", INK, 1.5);
  },
};

const shade: Beast = {
  stepsASecond: 0,
  tips: 0.3,
  eyes: [
    [2, -49, 3.1],
    [12, -49, 2.7],
  ],
  glow: "#e6d4ff",
  draw(pen, { rears, seconds }) {
    const body =
      "M3-68C20-68 23-48 19-32C17-22 20-14 14-6Q10-16 6-9Q2-1-4-4Q-4-13-10-8Q-16-2-25-6C-14-16-17-30-17-44C-17-54-15-60-19-72Q-12-66-8-65Q-3-68 3-68Z";
    pen.faded(0.25, () =>
      pen.at(0, 5, () => pen.patch(body, "#7a55b8"), 0.06 * Math.sin(seconds * 2), 1.2, 1.14),
    );
    pen.faded(0.86, () => {
      pen.patch(body, "#241a3a");
      const claw = (): void => pen.line("M0 0Q9 5 16 2M16 2L22-2M16 2L23 3M16 2L20 8", "#241a3a", 3);
      pen.at(13, -33, claw, rears ? -1 : 0.3 + 0.2 * Math.sin(seconds * 2.6));
    });
    pen.dot(7, -38, 3, rears ? 5 : 1.4, "#8e6fd0");
  },
};

const troll: Beast = {
  stepsASecond: 2.2,
  tips: 0.14,
  eyes: [
    [15, -86, 2.3],
    [27, -86, 2.1],
  ],
  glow: "#ffb347",
  draw(pen, { step, rears }) {
    for (const side of [1, -1]) {
      pen.at(
        12 * side,
        -26,
        () => {
          pen.stick("M0 0V18", "#66805f", 14);
          pen.ball(4, 22, 11, 4.5, "#7c9672");
        },
        0.35 * step * side,
      );
    }
    pen.stick("M22-68Q38-54 35-34", "#66805f", 12);
    pen.shape("M-28-26C-42-56-32-94-2-96C28-96 38-56 28-26Q0-16-28-26Z", "#7c9672");
    pen.dot(8, -46, 17, 18, "#a6b892");
    pen.shape("M-29-32Q0-22 29-32L27-18L17-21L9-13L-1-19L-12-14L-19-21L-28-18Z", "#7b5236");
    pen.cloud(
      [
        [-20, -86, 8],
        [-9, -94, 8],
        [-27, -76, 6],
      ],
      "#4f8043",
      true,
    );
    pen.stick("M-13-101V-106", "#fff4de", 2.4);
    pen.shape("M-20-106C-19-114-7-114-6-106Z", "#d9503f");
    pen.ball(18, -81, 17, 16, "#8ba57f");
    pen.line("M9-93L19-89M32-92L24-89M9-73Q20-69 31-73", INK, 2.2);
    pen.shape("M10-73L10.5-80L15-72M27-72L31-79L31-73", "#fff4de");
    pen.ball(22, -80, 4.5, 4, "#a3b48a");
    pen.at(
      -16,
      -70,
      () => {
        pen.at(0, 36, () => pen.shape("M-6-3L34-9C46-9 46 9 34 9L-6 3Z", "#8a5c38"), 0.35);
        pen.stick("M0 0Q-6 18 0 32", "#8ba57f", 13);
        pen.ball(0, 36, 8.5, 8, "#8ba57f");
      },
      rears ? -2.7 : 0.22 * step,
    );
  },
};

const BEASTS: Record<Creature, Beast> = { rabbit, spider, wolf, shade, troll };

export interface Bearing {
  kind: Creature;
  moves: boolean;
  /** From 0 to 1, as it draws itself up to strike. */
  rearing: number;
  seconds: number;
}

function posed(pen: Pen, bearing: Bearing, draw: (beast: Beast, motion: Motion) => void): void {
  const { kind, moves, rearing, seconds } = bearing;
  const beast = BEASTS[kind];
  const step = moves ? Math.sin(seconds * beast.stepsASecond * Math.PI) : 0;
  const lift =
    kind === "shade" ? 3 + 3 * Math.sin(seconds * 2) : Math.abs(step) * (kind === "rabbit" ? 8 : 1.5);
  const motion = { step, rears: rearing > 0.3, seconds };
  pen.at(
    -14,
    -lift,
    () => pen.at(14, 0, () => draw(beast, motion)),
    -beast.tips * rearing,
    1 + 0.08 * rearing,
  );
}

export function drawCreature(pen: Pen, bearing: Bearing): void {
  posed(pen, bearing, (beast, motion) => {
    beast.draw(pen, motion);
    pen.cloud(beast.eyes, beast.glow);
  });
}

/** What shows of a monster in the dark. */
export function drawEyes(pen: Pen, bearing: Bearing): void {
  if (bearing.kind === "rabbit") return;
  posed(pen, bearing, ({ eyes, glow }) => {
    pen.faded(0.2, () =>
      pen.cloud(
        eyes.map(([x, y, radius]) => [x, y, radius * 2.6]),
        glow,
      ),
    );
    pen.cloud(eyes, glow);
  });
}
