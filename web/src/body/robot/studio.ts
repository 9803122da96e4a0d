// Soft studio light in one small shader. Environment and shadow maps would cost phones and software WebGL
// far more, so the softboxes are formulas and the shadows come from a few capsules, vertex by vertex.

import { Color, type IUniform, ShaderMaterial, Vector3, Vector4 } from "three";

const SHADOW_CASTERS = 8;

export interface Finish {
  color: string;
  /** From 0, matt, to 1. */
  gloss?: number;
  /** GLSL that defines `void paint(vec3 p, inout Surface s)`, where `p` is the point in the mesh's own space. */
  paint?: string;
  uniforms?: Record<string, IUniform>;
  /** Whether other parts shade this one. */
  shaded?: boolean;
}

export interface Studio {
  material(finish: Finish): ShaderMaterial;
  /** Places one of the capsules that cast soft shadows, in world space. */
  castShadow(index: number, from: Vector3, to: Vector3, radius: number): void;
}

const VERTEX = /* glsl */ `
  varying vec3 vLocal, vWorld, vNormal;
  varying float vOpen;
  uniform vec4 casterFrom[${SHADOW_CASTERS}];
  uniform vec3 casterTo[${SHADOW_CASTERS}];

  float openness(vec3 n) {
    float open = 1.0;
    for (int i = 0; i < ${SHADOW_CASTERS}; i++) {
      vec3 from = casterFrom[i].xyz, axis = casterTo[i] - from;
      vec3 toward = from + axis * clamp(dot(vWorld - from, axis) / (dot(axis, axis) + 1e-7), 0.0, 1.0) - vWorld;
      float cover = min(casterFrom[i].w * casterFrom[i].w / dot(toward, toward), 1.0);
      open *= 1.0 - 0.85 * cover * max(dot(n, normalize(toward)), 0.0);
    }
    return open;
  }

  void main() {
    vLocal = position;
    vWorld = (modelMatrix * vec4(position, 1.0)).xyz;
    vNormal = (normalMatrix * normal) * mat3(viewMatrix);
    vOpen = SHADED ? openness(normalize(vNormal)) : 1.0;
    gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
  }`;

const PRELUDE = /* glsl */ `
  varying vec3 vLocal, vWorld, vNormal;
  varying float vOpen;
  uniform vec3 color;
  uniform float gloss;

  // glow is the share of the colour that ignores the light.
  struct Surface { vec3 color; vec3 normal; float gloss; float glow; };

  // 1 where the signed distance is negative, fading over the blur. Colours mix in linear light, where an
  // even fade would make thin dark lines look ragged.
  float coverage(float d, float blur) { float bare = clamp(0.5 + d / blur, 0.0, 1.0); return 1.0 - bare * bare; }
  float inside(float d) { return coverage(d, max(fwidth(d), 1e-5)); }
  float fall(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }`;

const LIGHTING = /* glsl */ `
  const vec3 KEY = vec3(-0.45, 0.62, 0.64);
  const vec3 KICKER = vec3(0.86, 0.36, -0.36);

  void main() {
    Surface s = Surface(color, normalize(vNormal), gloss, 0.0);
    paint(vLocal, s);
    vec3 n = normalize(s.normal), view = normalize(cameraPosition - vWorld), mirror = reflect(-view, n);
    float open = clamp(vOpen, 0.0, 1.0);
    float edge = pow(1.0 - clamp(dot(n, view), 0.0, 1.0), 3.0);

    vec3 room = mix(vec3(0.42, 0.33, 0.26), vec3(0.42, 0.45, 0.48), 0.5 + 0.5 * n.y);
    vec3 key = vec3(0.66, 0.63, 0.58) * smoothstep(-0.35, 1.05, dot(n, KEY));
    vec3 kicker = vec3(0.26, 0.29, 0.31) * smoothstep(0.1, 1.0, dot(n, KICKER));
    vec3 lit = s.color * (room + key + kicker) * mix(vec3(0.2, 0.15, 0.12), vec3(1.0), open);

    float shine = 0.19 * smoothstep(0.9, 0.985, dot(mirror, KEY)) + 0.07 * smoothstep(0.3, 1.0, dot(mirror, KEY))
      + 0.13 * smoothstep(0.72, 0.95, dot(mirror, KICKER)) + 0.1 * edge;
    lit += (1.0 - min(lit, 1.0)) * shine * s.gloss * open;

    gl_FragColor = vec4(mix(lit, s.color, s.glow), 1.0);
    #include <colorspace_fragment>
  }`;

/** A colour as a GLSL constant in linear light. */
export function glsl(color: string): string {
  const channels = new Color(color).toArray().map((channel) => channel.toFixed(4));
  return `vec3(${channels.join(", ")})`;
}

export function createStudio(): Studio {
  const casterFrom = { value: Array.from({ length: SHADOW_CASTERS }, () => new Vector4()) };
  const casterTo = { value: Array.from({ length: SHADOW_CASTERS }, () => new Vector3()) };
  return {
    material: ({ color, gloss = 1, paint, uniforms, shaded = true }) =>
      new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: [PRELUDE, paint ?? "void paint(vec3 p, inout Surface s) {}", LIGHTING].join("\n"),
        uniforms: {
          color: { value: new Color(color) },
          gloss: { value: gloss },
          casterFrom,
          casterTo,
          ...uniforms,
        },
        defines: { SHADED: String(shaded) },
      }),
    castShadow(index, from, to, radius) {
      casterFrom.value[index]?.set(from.x, from.y, from.z, radius);
      casterTo.value[index]?.copy(to);
    },
  };
}
