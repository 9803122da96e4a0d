// Each take's chunks go to the server in order. Takes do not wait for one another.

import type { Chunk } from "./chunk";
import type { Locker } from "./locker";
import type { Fate } from "./post";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** About two minutes in which the server answers and has not heard of the take. */
const MOST_UNANNOUNCED_TRIES = 30;

interface Queue {
  waiting: { chunk: Chunk; kept: Promise<void> }[];
  /** Set once the server will have no more of the take. */
  refusal?: Error;
  onRefusal?: ((error: Error) => void) | undefined;
}

/** `isMoreToCome` while a recorder has yet to stop, or what earlier pages left has yet to be counted. */
export type UploadListener = (pendingBytes: number, isMoreToCome: boolean) => void;

export class Uploads {
  private readonly queues = new Map<string, Queue>();
  private readonly listeners = new Set<UploadListener>();
  /** This page's seats. What other seats left behind is sent too, but nobody is asked to wait for it. */
  private readonly tokens = new Set<string>();
  private expected = 0;

  constructor(
    private readonly locker: Locker,
    private readonly post: (chunk: Chunk) => Promise<Fate>,
  ) {}

  add(chunk: Chunk, onRefusal: (error: Error) => void): void {
    this.tokens.add(chunk.token);
    this.enqueue(chunk, this.locker.put(chunk)).onRefusal = onRefusal;
    this.announce();
  }

  /** Says that chunks are to come. Gives how to say that all of them have been added. */
  expectMore(): () => void {
    this.expected++;
    this.announce();
    return () => {
      this.expected--;
      this.announce();
    };
  }

  async resume(token: string): Promise<void> {
    this.tokens.add(token);
    const finish = this.expectMore();
    const left = (await this.locker.all()).filter(({ take }) => !this.queues.has(take));
    for (const chunk of left) this.enqueue(chunk, Promise.resolve());
    finish();
  }

  watch(listener: UploadListener): () => void {
    this.listeners.add(listener);
    listener(this.pendingBytes(), this.expected > 0);
    return () => void this.listeners.delete(listener);
  }

  private enqueue(chunk: Chunk, kept: Promise<void>): Queue {
    const queue = this.queues.get(chunk.take) ?? { waiting: [] };
    this.queues.set(chunk.take, queue);
    if (queue.waiting.push({ chunk, kept }) === 1) void this.drain(queue);
    return queue;
  }

  private async drain(queue: Queue): Promise<void> {
    for (let next = queue.waiting[0]; next; next = queue.waiting[0]) {
      await next.kept;
      if (!queue.refusal) await this.deliver(next.chunk, queue);
      await this.locker.remove(next.chunk);
      queue.waiting.shift();
      this.announce();
    }
  }

  private async deliver(chunk: Chunk, queue: Queue): Promise<void> {
    for (let tries = 0, unannounced = 0; ; tries++) {
      const fate = await this.post(chunk);
      if (fate.type === "stored" || fate.type === "unreadable") return;
      if (
        fate.type === "refused" ||
        (fate.type === "unannounced" && ++unannounced === MOST_UNANNOUNCED_TRIES)
      ) {
        queue.refusal = new Error(
          fate.type === "refused" ? fate.reason : "The session has no such recording.",
        );
        return queue.onRefusal?.(queue.refusal);
      }
      // Spread out, so that a restarted server is not met by everyone at once.
      const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** tries) * (0.75 + Math.random() / 4);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  /** An empty chunk counts as a byte, since it has to arrive too. */
  private pendingBytes(): number {
    const chunks = [...this.queues.values()].flatMap(({ waiting }) => waiting.map(({ chunk }) => chunk));
    const own = chunks.filter(({ token }) => this.tokens.has(token));
    return own.reduce((sum, { data }) => sum + Math.max(1, data.size), 0);
  }

  private announce(): void {
    const pendingBytes = this.pendingBytes();
    for (const listener of this.listeners) listener(pendingBytes, this.expected > 0);
  }
}
