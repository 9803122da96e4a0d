// The pale front of the head, with the cheeks and the mouth. The mouth is drawn from its outline pixel by
// pixel, which keeps it crisp at any size.

import { type Material, Vector2, Vector4 } from "three";
import { AU, type Pose } from "../rig";
import { MOUTH_POINTS, MOUTH_Y, mouthShape } from "./features";
import { LOOK } from "./look";
import { EYE } from "./skull";
import { glsl, type Studio } from "./studio";

/** A superellipse on the front of the skull. */
export const PLATE = { y: -0.035, width: 0.85, height: 0.715, squareness: 2.9 };

const PAINT = /* glsl */ `
  uniform vec2 outline[${MOUTH_POINTS}];
  uniform vec4 lips;   // top, bottom, half the width, how hard they press
  uniform vec4 within; // upper teeth, lower teeth, tongue, its tip
  uniform vec2 cheeks; // left, right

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
    float bow = 0.35 * (0.5 * (outline[0].y + outline[${MOUTH_POINTS / 2}].y) - top) * x * x;

    vec3 cavity = ${glsl(LOOK.mouth)};
    float tongue = p.y - (bottom + (top - bottom) * within.z * (1.0 - 1.5 * x * x));
    cavity = mix(cavity, ${glsl(LOOK.tongue)}, fall(-pixel, pixel, tongue));
    float teeth = min(top + bow - 0.065 * within.x - p.y + 0.02 * fall(0.0, 0.2, within.x),
      p.y - bottom - 0.058 * within.y + 0.02 * fall(0.0, 0.2, within.y));
    cavity = mix(cavity, vec3(0.97), fall(-pixel, pixel, teeth));
    cavity = mix(cavity, ${glsl(LOOK.line)}, smoothstep(-pixel, pixel, d + 0.003));

    float underLip = fall(0.0, 0.022, abs(p.y - bottom + 0.06 - 0.03 * x * x)) * fall(0.15, 0.6, abs(x));
    s.color *= 1.0 - vec3(0.2, 0.26, 0.3) * (0.5 * fall(0.01, 0.06, d) + underLip * (0.3 + lips.w));
    float mouth = fall(-pixel, pixel, d - 0.015 - 0.005 * lips.w);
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

    s.color = ${glsl(LOOK.face)} * (1.0 - vec3(0.2, 0.24, 0.28) * smoothstep(0.55, 1.0, rim));
    s.gloss = 0.5;
    s.glow = 0.3;
    vec2 mirrored = vec2(abs(p.x), p.y);
    float socket = length((mirrored - vec2(${EYE.x}, ${EYE.y + 0.015})) / vec2(${EYE.width}, ${EYE.height}));
    s.color *= 1.0 - vec3(0.14, 0.18, 0.22) * fall(0.9, 1.3, socket);
    float cheek = p.x > 0.0 ? cheeks.x : cheeks.y;
    float blush = fall(0.2, 1.0, length((mirrored - vec2(0.55, -0.36 + 0.04 * cheek)) / vec2(0.18, 0.12)));
    s.color = mix(s.color, ${glsl(LOOK.blush)}, blush * (0.45 + 0.4 * cheek));
    if (abs(p.x) < 0.48 && p.y < ${MOUTH_Y + 0.24}) paintMouth(p.xy, pixel, s);
  }`;

export function createFaceplate(studio: Studio): { material: Material; show(pose: Pose): void } {
  const outline = { value: Array.from({ length: MOUTH_POINTS }, () => new Vector2()) };
  const [lips, within, cheeks] = [
    { value: new Vector4() },
    { value: new Vector4() },
    { value: new Vector2() },
  ];
  const uniforms = { outline, lips, within, cheeks };
  return {
    material: studio.material({ color: LOOK.shell, paint: PAINT, uniforms, shaded: false }),
    show({ face, visemes }) {
      const mouth = mouthShape(face, visemes);
      outline.value = mouth.outline;
      lips.value.set(mouth.top, mouth.bottom, mouth.width, mouth.press);
      within.value.set(mouth.upperTeeth, mouth.lowerTeeth, mouth.tongue, mouth.tongueTip);
      cheeks.value.set(face.Left[AU.cheekRaiser], face.Right[AU.cheekRaiser]);
    },
  };
}
