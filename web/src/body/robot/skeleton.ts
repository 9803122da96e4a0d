// The robot's bones in a T-pose with the palms down. One unit is half the head's width; the table top is y = 0.

import { Bone, type Vector3Tuple } from "three";
import { type BoneName, BONES, type Finger, FINGERS, OUTWARD, recordOf, SIDES } from "../rig";

export type Skeleton = Record<BoneName, Bone>;

export const UPPER_ARM = 0.74;
export const FOREARM = 0.72;

/** Where each finger of the left hand starts, and the length of each of its three bones. */
export const FINGER_SHAPES: Record<Finger, { root: Vector3Tuple; bone: number }> = {
  Thumb: { root: [0.13, -0.03, 0.14], bone: 0.075 },
  Index: { root: [0.34, 0.005, 0.162], bone: 0.084 },
  Middle: { root: [0.36, 0.015, 0.054], bone: 0.09 },
  Ring: { root: [0.35, 0.01, -0.054], bone: 0.084 },
  Pinky: { root: [0.32, -0.005, -0.16], bone: 0.068 },
};

export function createSkeleton(): Skeleton {
  const bones = recordOf(BONES, (name) => Object.assign(new Bone(), { name }));
  const join = (parent: BoneName, child: BoneName, x: number, y = 0, z = 0): void => {
    bones[parent].add(bones[child]);
    bones[child].position.set(x, y, z);
  };
  bones.Hips.position.y = -0.3;
  join("Hips", "Spine", 0, 0.2);
  join("Spine", "Spine1", 0, 0.25);
  join("Spine1", "Spine2", 0, 0.35);
  join("Spine2", "Neck", 0, 0.58);
  join("Neck", "Head", 0, 0.3);
  for (const side of SIDES) {
    const out = OUTWARD[side];
    join("Head", `${side}Eye`, 0);
    join("Spine2", `${side}Shoulder`, 0.2 * out, 0.3);
    join(`${side}Shoulder`, `${side}Arm`, 0.48 * out, -0.07, 0.03);
    join(`${side}Arm`, `${side}ForeArm`, UPPER_ARM * out);
    join(`${side}ForeArm`, `${side}Hand`, FOREARM * out);
    for (const finger of FINGERS) {
      const { root, bone } = FINGER_SHAPES[finger];
      join(`${side}Hand`, `${side}Hand${finger}1`, root[0] * out, root[1], root[2]);
      join(`${side}Hand${finger}1`, `${side}Hand${finger}2`, bone * out);
      join(`${side}Hand${finger}2`, `${side}Hand${finger}3`, bone * out);
    }
  }
  return bones;
}
