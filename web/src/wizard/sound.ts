// What the wizard hears besides the agent: the participant's microphone, and a chime.

import { playChime } from "../senses/chime";
import { HEADER_BYTES, loudness } from "../senses/microphone/chunk";
import { RATE } from "../senses/microphone/resampler";

/** In samples: how far ahead playback begins, and how far it may fall behind before packets are skipped. */
const CUSHION = 0.08 * RATE;
const MOST_QUEUED = 0.4 * RATE;
const QUIETEST_DB = -60;
const LEVEL_LASTS_MS = 1500;

let shared: AudioContext | undefined;

/** At any other rate than the microphone's, each packet would be resampled alone, and click at its seams. */
function output(): AudioContext {
  return (shared ??= new AudioContext({ sampleRate: RATE, latencyHint: "interactive" }));
}

export function isSoundOn(): boolean {
  return output().state === "running";
}

export function wakeSound(): void {
  if (!isSoundOn()) void output().resume();
}

export function chime(): void {
  playChime(output(), 0.25);
}

/** When a packet is to begin, given where the last one ends. Nothing if it is to be skipped. All in samples. */
export function slotAfter(queuedUntil: number, now: number): number | null {
  if (queuedUntil <= now) return now + CUSHION;
  return queuedUntil - now > MOST_QUEUED ? null : queuedUntil;
}

export class Earpiece {
  muted = false;
  private queuedUntil = 0;
  private last = { level: 0, at: -Infinity };

  /** From 0 to 1, or nothing while no sound is coming in. */
  level(): number | null {
    return performance.now() - this.last.at < LEVEL_LASTS_MS ? this.last.level : null;
  }

  play(packet: ArrayBuffer): void {
    const samples = new Int16Array(packet, HEADER_BYTES);
    const level = Math.max(0, 1 - loudness(samples) / QUIETEST_DB, 0.85 * (this.level() ?? 0));
    this.last = { level, at: performance.now() };

    const context = output();
    const start = slotAfter(this.queuedUntil, Math.ceil(context.currentTime * RATE));
    if (this.muted || !isSoundOn() || start === null) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / RATE);
    this.queuedUntil = start + samples.length;
  }
}
