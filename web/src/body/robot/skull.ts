// The shape of the head, which the features sit on. Its centre is the origin, and the face is toward +z.

import { Vector3, type Vector3Tuple } from "three";

export const SKULL: { radii: Vector3Tuple; squareness: number } = { radii: [1, 0.87, 0.8], squareness: 2.7 };
export const EYE = { x: 0.385, y: -0.02, width: 0.255, height: 0.29, depth: 0.1 };

/** The point of the face that lies at (x, y) when seen from the front, raised by `lift`. */
export function onFace(x: number, y: number, lift = 0): Vector3 {
  const { radii, squareness } = SKULL;
  const rest = 1 - Math.abs(x / radii[0]) ** squareness - Math.abs(y / radii[1]) ** squareness;
  return new Vector3(x, y, radii[2] * Math.max(rest, 0) ** (1 / squareness) + lift);
}
