// An arm as joint angles. Keys are mixed in this form, which is what makes hands travel in arcs.

import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import type { FingerAngles } from "./hand";
import type { Measures } from "./measure";
import { about, type Frame, X, Y, Z } from "./space";

/** Degrees, for a left arm. */
export interface Arm {
  /** The collar bone's lift, and its swing forward. */
  lift: number;
  forward: number;
  /** The upper arm's turn against the chest. */
  upper: Quaternion;
  bend: number;
  /** The forearm's twist toward palm down, and the wrist's bend toward the palm and the little finger. */
  twist: number;
  flex: number;
  tilt: number;
  fingers: FingerAngles;
}

/** One arm's share in a mix. Wrist and fingers have their own, because they trail the arm. */
export interface Share {
  arm: number;
  wrist: number;
  fingers: number;
}

const LIMITS = { bend: [4, 150], twist: [-100, 105], flex: [-68, 65], tilt: [-24, 38] } as const;

/** Skin without twist bones pinches at the wrist, so the forearm takes most of the twist. */
const FOREARM_TWIST_SHARE = 0.7;
/** The middle of the upper arm's range, which tells a turn's two quaternions apart. */
const MID_RANGE = about(X, -40).multiply(about(Z, -70));

export function withinLimits(arm: Arm): Arm {
  const limited = (joint: keyof typeof LIMITS): number =>
    MathUtils.clamp(arm[joint], LIMITS[joint][0], LIMITS[joint][1]);
  return {
    lift: arm.lift,
    forward: arm.forward,
    upper: arm.upper,
    bend: limited("bend"),
    twist: limited("twist"),
    flex: limited("flex"),
    tilt: limited("tilt"),
    fingers: arm.fingers,
  };
}

/** Each kind of share adds up to 1. One below 0 exaggerates the others. */
export function mixArms(parts: readonly (readonly [Arm, Share])[]): Arm {
  const upper = new Quaternion(0, 0, 0, 0);
  const mixed: Arm = { lift: 0, forward: 0, upper, bend: 0, twist: 0, flex: 0, tilt: 0, fingers: [] };
  for (const [arm, share] of parts) {
    const { x, y, z, w } = arm.upper;
    const signed = arm.upper.dot(MID_RANGE) < 0 ? -share.arm : share.arm;
    upper.set(upper.x + signed * x, upper.y + signed * y, upper.z + signed * z, upper.w + signed * w);
    for (const joint of ["lift", "forward", "bend"] as const) mixed[joint] += share.arm * arm[joint];
    for (const joint of ["twist", "flex", "tilt"] as const) mixed[joint] += share.wrist * arm[joint];
    mixed.fingers = arm.fingers.map((angle, index) => (mixed.fingers[index] ?? 0) + share.fingers * angle);
  }
  upper.normalize();
  return mixed;
}

function collarTurn({ lift, forward }: Pick<Arm, "lift" | "forward">): Quaternion {
  return about(Y, -forward).multiply(about(Z, lift));
}

function wristTurn({ flex, tilt }: Arm, twist: number): Quaternion {
  return about(X, twist).multiply(about(Z, -flex)).multiply(about(Y, tilt));
}

/** The angles that turn a hand so from an untwisted forearm. Of two equal twists, the one nearer to `near`. */
export function wristAngles(
  foreArm: Quaternion,
  hand: Quaternion,
  near = 0,
): Pick<Arm, "twist" | "flex" | "tilt"> {
  const { radToDeg, euclideanModulo } = MathUtils;
  const { x, y, z } = new Euler().setFromQuaternion(foreArm.clone().invert().multiply(hand), "XZY");
  return {
    twist: near + euclideanModulo(radToDeg(x) - near + 180, 360) - 180,
    flex: radToDeg(-z),
    tilt: radToDeg(y),
  };
}

export function shoulderPlace(arm: Pick<Arm, "lift" | "forward">, chest: Frame, measures: Measures): Vector3 {
  return chest.carry(measures.clavicle.clone().applyQuaternion(collarTurn(arm)).add(measures.collar));
}

/** Where an arm's joints are in character space. */
export interface Limb {
  shoulder: Vector3;
  elbow: Vector3;
  wrist: Vector3;
  /** The axis about which the elbow bends. */
  hinge: Vector3;
  foreArm: Quaternion;
  hand: Quaternion;
}

export function limbOf(arm: Arm, chest: Frame, measures: Measures): Limb {
  const shoulder = shoulderPlace(arm, chest, measures);
  const turn = chest.turn.clone().multiply(arm.upper);
  const elbow = new Vector3(measures.upperArm, 0, 0).applyQuaternion(turn).add(shoulder);
  const hinge = new Vector3(0, -1, 0).applyQuaternion(turn);
  turn.multiply(about(Y, -arm.bend));
  const wrist = new Vector3(measures.foreArm, 0, 0).applyQuaternion(turn).add(elbow);
  return {
    shoulder,
    elbow,
    wrist,
    hinge,
    foreArm: turn,
    hand: turn.clone().multiply(wristTurn(arm, arm.twist)),
  };
}

export function armTurns(arm: Arm): Record<"Shoulder" | "Arm" | "ForeArm" | "Hand", Quaternion> {
  const collar = collarTurn(arm);
  return {
    Shoulder: collar,
    Arm: collar.clone().invert().multiply(arm.upper),
    ForeArm: about(Y, -arm.bend).multiply(about(X, FOREARM_TWIST_SHARE * arm.twist)),
    Hand: wristTurn(arm, (1 - FOREARM_TWIST_SHARE) * arm.twist),
  };
}
