import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Action, ClientMessage, Frame, ServerMessage } from "../../wire";
import { Link, type Socket } from "./link";
import type { Input } from "./outbox";

class FakeSocket implements Socket {
  sent: ClientMessage[] = [];
  audio: ArrayBuffer[] = [];
  closed = false;
  bufferedAmount = 0;
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;

  send(data: unknown) {
    if (data instanceof ArrayBuffer) this.audio.push(data);
    else this.sent.push(JSON.parse(data as string));
  }
  close() {
    this.closed = true;
  }
  say(message: ServerMessage) {
    this.onmessage?.({ data: JSON.stringify(message) } as MessageEvent);
  }
  show(step: number) {
    const view = { title: "", language: "en", step, progress: 0, screen: { type: "waiting" } } as const;
    this.say({ type: "view", now: 0, view: { ...view, cast: [], capture: [] } });
  }
  inputs(): Input[] {
    return this.sent.filter((message) => message.type === "input");
  }
}

/** A page load. Passing an earlier page's storage makes it a reload. */
function load(stored = new Map<string, string>(), token = "secret") {
  const sockets: FakeSocket[] = [];
  const shelf = { get: (key: string) => stored.get(key) ?? null, set: stored.set.bind(stored) };
  const link = new Link(token, shelf, () => sockets[sockets.push(new FakeSocket()) - 1] as FakeSocket);
  const accept = () => {
    const socket = sockets.at(-1) as FakeSocket;
    socket.onopen?.();
    socket.show(3);
    return socket;
  };
  link.connect();
  return { link, sockets, stored, accept, socket: accept() };
}

const answer = (item: number): Action => ({ type: "answer", item, value: 1 });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it says hello first, then sends inputs with their step and a well-formed id", () => {
  const { link, socket } = load();
  link.send(3, answer(0));
  expect(socket.sent).toEqual([
    { type: "hello", token: "secret" },
    { type: "input", id: expect.stringMatching(/^[\w-]{1,40}$/), step: 3, action: answer(0) },
  ]);
});

test("what was not answered is resent in order, under the same ids", () => {
  const { link, socket, accept } = load();
  for (const item of [0, 1, 2]) link.send(3, answer(item));
  const [acked, refused, open] = socket.inputs() as [Input, Input, Input];
  socket.say({ type: "ack", id: acked.id });
  socket.say({ type: "refused", id: refused.id, reason: "no" });
  socket.onclose?.();
  link.send(3, answer(3));
  vi.advanceTimersToNextTimer();
  expect(accept().inputs()).toEqual([open, expect.objectContaining({ action: answer(3) })]);
});

test("the outbox survives a reload, and new ids differ from the old", () => {
  const first = load();
  first.link.send(3, answer(0));
  const second = load(first.stored);
  second.link.send(3, answer(1));
  const [resent, fresh] = second.socket.inputs();
  expect(resent).toEqual(first.socket.inputs()[0]);
  expect(fresh?.id).not.toBe(resent?.id);
});

test("the next participant at the same computer inherits nothing", () => {
  const first = load();
  first.link.send(3, answer(0));
  expect(load(first.stored, "another").socket.inputs()).toEqual([]);
});

test("a second click sends nothing, before or after the next step arrives", () => {
  const { link, socket } = load();
  link.send(3, { type: "continue" });
  link.send(3, { type: "continue" });
  socket.show(4);
  link.send(3, { type: "continue" });
  expect(socket.inputs()).toHaveLength(1);
});

test("a refused move is no longer pending", () => {
  const { link, socket } = load();
  link.send(3, { type: "move", ply: 0, notation: "9-13" });
  expect(link.pending("move")).toHaveLength(1);
  socket.say({ type: "refused", id: socket.inputs()[0]?.id ?? null, reason: "stale" });
  expect(link.pending("move")).toEqual([]);
});

test("heartbeats keep a socket, and 15 seconds of silence replace it", () => {
  const { link, socket, sockets } = load();
  vi.advanceTimersByTime(14_000);
  socket.say({ type: "heartbeat" });
  vi.advanceTimersByTime(14_000);
  expect(link.status).toBe("live");
  vi.advanceTimersByTime(2000);
  expect([link.status, socket.closed, sockets.length]).toEqual(["connecting", true, 2]);
});

test("retries slow down, to five seconds apart at most", () => {
  const { sockets } = load();
  const waits = Array.from({ length: 9 }, () => {
    const closedAt = Date.now();
    sockets.at(-1)?.onclose?.();
    vi.advanceTimersToNextTimer();
    return Date.now() - closedAt;
  });
  expect(waits[0]).toBeLessThanOrEqual(300);
  expect(waits[8]).toBeGreaterThanOrEqual(2500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5000);
});

test.each(["replaced", "unknown_token"] as const)("it does not reconnect after %s", (type) => {
  const { link, socket, sockets } = load();
  socket.say({ type });
  socket.onclose?.();
  vi.advanceTimersByTime(60_000);
  expect([link.status, sockets.length]).toEqual([type, 1]);
});

test("a last report goes before the action that ends the step, even across a reload", () => {
  const { link, socket, stored } = load();
  socket.onclose?.();
  link.lastWords.add(() => link.report(3, { type: "frames", count: 1, over: 20, longest_gap: 20 }));
  link.send(3, { type: "stop", move_on: false });
  link.send(3, { type: "withdraw" });
  const sent = load(stored).socket.inputs();
  expect(sent.map(({ action }) => action.type)).toEqual(["stop", "report", "withdraw"]);
});

const nod: Action = { type: "head", gesture: "nod", start: 0, end: 500 };

test("what the camera sees is not kept, and its answers change nothing", () => {
  const { link, socket, stored, accept } = load();
  link.send(3, answer(0));
  socket.say({ type: "refused", id: socket.inputs()[0]?.id ?? "", reason: "no" });
  const [refusal, kept] = [link.refusal, [...stored]];
  link.onChange = vi.fn();
  link.sendOnce(nod);
  link.sendOnce(nod);
  const [first, second] = socket.inputs().slice(1);
  expect([...stored]).toEqual(kept);
  socket.say({ type: "ack", id: first?.id ?? "" });
  socket.say({ type: "refused", id: second?.id ?? "", reason: "stale" });
  expect([first?.action, second?.action]).toEqual([nod, nod]);
  expect(link.refusal).toBe(refusal);
  expect(link.onChange).not.toHaveBeenCalled();

  link.sendOnce(nod);
  link.connect();
  expect(accept().inputs()).toEqual([]);
});

test("sound and faces are dropped while the link is down or backed up", () => {
  const { link, sockets, accept } = load();
  const sense = () => [link.stream(new ArrayBuffer(10)), link.sendOnce(nod)];
  link.connect();
  sense();
  const socket = accept();
  socket.bufferedAmount = 100_000;
  sense();
  expect(sockets.flatMap((each) => [...each.audio, ...each.inputs()])).toEqual([]);
  socket.bufferedAmount = 0;
  sense();
  expect([socket.audio.length, socket.inputs().length]).toEqual([1, 1]);
});

test("several devices and takes can be on their way at once", () => {
  const { link } = load();
  for (const device of ["camera_recording", "tab_recording"] as const) {
    link.send(3, { type: "device", device, state: "declined" });
    link.send(3, { type: "record", device, take: "a", media_type: "video/webm", at: 0 });
  }
  expect([link.pending("device").length, link.pending("record").length]).toEqual([2, 2]);
});

test("a move to another session reconnects at once, is no fault, and may set the clock back", () => {
  const { link, socket, sockets, accept } = load();
  link.clock.observe(90_000);
  socket.say({ type: "moved" });
  expect([sockets.length, link.isMoving, link.view?.step]).toEqual([2, true, 3]);
  const next = accept();
  expect([link.status, link.isMoving, Math.floor(link.clock.now() / 10_000)]).toEqual(["live", false, 0]);

  next.say({ type: "moved" });
  sockets.at(-1)?.onclose?.();
  expect([link.status, link.isMoving]).toEqual(["connecting", false]);
});

test("a frame gets the things of the one before, and only in its own step", () => {
  const { link, socket } = load();
  const shown: unknown[] = [];
  link.feed.listeners.add(({ things }) => shown.push(things));
  const frame = (step: number, things: unknown) =>
    socket.say({ type: "frame", step, frame: { things } as Frame });
  frame(3, ["tree"]);
  frame(3, null);
  frame(4, ["bush"]);
  expect(link.feed.latest()).toBeNull();
  socket.show(4);
  frame(4, null);
  expect(shown).toEqual([["tree"], ["tree"], ["bush"]]);
});

test("a pause stops the clock and sends nothing, outlasts its sockets, and ends with the next view", () => {
  const { link, socket, sockets, accept } = load();
  link.send(3, answer(0));
  socket.say({ type: "paused", cause: "storage" });
  const stopped = link.clock.now();
  link.send(3, answer(1));
  link.sendOnce(nod);
  link.report(3, { type: "frames", count: 1, over: 20, longest_gap: 20 });
  expect([link.stream(new ArrayBuffer(10)), socket.inputs().length]).toEqual([false, 1]);

  socket.onclose?.();
  vi.advanceTimersByTime(3000);
  expect([link.pause, link.clock.now(), sockets.length]).toEqual(["storage", stopped, 2]);
  const resent = accept().inputs();
  expect([link.pause, ...resent.map(({ action }) => action)]).toEqual([null, answer(0), answer(1)]);
  vi.advanceTimersByTime(500);
  expect(link.clock.now()).toBe(500);
});

test("a long outbox is resent in order, and more slowly than the server's limit", () => {
  const { link, socket, accept } = load();
  socket.onclose?.();
  const items = [...Array(1500).keys()];
  for (const item of items) link.send(3, answer(item));
  vi.advanceTimersToNextTimer();
  const next = accept();
  link.send(3, answer(-1));
  vi.advanceTimersByTime(4999);
  expect(next.inputs()).toHaveLength(1000);
  vi.advanceTimersByTime(5000);
  expect(next.inputs().map(({ action }) => action)).toEqual([...items, -1].map(answer));
});
