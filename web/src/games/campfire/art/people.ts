// The players, facing right. People differ in their hats as well as their colours.

import { COLORS, LOOKS } from "../../../body/robot/look";
import type { Activity, Item, PlayerView } from "../../../wire";
import { colourOf, type Likeness } from "../company";
import { drawTool } from "./items";
import { INK, type Pen } from "./pen";
import { robotHead, robotTrunk } from "./robot";

const SKINS = ["#f3c9a0", "#a9714b", "#e2ad7f", "#7d5236", "#f7d7b8", "#c68c5f"] as const;
const skinOf = (player: number): string => SKINS[player % SKINS.length] ?? SKINS[0];

const TOOL_FOR: Partial<Record<Activity, Item | null>> = { chopping: "axe", mining: "pickaxe", fallen: null };

interface Pose {
  /** Clockwise from hanging down. */
  arm: number;
  backArm: number;
  lean: number;
  /** How far the trunk sinks. */
  crouch: number;
  step: number;
}

/** From 0 to 1 and back: a slow lift and a quick stroke. */
function swing(beats: number): number {
  const beat = beats % 1;
  return beat < 0.72 ? Math.sin((beat / 0.72) * (Math.PI / 2)) : 1 - (beat - 0.72) / 0.28;
}

function poseOf(activity: Activity, tool: Item | null, seconds: number): Pose {
  const breath = 0.5 * Math.sin(seconds * 2.2);
  const rest = { arm: tool ? -1.05 : -0.1, backArm: 0.15, lean: 0, crouch: breath, step: 0 };
  const busy = Math.sin(seconds * 13);
  switch (activity) {
    case "walking": {
      const step = Math.sin(seconds * 12);
      const arm = tool ? rest.arm + 0.14 * step : 0.8 * step;
      return { arm, backArm: -0.8 * step, lean: 0.07, crouch: -2.4 * Math.abs(step), step };
    }
    case "chopping":
    case "mining":
    case "fighting": {
      const lift = swing(seconds * 2);
      const arm = tool === "spear" ? -0.25 + 0.9 * lift : -0.35 - 2.4 * lift;
      return { arm, backArm: 0.6 - lift, lean: 0.24 - 0.36 * lift, crouch: 2 - 2 * lift, step: 0.5 };
    }
    case "picking":
      return { arm: -1.1 + 0.3 * busy, backArm: -1.1 - 0.3 * busy, lean: 0.5, crouch: 4, step: 0.4 };
    case "crafting":
    case "cooking":
      return { arm: -1.3 + 0.25 * busy, backArm: -1.4 - 0.25 * busy, lean: 0.15, crouch: 3, step: 0.3 };
    case "eating":
      return { ...rest, arm: -2.1 + 0.2 * busy };
    case "resting":
      return { arm: -0.6, backArm: -0.4, lean: -0.14, crouch: 9 + breath, step: 0 };
    case "fallen":
      return { arm: -0.5, backArm: 0.5, lean: 0, crouch: 0, step: 0.35 };
    case "idle":
      return rest;
  }
}

function hat(pen: Pen, player: number): void {
  const { coat, deep } = colourOf(player);
  if (player % 3 === 0) {
    pen.ball(-3, -21, 3.4, 3.4, "#fff4de");
    pen.shape("M-13-5C-14-22 12-23 13-7Z", coat);
    pen.stick("M-12.5-4.5Q0-9 12.5-6.5", deep, 3.4);
  } else if (player % 3 === 1) {
    pen.shape("M-10-8C-11-22 10-22 10-8Z", coat);
    pen.shape("M-19-4Q-1-14 20-7Q1-4-19-4Z", deep);
  } else {
    pen.shape("M-13-4C-16-12-16-20-21-22C-6-25 11-20 13-6Q0-9-13-4Z", coat);
  }
}

function face(pen: Pen, player: number, shut: boolean): void {
  pen.ball(0, 0, 12.5, 11.8, skinOf(player));
  pen.patch("M-12.5 0C-13-9-6-12 0-11L-4-4L-7-2L-8 6Q-12 5-12.5 0Z", "#573823");
  if (shut) pen.line("M-1 1.5q2 2 4 0M6.5 1.5q2 2 4 0", INK, 1.3);
  else
    pen.cloud(
      [
        [1.5, 1, 1.7],
        [8.5, 1, 1.7],
      ],
      INK,
    );
  pen.dot(-1.5, 5.5, 2.6, 1.7, "rgb(235 100 90 / 45%)");
  pen.line("M3.5 6q2 1.8 4 0", INK, 1.2);
  hat(pen, player);
}

export function drawHead(pen: Pen, { player, robot }: Likeness, shut = false): void {
  if (robot) robotHead(pen, LOOKS[robot], shut);
  else face(pen, player, shut);
}

function trunk(pen: Pen, { coat, deep, robot }: Likeness): void {
  pen.shape("M-8-20H-13Q-17-19-17-13V-7Q-17-3-12-3H-8Z", "#a8793f");
  if (robot) return robotTrunk(pen, LOOKS[robot]);
  pen.shape("M-10 1C-12-12-9-21-5-22H5C9-21 12-12 10 1Q0 5-10 1Z", coat);
  pen.line("M-10-3Q0 0 10-3", deep, 2.6);
  pen.stick("M-6-20Q1-16 7-20", "#fff4de", 2.6);
}

export function drawPlayer(pen: Pen, view: PlayerView, likeness: Likeness, seconds: number): void {
  const { player, activity, holds } = view;
  const { coat, deep, robot } = likeness;
  const given = TOOL_FOR[activity];
  const tool = given === undefined ? holds : given;
  const pose = poseOf(activity, tool, seconds);
  const [fallen, sits] = [activity === "fallen", activity === "resting"];
  const hand = robot ? COLORS.trim : skinOf(player);

  const leg = (x: number, turn: number): void =>
    pen.at(
      x,
      -14 + (sits ? 10 : 0),
      () => {
        pen.stick("M0 0V10", robot ? COLORS.joint : "#5a4a45", 4.4);
        pen.ball(1.5, 12, 3.8, 2.3, robot ? coat : "#7a4e2c");
      },
      sits ? -1.4 : turn,
    );
  const arm = (x: number, turn: number, held: Item | null): void =>
    pen.at(
      x,
      -16,
      () => {
        if (held)
          pen.at(
            0,
            12,
            () => pen.at(0, -8, () => drawTool(pen, held, seconds)),
            1.45,
            held === "spear" ? 1.25 : 1,
          );
        pen.stick("M0 0V9", robot ? coat : deep, 4);
        pen.ball(0, 12, 2.7, 2.7, hand);
      },
      turn,
    );

  const figure = (): void => {
    leg(3.5, -0.75 * pose.step);
    leg(-3.5, 0.75 * pose.step);
    pen.at(
      0,
      -14 + pose.crouch,
      () => {
        arm(5, pose.backArm, null);
        trunk(pen, likeness);
        const blinks = seconds > 0 && (seconds + player * 1.3) % 4.3 < 0.13;
        const head = (): void => pen.at(1, -33, () => drawHead(pen, likeness, fallen || sits || blinks));
        // A lifted tool passes behind the head, and leaves the face to be seen.
        const isLifted = tool !== null && activity !== "eating" && pose.arm < -1.5;
        if (!isLifted) head();
        arm(tool ? 3 : -3, pose.arm, tool);
        if (isLifted) head();
      },
      pose.lean,
    );
  };
  if (fallen) pen.at(28, -9, figure, -1.5);
  else figure();
}
