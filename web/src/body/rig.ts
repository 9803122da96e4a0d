// What every character offers, and the pose that drives it.
// Character space: x is the character's left (the viewer's right), y is up, z is toward the viewer.

import type { Object3D, Quaternion, Vector3 } from "three";
import type { Viseme } from "../wire";

export const SIDES = ["Left", "Right"] as const;
export const FINGERS = ["Thumb", "Index", "Middle", "Ring", "Pinky"] as const;
export const KNUCKLES = [1, 2, 3] as const;
const TRUNK = ["Hips", "Spine", "Spine1", "Spine2", "Neck", "Head"] as const;
const PAIRED = ["Eye", "Shoulder", "Arm", "ForeArm", "Hand"] as const;

export type BodySide = (typeof SIDES)[number];
export type Finger = (typeof FINGERS)[number];
export type BoneName =
  | (typeof TRUNK)[number]
  | `${BodySide}${(typeof PAIRED)[number]}`
  | `${BodySide}Hand${Finger}${(typeof KNUCKLES)[number]}`;

export const BONES: readonly BoneName[] = [
  ...TRUNK,
  ...SIDES.flatMap((side) => [
    ...PAIRED.map((part) => `${side}${part}` as const),
    ...FINGERS.flatMap((finger) => KNUCKLES.map((knuckle) => `${side}Hand${finger}${knuckle}` as const)),
  ]),
];

/** The sign of x on each side of the body. */
export const OUTWARD: Record<BodySide, number> = { Left: 1, Right: -1 };

/** FACS action units by name. */
export const AU = {
  innerBrowRaiser: 1,
  outerBrowRaiser: 2,
  browLowerer: 4,
  upperLidRaiser: 5,
  cheekRaiser: 6,
  lidTightener: 7,
  lipCornerPuller: 12,
  dimpler: 14,
  lipCornerDepressor: 15,
  chinRaiser: 17,
  lipStretcher: 20,
  lipTightener: 23,
  lipsPart: 25,
  jawDrop: 26,
  eyesClosed: 43,
  blink: 45,
} as const;

export type Unit = (typeof AU)[keyof typeof AU];
export const UNITS: readonly Unit[] = Object.values(AU);

// prettier-ignore
export const VISEMES: readonly Viseme[] = [
  "sil", "pp", "ff", "th", "dd", "kk", "ch", "ss", "nn", "rr", "aa", "e", "ih", "oh", "ou",
];

/** How strongly each unit shows on one side of the face, from 0 to 1. */
export type HalfFace = Record<Unit, number>;
export type Face = Record<BodySide, HalfFace>;
/** Weights that add up to 1. */
export type VisemeWeights = Record<Viseme, number>;

export interface Pose {
  /** Turns away from the character's own resting posture, each on top of its parent's. */
  bones: Partial<Record<BoneName, Quaternion>>;
  face: Face;
  visemes: VisemeWeights;
}

export type ShotSize = "wide" | "close";

/** What the camera must show: a box in the plane z = 0, centred on x = 0. */
export interface Shot {
  /** Straight ahead of the eyes, so that looking ahead is eye contact. */
  camera: Vector3;
  width: number;
  bottom: number;
  top: number;
}

export interface Rig {
  /** The character with its furniture, and any lights that its materials need. */
  readonly root: Object3D;
  readonly bones: Readonly<Record<BoneName, Object3D>>;
  /** Shows the pose. Nothing carries over from the previous one. */
  apply(pose: Pose): void;
  /** Arranges the furniture for a shot of this size. */
  frame(size: ShotSize): Shot;
}

export function recordOf<K extends PropertyKey, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
}

export function restPose(): Pose {
  return {
    bones: {},
    face: recordOf(SIDES, () => recordOf(UNITS, () => 0)),
    visemes: recordOf(VISEMES, (viseme) => (viseme === "sil" ? 1 : 0)),
  };
}
