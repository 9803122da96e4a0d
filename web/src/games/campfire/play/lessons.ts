// The tutorial's lessons, each of which is learnt by doing it.

import type { Effect, Frame } from "../../../wire";
import { distance } from "../geometry";
import { playerIn, TOOLS } from "./kinds";

export const LESSONS = ["move", "gather", "craft", "eat", "fire", "give"] as const;
export type Lesson = (typeof LESSONS)[number];

/** About a second and a half of walking. */
export const STEPS_TO_LEARN = 25;
/** In paces. A fire does not say who made it, but it is made at one's feet. */
const OWN_FIRE = 2.6;

/** What a frame shows that the player can do, besides walking. */
export function shownIn(frame: Frame, fresh: readonly Effect[], you: number): Lesson[] {
  const me = playerIn(frame, you);
  const isAtWork = me?.activity === "crafting" || me?.activity === "picking";
  const lessons = fresh.flatMap((effect): Lesson[] => {
    const { what } = effect;
    if (what.type === "stoked" || (what.type === "built" && what.thing.startsWith("fire"))) {
      return isAtWork && distance(effect, me) < OWN_FIRE ? ["fire"] : [];
    }
    if (!("player" in what) || what.player !== you) return [];
    if (what.type === "got") return [TOOLS.includes(what.item) ? "craft" : "gather"];
    return what.type === "ate" ? ["eat"] : what.type === "gave" ? ["give"] : [];
  });
  return frame.phase === "night" && !frame.in_dark && me?.activity !== "fallen"
    ? [...lessons, "fire"]
    : lessons;
}

/** From dusk, a fire cannot wait for its turn. */
export function nextLesson(
  learnt: readonly string[],
  isDay: boolean,
  hasPartner: boolean,
): Lesson | undefined {
  const left = LESSONS.filter((lesson) => !learnt.includes(lesson) && (hasPartner || lesson !== "give"));
  return !isDay && left.includes("fire") ? "fire" : left[0];
}
