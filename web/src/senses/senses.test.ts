import { expect, test, vi } from "vitest";
import { Link, type Socket } from "../participant/link/link";
import type { ServerMessage, View } from "../wire";
import { Senses } from "./senses";

/** Whether the microphone was live as each use of it began. */
const starts = vi.hoisted(() => [] as (boolean | undefined)[]);

vi.mock("./recording", () => ({ canRecord: () => true }));
vi.mock("./uses", () => ({
  startUse(_device: string, stream: MediaStream) {
    starts.push(stream.getTracks()[0]?.enabled);
    return () => {};
  },
}));

/** A page load in a game with a call. Passing an earlier page's storage makes it a reload. */
async function load(muted: boolean, stored = new Map<string, string>()) {
  starts.length = 0;
  const track = { enabled: true, addEventListener() {} };
  const stream = { getTracks: () => [track], getAudioTracks: () => [] };
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("navigator", { mediaDevices: { getUserMedia: () => Promise.resolve(stream) } });

  const shelf = { get: (key: string) => stored.get(key) ?? null, set: stored.set.bind(stored) };
  const socket = { send() {}, close() {} } as unknown as Socket & { onmessage(event: unknown): void };
  const link = new Link("secret", shelf, () => socket);
  const senses = new Senses(link, shelf);
  link.onChange = () => senses.follow();
  link.connect();
  senses.allow(true);
  const capture = ["microphone", "microphone_recording", "microphone_call"].map((device) => ({ device }));
  const view = { step: 1, screen: { type: "survival", call: { muted } }, capture } as View;
  const say = (message: ServerMessage): void => socket.onmessage({ data: JSON.stringify(message) });
  const show = (changes: Partial<View>): void => say({ type: "view", now: 0, view: { ...view, ...changes } });
  show({});
  await vi.waitFor(() => expect(starts).toHaveLength(3));
  return { link, track, stored, say, show };
}

test("muting silences the microphone before the server has answered", async () => {
  const { link, track } = await load(false);
  expect(starts).toEqual([true, true, true]);
  link.send(1, { type: "mute", muted: true });
  expect(track.enabled).toBe(false);
  link.send(1, { type: "mute", muted: false });
  expect(track.enabled).toBe(true);
});

test("it stays silent while they wait for the others to leave the game's step", async () => {
  const { track, show } = await load(true);
  show({ screen: { type: "waiting" } });
  expect(track.enabled).toBe(false);
  show({ step: 2, screen: { type: "page", html: "" } });
  expect(track.enabled).toBe(true);
});

test("after a reload it is silent from the start, whether or not the server had heard", async () => {
  await load(true);
  expect(starts).toEqual([false, false, false]);

  const { link, stored } = await load(false);
  link.send(1, { type: "mute", muted: true });
  await load(false, stored);
  expect(starts).toEqual([false, false, false]);
});

test("a pause silences the microphone, also for a call, until the next view", async () => {
  const { track, say, show } = await load(false);
  say({ type: "paused", cause: "storage" });
  expect([track.enabled, starts.length]).toEqual([false, 3]);
  show({});
  expect([track.enabled, starts.length]).toEqual([true, 6]);
});
