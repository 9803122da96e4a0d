import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ConnectionOptions } from "./connection";
import { Line } from "./line";
import { type CallSignal, readSignal } from "./signal";

const network = vi.hoisted(() => ({ works: true, made: 0 }));

// Stands in for WebRTC: it connects once an offer has been answered, if the network allows.
vi.mock("./connection", () => ({
  Connection: class {
    constructor(private readonly options: ConnectionOptions) {
      network.made++;
    }
    offer() {
      this.options.say({ type: "offer", id: this.options.id, sdp: "" });
    }
    hear({ type }: CallSignal) {
      if (type === "offer") this.options.say({ type: "answer", id: this.options.id, sdp: "" });
      if (network.works) this.options.onState("connected");
    }
    send() {}
    close() {}
  },
}));

/** Two browsers. A signal takes a moment, and is lost if the other has no line then. */
function pair() {
  const lines: (Line | undefined)[] = [];
  function open(side: number) {
    lines[side]?.close();
    const say = (signal: CallSignal) => void setTimeout(() => lines[1 - side]?.hear(signal), 10);
    const line = (lines[side] = new Line({ offers: side === 0, iceServers: [], say, onChange() {} }));
    line.open();
    return line;
  }
  function statesAfter(wait: number) {
    vi.advanceTimersByTime(wait);
    return lines.map((line) => line?.state);
  }
  return { open, statesAfter };
}

const CONNECTED = ["connected", "connected"];

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(network, { works: true, made: 0 });
});
afterEach(() => void vi.useRealTimers());

test.each([
  [0, 0],
  [0, 5000],
  [1, 0],
  [1, 5000],
])("side %i comes %i ms before the other, and one connection is made", (first, wait) => {
  const { open, statesAfter } = pair();
  open(first);
  vi.advanceTimersByTime(wait);
  open(1 - first);
  expect(statesAfter(100)).toEqual(CONNECTED);
  expect([statesAfter(60_000), network.made]).toEqual([CONNECTED, 2]);
});

test.each([0, 1])("side %i starts afresh, and the other follows", (side) => {
  const { open, statesAfter } = pair();
  [0, 1].forEach(open);
  statesAfter(100);
  open(side);
  expect([statesAfter(100), network.made]).toEqual([CONNECTED, 4]);
});

test("a call that does not get through is failed until a later try does", () => {
  const { open, statesAfter } = pair();
  network.works = false;
  [0, 1].forEach(open);
  expect(statesAfter(19_000)).toEqual(["connecting", "connecting"]);
  for (const wait of [2000, 5000, 30_000]) expect(statesAfter(wait)).toEqual(["failed", "failed"]);
  network.works = true;
  expect(statesAfter(25_000)).toEqual(CONNECTED);
});

test.each([0, 1])("side %i waits for someone who has not joined, without failing", (side) => {
  const { open, statesAfter } = pair();
  const line = open(side);
  line.hear({ type: "absent" });
  expect(statesAfter(60_000)[side]).toBe("absent");
  open(1 - side);
  expect(statesAfter(100)).toEqual(CONNECTED);
});

test("what is no signal is ignored", () => {
  expect(["", "null", "7", "{}", "{"].map(readSignal)).toEqual([null, null, null, null, null]);
});
