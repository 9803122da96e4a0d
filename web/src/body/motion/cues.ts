import type { Act, Millis, Timeline } from "../../wire";

/** A behavior placed in session time. */
export interface Cue<Type extends Act["type"]> {
  act: Extract<Act, { type: Type }>;
  start: Millis;
  end: Millis;
  /** The session time of a sync point that behaviors of this type have. */
  at(point: string): Millis;
}

/** The behaviors of one type, earliest first. */
export function cues<Type extends Act["type"]>(timelines: readonly Timeline[], type: Type): Cue<Type>[] {
  const isWanted = (act: Act): act is Cue<Type>["act"] => act.type === type;
  return timelines
    .flatMap((timeline) =>
      timeline.behaviors.flatMap(({ id, act, sync }) => {
        if (!isWanted(act)) return [];
        const at = (point: string): Millis => {
          const offset = sync[point];
          if (offset === undefined) throw new Error(`${timeline.id}:${id} has no sync point "${point}"`);
          return timeline.start + offset;
        };
        return [{ act, start: at("start"), end: at("end"), at }];
      }),
    )
    .sort((a, b) => a.start - b.start);
}
