import type { Frame } from "../../wire";

/** Hands on the frames of a real-time game, filling in the `things` that the server leaves out while they stay. */
export class FrameFeed {
  readonly listeners = new Set<(frame: Frame) => void>();
  private last: { step: number; frame: Frame } | null = null;

  constructor(private readonly shownStep: () => number | undefined) {}

  latest(): Frame | null {
    return this.last && this.last.step === this.shownStep() ? this.last.frame : null;
  }

  /** A frame that is ahead of its view is kept, since those after it may lack its things. */
  take(step: number, sent: Frame): void {
    const before = this.last?.step === step ? this.last.frame.things : null;
    const frame = { ...sent, things: sent.things ?? before ?? [] };
    this.last = { step, frame };
    if (step === this.shownStep()) for (const show of this.listeners) show(frame);
  }
}
