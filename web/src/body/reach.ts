// Two-bone inverse kinematics for an arm.

import { MathUtils, type Object3D, Quaternion, Vector3 } from "three";

function worldPosition(bone: Object3D): Vector3 {
  return bone.getWorldPosition(new Vector3());
}

export function setWorldRotation(bone: Object3D, rotation: Quaternion): void {
  const parent = bone.parent?.getWorldQuaternion(new Quaternion()) ?? new Quaternion();
  bone.quaternion.copy(parent.invert().multiply(rotation));
}

/** Swings `bone` so that its child lies toward `target`. */
function aim(bone: Object3D, child: Object3D, target: Vector3): void {
  const wanted = bone.worldToLocal(target.clone()).normalize();
  bone.quaternion.multiply(new Quaternion().setFromUnitVectors(child.position.clone().normalize(), wanted));
}

/** Puts the wrist on `target`, or as near as the arm reaches, with the elbow bent toward `elbowHint`. */
export function reach(
  arm: Object3D,
  foreArm: Object3D,
  hand: Object3D,
  target: Vector3,
  elbowHint: Vector3,
): void {
  const shoulder = worldPosition(arm);
  const [upper, lower] = [foreArm.position.length(), hand.position.length()];
  const along = target.clone().sub(shoulder).normalize();
  const span = MathUtils.clamp(shoulder.distanceTo(target), Math.abs(upper - lower), upper + lower);
  const toElbow = (upper ** 2 - lower ** 2 + span ** 2) / (2 * span);
  const bend = elbowHint.clone().sub(shoulder).projectOnPlane(along);
  bend.setLength(Math.sqrt(Math.max(0, upper ** 2 - toElbow ** 2)));
  aim(arm, foreArm, shoulder.addScaledVector(along, toElbow).add(bend));
  aim(foreArm, hand, target);
}
