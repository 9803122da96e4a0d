// Shows the others a little in the past, between two frames, so that uneven arrival does not make them jerk.

import type { CreatureView, Frame, PlayerView } from "../../../wire";
import { between, clamp, distance, type Point } from "../geometry";

const DELAY_MS = 100;
/** How gently the playhead is drawn toward its place behind the newest frame. */
const EASING_MS = 500;
const KEPT_MS = 1000;
/** In paces between two frames. Anyone who goes further was put there. */
const LONGEST_STEP = 3;

export type Moving<T> = T & { moves: boolean };

export interface Cast {
  players: Moving<PlayerView>[];
  creatures: Moving<CreatureView>[];
}

function blend<T extends Point>(earlier: T | undefined, later: T, share: number): Moving<T> {
  const step = earlier ? distance(earlier, later) : Infinity;
  if (!earlier || step > LONGEST_STEP) return { ...later, moves: false };
  return { ...later, ...between(earlier, later, share), moves: step > 0.01 };
}

export class Playback {
  private frames: Frame[] = [];
  /** In the game's time. */
  private playhead = -Infinity;
  private shownAt = 0;

  constructor(private readonly tickMs: number) {}

  observe(frame: Frame): void {
    const oldest = frame.tick - KEPT_MS / this.tickMs;
    this.frames = [...this.frames.filter(({ tick }) => tick >= oldest && tick < frame.tick), frame];
  }

  cast(now: number): Cast {
    const newest = this.frames.at(-1);
    if (!newest) return { players: [], creatures: [] };
    const elapsed = now - this.shownAt;
    this.shownAt = now;
    const end = newest.tick * this.tickMs;
    const lag = end - DELAY_MS - (this.playhead + elapsed);
    const pull = Math.min(1, elapsed / EASING_MS);
    this.playhead =
      Math.abs(lag) > KEPT_MS ? end - DELAY_MS : Math.min(end, this.playhead + elapsed + lag * pull);

    const tick = this.playhead / this.tickMs;
    const later = this.frames.find((frame) => frame.tick >= tick) ?? newest;
    const earlier = this.frames[this.frames.indexOf(later) - 1] ?? later;
    const share = clamp((tick - earlier.tick) / (later.tick - earlier.tick || 1), 0, 1);
    return {
      players: later.players.map((one) =>
        blend(
          earlier.players.find(({ player }) => player === one.player),
          one,
          share,
        ),
      ),
      creatures: later.creatures.map((one) =>
        blend(
          earlier.creatures.find(({ id }) => id === one.id),
          one,
          share,
        ),
      ),
    };
  }
}
