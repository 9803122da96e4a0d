// A link for the participant's screens whose time can stand still and jump.

import { SessionClock } from "../../participant/link/clock";
import { FrameFeed } from "../../participant/link/feed";
import type { StepLink } from "../../participant/link/link";
import { type Speakers, speakers } from "../../participant/round/speakers";
import { type AgentVoice, Voice } from "../../participant/round/voice";
import type { View } from "../../wire";
import { idleLink } from "../idleLink";
import { type Playhead, timeAt } from "./signal";

const nothing = (): void => {};

/** While time stands still, lines keep their place and make no sound. */
const muted: Speakers<null> = {
  on: () => true,
  latency: () => 0,
  load: () => Promise.resolve(null),
  play: () => ({ heardFor: () => 0, stop: nothing }),
};

export class Replay {
  private playhead: Playhead = { at: 0, since: null };
  private view: View | null = null;
  private readonly clock = new SessionClock(() => timeAt(this.playhead));
  private voice = this.freshVoice();
  readonly feed = new FrameFeed(() => this.view?.step);

  /** The screens keep this one, while the voice behind it is replaced at every jump. */
  private readonly lastingVoice: AgentVoice = {
    follow: (timelines) => this.voice.follow(timelines),
    tick: () => this.voice.tick(),
    timelines: () => this.voice.timelines(),
    subtitle: () => this.voice.subtitle(),
    isSpeaking: () => this.voice.isSpeaking(),
    stop: () => this.restartVoice(),
  };

  /** Gives the view without its call, which is not kept. */
  show(view: View, playhead: Playhead): View {
    const { screen } = (this.view = view);
    if (playhead.at !== this.playhead.at || playhead.since !== this.playhead.since) {
      this.playhead = playhead;
      this.restartVoice();
      // A new voice joins a line where it has got to.
      this.voice.follow(("agent" in screen && screen.agent?.timelines) || []);
    }
    return "call" in screen ? { ...view, screen: { ...screen, call: null } } : view;
  }

  link(step: number): StepLink {
    return {
      ...idleLink(step, this.clock),
      frames: this.feed.listeners,
      latestFrame: () => this.feed.latest(),
      replay: { voice: this.lastingVoice },
    };
  }

  private restartVoice(): void {
    this.voice.stop();
    this.voice = this.freshVoice();
  }

  private freshVoice(): AgentVoice {
    const now = (): number => this.clock.now();
    return this.playhead.since === null ? new Voice(muted, now, nothing) : new Voice(speakers, now, nothing);
  }
}
