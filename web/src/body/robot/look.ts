/** The robot's colours, as CSS writes them. */
export const LOOK = {
  shell: "#23908a",
  trim: "#fbf3e4",
  face: "#fff6e6",
  lid: "#f7e8d2",
  accent: "#f0ab3a",
  joint: "#33484a",
  line: "#1d2e30",
  brow: "#17605e",
  iris: "#1fa39b",
  blush: "#ff9f80",
  mouth: "#4a1f28",
  tongue: "#f0807a",
  table: "#dcb27e",
} as const;

/** The face is lit a little from within, so that it never falls into shadow. */
export const FACE_GLOW = 0.45;
