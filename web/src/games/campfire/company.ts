// How players are told apart.

import { LOOKS } from "../../body/robot/look";
import { strings } from "../../strings";
import type { RobotLook, SurvivalView } from "../../wire";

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

export interface Likeness {
  player: number;
  coat: string;
  deep: string;
  robot: RobotLook | null;
}

/** The agent's character takes after the agent beside the game. One that is only a voice plays a robot. */
export function likenessOf({ company, agent }: SurvivalView, player: number): Likeness {
  const isAgent = typeof company[player]?.name === "string";
  if (!isAgent || agent?.character?.type === "model") {
    const { coat, deep } = colourOf(player);
    return { player, coat, deep, robot: null };
  }
  const robot = agent?.character?.look ?? "teal";
  const { shell, brow } = LOOKS[robot].colors;
  return { player, coat: shell, deep: brow, robot };
}

export const nameOf = ({ company }: Pick<SurvivalView, "company">, player: number): string =>
  company[player]?.name ?? strings.campfire.colours[colourOf(player).name];
