import type { Millis } from "../../wire";

/** The browser's reading of session time. */
export class SessionClock {
  private offset = 0;
  private fresh = true;
  private heldAt: Millis | null = null;

  constructor(private readonly localNow: () => number = () => performance.now()) {}

  /** Session time stands still between connections, so the next reading may set the clock back. */
  reset(): void {
    this.fresh = true;
  }

  /** Stands still until the next reading. */
  hold(): void {
    this.heldAt = this.now();
    this.reset();
  }

  /** A reading can only arrive late, so the one that puts the clock furthest ahead is the best. */
  observe(now: Millis): void {
    const offset = now - this.localNow();
    this.offset = this.fresh ? offset : Math.max(this.offset, offset);
    this.fresh = false;
    this.heldAt = null;
  }

  now(): Millis {
    return this.heldAt ?? this.localNow() + this.offset;
  }
}
