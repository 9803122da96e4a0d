// What the camera takes in, worked out from a character's measurements.

import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Build, Setting } from "./rig";
import { seatDrop, tableFor } from "./seat";

/** `wide` has room for gestures, `close` is head and shoulders (and at a table the chest), and `face` is the head alone. */
export type ShotSize = "wide" | "close" | "face";

/** What must be in the picture, as measured in the plane z = 0. */
export interface Shot {
  camera: Vector3;
  width: number;
  bottom: number;
  top: number;
}

/** On a phone the face needs the room more than the hands do. */
const PHONE_BELOW = 500;
/** In arm's lengths. From nearer, a hand held out would loom, and a lean would break eye contact. */
const CAMERA_DISTANCE = 5.5;
/** In arm's lengths beside each shoulder. Any more shrinks a human's face, since the width limits that picture. */
const ROOM_AT_TABLE = 0.58;
/** In arm's lengths below the shoulders. It takes in most gestures, and leaves a phone a face whose gaze can be read. */
const CHEST_AT_TABLE = 0.45;
/** In arm's lengths. A lean brings the hands nearer, and so lower in the picture. */
const ROOM_BELOW_HANDS = 0.16;
/** The hips sink by less than this in a shift of weight, which must not move the camera. */
const STEADY_WITHIN = 0.03;

/** Goes by the window and not the canvas, so that every laptop and tablet shows the same stimulus. */
export function shotSize(width: number, height: number): ShotSize {
  return Math.min(width, height) < PHONE_BELOW ? "close" : "wide";
}

/** `hips` is the pose's. The camera sinks with a character that sits down in the open, to stay level with its eyes. */
export function shotFor(build: Build, setting: Setting, size: ShotSize, hips: Vector3): Shot {
  const { joints, skull, marks } = build;
  const drop = setting === "table" ? seatDrop(build) : Math.max(0, -hips.y - STEADY_WITHIN);
  const arm = joints.LeftArm.distanceTo(joints.LeftHand);
  const camera = new Vector3(0, joints.LeftEye.y - drop, CAMERA_DISTANCE * arm);
  const [crown, chin] = [skull.centre.y + skull.radii.y - drop, marks.chin.y - drop];
  const head = crown - chin;

  if (size === "face")
    return { camera, width: 2.5 * skull.radii.x, bottom: chin - 0.15 * head, top: crown + 0.25 * head };
  const top = crown + 0.3 * head;
  if (size === "close") {
    const below = setting === "table" ? CHEST_AT_TABLE : 0.12;
    return { camera, width: 3.3 * skull.radii.x, bottom: joints.LeftArm.y - drop - below * arm, top };
  }

  if (setting === "open") {
    const width = 2.2 * arm;
    const hangingFingers = joints.LeftArm.y - joints.LeftArm.distanceTo(build.fingertips.Left.Middle);
    // The picture sinks less than the camera: far enough to show the lap, and not the lack of a seat.
    const sunk = 0.35 * drop;
    return { camera, width, bottom: hangingFingers - ROOM_BELOW_HANDS * arm - sunk, top: top + drop - sunk };
  }
  // The table's far edge is nearer to the camera than the character is, and so lies lower in the picture.
  const table = tableFor(build);
  const bottom = MathUtils.lerp(camera.y, table.y - 0.03 * arm, camera.z / (camera.z - table.far));
  return { camera, width: 2 * (joints.LeftArm.x + ROOM_AT_TABLE * arm), bottom, top };
}

/** Head and shoulders of a standing character. Every head comes out the same height, and in the same place. */
export function portraitShot(build: Build, aspect: number): Shot {
  const { skull, marks } = build;
  const crown = skull.centre.y + skull.radii.y;
  const head = crown - marks.chin.y;
  const [bottom, top] = [marks.chin.y - 0.68 * head, crown + 0.27 * head];
  const { camera } = shotFor(build, "open", "close", new Vector3());
  return { camera, width: aspect * (top - bottom), bottom, top };
}

/**
 * A camera that fits the shot to the canvas, with spare room above it or at its sides. The lens is shifted and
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
