// Play, pause, the scrubber and the jumps.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Millis } from "../../wire";
import type { Projector } from "./projector";
import type { Programme } from "./wire";
import { clockTime, titleOf } from "./words";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const [STRIDE_MS, FINE_STRIDE_MS] = [5000, 100];
/** Going back skips what has only just begun, or it could not be passed while playing. */
const JUST_BEGUN_MS = 700;

function Marks({ programme: { start, end, steps, lines } }: { programme: Programme }): JSX.Element {
  const share = (time: Millis): number => (1000 * (time - start)) / (end - start);
  const ticks = (suppressed: boolean, top: number): string =>
    lines
      .filter((line) => line.seat === null && (line.suppressed !== null) === suppressed)
      .map(({ at }) => `M${share(at)} ${top}v8`)
      .join("");
  return (
    <svg viewBox="0 0 1000 36" preserveAspectRatio="none" aria-hidden="true">
      {steps.map(({ step, kind, at }, index) => {
        const width = share(steps[index + 1]?.at ?? end) - share(at);
        return <rect key={step} data-kind={kind} x={share(at)} y={11} width={width} height={14} />;
      })}
      <path class="said" d={ticks(false, 1)} />
      <path class="unsaid" d={ticks(true, 27)} />
    </svg>
  );
}

export function Transport({ projector, now }: { projector: Projector; now: Millis }): JSX.Element {
  const { programme } = projector;
  const { start, end, steps, lines } = programme;
  const marks = useMemo(() => <Marks programme={programme} />, [programme]);
  const next = (list: { at: Millis }[]): Millis | undefined => list.find(({ at }) => at > now)?.at;
  const previous = (list: { at: Millis }[]): Millis | undefined =>
    list.findLast(({ at }) => at < now - (projector.playing ? JUST_BEGUN_MS : 0))?.at;

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (direction)
      projector.seek(projector.now() + direction * (event.shiftKey ? FINE_STRIDE_MS : STRIDE_MS));
    else if (event.key === "PageDown") projector.seek(next(steps) ?? end);
    else if (event.key === "PageUp") projector.seek(previous(steps) ?? start);
    else if (event.key === " ") projector.toggle();
    else return;
    event.preventDefault();
  }

  const jump = (label: string, to: Millis | undefined): JSX.Element => (
    <button class="button small" disabled={to === undefined} onClick={() => projector.seek(to ?? now)}>
      {label}
    </button>
  );
  return (
    <div class="replay-transport">
      <div class="replay-scrubber">
        {marks}
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={clockTime(now)}
          min={start}
          max={end}
          value={now}
          onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="row">
        <button class="button small primary" onClick={() => projector.toggle()}>
          {projector.playing ? "Pause" : "Play"}
        </button>
        <span class="replay-time">
          {clockTime(now)} / {clockTime(end)}
        </span>
        <select
          aria-label="Step"
          value={steps.findLastIndex(({ at }) => at <= now)}
          onChange={(event) => projector.seek(steps[Number(event.currentTarget.value)]?.at ?? start)}
        >
          {steps.map((step, index) => (
            <option key={step.step} value={index}>
              {titleOf(step)}
            </option>
          ))}
        </select>
        {jump("Previous line", previous(lines))}
        {jump("Next line", next(lines))}
      </div>
    </div>
  );
}
