// Torso, neck, arms and hands.

import { CylinderGeometry, TorusGeometry } from "three";
import { FINGERS, KNUCKLES, OUTWARD, SIDES } from "../rig";
import { LOOK } from "./look";
import { attach, limb, pebble } from "./shapes";
import { FINGER_SHAPES, FOREARM, type Skeleton, UPPER_ARM } from "./skeleton";
import { glsl, type Studio } from "./studio";

const CHEST_PLATE = /* glsl */ `
  void paint(vec3 p, inout Surface s) {
    vec2 q = abs(p.xy - vec2(0.0, -0.08)) / vec2(0.43, 0.46);
    float plate = 0.44 * (pow(pow(q.x, 2.8) + pow(q.y, 2.8), 1.0 / 2.8) - 1.0) + max(-p.z, 0.0);
    s.color *= 1.0 - 0.55 * inside(plate - 0.016);
    s.color = mix(s.color, ${glsl(LOOK.trim)} * (1.0 - 0.2 * smoothstep(-0.06, 0.0, plate)), inside(plate));
  }`;

const LAMP = /* glsl */ `
  void paint(vec3 p, inout Surface s) {
    s.color = mix(s.color, vec3(1.0, 0.82, 0.42), 0.8 * fall(0.0, 0.1, length(p.xy)));
    s.glow = 0.5;
  }`;

export function buildTrunk(bones: Skeleton, studio: Studio): void {
  const shell = studio.material({ color: LOOK.shell });
  const trim = studio.material({ color: LOOK.trim });
  const accent = studio.material({ color: LOOK.accent });
  const joint = studio.material({ color: LOOK.joint, gloss: 0.5 });
  const ring = (radius: number, thickness: number): TorusGeometry =>
    new TorusGeometry(radius, thickness, 10, 28);

  const chest = studio.material({ color: LOOK.shell, paint: CHEST_PLATE });
  attach(bones.Spine2, pebble([0.66, 0.7, 0.48], 2.5, 40), chest, [0, -0.14, 0]);
  attach(bones.Spine2, ring(0.115, 0.022), joint, [0, 0.02, 0.475]);
  attach(
    bones.Spine2,
    pebble([0.11, 0.11, 0.05], 2, 14),
    studio.material({ color: LOOK.accent, paint: LAMP }),
    [0, 0.02, 0.475],
  );
  attach(bones.Spine2, ring(0.24, 0.06).rotateX(Math.PI / 2), accent, [0, 0.55, 0]);
  attach(bones.Neck, new CylinderGeometry(0.16, 0.17, 0.44, 20), joint, [0, 0.14, 0]);
  for (const height of [0.07, 0.15])
    attach(bones.Neck, ring(0.16, 0.035).rotateX(Math.PI / 2), joint, [0, height, 0]);

  for (const side of SIDES) {
    const out = OUTWARD[side];
    const [arm, foreArm, hand] = [bones[`${side}Arm`], bones[`${side}ForeArm`], bones[`${side}Hand`]];
    attach(arm, pebble([0.215, 0.2, 0.2]), accent, [0.03 * out, 0, 0]);
    attach(arm, limb(0, UPPER_ARM * out, 0.1, 0.09, 14), joint);
    attach(arm, limb(0.29 * out, (UPPER_ARM - 0.21) * out, 0.145, 0.135), shell);
    attach(foreArm, pebble([0.135, 0.135, 0.135], 2, 16), joint);
    attach(foreArm, limb(0.16 * out, (FOREARM - 0.17) * out, 0.15, 0.17), shell);
    attach(foreArm, ring(0.125, 0.04).rotateY(Math.PI / 2), accent, [(FOREARM - 0.06) * out, 0, 0]);
    attach(hand, pebble([0.1, 0.1, 0.1], 2, 12), joint);
    attach(hand, pebble([0.2, 0.105, 0.215], 2.5), trim, [0.2 * out, 0, 0]);
    for (const finger of FINGERS) {
      for (const knuckle of KNUCKLES) {
        const radius = (finger === "Thumb" ? 0.072 : 0.064) - 0.002 * knuckle;
        const length = FINGER_SHAPES[finger].bone * (knuckle === 3 ? 0.6 : 1);
        attach(
          bones[`${side}Hand${finger}${knuckle}`],
          limb(0, length * out, radius, radius - 0.003, 10),
          trim,
        );
      }
    }
  }
}
