// What the audio thread hands over, and how it goes on the wire.

import type { Millis } from "../../wire";

export const PROCESSOR = "microphone";
/** 32 ms. */
export const CHUNK_SAMPLES = 512;
export const HEADER_BYTES = 8;

export interface Chunk {
  samples: Int16Array;
  /** The audio context's time at the first sample, in seconds. */
  contextTime: number;
}

export function encode(step: number, at: Millis, samples: Int16Array): ArrayBuffer {
  const message = new DataView(new ArrayBuffer(HEADER_BYTES + samples.byteLength));
  message.setUint32(0, step, true);
  message.setUint32(4, Math.max(0, Math.round(at)), true);
  samples.forEach((sample, index) => message.setInt16(HEADER_BYTES + 2 * index, sample, true));
  return message.buffer;
}

/** In decibels below full scale. */
export function loudness(samples: Int16Array): number {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return 10 * Math.log10(power / 2 ** 30);
}
