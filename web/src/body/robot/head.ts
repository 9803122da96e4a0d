import { CatmullRomCurve3, type Object3D, QuadraticBezierCurve3, TubeGeometry, Vector3 } from "three";
import { OUTWARD, type Pose, SIDES } from "../rig";
import { buildBrow } from "./brow";
import { buildEye } from "./eye";
import { createFaceplate, PLATE } from "./faceplate";
import { LOOK } from "./look";
import { attach, pebble } from "./shapes";
import type { Skeleton } from "./skeleton";
import { onFace, SKULL } from "./skull";
import type { Studio } from "./studio";

function plateRim(): TubeGeometry {
  const points = Array.from({ length: 48 }, (_, index) => {
    const angle = (2 * Math.PI * index) / 48;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const norm =
      (Math.abs(x) ** PLATE.squareness + Math.abs(y) ** PLATE.squareness) ** (1 / PLATE.squareness);
    return onFace((PLATE.width * x) / norm, PLATE.y + (PLATE.height * y) / norm, -0.012);
  });
  return new TubeGeometry(new CatmullRomCurve3(points, true), 80, 0.036, 10, true);
}

/** Returns the skull, and the function that shows a pose's face on it. */
export function buildHead(bones: Skeleton, studio: Studio): { skull: Object3D; show(pose: Pose): void } {
  const plain = (color: string, gloss = 1): ReturnType<Studio["material"]> =>
    studio.material({ color, gloss, shaded: false });
  const [shell, trim, accent, dark] = [
    plain(LOOK.shell),
    plain(LOOK.trim),
    plain(LOOK.accent),
    plain(LOOK.joint, 0.4),
  ];
  const faceplate = createFaceplate(studio);
  const skull = attach(
    bones.Head,
    pebble(SKULL.radii, SKULL.squareness, 64),
    faceplate.material,
    [0, 0.73, 0.04],
  );
  attach(skull, plateRim(), shell);

  const [foot, tip] = [new Vector3(0.1, 0.85, 0), new Vector3(0.27, 1.15, 0)];
  const stalk = new QuadraticBezierCurve3(foot, new Vector3(0.1, 1.06, 0), tip);
  attach(skull, pebble([0.15, 0.06, 0.15]), trim, [foot.x, 0.87, 0]);
  attach(skull, new TubeGeometry(stalk, 8, 0.022, 8), dark);
  attach(skull, pebble([0.09, 0.09, 0.09]), accent, tip.toArray());

  const halves = SIDES.map((side) => {
    attach(skull, pebble([0.12, 0.3, 0.3], 2.3), trim, [0.99 * OUTWARD[side], -0.04, 0]);
    attach(skull, pebble([0.1, 0.2, 0.2], 2.2), accent, [1.08 * OUTWARD[side], -0.04, 0]);
    return {
      side,
      eye: buildEye(skull, bones[`${side}Eye`], side, studio),
      brow: buildBrow(skull, side, dark),
    };
  });

  return {
    skull,
    show(pose) {
      faceplate.show(pose);
      for (const { side, eye, brow } of halves) {
        eye(pose.face[side]);
        brow(pose.face[side]);
      }
    },
  };
}
