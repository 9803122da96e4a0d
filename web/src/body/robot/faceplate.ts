// The pale front of the head, with the cheeks and the mouth. The mouth is drawn from its outline pixel by
// pixel, which keeps it crisp at any size.

import { type Material, Vector2, Vector4 } from "three";
import { AU, type Pose } from "../rig";
import { MOUTH_POINTS, MOUTH_Y, mouthShape } from "./features";
import { FACE_GLOW, LOOK } from "./look";
import { EYE } from "./skull";
import { glsl, type Studio } from "./studio";

/** A superellipse on the front of the skull. */
export const PLATE = { y: -0.035, width: 0.85, height: 0.715, squareness: 2.9 };

const PAINT = /* glsl */ `
  uniform vec2 outline[${MOUTH_POINTS}];
  uniform vec4 lips;   // top, bottom, half the width, how hard they press
  uniform vec4 within; // upper teeth, lower teeth, tongue, its tip
  uniform vec2 cheeks, dimples; // left, right

  float fromMouth(vec2 p) {
    float nearest = 1.0, side = 1.0;
    vec2 a = outline[${MOUTH_POINTS - 1}];
    for (int i = 0; i < ${MOUTH_POINTS}; i++) {
      vec2 b = outline[i], edge = b - a, to = p - a;
      vec2 gap = to - edge * clamp(dot(to, edge) / dot(edge, edge), 0.0, 1.0);
      nearest = min(nearest, dot(gap, gap));
      if ((a.y > p.y) != (b.y > p.y) && to.x < edge.x * to.y / edge.y) side = -side;
      a = b;
    }
    return side * sqrt(nearest);
  }

  void paintMouth(vec2 p, float pixel, inout Surface s) {
    float d = fromMouth(p), top = lips.x, bottom = lips.y;
    float x = (p.x - 0.5 * (outline[0].x + outline[${MOUTH_POINTS / 2}].x)) / lips.z;
    float bow = 0.2 * max(0.5 * (outline[0].y + outline[${MOUTH_POINTS / 2}].y) - top, 0.0) * x * x;

    vec3 cavity = ${glsl(LOOK.mouth)};
    float tongue = p.y - (bottom + (top - bottom) * within.z * (1.0 - 1.5 * x * x));
    cavity = mix(cavity, ${glsl(LOOK.tongue)}, fall(-pixel, pixel, tongue));
    float teeth = min(top + bow - 0.065 * within.x - p.y + 0.02 * fall(0.0, 0.2, within.x),
      p.y - bottom - 0.058 * within.y + 0.02 * fall(0.0, 0.2, within.y));
    cavity = mix(cavity, vec3(0.97), fall(-pixel, pixel, teeth));
    cavity = mix(cavity, ${glsl(LOOK.line)}, smoothstep(-2.0 * pixel, 0.0, d - 0.002 * smoothstep(0.0, 0.04, top - bottom)));

    float underLip = fall(0.0, 0.022, abs(p.y - bottom + 0.06 - 0.03 * x * x)) * fall(0.15, 0.6, abs(x));
    s.color *= 1.0 - vec3(0.2, 0.26, 0.3) * (0.3 * fall(0.01, 0.06, d) + underLip * (0.3 + lips.w));
    vec2 corner = p.x > 0.0 ? outline[0] : outline[${MOUTH_POINTS / 2}];
    vec2 fromCorner = (p - corner) * vec2(sign(p.x), 1.0);
    float dimple = p.x > 0.0 ? dimples.x : dimples.y;
    float crease = max(abs(length(fromCorner + vec2(0.06, 0.045)) - 0.085) - 0.012, length(fromCorner) - 0.06 * dimple);
    float mouth = coverage(min(d - 0.015 - 0.005 * lips.w, crease), 2.0 * pixel);
    s.color = mix(s.color, cavity, mouth);
    float tip = length(vec2(x * lips.z / 2.0, p.y - bottom - 0.022)) - 0.046 * within.w + 0.002;
    s.color = mix(s.color, ${glsl(LOOK.tongue)}, fall(-pixel, pixel, tip) * smoothstep(0.2, 0.6, within.w));
    s.gloss *= 1.0 - mouth;
    s.glow = mix(s.glow, 0.8, mouth);
  }

  void paint(vec3 p, inout Surface s) {
    float pixel = 0.6 * length(vec2(dFdx(p.x), dFdy(p.x)));
    vec2 q = pow(abs(p.xy - vec2(0.0, ${PLATE.y})) / vec2(${PLATE.width}, ${PLATE.height}), vec2(${PLATE.squareness}));
    float rim = q.x + q.y;
    if (p.z < 0.0 || rim > 1.0) return;

    s.color = ${glsl(LOOK.face)} * (1.0 - vec3(0.12, 0.19, 0.26) * smoothstep(0.55, 1.0, rim));
    s.gloss = 0.5;
    s.glow = ${FACE_GLOW};
    vec2 mirrored = vec2(abs(p.x), p.y);
    float socket = length((mirrored - vec2(${EYE.x}, ${EYE.y + 0.015})) / vec2(${EYE.width}, ${EYE.height}));
    s.color *= 1.0 - vec3(0.1, 0.14, 0.18) * fall(0.9, 1.25, socket) * smoothstep(-0.1, 0.2, p.y);
    float cheek = p.x > 0.0 ? cheeks.x : cheeks.y;
    float blush = fall(0.2, 1.0, length((mirrored - vec2(0.56, -0.39 + 0.02 * cheek)) / vec2(0.19, 0.115)));
    s.color = mix(s.color, ${glsl(LOOK.blush)}, blush * (0.45 + 0.3 * cheek));
    if (abs(p.x) < 0.54 && p.y < ${MOUTH_Y + 0.24}) paintMouth(p.xy, pixel, s);
  }`;

export function createFaceplate(studio: Studio): { material: Material; show(pose: Pose): void } {
  const outline = { value: Array.from({ length: MOUTH_POINTS }, () => new Vector2()) };
  const [lips, within, cheeks] = [
    { value: new Vector4() },
    { value: new Vector4() },
    { value: new Vector2() },
  ];
  const dimples = { value: new Vector2() };
  const uniforms = { outline, lips, within, cheeks, dimples };
  return {
    material: studio.material({ color: LOOK.shell, paint: PAINT, uniforms, shaded: false }),
    show({ face, visemes }) {
      const mouth = mouthShape(face, visemes);
      outline.value = mouth.outline;
      lips.value.set(mouth.top, mouth.bottom, mouth.width, mouth.press);
      within.value.set(mouth.upperTeeth, mouth.lowerTeeth, mouth.tongue, mouth.tongueTip);
      dimples.value.set(face.Left[AU.dimpler], face.Right[AU.dimpler]);
      cheeks.value.set(face.Left[AU.cheekRaiser], face.Right[AU.cheekRaiser]);
    },
  };
}
