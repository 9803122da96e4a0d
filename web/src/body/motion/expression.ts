import type { Millis, Side } from "../../wire";
import { type BodySide, type Face, restPose, SIDES, UNITS } from "../rig";
import type { Cue } from "./cues";
import { plateau } from "./curves";

const SHOWN_ON: Record<Side, readonly BodySide[]> = { left: ["Left"], right: ["Right"], both: SIDES };

/** Overlapping expressions add up, to at most full strength. Units that the rig lacks do not show. */
export function faceAt(expressions: readonly Cue<"face">[], t: Millis): Face {
  const face = restPose().face;
  for (const { act, start, end, at } of expressions) {
    const strength = plateau(t, start, at("attackPeak"), at("relax"), end);
    for (const { unit, side, amount } of act.units) {
      const known = UNITS.find((each) => each === unit);
      if (known === undefined) continue;
      for (const half of SHOWN_ON[side])
        face[half][known] = Math.min(1, face[half][known] + amount * strength);
    }
  }
  return face;
}
