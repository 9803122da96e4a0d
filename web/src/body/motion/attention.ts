// The head, the eyes and the face, and the trunk's share in a gaze.

import { Quaternion } from "three";
import type { Millis, Timeline } from "../../wire";
import type { PoseOptions } from "../options";
import { AU, type Face, type HalfFace, SIDES, type VisemeWeights } from "../rig";
import { blinkAt } from "./blinks";
import { cues } from "./cues";
import { faceAt } from "./expression";
import { gazeAt } from "./gaze";
import { headTurn } from "./head";
import { idleAt } from "./idle";
import { saccadeAt } from "./saccades";
import { speaking, speechTurn, visemesAt } from "./speech";
import { between, limited, rotation, scaled, STRAIGHT, sum, type Turn, turnOf } from "./turn";

export interface HeadAndFace {
  bones: Record<"Neck" | "Head" | "LeftEye" | "RightEye", Quaternion>;
  face: Face;
  visemes: VisemeWeights;
}

/** The part of the trunk's lean that the head undoes. */
const RIGHTING = 0.6;
/** The part of the head's turn that bends the neck. */
const NECK_SHARE = 0.35;
const NECK_RANGE = { yaw: 70, pitch: 45 };
const EYE_RANGE = { yaw: 34, pitch: 31 };
const DOWNCAST = { eyes: { yaw: 0, pitch: -12, roll: 0 }, lids: 0.95 };
/** The units that keep the lips apart. */
const GAPING = [AU.upperLipRaiser, AU.lowerLipDepressor, AU.lipsPart, AU.jawDrop, AU.mouthStretch];

/** The trunk's share of the gaze, with its idle sway and breathing. */
export function chestTurn(timelines: readonly Timeline[], t: Millis, options: PoseOptions): Turn {
  return sum(
    gazeAt(timelines, t, options.boardDirection, options.participantDirection).chest,
    idleAt(t, options).chest,
  );
}

/** `turn`, which is in character space, as seen from a part that has the rotation `parent`. */
function within(parent: Quaternion, turn: Turn): Turn {
  return turnOf(parent.clone().invert().multiply(rotation(turn)));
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

/**
 * `chest` is Spine2's rotation in character space. `extra` is a gesture's own movement of the head, and `downcast`
 * how far it lowers the eyes.
 */
export function headAndFace(
  timelines: readonly Timeline[],
  t: Millis,
  options: PoseOptions,
  chest: Quaternion,
  extra: Turn,
  downcast = 0,
): HeadAndFace {
  const { seed, lifelike } = options;
  const lines = cues(timelines, "speech");
  const talking = speaking(lines, t, 150);
  const gaze = gazeAt(timelines, t, options.boardDirection, options.participantDirection);

  const lean = sum(turnOf(chest), scaled(gaze.chest, -1));
  const facing = sum(
    gaze.head,
    scaled(lean, 1 - RIGHTING),
    headTurn(cues(timelines, "head"), t),
    speechTurn(lines, t, seed),
    idleAt(t, options).head,
    extra,
  );
  const carriage = rotation(limited(within(chest, facing), NECK_RANGE));
  const neck = new Quaternion().slerp(carriage, NECK_SHARE);

  const dart = lifelike.saccades ? saccadeAt(cues(timelines, "saccades"), t, seed, talking) : STRAIGHT;
  const sight = within(chest.clone().multiply(carriage), sum(gaze.eyes, dart));
  const lowered = Math.min(1, downcast);
  const eyes = between(limited({ ...sight, roll: 0 }, EYE_RANGE), DOWNCAST.eyes, lowered);

  const visemes = visemesAt(lines, t);
  const face = faceAt(timelines, t);
  const blink = lifelike.blinks ? blinkAt(t, seed, gaze.largeShifts) : 0;
  // An open-mouthed expression gives way to speech, and wholly so where the lips must meet.
  const gape = (1 - 0.6 * talking) * Math.max(0, 1 - visemes.pp - visemes.ff);
  for (const side of SIDES) {
    const half = face[side];
    followEyes(half, eyes.pitch);
    half[AU.eyesClosed] += (1 - half[AU.eyesClosed]) * DOWNCAST.lids * lowered;
    half[AU.blink] = Math.max(half[AU.blink], blink);
    for (const unit of GAPING) half[unit] *= gape;
  }

  const head = neck.clone().invert().multiply(carriage);
  return {
    bones: { Neck: neck, Head: head, LeftEye: rotation(eyes), RightEye: rotation(eyes) },
    face,
    visemes,
  };
}
