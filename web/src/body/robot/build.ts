// The robot's measurements in metres, standing in a T-pose. Its parts are modelled from these.

import { Vector3, type Vector3Tuple } from "three";
import {
  type BodySide,
  type BoneName,
  BONES,
  type Build,
  type Finger,
  FINGERS,
  KNUCKLES,
  OUTWARD,
  recordOf,
  SIDES,
  type Slice,
} from "../rig";
import type { Look } from "./look";
import { EYE_Y, MOUTH_Y, NOSE_Y, onFace } from "./skull";

/** The head is modelled in a unit of its own, which is about half its width. */
export const HEAD_UNIT = 0.205;
const SKULL_CENTRE = new Vector3(0, 1.478, 0.005);
export const NECK_RADIUS = 0.04;
const RADIUS: Build["radius"] = { upperArm: 0.044, foreArm: 0.046, palm: 0.021, finger: 0.0115 };

const WRIST = new Vector3(0.68, 1.195, 0);

/** The middle of the body and its left side. */
const JOINTS: Partial<Record<BoneName, Vector3Tuple>> = {
  Hips: [0, 0.8, 0],
  Spine: [0, 0.87, 0],
  Spine1: [0, 0.95, 0],
  Spine2: [0, 1.04, 0],
  Neck: [0, 1.255, 0],
  Head: [0, 1.33, 0],
  LeftShoulder: [0.05, 1.195, 0],
  LeftArm: [0.185, 1.195, 0],
  LeftForeArm: [0.435, 1.195, 0],
  LeftHand: WRIST.toArray(),
  LeftUpLeg: [0.075, 0.74, 0],
  LeftLeg: [0.075, 0.4, 0],
  LeftFoot: [0.075, 0.075, 0],
};

/** Where each finger of the left hand starts, from the wrist, and its whole length. */
const FINGER_SHAPES: Record<Finger, { root: Vector3Tuple; length: number }> = {
  Thumb: { root: [0.03, -0.004, 0.026], length: 0.104 },
  Index: { root: [0.086, 0, 0.0385], length: 0.096 },
  Middle: { root: [0.091, 0, 0.013], length: 0.097 },
  Ring: { root: [0.088, 0, -0.013], length: 0.088 },
  Pinky: { root: [0.08, 0, -0.0385], length: 0.072 },
};
/** How far along a finger each knuckle lies. */
const KNUCKLE_AT = { 1: 0, 2: 0.4, 3: 0.68 };

export interface TorsoPart {
  bone: BoneName;
  y: number;
  radii: Vector3Tuple;
  squareness: number;
}

export function torsoOf(look: Look): Record<"pelvis" | "lowerWaist" | "upperWaist" | "chest", TorsoPart> {
  const squareness = look.chestSquareness;
  return {
    pelvis: { bone: "Hips", y: 0.785, radii: [0.13, 0.078, 0.09], squareness: 3 },
    lowerWaist: { bone: "Spine", y: 0.872, radii: [0.108, 0.036, 0.08], squareness: 2.4 },
    upperWaist: { bone: "Spine1", y: 0.922, radii: [0.11, 0.04, 0.081], squareness: 2.4 },
    chest: { bone: "Spine2", y: 1.088, radii: [0.168 - 0.005 * squareness, 0.175, 0.108], squareness },
  };
}

function sliceAt(parts: readonly TorsoPart[], y: number): Slice {
  const extent = (axis: 0 | 2): number =>
    Math.max(
      ...parts.map(({ y: middle, radii, squareness }) => {
        const rest = 1 - Math.abs((y - middle) / radii[1]) ** squareness;
        return radii[axis] * Math.max(rest, 0) ** (1 / squareness);
      }),
    );
  return { y, halfWidth: extent(0), front: extent(2), back: -extent(2) };
}

function onFinger(side: BodySide, finger: Finger, share: number): Vector3 {
  const { root, length } = FINGER_SHAPES[finger];
  const along = new Vector3(1, 0, finger === "Thumb" ? 1 : 0).setLength(share * length);
  const point = along.add(new Vector3(...root)).add(WRIST);
  return point.setX(point.x * OUTWARD[side]);
}

export function measure(look: Look): Build {
  const onHead = (point: Vector3): Vector3 => point.multiplyScalar(HEAD_UNIT).add(SKULL_CENTRE);
  const mark = (x: number, y: number): Vector3 => onHead(onFace(look, x, y));

  const joints = recordOf(BONES, (name) => {
    const joint = new Vector3(...(JOINTS[name.replace("Right", "Left") as BoneName] ?? []));
    return name.startsWith("Right") ? joint.setX(-joint.x) : joint;
  });
  for (const side of SIDES) {
    joints[`${side}Eye`] = mark(look.eye.x * OUTWARD[side], EYE_Y);
    for (const finger of FINGERS)
      for (const knuckle of KNUCKLES)
        joints[`${side}Hand${finger}${knuckle}`] = onFinger(side, finger, KNUCKLE_AT[knuckle]);
  }

  const { radii, squareness } = look.skull;
  // The corners of a squarish head stand out from an ellipsoid, so this one lies between its sides and its corners.
  const fullness = 2 ** (0.25 - 0.5 / squareness);
  const parts = Object.values(torsoOf(look));
  return {
    joints,
    fingertips: recordOf(SIDES, (side) => recordOf(FINGERS, (finger) => onFinger(side, finger, 1))),
    torso: Array.from({ length: 19 }, (_, index) => sliceAt(parts, 0.715 + 0.03 * index)),
    skull: {
      centre: SKULL_CENTRE.clone(),
      radii: new Vector3(...radii).multiplyScalar(fullness * HEAD_UNIT),
    },
    marks: {
      chin: mark(0, -0.92 * radii[1]),
      mouth: mark(0, MOUTH_Y),
      nose: mark(0, NOSE_Y),
      forehead: mark(0, 0.5),
      cheek: mark(0.46, -0.36),
      temple: mark(0.88 * radii[0] * (1 - 0.35 * look.skull.taper), 0.3),
      neck: new Vector3(NECK_RADIUS, 1.28, 0),
    },
    radius: RADIUS,
  };
}
