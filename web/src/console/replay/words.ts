import type { Device, LineSource, Millis } from "../../wire";
import { capitalized, spaced } from "../stage/names";
import type { Chapter, StoredSession } from "./wire";

export const KINDS: Record<StoredSession["kind"], string> = {
  real: "Real",
  pilot: "Pilot",
  simulated: "Simulated",
};

export const SOURCES: Record<LineSource, string> = {
  comment: "Comment",
  response: "Response",
  small_talk: "Small talk",
  reply: "Reply",
  reaction: "Reaction",
  script: "Script",
  planned: "Planned",
  situation: "Situation",
  wizard: "Wizard",
  heard: "Own words",
};

export const RECORDINGS: Partial<Record<Device, string>> = {
  camera_recording: "Camera",
  microphone_recording: "Microphone",
  tab_recording: "Tab",
};

export const statusOf = ({ status }: StoredSession): string => capitalized(spaced(status ?? "unfinished"));

export const dateOf = ({ created_ms }: StoredSession): string =>
  new Date(created_ms).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function titleOf({ step, kind, name, condition }: Chapter): string {
  return `${step}. ${capitalized(spaced(kind))}${name && `: ${name}`}${condition ? ` (${condition})` : ""}`;
}

export function clockTime(time: Millis): string {
  const seconds = Math.floor(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function playerAddress(session: string, seat = 0, at?: Millis): string {
  return `/console/sessions/${encodeURIComponent(session)}${at === undefined ? "" : `?seat=${seat}&t=${at}`}`;
}
