// One seat's line to the server: it reconnects, resends, and holds the latest view.

import type {
  Action,
  ClientMessage,
  Frame,
  Millis,
  PauseCause,
  Report,
  ServerMessage,
  View,
} from "../../wire";
import type { AgentVoice } from "../round/voice";
import type { Shelf } from "../storage";
import { SessionClock } from "./clock";
import { FrameFeed } from "./feed";
import { type Input, Outbox } from "./outbox";

export type Status = "connecting" | "live" | "replaced" | "unknown_token";

export type Socket = Pick<
  WebSocket,
  "send" | "close" | "bufferedAmount" | "onopen" | "onmessage" | "onclose"
>;

/** Three missed heartbeats. */
const SILENCE_MS = 15_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5_000;

/** About a second of the microphone. Any more would only hold up moves, and arrive too late to answer. */
const BACKLOG_BYTES = 32_000;

/** Half of what the server takes before it closes a socket, in batches whose answers it has room for. */
const RESEND = { inputs: 50, everyMs: 250 };

const REPEATABLE: Action["type"][] = ["answer", "report", "record", "device", "signal", "mute"];
/** These are true only at the moment, so they are never queued. */
const FLEETING: Action["type"][] = ["ready", "typing", "play"];

/** The browser sends these by itself, so their fate is no news to the participant. */
const isAutomatic = ({ type }: Action): boolean => type === "report" || type === "record";

function endsStep(action: Action): boolean {
  return (
    action.type === "continue" || action.type === "withdraw" || (action.type === "stop" && action.move_on)
  );
}

export class Link {
  status: Status = "connecting";
  /** It is connecting only because the seat has gone into a group or come back, and nothing is wrong. */
  isMoving = false;
  /** From when the server says so until the next view, whatever becomes of the socket. It is not live meanwhile. */
  pause: PauseCause | null = null;
  view: View | null = null;
  notice: string | null = null;
  /** The last action of this step that was refused, until another is sent. */
  refusal: { action: Action; reason: string } | null = null;
  onChange: () => void = () => {};
  readonly clock = new SessionClock();
  /** Called before an action that ends the step, since the server takes no report on a step that is over. */
  readonly lastWords = new Set<() => void>();
  readonly feed = new FrameFeed(() => this.view?.step);
  /** Each is given what another player's browser sends to set up a call. */
  readonly calls = new Set<(from: number, signal: string) => void>();

  private readonly outbox: Outbox;
  private socket: Socket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** What this socket has yet to be sent of the outbox. */
  private backlog: Input[] = [];
  private resending: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly token: string,
    shelf: Shelf,
    private readonly dial: () => Socket,
  ) {
    this.outbox = new Outbox(shelf, token);
  }

  connect(): void {
    this.hangUp("connecting");
    this.clock.reset();
    // Whoever answers now says again what it lacks.
    if (!this.isMoving) this.notice = null;
    const socket = (this.socket = this.dial());
    socket.onopen = () => this.write({ type: "hello", token: this.token });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data as string) as ServerMessage);
    socket.onclose = () => this.retry();
    this.after(SILENCE_MS, () => this.retry());
  }

  /** This step's unanswered actions of one type. Screens show them as if they had taken effect. */
  pending<Type extends Action["type"]>(type: Type): Extract<Action, { type: Type }>[] {
    return this.outbox.inputs
      .filter(({ step }) => step === this.view?.step)
      .map(({ action }) => action)
      .filter((action): action is Extract<Action, { type: Type }> => action.type === type);
  }

  /** `step` is that of the screen that asks, which may be a moment behind the view. */
  send(step: number, action: Action): void {
    if (step !== this.view?.step) return;
    if (FLEETING.includes(action.type)) return this.sendOnce(action);
    if (!REPEATABLE.includes(action.type) && this.pending(action.type).length > 0) return;
    if (endsStep(action)) for (const say of this.lastWords) say();
    const input = this.outbox.add(step, action);
    if (this.backlog.length > 0) this.backlog.push(input);
    else if (this.status === "live") this.write(input);
    if (isAutomatic(action)) return;
    this.refusal = null;
    this.onChange();
  }

  /** For what is worth nothing later, such as a face sample: it is sent now or never, and its answer is ignored. */
  sendOnce(action: Action): void {
    if (!this.view || !this.isClear() || this.backlog.length > 0) return;
    this.write(this.outbox.wrap(this.view.step, action));
  }

  /** Gives whether the microphone's sound was sent, and not dropped. */
  stream(audio: ArrayBuffer): boolean {
    const clear = this.isClear();
    if (clear) this.socket?.send(audio);
    return clear;
  }

  call(to: number, signal: string): void {
    if (this.status === "live") this.write({ type: "call", to, signal });
  }

  report(step: number, report: Report, at: Millis = this.clock.now()): void {
    // What is drawn behind the notice is no part of the session.
    if (this.pause !== null && report.type === "frames") return;
    this.send(step, { type: "report", report, at: Math.max(0, Math.round(at)) });
  }

  private isClear(): boolean {
    return this.status === "live" && this.socket !== null && this.socket.bufferedAmount <= BACKLOG_BYTES;
  }

  private receive(message: ServerMessage): void {
    this.after(SILENCE_MS, () => this.retry());
    switch (message.type) {
      case "view":
        this.clock.observe(message.now);
        if (message.view.step !== this.view?.step) this.refusal = null;
        this.view = message.view;
        if (this.status !== "live") this.goLive();
        break;
      case "frame":
        return this.feed.take(message.step, message.frame);
      case "call":
        return this.calls.forEach((hear) => hear(message.from, message.signal));
      case "moved":
        this.isMoving = true;
        return this.connect();
      case "paused":
        if (this.pause === message.cause) return;
        this.pause = message.cause;
        this.clock.hold();
        return this.goQuiet("connecting");
      case "ack":
        if (!this.outbox.settle(message.id)) return;
        break;
      case "refused": {
        const input = this.outbox.settle(message.id);
        if (!input) return;
        if (input.step === this.view?.step && !isAutomatic(input.action)) {
          this.refusal = { action: input.action, reason: message.reason };
        }
        break;
      }
      case "notice":
        this.notice = message.text;
        break;
      case "replaced":
      case "unknown_token":
        return this.hangUp(message.type);
      case "heartbeat":
        return;
    }
    this.onChange();
  }

  private goLive(): void {
    this.status = "live";
    this.isMoving = false;
    this.pause = null;
    this.failures = 0;
    this.backlog = [...this.outbox.inputs];
    this.resend();
  }

  private resend(): void {
    for (const input of this.backlog.splice(0, RESEND.inputs)) this.write(input);
    if (this.backlog.length > 0) this.resending = setTimeout(() => this.resend(), RESEND.everyMs);
  }

  private retry(): void {
    this.isMoving = false;
    this.hangUp("connecting");
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  private hangUp(status: Status): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    this.goQuiet(status);
  }

  private goQuiet(status: Status): void {
    clearTimeout(this.resending);
    this.backlog = [];
    this.status = status;
    this.onChange();
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }

  private write(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }
}

/** What a screen needs of the link, tied to its own step. */
export interface StepLink {
  /** Differs between seats and between steps, and outlasts a reload. */
  id: string;
  clock: SessionClock;
  lastWords: Link["lastWords"];
  /** Each is given every frame of a real-time game, with its `things` filled in. */
  frames: FrameFeed["listeners"];
  latestFrame(): Frame | null;
  calls: Link["calls"];
  call: Link["call"];
  pending: Link["pending"];
  refusal: Link["refusal"];
  /** Nothing may sound meanwhile. */
  isPaused?: boolean;
  send(action: Action): void;
  report(report: Report, at?: Millis): void;
  /** In the console's player, where a game is only watched and the voice must follow a scrubber. */
  replay?: { voice: AgentVoice };
}

export function stepLink(link: Link, step: number): StepLink {
  return {
    id: `${link.token}:${step}`,
    clock: link.clock,
    lastWords: link.lastWords,
    frames: link.feed.listeners,
    latestFrame: () => link.feed.latest(),
    calls: link.calls,
    call: (to, signal) => link.call(to, signal),
    pending: (type) => link.pending(type),
    refusal: link.refusal,
    isPaused: link.pause !== null,
    send: (action) => link.send(step, action),
    report: (report, at) => link.report(step, report, at),
  };
}
