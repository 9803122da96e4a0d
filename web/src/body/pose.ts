// The body as a pure function of the timelines and the time.

import { MathUtils, type Quaternion, Vector3 } from "three";
import type { Millis, Timeline } from "../wire";
import { blinkAt } from "./motion/blinks";
import { cues } from "./motion/cues";
import { faceAt } from "./motion/expression";
import { gazeAt, type ScreenDirection } from "./motion/gaze";
import { headTurn } from "./motion/head";
import { idleAt, STILL } from "./motion/idle";
import { speaking, speechTurn, visemesAt } from "./motion/speech";
import { rotation, scaled, sum, type Turn } from "./motion/turn";
import { AU, type HalfFace, type Pose, SIDES } from "./rig";

export interface PoseOptions {
  seed: number;
  blinks: boolean;
  idle: boolean;
  /** Where the board's centre lies on screen, as seen from the agent's face. */
  boardDirection: ScreenDirection;
}

/** How much of a gaze each part takes on. The eyes do the rest. */
const CHEST_SHARE = 0.1;
const HEAD_SHARE = { yaw: 0.48, pitch: 0.32 };
/** The part of the head's turn that bends the neck. */
const NECK_SHARE = 0.35;
const EYE_RANGE = { yaw: 34, pitch: 31 };

/** The turn of the eyes in their sockets that points them along `sight`, as far as they reach. */
function eyesInHead(sight: Turn, head: Quaternion): Turn {
  const { clamp, radToDeg } = MathUtils;
  const { x, y, z } = new Vector3(0, 0, 1).applyQuaternion(head.clone().invert().multiply(rotation(sight)));
  return {
    yaw: clamp(radToDeg(Math.atan2(x, z)), -EYE_RANGE.yaw, EYE_RANGE.yaw),
    pitch: clamp(radToDeg(Math.asin(y)), -EYE_RANGE.pitch, EYE_RANGE.pitch),
    roll: 0,
  };
}

/** Lids sink as the eyes look down; lids and brows lift as they look up. */
function followEyes(half: HalfFace, eyePitch: number): void {
  const up = Math.max(0, eyePitch / EYE_RANGE.pitch);
  const down = Math.max(0, -eyePitch / EYE_RANGE.pitch);
  half[AU.eyesClosed] += (1 - half[AU.eyesClosed]) * 0.24 * down;
  half[AU.upperLidRaiser] += (1 - half[AU.upperLidRaiser]) * 0.5 * up;
  half[AU.innerBrowRaiser] += (1 - half[AU.innerBrowRaiser]) * 0.3 * up;
  half[AU.outerBrowRaiser] += (1 - half[AU.outerBrowRaiser]) * 0.3 * up;
}

/** The pose at session time `t`. Times may be asked for in any order. */
export function pose(timelines: readonly Timeline[], t: Millis, options: PoseOptions): Pose {
  const { seed } = options;
  const lines = cues(timelines, "speech");
  const gaze = gazeAt(timelines, t, options.boardDirection);
  const idle = options.idle ? idleAt(t, seed) : STILL;

  const chest = rotation(
    sum({ yaw: CHEST_SHARE * gaze.head.yaw, pitch: CHEST_SHARE * gaze.head.pitch }, idle.chest),
  );
  const carriage = sum(
    { yaw: HEAD_SHARE.yaw * gaze.head.yaw, pitch: HEAD_SHARE.pitch * gaze.head.pitch, roll: gaze.head.roll },
    headTurn(cues(timelines, "head"), t),
    speechTurn(lines, t, seed),
    idle.head,
  );
  const neck = rotation(scaled(carriage, NECK_SHARE));
  const head = rotation(scaled(carriage, 1 - NECK_SHARE));
  const eyes = eyesInHead(gaze.eyes, chest.clone().multiply(neck).multiply(head));

  const visemes = visemesAt(lines, t);
  const face = faceAt(cues(timelines, "face"), t);
  const blink = options.blinks ? blinkAt(t, seed, gaze.largeShifts) : 0;
  // An open-mouthed expression gives way to speech, and wholly so where the lips must meet.
  const gape = (1 - 0.6 * speaking(lines, t, 150)) * (1 - visemes.pp - visemes.ff);
  for (const side of SIDES) {
    const half = face[side];
    followEyes(half, eyes.pitch);
    half[AU.blink] = Math.max(half[AU.blink], blink);
    half[AU.lipsPart] *= Math.max(0, gape);
    half[AU.jawDrop] *= Math.max(0, gape);
  }

  return {
    bones: {
      Spine1: chest,
      Neck: neck,
      Head: head,
      LeftEye: rotation(eyes),
      RightEye: rotation(eyes),
      LeftShoulder: rotation({ roll: 1.5 * idle.breath }),
      RightShoulder: rotation({ roll: -1.5 * idle.breath }),
      RightHandIndex1: rotation({ roll: -idle.fingers }),
      RightHandMiddle1: rotation({ roll: -idle.fingers / 2 }),
    },
    face,
    visemes,
  };
}
