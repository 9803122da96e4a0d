// How players are told apart.

import { strings } from "../../strings";
import type { SurvivalView } from "../../wire";

const COLOURS = [
  { name: "red", coat: "#d9503f", deep: "#9c2f24" },
  { name: "blue", coat: "#3f86d4", deep: "#245a9a" },
  { name: "yellow", coat: "#f0bd35", deep: "#80600a" },
  { name: "purple", coat: "#9a63cf", deep: "#683c96" },
  { name: "pink", coat: "#ee82b0", deep: "#a23868" },
  { name: "white", coat: "#eceae2", deep: "#5c6260" },
] as const;

/** White text is legible on `deep`. */
export const colourOf = (player: number): (typeof COLOURS)[number] =>
  COLOURS[player % COLOURS.length] ?? COLOURS[0];

export const nameOf = ({ company }: Pick<SurvivalView, "company">, player: number): string =>
  company[player]?.name ?? strings.campfire.colours[colourOf(player).name];
