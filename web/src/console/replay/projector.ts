// The player's time, and the reels around it. Time waits whenever its reel has yet to come.

import type { Frame, Millis, View } from "../../wire";
import { type Playhead, sharedNow, timeAt } from "../../wizard/mirror/signal";
import { api, messageOf } from "../api";
import type { Programme, Reel } from "./wire";

const KEPT_REELS = 12;

export interface Picture {
  view: View;
  frame: Frame | undefined;
  departure: Millis | null;
}

/** Any frame can be the first after a jump, so each needs its things. */
function fillInThings({ frames }: Reel): void {
  let things: Frame["things"] = null;
  for (const [, frame] of frames) things = frame.things ??= things;
}

export class Projector {
  playhead: Playhead;
  /** What the researcher asked for. Time may be waiting for a reel. */
  playing = false;
  fault: string | null = null;
  private reels: Reel[] = [];
  private loading = false;

  constructor(
    readonly programme: Programme,
    readonly seat: number,
    at: Millis,
  ) {
    this.playhead = { at: this.within(at), since: null };
  }

  now(): Millis {
    return this.within(timeAt(this.playhead));
  }

  seek(to: Millis): void {
    this.playhead = { at: this.within(to), since: null };
    this.fault = null;
  }

  toggle(): void {
    this.playing = !this.playing;
    this.seek(this.playing && this.now() >= this.programme.end ? 0 : this.now());
  }

  picture(): Picture | null {
    const now = this.now();
    const reel = this.reelAt(now);
    const latest = <T>(list: [Millis, T][]): T | undefined => list.findLast(([at]) => at <= now)?.[1];
    const view = reel && latest(reel.views);
    return view ? { view, frame: latest(reel.frames), departure: reel.departure } : null;
  }

  /** Call this many times a second. */
  tick(): void {
    const now = this.now();
    const reel = this.reelAt(now);
    if (now >= this.programme.end || (!reel && this.fault !== null)) this.playing = false;
    const runs = this.playing && reel !== undefined;
    if (runs !== (this.playhead.since !== null))
      this.playhead = { at: now, since: runs ? sharedNow() : null };
    if (!reel) void this.load(Math.floor(now));
    else if (runs && !this.reelAt(reel.until)) void this.load(reel.until);
  }

  private within(time: Millis): Millis {
    return Math.min(Math.max(time, this.programme.start), this.programme.end);
  }

  private reelAt(time: Millis): Reel | undefined {
    return this.reels.find(({ from, until }) => from <= time && time < until);
  }

  /** One at a time, so that dragging the scrubber queues no work on the server. */
  private async load(from: Millis): Promise<void> {
    if (this.loading || this.fault !== null) return;
    this.loading = true;
    try {
      const reel = await api.reel(this.programme.session.id, this.seat, from);
      fillInThings(reel);
      this.reels = [...this.reels.slice(1 - KEPT_REELS), reel];
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.loading = false;
  }
}
