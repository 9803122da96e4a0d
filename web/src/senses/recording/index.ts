// Records a stream as one take, whose chunks are kept in the browser until the server has them.

import type { Device, Millis } from "../../wire";
import { firstFrame, freshPage } from "./firstFrame";
import { browserLocker } from "./locker";
import { postChunk } from "./post";
import { type UploadListener, Uploads } from "./uploads";

export interface RecordOptions {
  token: string;
  now(): Millis;
  /** `at` is the session time of the file's beginning. */
  onStart(take: string, mediaType: string, at: Millis): void;
  /** The take is over, since the recorder failed. */
  onFailure(error: unknown): void;
  /** It is over, since the server will have no more of it. */
  onRefusal(): void;
}

const CHUNK_MS = 1000;
/** Under what reverse proxies allow a request by default. */
const LARGEST_CHUNK_BYTES = 512 * 1024;
const AUDIO_BITS_PER_SECOND = 64_000;
const VIDEO_BITS_PER_SECOND = 800_000;
/** A player can only jump to a key frame. */
const KEY_FRAME_MS = 3000;

/** Best first. VP8 takes the least from the game to encode, and a codec without a track is an error. */
const FORMATS = {
  sound: ["audio/webm;codecs=opus", "audio/webm", "audio/mp4"],
  picture: ["video/webm;codecs=vp8", "video/webm", "video/mp4"],
  both: ["video/webm;codecs=vp8,opus", "video/webm", "video/mp4"],
};

const uploads = new Uploads(browserLocker(), postChunk);

function formatFor(content: keyof typeof FORMATS): string | undefined {
  if (typeof MediaRecorder === "undefined") return undefined;
  return FORMATS[content].find((format) => MediaRecorder.isTypeSupported(format));
}

export function canRecord(device: Device): boolean {
  // Missing altogether on a page that is not secure.
  const devices = navigator.mediaDevices as Partial<MediaDevices> | undefined;
  switch (device) {
    case "microphone_recording":
      return !!devices?.getUserMedia && !!formatFor("sound");
    case "camera_recording":
      return !!devices?.getUserMedia && !!formatFor("picture");
    case "tab_recording":
      return !!devices?.getDisplayMedia && !!formatFor("picture");
    default:
      return false;
  }
}

function recorderFor(stream: MediaStream): MediaRecorder {
  const [sounds, shows] = [stream.getAudioTracks().length > 0, stream.getVideoTracks().length > 0];
  const mimeType = formatFor(shows ? (sounds ? "both" : "picture") : "sound");
  if (!mimeType) throw new Error("This browser records neither WebM nor MP4.");
  const options = {
    mimeType,
    audioBitsPerSecond: AUDIO_BITS_PER_SECOND,
    videoBitsPerSecond: VIDEO_BITS_PER_SECOND,
    videoKeyFrameIntervalDuration: KEY_FRAME_MS,
  };
  return new MediaRecorder(stream, options);
}

/** Gives how to stop. */
export function record(stream: MediaStream, options: RecordOptions): () => void {
  let recorder: MediaRecorder | undefined;
  let over = false;

  const stop = (): void => {
    over = true;
    if (recorder && recorder.state !== "inactive") recorder.stop();
  };
  const fail = (error: unknown): void => {
    if (over) return;
    stop();
    options.onFailure(error);
  };
  const start = (): void => {
    if (over) return;
    const take = crypto.randomUUID();
    recorder = recorderFor(stream);
    const mediaType = recorder.mimeType;
    uploadChunks(recorder, options.token, take, (error) => {
      console.error(error);
      stop();
      options.onRefusal();
    });
    recorder.onerror = (event) => fail(event.error);
    // Not the time of the `start` event, which can wait for the encoder.
    const at = options.now();
    recorder.start(CHUNK_MS);
    // Added after `onstop`, so it follows the last chunk.
    recorder.addEventListener("stop", uploads.expectMore(), { once: true });
    options.onStart(take, mediaType, Math.max(0, Math.round(at)));
  };

  const isTab = stream.getVideoTracks()[0]?.getSettings().displaySurface !== undefined;
  (isTab ? freshPage() : Promise.resolve())
    .then(() => firstFrame(stream))
    .then(start)
    .catch(fail);
  return stop;
}

function uploadChunks(
  recorder: MediaRecorder,
  token: string,
  take: string,
  onRefusal: (error: Error) => void,
): void {
  const began = performance.now();
  let number = 0;
  const add = (data: Blob, last: boolean): void => {
    const elapsedMs = Math.round(performance.now() - began);
    uploads.add({ token, take, number: number++, elapsedMs, last, data }, onRefusal);
  };
  recorder.ondataavailable = ({ data }) => {
    for (let from = 0; from < data.size; from += LARGEST_CHUNK_BYTES) {
      add(data.slice(from, from + LARGEST_CHUNK_BYTES), false);
    }
  };
  // An empty chunk tells the server that nothing is missing from the end.
  recorder.onstop = () => add(new Blob(), true);
}

/** Sends what earlier pages left in this browser, also for other seats, as on a lab's computer. */
export function resumeUploads(token: string): void {
  void uploads.resume(token);
}

/** Calls at once and on every change, with 0 only when the server has all of this page's seat. */
export function watchUploads(listener: UploadListener): () => void {
  return uploads.watch(listener);
}
