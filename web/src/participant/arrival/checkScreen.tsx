import type { Display } from "../../wire";
import { NotAdmitted } from "../api";
import { show, showWaiting } from "../show";
import { isFastEnough, isLargeEnough, measureDisplay } from "./display";
import type { Seat } from "./seat";
import { Shortfall } from "./Shortfall";

async function givesUp(found: Display, least: Display, hasBegun: boolean): Promise<boolean> {
  const answer = await new Promise<boolean>((answer) => {
    const choices = { onCheckAgain: () => answer(false), onGiveUp: () => answer(true) };
    show(<Shortfall {...{ found, least, hasBegun, ...choices }} />);
  });
  showWaiting();
  return answer;
}

/** Joins once the screen is good enough, or once they say that they have no other. */
export async function checkScreen(least: Display, join: (found: Display) => Promise<Seat>): Promise<Seat> {
  let hasBegun = false;
  for (;;) {
    const found = await measureDisplay(least);
    if (isLargeEnough(found, least) && isFastEnough(found, least)) return join(found);
    if (!(await givesUp(found, least, hasBegun))) continue;
    try {
      return await join(found);
    } catch (error) {
      if (!(error instanceof NotAdmitted && error.answer.rebuff === "display")) throw error;
      hasBegun = true;
    }
  }
}
