// Asks the browser for a microphone, a camera or this tab.

import type { Device } from "../wire";
import { DeviceError, type Trouble } from "./trouble";

export type Source = "microphone" | "camera" | "tab";
/** Every device but the speakers. */
export type Sensor = Exclude<Device, "sound">;

export const SOURCE: Record<Sensor, Source> = {
  microphone: "microphone",
  microphone_recording: "microphone",
  microphone_call: "microphone",
  camera: "camera",
  camera_recording: "camera",
  camera_call: "camera",
  tab_recording: "tab",
};

/** What keeps the very sound or picture that a sense does not. */
export const RECORDING_OF: Partial<Record<Device, Sensor>> = {
  microphone: "microphone_recording",
  camera: "camera_recording",
  microphone_call: "microphone_recording",
  camera_call: "camera_recording",
};

export const isSensor = (device: Device): device is Sensor => device !== "sound";
export const isRecording = (device: Device): boolean => device.endsWith("_recording");
export const isCall = (device: Device): boolean => device.endsWith("_call");

const MICROPHONE = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };
const CAMERA = { facingMode: "user", width: 640, height: 480, frameRate: 30 };
const THIS_TAB = {
  video: { displaySurface: "browser", width: { max: 1440 }, height: { max: 1440 }, frameRate: { max: 15 } },
  audio: { suppressLocalAudioPlayback: false, echoCancellation: false, noiseSuppression: false },
  preferCurrentTab: true,
  selfBrowserSurface: "include",
  surfaceSwitching: "exclude",
  systemAudio: "exclude",
};

/** Chromium lets a tab mark itself, and lets whoever captures it read the mark. */
interface Marking {
  setCaptureHandleConfig?(config: { handle: string; permittedOrigins: string[] }): void;
}
interface Marked {
  getCaptureHandle?(): { handle?: string } | null;
}

/** What rules a source out before anyone is asked. */
export function obstacle(source: Source): Trouble | null {
  if (!isSecureContext) return "insecure";
  const devices = navigator.mediaDevices as Partial<MediaDevices> | undefined;
  if (!devices?.getUserMedia) return "unsupported";
  if (source !== "tab") return null;
  // A browser without this constraint offers only windows and screens, which would all be refused.
  const sharesTabs = "suppressLocalAudioPlayback" in navigator.mediaDevices.getSupportedConstraints();
  return devices.getDisplayMedia && sharesTabs ? null : "unsupported";
}

export function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

async function shareThisTab(): Promise<MediaStream> {
  const devices: MediaDevices & Marking = navigator.mediaDevices;
  const handle = crypto.randomUUID();
  devices.setCaptureHandleConfig?.({ handle, permittedOrigins: [location.origin] });
  const stream = await devices.getDisplayMedia(THIS_TAB);
  const track: (MediaStreamTrack & Marked) | undefined = stream.getVideoTracks()[0];
  const isTab = track?.getSettings().displaySurface === "browser";
  const canTell = devices.setCaptureHandleConfig && track?.getCaptureHandle;
  if (isTab && (!canTell || track.getCaptureHandle?.()?.handle === handle)) return stream;
  release(stream);
  throw new DeviceError("wrongSurface");
}

export function acquire(source: Source): Promise<MediaStream> {
  if (source === "tab") return shareThisTab();
  return navigator.mediaDevices.getUserMedia(source === "camera" ? { video: CAMERA } : { audio: MICROPHONE });
}

/** A track that ends does not say why. */
export async function whyEnded(source: Source): Promise<Trouble> {
  if (source === "tab") return "sharingStopped";
  try {
    if ((await navigator.permissions.query({ name: source })).state === "denied") return "blocked";
    const kind = source === "camera" ? "videoinput" : "audioinput";
    const present = await navigator.mediaDevices.enumerateDevices();
    return present.some((device) => device.kind === kind) ? "stopped" : "missing";
  } catch {
    return "stopped";
  }
}
