// The wizard's line to one session: the latest view, and orders until they are answered.

import { socketAddress } from "../console/api";
import { SessionClock } from "../participant/link/clock";
import { FrameFeed } from "../participant/link/feed";
import { tabShelf } from "../participant/storage";
import type { Order, WizardOrder, WizardView } from "../wire";
import { Channel } from "./channel";
import type { NumberedOrder, SeatMessage } from "./wire";

/** After a lost connection, an older order is not sent again: the talk has moved on. */
const FRESH_MS = 5000;

export type Standing =
  { type: "connecting" | "seated" | "away" } | Extract<SeatMessage, { type: "taken" | "barred" }>;

/** Why an order was not carried out, or nothing if it was. */
export type Fault = string | null;

interface Unanswered {
  message: NumberedOrder;
  sentAt: number;
  settle(fault: Fault): void;
}

/** `randomUUID` needs HTTPS, which a lab's own network may lack. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

function tabId(): string {
  const id = tabShelf.get("wizard-tab") ?? randomId();
  tabShelf.set("wizard-tab", id);
  return id;
}

export class Seat {
  standing: Standing = { type: "connecting" };
  view: WizardView | null = null;
  onChange: () => void = () => {};
  onSound: (packet: ArrayBuffer) => void = () => {};
  readonly clock = new SessionClock();
  readonly feed = new FrameFeed(() => this.view?.participant.step);

  private readonly channel: Channel<SeatMessage>;
  private readonly unanswered = new Map<string, Unanswered>();
  private takesOver = false;

  constructor(session: string, name: string) {
    const query = (): URLSearchParams =>
      new URLSearchParams({ name, tab: tabId(), take_over: String(this.takesOver) });
    this.channel = new Channel({
      address: () => `${socketAddress("wizard", "sessions", session)}?${query()}`,
      onMessage: (message) => this.receive(message),
      onPacket: (packet) => this.onSound(packet),
      onLost: () => this.stand({ type: "connecting" }),
    });
  }

  /** Only this attempt takes over, and not those that follow a lost connection. */
  sit(takeOver: boolean): void {
    this.takesOver = takeOver;
    this.channel.open();
    this.takesOver = false;
    this.stand({ type: "connecting" });
  }

  leave(): void {
    this.channel.close();
  }

  order(order: WizardOrder): Promise<Fault> {
    if (!this.view || this.standing.type !== "seated") return Promise.resolve("you are not connected");
    const message = { id: randomId(), step: this.view.participant.step, order };
    this.channel.send(message);
    return new Promise((settle) =>
      this.unanswered.set(message.id, { message, sentAt: performance.now(), settle }),
    );
  }

  /** For the agent's character. It is sent now or never, and the frames show what came of it. */
  play(number: number, order: Order): void {
    if (!this.view || this.standing.type !== "seated") return;
    const { step } = this.view.participant;
    this.channel.send({
      id: randomId(),
      step,
      order: { type: "play", number, order },
    } satisfies NumberedOrder);
  }

  private receive(message: SeatMessage): void {
    switch (message.type) {
      case "view":
        if (this.standing.type !== "seated") this.resume();
        this.clock.observe(message.now);
        this.view = message.view;
        return this.stand({ type: "seated" });
      case "frame":
        return this.feed.take(message.step, message.frame);
      case "ack":
        return this.settle(message.id, null);
      case "refused":
        return this.settle(message.id ?? "", message.reason);
      case "taken":
      case "barred":
        this.channel.close();
        return this.stand(message);
      case "away":
        return this.stand(message);
      case "heartbeat":
    }
  }

  private resume(): void {
    this.clock.reset();
    for (const [id, { message, sentAt }] of this.unanswered) {
      if (performance.now() - sentAt < FRESH_MS) this.channel.send(message);
      else this.settle(id, "the connection was lost; the transcript shows whether it was said");
    }
  }

  private settle(id: string, fault: Fault): void {
    this.unanswered.get(id)?.settle(fault);
    this.unanswered.delete(id);
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.onChange();
  }
}
