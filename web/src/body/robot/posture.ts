// How the robot sits: leaning in a little, one hand open on the table and the other loosely curled.

import { Vector3 } from "three";
import { rotation, type Turn } from "../motion/turn";
import { reach, setWorldRotation } from "../reach";
import { type BodySide, type BoneName, BONES, FINGERS, KNUCKLES, OUTWARD, type Pose, SIDES } from "../rig";
import type { Skeleton } from "./skeleton";

interface RestingArm {
  wrist: Vector3;
  elbow: Vector3;
  /** Degrees: the fingers' turn from straight ahead toward the body's middle, and the lift of knuckles and thumb. */
  inward: number;
  lift: number;
  thumbUp: number;
  /** Degrees of bend in each knuckle, of fan between fingers, and of the thumb away from them. */
  curl: number;
  spread: number;
  thumbOut: number;
}

const ARMS: Record<BodySide, RestingArm> = {
  Right: {
    wrist: new Vector3(-0.78, 0.16, 1.08),
    elbow: new Vector3(-1.3, -0.2, 0.3),
    inward: 18,
    lift: 0,
    thumbUp: 0,
    curl: 14,
    spread: 7,
    thumbOut: 72,
  },
  Left: {
    wrist: new Vector3(0.56, 0.165, 0.84),
    elbow: new Vector3(1.4, -0.25, 0.4),
    inward: 58,
    lift: 2,
    thumbUp: -6,
    curl: 22,
    spread: 4,
    thumbOut: 50,
  },
};

/** The turns cancel out in pitch, so that the face is square to the camera. */
const TRUNK: Partial<Record<BoneName, Partial<Turn>>> = {
  Spine: { pitch: -4, roll: -1.5 },
  Neck: { pitch: 4, roll: 1.5 },
  Head: { roll: 2.5 },
};

function restFingers(bones: Skeleton, side: BodySide): void {
  const { curl, spread, thumbOut } = ARMS[side];
  const out = OUTWARD[side];
  FINGERS.forEach((finger, order) => {
    for (const knuckle of KNUCKLES) {
      const thumb = finger === "Thumb";
      const fan = knuckle > 1 ? (thumb ? 14 : 0) : thumb ? -thumbOut : (order - 2.4) * spread;
      const bend = thumb ? 6 : curl + 1.5 * (order - 2);
      bones[`${side}Hand${finger}${knuckle}`].quaternion.copy(
        rotation({ yaw: fan * out, roll: -bend * out }),
      );
    }
  });
}

/** The arms are solved after the trunk has moved, so the hands stay where they lie on the table. */
export function sit(bones: Skeleton, turns: Pose["bones"]): void {
  const turn = (name: BoneName): void => {
    const offset = turns[name];
    if (offset) bones[name].quaternion.multiply(offset);
  };
  const isArm = (name: BoneName): boolean => /Arm|Hand/.test(name);

  for (const name of BONES) bones[name].quaternion.copy(rotation(TRUNK[name] ?? {}));
  BONES.filter((name) => !isArm(name)).forEach(turn);
  for (const side of SIDES) {
    const { wrist, elbow, inward, lift, thumbUp } = ARMS[side];
    const out = OUTWARD[side];
    reach(bones[`${side}Arm`], bones[`${side}ForeArm`], bones[`${side}Hand`], wrist, elbow);
    setWorldRotation(
      bones[`${side}Hand`],
      rotation({ yaw: -(90 + inward) * out, pitch: thumbUp, roll: lift * out }),
    );
    restFingers(bones, side);
  }
  BONES.filter(isArm).forEach(turn);
}
