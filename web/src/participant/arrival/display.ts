// Measures the screen, so that no hiccup and no hidden tab counts against it.

import type { Display } from "../../wire";

const SAMPLE_MS = 400;
const FEWEST_GAPS = 5;
/** A page that has just loaded is often busy for a moment. */
const MOST_SAMPLES = 5;

export const isLargeEnough = (found: Display, least: Display): boolean =>
  found.width >= least.width && found.height >= least.height;

export const isFastEnough = (found: Display, least: Display): boolean => found.frame_rate >= least.frame_rate;

/** Leaves out the gaps that are far above the median. The rest are averaged, since browsers round their times. */
export function frameRateOf(gaps: number[]): number {
  const median = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  const usual = gaps.filter((gap) => gap <= 1.5 * median);
  const total = usual.reduce((sum, gap) => sum + gap, 0);
  return total > 0 ? Math.round((1000 * usual.length) / total) : 0;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A hidden tab draws nothing, or seldom, so this waits until it is in sight. */
async function sampleFrameRate(): Promise<number> {
  let gaps: number[] = [];
  let began = await nextFrame();
  for (let last = began; last - began < SAMPLE_MS || gaps.length < FEWEST_GAPS;) {
    const now = await nextFrame();
    if (document.hidden) [gaps, began] = [[], now];
    else gaps.push(now - last);
    last = now;
  }
  return frameRateOf(gaps);
}

/** The screen and not the window, so that nobody is turned away for enlarging the text. */
function screenSize(): Pick<Display, "width" | "height"> {
  const { width, height } = screen;
  // An iPhone or iPad gives its upright size however it is held.
  const isTurned = width < height && matchMedia("(orientation: landscape) and (pointer: coarse)").matches;
  return isTurned ? { width: height, height: width } : { width, height };
}

export async function measureDisplay(least: Display): Promise<Display> {
  let best = await sampleFrameRate();
  for (let samples = 1; samples < MOST_SAMPLES && best < least.frame_rate; samples++) {
    best = Math.max(best, await sampleFrameRate());
  }
  return { ...screenSize(), frame_rate: best };
}
