// Every line that was spoken or suppressed, with its reason.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Millis } from "../../wire";
import { Switch } from "../stage/controls";
import type { Projector } from "./projector";
import type { ExplainedLine } from "./wire";
import { clockTime, SOURCES } from "./words";

function speakerOf({ seat, suppressed }: ExplainedLine, inGroup: boolean): string {
  if (seat === null) return suppressed === null ? "Agent" : "Suppressed";
  return inGroup ? `Seat ${seat}` : "Participant";
}

function Line({ line, projector }: { line: ExplainedLine; projector: Projector }): JSX.Element {
  const { at, seat, text, source, category, priority, place, causes, suppressed } = line;
  const facts = [SOURCES[source], category, priority !== null && `priority ${priority}`, place];
  return (
    <button
      data-by={suppressed === null ? (seat === null ? "agent" : "participant") : "nobody"}
      onClick={() => projector.seek(at)}
    >
      <span class="who">
        {speakerOf(line, projector.programme.members.length > 0)} <time>{clockTime(at)}</time>
      </span>
      <span class="what">{text}</span>
      {suppressed !== null && <span class="why-not">{suppressed}</span>}
      <span>{[...causes, ...(line.broke_off ? ["It was broken off."] : [])].join(" ")}</span>
      <span class="facts">{facts.filter(Boolean).join(" · ")}</span>
    </button>
  );
}

export function Lines({ projector, now }: { projector: Projector; now: Millis }): JSX.Element {
  const { lines: all, lines_left_out } = projector.programme;
  const list = useRef<HTMLOListElement>(null);
  const [withSuppressed, setWithSuppressed] = useState(true);
  const lines = useMemo(
    () => all.filter((line) => withSuppressed || line.suppressed === null),
    [withSuppressed],
  );
  const unsaid = useMemo(() => all.filter((line) => line.suppressed !== null).length, []);
  const latest = lines.findLast(({ at }) => at <= now)?.at;

  // There can be thousands, so they are not rendered again with every moment.
  const contents = useMemo(
    () => lines.map((line) => <Line line={line} projector={projector} />),
    [lines, projector],
  );
  const rows = useMemo(
    () =>
      lines.map(({ at }, index) => (
        <li key={index} aria-current={at === latest || undefined}>
          {contents[index]}
        </li>
      )),
    [contents, latest],
  );
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, current ? current.offsetTop - list.current.clientHeight / 3 : 0);
  }, [rows]);

  return (
    <section class="replay-lines" aria-label="Lines">
      <header>
        <h2>Lines</h2>
        <span class="hint">{all.length - unsaid} spoken</span>
        <Switch label={`${unsaid} suppressed`} checked={withSuppressed} onChange={setWithSuppressed} />
      </header>
      {lines.length === 0 ? (
        <p class="hint">Nothing was said in this session.</p>
      ) : (
        <ol ref={list}>{rows}</ol>
      )}
      {lines_left_out > 0 && <p class="hint">The last {lines_left_out} lines are only in the export.</p>}
    </section>
  );
}
