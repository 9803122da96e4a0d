// An eyeball that turns in a flattened socket, so that a large eye does not bulge, under a shell of lids.

import { Group, type Object3D, Quaternion, SphereGeometry, Vector2, Vector3 } from "three";
import { type BodySide, type HalfFace, OUTWARD } from "../rig";
import { lidShape } from "./features";
import { FACE_GLOW, LOOK } from "./look";
import { attach } from "./shapes";
import { EYE, onFace } from "./skull";
import { glsl, type Studio } from "./studio";

/** Radians. Parallel eyes this far apart seem to stare through the viewer. */
const CONVERGENCE = 0.06;

const EYEBALL = /* glsl */ `
  uniform vec2 glint;
  void paint(vec3 p, inout Surface s) {
    p = normalize(p);
    float r = length(p.xy) + max(-2.0 * p.z, 0.0);
    vec3 iris = ${glsl(LOOK.iris)} * mix(1.25, 0.22, smoothstep(-0.55, 0.45, p.y));
    iris += vec3(0.1, 0.3, 0.2) * fall(0.0, 0.4, length(p.xy - vec2(0.12, -0.56)));
    iris = mix(iris, ${glsl(LOOK.line)} * 0.8, smoothstep(0.62, 0.73, r));
    s.color = mix(s.color, iris, inside(r - 0.72));
    s.color = mix(s.color, vec3(0.004, 0.008, 0.009), inside(r - 0.47));
    float catchlight = inside(length(p.xy - glint - vec2(-0.25, 0.27)) - 0.17)
      + 0.7 * inside(length(p.xy - glint - vec2(0.27, -0.25)) - 0.075);
    s.color = mix(s.color, vec3(1.0), catchlight);
    s.glow = max(0.85, catchlight);
  }`;

const LIDS = /* glsl */ `
  uniform vec3 upper, lower, cheekNormal;
  uniform float outward;
  void paint(vec3 p, inout Surface s) {
    float x = p.x * outward, r = length(p.xy);
    vec3 powers = vec3(1.0, x, x * x);
    float aboveUpper = p.y - dot(upper, powers), belowLower = dot(lower, powers) - p.y;
    // A smooth maximum rounds the corners where the lids meet the socket.
    float lids = max(aboveUpper, belowLower), corner = max(0.16 - abs(lids - r + 0.95), 0.0);
    float opening = max(lids, r - 0.95) + corner * corner / 0.64;
    float pixel = fwidth(p.y) + 1e-5;
    float lash = coverage(max(abs(aboveUpper - 0.02) - 0.07 + 0.04 * x * x, r - 0.96), pixel);
    float ink = max(lash, 0.9 * coverage(abs(opening) - 0.016 - 0.026 * smoothstep(-0.6, 0.5, p.y), 1.3 * pixel));
    float cover = max(1.0 - inside(opening), ink);
    float shadow = 0.26 * smoothstep(-0.35, 0.0, aboveUpper) + 0.07 * smoothstep(0.6, 1.0, r);
    s.color = mix(${glsl(LOOK.face)}, s.color, smoothstep(-0.1, 0.1, aboveUpper));
    s.color = mix(${glsl(LOOK.line)}, s.color, cover * (1.0 - ink));
    s.alpha = mix(shadow, 1.0, cover);
    s.gloss *= cover * (1.0 - ink);
    s.glow = ${FACE_GLOW};
    // The lower lid is lit like the cheek that pushes it up, or it would read as a bag under the eye.
    s.normal = mix(cheekNormal, s.normal, 0.6 * smoothstep(-0.1, 0.3, aboveUpper));
  }`;

/** Moves `bone` into a socket on the skull, and returns the function that updates lids and catchlight. */
export function buildEye(
  skull: Object3D,
  bone: Object3D,
  side: BodySide,
  studio: Studio,
): (half: HalfFace) => void {
  const out = OUTWARD[side];
  const x = EYE.x * out;
  const [before, after] = [onFace(x - EYE.width, EYE.y), onFace(x + EYE.width, EYE.y)];
  const socket = new Group();
  // Sheared along the face, not turned with it, so that both eyes still look straight ahead.
  socket.matrixAutoUpdate = false;
  socket.matrix
    .makeBasis(
      after.clone().sub(before).divideScalar(2),
      new Vector3(0, EYE.height, 0),
      new Vector3(0, 0, EYE.depth),
    )
    .setPosition(x, EYE.y, (before.z + after.z) / 2 - 0.005);
  skull.add(socket.add(bone));

  const glint = { value: new Vector2() };
  const eyeball = studio.material({
    color: "#ffffff",
    gloss: 0.15,
    paint: EYEBALL,
    uniforms: { glint },
    shaded: false,
  });
  attach(bone, new SphereGeometry(0.97, 24, 16), eyeball).rotation.y = -CONVERGENCE * out;

  const [upper, lower] = [{ value: new Vector3() }, { value: new Vector3() }];
  const cheekNormal = { value: new Vector3() };
  const uniforms = { upper, lower, cheekNormal, outward: { value: out } };
  const lids = studio.material({
    color: LOOK.lid,
    gloss: 0.5,
    paint: LIDS,
    uniforms,
    shaded: false,
    transparent: true,
  });
  attach(socket, new SphereGeometry(1.02, 24, 16), lids);

  return (half) => {
    const shape = lidShape(half);
    upper.value.copy(shape.upper);
    lower.value.copy(shape.lower);
    cheekNormal.value
      .set(0.17 * out, -0.08, 1)
      .normalize()
      .applyQuaternion(skull.getWorldQuaternion(new Quaternion()));
    // A reflection lags behind the eye that it lies on.
    const sight = new Vector3(0, 0, 1).applyQuaternion(bone.quaternion);
    glint.value.set(sight.x, sight.y).multiplyScalar(-0.3);
  };
}
