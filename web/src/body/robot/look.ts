/** The robot's colours, as CSS writes them. */
export const LOOK = {
  shell: "#23908a",
  trim: "#fbf3e4",
  face: "#fff6e6",
  lid: "#eedfc8",
  accent: "#f0ab3a",
  joint: "#33484a",
  line: "#1d2e30",
  iris: "#1fa39b",
  blush: "#ff9f80",
  mouth: "#4a1f28",
  tongue: "#f0807a",
  table: "#d9ab72",
} as const;
