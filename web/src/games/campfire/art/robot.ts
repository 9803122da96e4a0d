// The agent's robot in small, facing right.

import { COLORS, type Look } from "../../../body/robot/look";
import { INK, type Pen } from "./pen";

const HEADGEAR: Record<Look["headgear"], (pen: Pen, colour: string) => void> = {
  antenna(pen, colour) {
    pen.stick("M0-12V-19", COLORS.joint, 1.2);
    pen.ball(0, -21, 3, 3, colour);
  },
  round_ears(pen, colour) {
    for (const x of [-10, 10]) pen.ball(x, -12, 4.5, 4.5, colour);
  },
  twin_rods: (pen, colour) => pen.stick("M-7-12L-9-20M7-12L9-20", colour, 2.2),
  crest: (pen, colour) => pen.stick("M-2-12L-6-18M0-12V-20M2-12L6-18", colour, 3),
};

export function robotHead(pen: Pen, { colors, headgear }: Look, shut: boolean): void {
  HEADGEAR[headgear](pen, colors.accent);
  pen.shape("M0-13Q14-13 14.5 1Q15 12 0 12Q-15 12-14.5 1Q-14-13 0-13Z", colors.shell);
  pen.patch("M3-9.5Q13-9.5 13 1Q13 9.5 3 9.5Q-8 9.5-8 1Q-8-9.5 3-9.5Z", COLORS.face);
  for (const x of [-1.5, 8]) {
    if (shut) continue;
    pen.dot(x, -0.5, 2.7, 3.2, INK);
    pen.dot(x, 0.3, 1.7, 1.9, colors.iris);
    pen.dot(x - 0.7, -1.7, 0.9, 0.9, "#fff");
  }
  if (shut) pen.line("M-3.5 0q2 2 4 0M6 0q2 2 4 0", INK, 1.3);
  pen.dot(-4.5, 5, 2, 1.4, COLORS.blush);
  pen.line("M1.3 5.3q2 1.8 4 0", INK, 1.2);
}

export function robotTrunk(pen: Pen, { colors }: Look): void {
  pen.shape("M-7-4H7V2Q0 5-7 2Z", COLORS.joint);
  pen.shape("M-8-3C-12-12-11-21-5-22H5C11-21 12-12 8-3Q0 0-8-3Z", colors.shell);
  pen.dot(3, -11.5, 4.4, 4.8, COLORS.trim);
  pen.dot(3, -11.5, 2.3, 2.6, colors.accent);
}
