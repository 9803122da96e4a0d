// Plays the speech in the agent's timelines, and keeps the body's copy of them in step with what is heard.

import type { Millis, Report, Timeline } from "../../wire";
import type { Playing, Speakers } from "./speakers";

/** Audio is handed to the speakers this long ahead, which is more than a busy page's pauses. */
const LOOKAHEAD_MS = 500;
/** Bridges the moment between a line's end and its menu. */
const SUBTITLE_LINGER_MS = 900;
/** Longer than the body takes to ease out of a line that is cut. */
const EASE_OUT_MS = 2000;
/** A line that runs later than this stops when it is told to, even in the middle of a word. */
const LONGEST_GRACE_MS = 450;

interface Sentence {
  text: string;
  audio: string | null;
  start: Millis;
  end: Millis;
}

/**
 * A timeline that has speech. `start` and `end` are the server's times for the speech, which a gesture may
 * precede and outlast. `delay` is how much later all of it really runs.
 */
interface Line<Clip> {
  timeline: Timeline;
  sentences: Sentence[];
  start: Millis;
  end: Millis;
  delay: Millis;
  /** When it is broken off, however late it runs. */
  cut: Millis;
  state: "loading" | "loaded" | "scheduled" | "sounded" | "unshown" | "silent";
  /** It began before this page could play it, so it is joined where it has got to. */
  midway: boolean;
  /** It has left the view, and is kept only to finish. */
  gone: boolean;
  clips: { sentence: Sentence; clip: Clip }[];
  playing: Playing[];
}

export interface Subtitle {
  text: string;
  /** There is no sound to go with it. */
  silent: boolean;
  over: boolean;
}

function sentencesOf({ start, behaviors }: Timeline): Sentence[] {
  return behaviors
    .flatMap(({ act, sync }) =>
      act.type === "speech"
        ? { text: act.text, audio: act.audio, start: start + (sync.start ?? 0), end: start + (sync.end ?? 0) }
        : [],
    )
    .sort((a, b) => a.start - b.start);
}

function endOf({ start, behaviors }: Timeline): Millis {
  return start + Math.max(...behaviors.map(({ sync }) => sync.end ?? 0));
}

/** When the server takes the speech to stop. */
function plannedEnd({ end, timeline }: Line<unknown>): Millis {
  return Math.min(end, timeline.cut ?? Infinity);
}

/** What a screen needs of a voice. */
export type AgentVoice = Pick<
  Voice<unknown>,
  "follow" | "tick" | "timelines" | "subtitle" | "isSpeaking" | "stop"
>;

export class Voice<Clip> {
  private wordless: Timeline[] = [];
  private lines: Line<Clip>[] = [];
  private readonly seen = new Set<string>();
  private firstView = true;

  constructor(
    private readonly speakers: Speakers<Clip>,
    private readonly now: () => Millis,
    private readonly report: (report: Report, at: Millis) => void,
  ) {}

  /** Takes the timelines of a new view. */
  follow(timelines: readonly Timeline[]): void {
    this.tick();
    for (const line of this.lines) {
      const latest = timelines.find(({ id }) => id === line.timeline.id);
      if (latest) {
        if (latest.cut !== null && latest.cut !== line.timeline.cut) {
          this.cutOff(line, latest.cut + this.graceOf(line, latest.cut));
        }
        line.timeline = latest;
      } else if (!line.gone) {
        line.gone = true;
        if (this.now() < Math.min(plannedEnd(line), line.cut)) this.drop(line);
      }
    }
    this.wordless = [];
    for (const timeline of timelines) {
      const sentences = sentencesOf(timeline);
      if (sentences.length === 0) this.wordless.push(timeline);
      else if (!this.seen.has(timeline.id)) this.add(timeline, sentences);
    }
    this.firstView = false;
  }

  /** Call this several times a second. */
  tick(): void {
    const now = this.now();
    for (const line of this.lines) {
      const timeline = line.timeline.id;
      if (line.start + this.delayOf(line) >= line.cut) {
        if (line.state !== "sounded" && now >= line.cut) this.silence(line);
      } else if (line.state === "scheduled") {
        const heardFor = line.playing[0]?.heardFor() ?? 0;
        if (heardFor < 0) continue;
        line.state = "sounded";
        this.report({ type: "speech_sounded", timeline }, now - heardFor);
      } else if (line.state === "unshown" && now >= line.start) {
        line.state = "silent";
        this.report({ type: "line_shown", timeline }, now);
      } else if (line.state === "loading" || line.state === "loaded") {
        const on = this.speakers.on();
        if (!on && now > line.start) line.midway = true;
        if (now >= Math.min(line.end, line.cut)) this.fail(line);
        else if (on && line.state === "loaded" && line.start - now < LOOKAHEAD_MS) this.play(line);
      }
    }
  }

  /** The timelines as the body should act them. */
  timelines(): Timeline[] {
    const lines = this.lines.map((line) => ({
      ...line.timeline,
      start: line.timeline.start + this.delayOf(line),
      cut: Number.isFinite(line.cut) ? line.cut : null,
    }));
    return [...this.wordless, ...lines];
  }

  /** The sentence that began last, unless another line is about to. */
  subtitle(): Subtitle | null {
    const now = this.now();
    const begun = (line: Line<Clip>): Sentence | undefined =>
      this.waits(line)
        ? undefined
        : line.sentences.findLast(({ start }) => start + line.delay <= now && start + line.delay < line.cut);
    const line = this.lines.findLast(begun);
    const sentence = line && begun(line);
    if (!line || !sentence) return null;
    const over = now > Math.min(sentence.end + line.delay + SUBTITLE_LINGER_MS, line.cut);
    if (over && line !== this.lines.at(-1)) return null;
    return { text: sentence.text, silent: line.state === "silent" || sentence.audio === null, over };
  }

  isSpeaking(): boolean {
    const now = this.now();
    return this.lines.some(
      (line) =>
        !this.waits(line) &&
        line.start + line.delay <= now &&
        now < Math.min(line.end + line.delay, line.cut),
    );
  }

  stop(): void {
    for (const line of this.lines) this.drop(line);
  }

  /** A cut that lies ahead is at the end of a word, which a late line reaches that much later. */
  private graceOf({ state, delay }: Line<Clip>, cut: Millis): Millis {
    return state === "sounded" && cut > this.now() && delay <= LONGEST_GRACE_MS ? delay : 0;
  }

  private waits(line: Line<Clip>): boolean {
    return (line.state === "loading" || line.state === "loaded") && !line.midway;
  }

  /** While audio is overdue the line stands still before its first word, so a raised hand waits in the air. */
  private delayOf(line: Line<Clip>): Millis {
    if (!this.waits(line)) return line.delay;
    return Math.max(0, this.now() + this.speakers.latency() - line.start);
  }

  private add(timeline: Timeline, sentences: Sentence[]): void {
    const now = this.now();
    const start = Math.min(...sentences.map((sentence) => sentence.start));
    const end = Math.max(...sentences.map((sentence) => sentence.end));
    for (const earlier of this.lines) {
      const delay = this.delayOf(earlier);
      // A late line that is still finishing gives way to the next.
      if (plannedEnd(earlier) <= start && earlier.end + delay > start) this.cutOff(earlier, start);
      if (earlier.gone && now > endOf(earlier.timeline) + delay + EASE_OUT_MS) this.drop(earlier);
    }
    const line: Line<Clip> = {
      timeline,
      sentences,
      start,
      end,
      delay: 0,
      cut: timeline.cut ?? Infinity,
      state: "loading",
      midway: this.firstView && now > start,
      gone: false,
      clips: [],
      playing: [],
    };
    this.seen.add(timeline.id);
    this.lines.push(line);
    if (line.midway && now >= Math.min(end, line.cut)) line.state = "sounded";
    else if (sentences.every(({ audio }) => audio === null)) line.state = "unshown";
    else void this.load(line);
  }

  private async load(line: Line<Clip>): Promise<void> {
    const loads = line.sentences.flatMap((sentence) =>
      sentence.audio === null ? [] : this.speakers.load(sentence.audio).then((clip) => ({ sentence, clip })),
    );
    const clips = await Promise.all(loads).catch(() => null);
    if (line.state !== "loading") return;
    if (clips === null) return this.fail(line);
    line.clips = clips;
    line.state = "loaded";
    this.tick();
  }

  private play(line: Line<Clip>): void {
    line.delay = this.delayOf(line);
    const now = this.now();
    const soonest = now + this.speakers.latency();
    line.playing = line.clips.map(({ sentence, clip }) => {
      const start = sentence.start + line.delay;
      return this.speakers.play(clip, Math.max(start, soonest) - now, Math.max(0, soonest - start));
    });
    if (Number.isFinite(line.cut)) for (const playing of line.playing) playing.stop(line.cut - now);
    line.clips = [];
    line.state = "scheduled";
  }

  private cutOff(line: Line<Clip>, at: Millis): void {
    if (at >= line.cut) return;
    line.cut = at;
    for (const playing of line.playing) playing.stop(at - this.now());
  }

  /** The body carries on from where it waited. */
  private silence(line: Line<Clip>): void {
    line.delay = this.delayOf(line);
    line.state = "silent";
  }

  private fail(line: Line<Clip>): void {
    this.silence(line);
    this.report({ type: "speech_failed", timeline: line.timeline.id }, this.now());
  }

  private drop(line: Line<Clip>): void {
    for (const playing of line.playing) playing.stop(0);
    line.state = "silent";
    this.lines = this.lines.filter((other) => other !== line);
  }
}
