// One try at a WebRTC connection. It always has room for a voice and a picture, so it is negotiated only once.

import type { IceServer } from "../../wire";
import type { CallSignal } from "./signal";

export interface Tracks {
  audio: MediaStreamTrack | null;
  video: MediaStreamTrack | null;
}

/** Enough for a tile. The game needs the processor, and each further person gets a copy of their own. */
const PICTURE = { scaleResolutionDownBy: 2, maxFramerate: 20, maxBitrate: 350_000 };

export interface ConnectionOptions {
  id: string;
  iceServers: IceServer[];
  tracks: Tracks;
  say(signal: CallSignal): void;
  onState(state: RTCPeerConnectionState): void;
  onTrack(track: MediaStreamTrack): void;
}

export class Connection {
  private readonly peer: RTCPeerConnection;
  private tracks: Tracks;
  /** Steps run one at a time, so that no candidate overtakes its description. */
  private queue = Promise.resolve();
  private closed = false;

  constructor(private readonly options: ConnectionOptions) {
    const { id } = options;
    this.tracks = options.tracks;
    this.peer = new RTCPeerConnection({
      bundlePolicy: "max-bundle",
      iceServers: options.iceServers.map(({ url, username, credential }) => ({
        urls: url,
        username: username ?? undefined,
        credential: credential ?? undefined,
      })),
    });
    this.peer.ontrack = ({ track }) => options.onTrack(track);
    this.peer.onicecandidate = ({ candidate }) => {
      if (candidate) this.inTurn(() => this.say({ type: "candidate", id, candidate: candidate.toJSON() }));
    };
    this.peer.onconnectionstatechange = () => {
      if (this.peer.connectionState === "connected") this.limitPicture();
      options.onState(this.peer.connectionState);
    };
  }

  offer(): void {
    this.inTurn(async () => {
      for (const kind of ["audio", "video"]) this.peer.addTransceiver(kind);
      await this.describe("offer");
    });
  }

  hear(signal: CallSignal): void {
    this.inTurn(async () => {
      // One address that cannot be used says nothing of the others.
      if (signal.type === "candidate") await this.peer.addIceCandidate(signal.candidate).catch(() => {});
      if (signal.type !== "offer" && signal.type !== "answer") return;
      await this.peer.setRemoteDescription({ type: signal.type, sdp: signal.sdp });
      if (signal.type === "answer") return;
      for (const transceiver of this.peer.getTransceivers()) transceiver.direction = "sendrecv";
      await this.describe("answer");
    });
  }

  send(tracks: Tracks): void {
    this.tracks = tracks;
    this.inTurn(() => this.attachTracks());
  }

  close(): void {
    this.closed = true;
    this.peer.ontrack = this.peer.onicecandidate = this.peer.onconnectionstatechange = null;
    this.peer.close();
  }

  private async describe(type: "offer" | "answer"): Promise<void> {
    await this.attachTracks();
    await this.peer.setLocalDescription();
    this.say({ type, id: this.options.id, sdp: this.peer.localDescription?.sdp ?? "" });
  }

  private async attachTracks(): Promise<void> {
    for (const { sender, receiver } of this.peer.getTransceivers()) {
      await sender.replaceTrack(receiver.track.kind === "audio" ? this.tracks.audio : this.tracks.video);
    }
  }

  private limitPicture(): void {
    const sender = this.peer
      .getTransceivers()
      .find(({ receiver }) => receiver.track.kind === "video")?.sender;
    if (!sender) return;
    const parameters = sender.getParameters();
    for (const encoding of parameters.encodings) Object.assign(encoding, PICTURE);
    // A browser that refuses sends the whole picture, which works too.
    sender.setParameters(parameters).catch(() => {});
  }

  private say(signal: CallSignal): void {
    if (!this.closed) this.options.say(signal);
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.queue = this.queue
      .then(() => (this.closed ? undefined : step()))
      .catch((error: unknown) => {
        if (this.closed) return;
        console.error(error);
        this.options.onState("failed");
      });
  }
}
