// Follows what one seat is being shown, as signals for the frame that draws it.

import { FrameFeed } from "../../participant/link/feed";
import type { Millis, ServerMessage, View } from "../../wire";
import { Channel } from "../../wizard/channel";
import { type MirrorSignal, type Playhead, sharedNow, timeAt } from "../../wizard/mirror/signal";
import { socketAddress } from "../api";

/** Setting the time makes the voice begin anew, which is worse than being this little behind. */
const BEARABLE_LAG_MS = 250;

type Message = ServerMessage | { type: "away" };
export type Standing = "connecting" | "live" | "away";

export class Watcher {
  standing: Standing = "connecting";
  view: View | null = null;

  private playhead: Playhead = { at: 0, since: null };
  private readonly feed = new FrameFeed(() => this.view?.step);
  private readonly channel: Channel<Message>;

  constructor(
    session: string,
    seat: number,
    private readonly post: (signal: MirrorSignal) => void,
    private readonly onChange: () => void,
  ) {
    this.channel = new Channel({
      address: () => `${socketAddress("sessions", session, "watch")}?seat=${seat}`,
      onMessage: (message) => this.receive(message),
      onLost: () => this.freeze("connecting"),
    });
  }

  /** Gives the way to stop. */
  start(): () => void {
    this.channel.open();
    return () => this.channel.close();
  }

  /** All that a frame needs which has only just loaded. */
  repeat(): void {
    this.postView();
    const frame = this.feed.latest();
    if (this.view && frame) this.post({ type: "frame", step: this.view.step, frame });
  }

  private receive(message: Message): void {
    if (message.type === "away") this.freeze("away");
    if (message.type === "view") this.show(message.view, message.now);
    if (message.type === "frame") {
      this.feed.take(message.step, message.frame);
      this.post(message);
    }
  }

  private show(view: View, now: Millis): void {
    if (this.standing !== "live" || now - timeAt(this.playhead) > BEARABLE_LAG_MS)
      this.playhead = { at: now, since: sharedNow() };
    this.view = view;
    this.stand("live");
  }

  private freeze(standing: Standing): void {
    this.playhead = { at: timeAt(this.playhead), since: null };
    this.stand(standing);
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.postView();
    this.onChange();
  }

  private postView(): void {
    if (this.view) this.post({ type: "replay", view: this.view, playhead: this.playhead });
  }
}
