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
  return new TubeGeometry(new CatmullRomCurve3(points, true), 64, 0.036, 8, true);
}

/** Returns the skull, and the function that shows a pose's face on it. */
export function buildHead(bones: Skeleton, studio: Studio): { skull: Object3D; show(pose: Pose): void } {
  const plain = (color: string, gloss = 1): ReturnType<Studio["material"]> =>
    studio.material({ color, gloss, shaded: false });
  const [shell, brows, accent, dark] = [
    plain(LOOK.shell),
    plain(LOOK.brow, 0.3),
    plain(LOOK.accent),
    plain(LOOK.joint, 0.4),
  ];
  const faceplate = createFaceplate(studio);
  const skull = attach(
    bones.Head,
    pebble(SKULL.radii, SKULL.squareness, 56),
    faceplate.material,
    [0, 0.66, 0.04],
  );
  attach(skull, plateRim(), shell);

  const [foot, tip] = [new Vector3(0.1, 0.85, 0), new Vector3(0.27, 1.09, 0)];
  const stalk = new QuadraticBezierCurve3(foot, new Vector3(0.1, 1.03, 0), tip);
  attach(skull, pebble([0.13, 0.06, 0.13]), dark, [foot.x, 0.87, 0]);
  attach(skull, new TubeGeometry(stalk, 8, 0.022, 8), dark);
  attach(skull, pebble([0.09, 0.09, 0.09]), accent, tip.toArray());

  const halves = SIDES.map((side) => {
    attach(skull, pebble([0.1, 0.29, 0.29], 2.5, 28), dark, [0.96 * OUTWARD[side], -0.04, 0]);
    attach(skull, pebble([0.12, 0.24, 0.24], 2.3, 28), accent, [1.04 * OUTWARD[side], -0.04, 0]);
    return {
      side,
      eye: buildEye(skull, bones[`${side}Eye`], side, studio),
      brow: buildBrow(skull, side, brows),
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
