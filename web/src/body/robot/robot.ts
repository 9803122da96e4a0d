// The built-in character.

import { Group, type Object3D, Vector3 } from "three";
import { restPose, type Rig, SIDES } from "../rig";
import { buildHead } from "./head";
import { sit } from "./posture";
import { createSkeleton } from "./skeleton";
import { createStudio } from "./studio";
import { createTable } from "./table";
import { buildTrunk } from "./trunk";

export function createRobot(): Rig {
  const studio = createStudio();
  const bones = createSkeleton();
  const head = buildHead(bones, studio);
  buildTrunk(bones, studio);
  sit(bones, restPose().bones);
  const table = createTable(studio, bones.LeftEye.getWorldPosition(new Vector3()).y);

  const casters: [from: Object3D, to: Object3D, radius: number][] = [
    [head.skull, head.skull, 0.8],
    [bones.Spine1, bones.Spine2, 0.46],
  ];
  for (const side of SIDES) {
    casters.push(
      [bones[`${side}ForeArm`], bones[`${side}Hand`], 0.15],
      [bones[`${side}Hand`], bones[`${side}HandIndex2`], 0.12],
      [bones[`${side}HandPinky2`], bones[`${side}HandIndex3`], 0.08],
    );
  }

  return {
    root: new Group().add(bones.Hips, table.mesh),
    bones,
    frame: table.frame,
    apply(pose) {
      sit(bones, pose.bones);
      head.show(pose);
      casters.forEach(([from, to, radius], index) => {
        studio.castShadow(
          index,
          from.getWorldPosition(new Vector3()),
          to.getWorldPosition(new Vector3()),
          radius,
        );
      });
    },
  };
}
