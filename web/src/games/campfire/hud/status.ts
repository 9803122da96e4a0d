// What the controls show of a frame. It is coarse, so that they are rendered only when something visible changes.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Item } from "../../../wire";
import { distance, ORIGIN, type Point, TURN } from "../geometry";
import { playerIn } from "../play/kinds";
import type { Play } from "../play/play";

const DIAL_STEPS = 120;

/** In rounded paces, and in eighths of a turn clockwise from the east. */
export interface Bearing {
  paces: number;
  eighth: number;
}

export interface Partner {
  player: number;
  health: number;
  fallen: boolean;
  bearing: Bearing;
}

export interface Status extends Pick<
  Frame,
  "day" | "phase" | "weather" | "warning" | "fullness" | "sanity" | "in_dark" | "pack"
> {
  health: number;
  fallen: boolean;
  holds: Item | null;
  timeOfDay: number;
  secondsLeft: number;
  camp: Bearing;
  /** The nearest comes first. */
  partners: Partner[];
  /** What the action key would do. */
  deed: string | null;
}

function bearing(from: Point, to: Point): Bearing {
  const paces = 10 * Math.round(distance(from, to) / 10);
  const eighth = Math.round((Math.atan2(to.y - from.y, to.x - from.x) / TURN) * 8 + 8) % 8;
  return { paces, eighth: paces === 0 ? 0 : eighth };
}

function statusOf(frame: Frame, { game, deed }: Play): Status {
  const { day, phase, weather, warning, fullness, sanity, in_dark, pack } = frame;
  const me = playerIn(frame, game.you);
  const here = me ?? ORIGIN;
  return {
    ...{ day, phase, weather, warning, fullness, sanity, in_dark, pack },
    health: me?.health ?? 0,
    fallen: me?.activity === "fallen",
    holds: me?.holds ?? null,
    timeOfDay: Math.floor(frame.time_of_day * DIAL_STEPS) / DIAL_STEPS,
    secondsLeft: Math.max(0, Math.ceil((game.length - frame.tick * game.terrain.tick_ms) / 1000)),
    camp: bearing(here, ORIGIN),
    partners: frame.players
      .filter((other) => other !== me)
      .sort((a, b) => distance(a, here) - distance(b, here))
      .map((other) => ({
        player: other.player,
        health: other.health,
        fallen: other.activity === "fallen",
        bearing: bearing(here, other),
      })),
    deed: deed?.label ?? null,
  };
}

/** Calls back with every frame, for as long as the component is shown. */
export function useFrames(
  play: Play,
  listen: Parameters<Play["onFrame"]["add"]>[0],
  needs: unknown[] = [],
): void {
  useLayoutEffect(() => {
    play.onFrame.add(listen);
    return () => void play.onFrame.delete(listen);
  }, needs);
}

export function useStatus(play: Play): Status | null {
  const [status, setStatus] = useState<Status | null>(null);
  useFrames(play, (frame) => {
    const next = statusOf(frame, play);
    setStatus((shown) => (JSON.stringify(shown) === JSON.stringify(next) ? shown : next));
  });
  return status;
}
