import type { Millis, Timeline } from "../../wire";
import { cues } from "./cues";

/**
 * The server sends only its last few gaze shifts. In a burst the oldest of them may still be under way,
 * and it needs the ones before it to know where it set out from, so those are kept until it ends.
 */
export function withRecentShifts(
  sent: readonly Timeline[],
  previous: readonly Timeline[],
  t: Millis,
): readonly Timeline[] {
  const [oldest] = cues(sent, "gaze_shift");
  if (oldest === undefined || t >= oldest.end) return sent;
  const dropped = previous
    .filter(
      ({ id, start }) =>
        start <= oldest.start && !sent.some((each) => each.id === id && each.start === start),
    )
    .map((timeline) => ({
      ...timeline,
      behaviors: timeline.behaviors.filter(({ act }) => act.type === "gaze_shift"),
    }));
  return [...dropped, ...sent];
}
