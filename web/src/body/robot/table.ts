// The table that the robot sits at, which also gives the picture its bottom edge.

import { Mesh, type Object3D, Vector3 } from "three";

import type { Shot, ShotSize } from "../rig";
import { LOOK } from "./look";
import { slab } from "./shapes";
import type { Studio } from "./studio";

const CAMERA_DISTANCE = 10;
const [WIDTH, THICKNESS, DEPTH, CORNER] = [3.2, 0.15, 1.7, 0.45];

/** For a close-up a smaller table comes up to the chest and hides the arms. */
const SETTINGS: Record<
  ShotSize,
  { top: number; back: number; scale: [number, number, number]; headroom: number }
> = {
  wide: { top: 0, back: 0.1, scale: [1, 1, 1], headroom: 3.36 },
  close: { top: 0.86, back: 0.62, scale: [0.74, 0.8, 0.4], headroom: 3.34 },
};

const GRAIN = /* glsl */ `
  void paint(vec3 p, inout Surface s) {
    float wave = 16.0 * (p.z + 2.0 * p.y) + 1.4 * sin(1.3 * p.x + 3.0 * p.z);
    s.color *= 1.0 + 0.03 * sin(wave) + 0.02 * sin(2.3 * wave + p.x);
  }`;

export function createTable(
  studio: Studio,
  eyeLevel: number,
): { mesh: Object3D; frame(size: ShotSize): Shot } {
  const mesh = new Mesh(
    slab(WIDTH, THICKNESS, DEPTH, CORNER),
    studio.material({ color: LOOK.table, gloss: 0.3, paint: GRAIN }),
  );
  return {
    mesh,
    frame(size) {
      const { top, back, scale, headroom } = SETTINGS[size];
      const [width, thickness, depth] = [WIDTH * scale[0], THICKNESS * scale[1], DEPTH * scale[2]];
      mesh.scale.set(...scale);
      mesh.position.set(0, top - thickness / 2, back + depth / 2);
      const nearness = CAMERA_DISTANCE / (CAMERA_DISTANCE - back - depth);
      return {
        camera: new Vector3(0, eyeLevel, CAMERA_DISTANCE),
        width: width * nearness,
        bottom: eyeLevel - (eyeLevel - top + thickness - 0.02) * nearness,
        top: headroom,
      };
    },
  };
}
