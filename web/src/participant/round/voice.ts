// Plays the speech in the agent's timelines, and keeps the body's copy of them in step with what is heard.

import type { Millis, Report, Timeline } from "../../wire";
import type { Playing, Speakers } from "./speakers";

/** Audio is handed to the speakers this long ahead, which is more than a busy page's pauses. */
const LOOKAHEAD_MS = 500;
/** Bridges the moment between a line's end and its menu. */
const SUBTITLE_LINGER_MS = 900;

interface Sentence {
  text: string;
  audio: string | null;
  start: Millis;
  end: Millis;
}

/** A timeline that has speech. Its times are the server's, and `delay` is how much later it really runs. */
interface Line<Clip> {
  timeline: Timeline;
  sentences: Sentence[];
  start: Millis;
  end: Millis;
  delay: Millis;
  state: "loading" | "loaded" | "scheduled" | "sounded" | "silent";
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
      if (line.gone || timelines.some(({ id }) => id === line.timeline.id)) continue;
      line.gone = true;
      if (this.now() < line.end) this.drop(line);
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
      if (line.state === "scheduled") {
        const heardFor = line.playing[0]?.heardFor() ?? 0;
        if (heardFor < 0) continue;
        line.state = "sounded";
        this.report({ type: "speech_sounded", timeline: line.timeline.id }, now - heardFor);
      } else if (line.state === "loading" || line.state === "loaded") {
        const on = this.speakers.on();
        if (!on && now > line.start) line.midway = true;
        if (now >= line.end) this.fail(line);
        else if (on && line.state === "loaded" && line.start - now < LOOKAHEAD_MS) this.play(line);
      }
    }
  }

  /** The timelines as the body should act them. */
  timelines(): Timeline[] {
    const lines = this.lines
      .filter((line) => !this.held(line))
      .map(({ timeline, delay }) => ({ ...timeline, start: timeline.start + delay }));
    return [...this.wordless, ...lines];
  }

  /** The sentence that began last, unless another line is about to. */
  subtitle(): Subtitle | null {
    const begun = (line: Line<Clip>): Sentence | undefined =>
      this.held(line) ? undefined : line.sentences.findLast(({ start }) => start + line.delay <= this.now());
    const line = this.lines.findLast(begun);
    const sentence = line && begun(line);
    if (!line || !sentence) return null;
    const over = this.now() > sentence.end + line.delay + SUBTITLE_LINGER_MS;
    if (over && line !== this.lines.at(-1)) return null;
    return { text: sentence.text, silent: line.state === "silent" || sentence.audio === null, over };
  }

  stop(): void {
    for (const line of this.lines) this.drop(line);
  }

  /** The lips wait for audio that is overdue. */
  private held(line: Line<Clip>): boolean {
    return (line.state === "loading" || line.state === "loaded") && !line.midway && this.now() > line.start;
  }

  private add(timeline: Timeline, sentences: Sentence[]): void {
    // A late line that is still finishing gives way to the next.
    for (const earlier of this.lines) if (earlier.gone) this.drop(earlier);
    const start = Math.min(...sentences.map((sentence) => sentence.start));
    const end = Math.max(...sentences.map((sentence) => sentence.end));
    const line: Line<Clip> = {
      timeline,
      sentences,
      start,
      end,
      delay: 0,
      state: "loading",
      midway: this.firstView && this.now() > start,
      gone: false,
      clips: [],
      playing: [],
    };
    this.seen.add(timeline.id);
    this.lines.push(line);
    if (sentences.every(({ audio }) => audio === null)) line.state = "silent";
    else if (line.midway && this.now() >= end) line.state = "sounded";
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
    const now = this.now();
    const soonest = now + this.speakers.latency();
    if (!line.midway) line.delay = Math.max(0, soonest - line.start);
    line.playing = line.clips.map(({ sentence, clip }) => {
      const start = sentence.start + line.delay;
      return this.speakers.play(clip, Math.max(start, soonest) - now, Math.max(0, soonest - start));
    });
    line.clips = [];
    line.state = "scheduled";
  }

  private fail(line: Line<Clip>): void {
    line.state = "silent";
    this.report({ type: "speech_failed", timeline: line.timeline.id }, this.now());
  }

  private drop(line: Line<Clip>): void {
    for (const playing of line.playing) playing.stop();
    line.state = "silent";
    this.lines = this.lines.filter((other) => other !== line);
  }
}
