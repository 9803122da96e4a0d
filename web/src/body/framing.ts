import { PerspectiveCamera } from "three";
import type { Shot, ShotSize } from "./rig";

/** On a phone the face needs the room more than the hands do. */
const PHONE_BELOW = 500;

/** Goes by the window and not the canvas, so that every laptop and tablet shows the same stimulus. */
export function shotSize(width: number, height: number): ShotSize {
  return Math.min(width, height) < PHONE_BELOW ? "close" : "wide";
}

/**
 * A camera that fits the shot to the canvas, with the table on its bottom edge. The lens is shifted and
 * never tilted, so the camera stays level with the eyes.
 */
export function cameraFor(shot: Shot, width: number, height: number): PerspectiveCamera {
  const distance = shot.camera.z;
  const pixels = Math.min(width / shot.width, height / (shot.top - shot.bottom));
  const below = (shot.camera.y - shot.bottom) * pixels;
  const fov = (2 * Math.atan(below / pixels / distance) * 180) / Math.PI;
  const camera = new PerspectiveCamera(fov, 1, distance / 2, distance * 2);
  camera.position.copy(shot.camera);
  camera.setViewOffset(width, 2 * below, 0, 2 * below - height, width, height);
  return camera;
}
