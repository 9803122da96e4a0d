// Keeps up the call with one other person. Signals can be lost, so whoever has no connection keeps asking for one.

import type { IceServer } from "../../wire";
import { Connection, type Tracks } from "./connection";
import type { CallSignal, Sending } from "./signal";

const ASK_EVERY_MS = 2000;
/** How long a connection may take to come about, and to come back once it has gone quiet. */
const PATIENCE_MS = { first: 20_000, again: 8000 };

/** It stays `failed` while it tries again. `absent` is for someone who has not joined the call. */
export type LineState = "connecting" | "connected" | "failed" | "absent";

export interface LineOptions {
  /** True for just one of the two. */
  offers: boolean;
  iceServers: IceServer[];
  say(signal: CallSignal): void;
  onChange(): void;
}

const NO_TRACKS: Tracks = { audio: null, video: null };
const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Line {
  state: LineState = "connecting";
  received = NO_TRACKS;
  /** Nothing until they have said. */
  theySend: Sending | null = null;

  private tracks = NO_TRACKS;
  private connection: Connection | null = null;
  /** The one who answers makes it up, and the other takes it from their knock. */
  private id = freshId();
  private asking: ReturnType<typeof setInterval> | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: LineOptions) {}

  open(): void {
    this.asking = setInterval(() => this.ask(), ASK_EVERY_MS);
    this.expectWithin(PATIENCE_MS.first);
    this.ask();
  }

  close(): void {
    clearInterval(this.asking);
    clearTimeout(this.deadline);
    this.drop();
  }

  send(tracks: Tracks): void {
    this.tracks = tracks;
    this.connection?.send(tracks);
    this.tellSending();
  }

  hear(signal: CallSignal): void {
    const { offers } = this.options;
    if (signal.type === "absent") {
      this.drop();
      clearTimeout(this.deadline);
      return this.become("absent");
    }
    if (signal.type === "ring") {
      if (offers) return;
      if (this.connection || this.state === "absent") this.startOver();
      return this.ask();
    }
    if (signal.type === "knock") {
      if (!offers || (this.connection && signal.id === this.id)) return;
      this.startOver();
      this.id = signal.id;
      return this.connect()?.offer();
    }
    if (signal.id !== this.id) return;
    if (signal.type === "sending") {
      this.theySend = { voice: signal.voice, picture: signal.picture };
      return this.options.onChange();
    }
    if (signal.type === "offer" && !offers && !this.connection) this.connect();
    this.connection?.hear(signal);
  }

  private ask(): void {
    if (this.connection || this.state === "absent") return;
    this.options.say(this.options.offers ? { type: "ring" } : { type: "knock", id: this.id });
  }

  private connect(): Connection | null {
    // A new try does not put off the news that none has worked.
    if (this.state === "failed") this.expectWithin(PATIENCE_MS.first);
    try {
      this.connection = new Connection({
        id: this.id,
        iceServers: this.options.iceServers,
        tracks: this.tracks,
        say: this.options.say,
        onState: (state) => this.follow(state),
        onTrack: (track) => {
          this.received = { ...this.received, [track.kind]: track };
          this.options.onChange();
        },
      });
    } catch (error) {
      // WebRTC is switched off in this browser, or an ICE server's address is malformed.
      console.error(error);
      this.fail();
    }
    return this.connection;
  }

  private follow(state: RTCPeerConnectionState): void {
    if (state === "failed" || state === "closed") return this.fail();
    if (state === "disconnected") {
      this.expectWithin(PATIENCE_MS.again);
      this.become("connecting");
    } else if (state === "connected") {
      clearTimeout(this.deadline);
      this.become("connected");
      this.tellSending();
    }
  }

  private tellSending(): void {
    if (!this.connection) return;
    const { audio, video } = this.tracks;
    this.options.say({ type: "sending", id: this.id, voice: audio !== null, picture: video !== null });
  }

  private startOver(): void {
    const wasTrying = this.state === "connecting";
    this.drop();
    if (!wasTrying) this.expectWithin(PATIENCE_MS.first);
    this.become(this.state === "failed" ? "failed" : "connecting");
  }

  private fail(): void {
    clearTimeout(this.deadline);
    this.drop();
    this.become("failed");
  }

  private drop(): void {
    this.connection?.close();
    this.connection = this.theySend = null;
    this.received = NO_TRACKS;
    this.id = freshId();
  }

  private expectWithin(wait: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.fail(), wait);
  }

  private become(state: LineState): void {
    this.state = state;
    this.options.onChange();
  }
}
