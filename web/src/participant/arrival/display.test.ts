import { afterEach, expect, test, vi } from "vitest";
import { frameRateOf, measureDisplay } from "./display";

afterEach(() => void vi.unstubAllGlobals());

const times = (count: number, gap: number): number[] => Array<number>(count).fill(gap);

/** The last gap goes on for ever. Those of a second are drawn in a hidden tab. */
function measure(gaps: number[]) {
  const page = { hidden: false };
  let now = 0;
  vi.stubGlobal("document", page);
  vi.stubGlobal("screen", { width: 1280, height: 800 });
  vi.stubGlobal("requestAnimationFrame", (draw: FrameRequestCallback) => {
    const gap = (gaps.length > 1 ? gaps.shift() : gaps[0]) ?? 0;
    page.hidden = gap === 1000;
    draw((now += gap));
  });
  return measureDisplay({ width: 1024, height: 600, frame_rate: 30 });
}

test("neither a hiccup nor rounded times lower the rate", () => {
  expect(frameRateOf([17, 17, 16, 900, 17, 17, 16])).toBe(60);
});

test("a hidden tab and a busy start are waited out", async () => {
  const found = await measure([...times(100, 1000), ...times(12, 100), 20]);
  expect(found).toEqual({ width: 1280, height: 800, frame_rate: 50 });
});

test("a browser that stays slow is found to be", async () => {
  expect((await measure([100])).frame_rate).toBe(10);
});
