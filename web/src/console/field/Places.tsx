// How far the study has come: its places, its cells, and how people's sessions ended.

import type { JSX } from "preact";
import type { StoredSession } from "../replay/wire";
import { capitalized, spaced } from "../stage/names";
import { Section } from "./Section";
import type { CellState, StratumState, StudyState } from "./wire";

const STANDINGS = ["complete", "running", "lost"] as const;

const sum = (cells: CellState[], standing: (typeof STANDINGS)[number]): number =>
  cells.reduce((total, cell) => total + cell[standing], 0);
const taken = (cells: CellState[]): number => sum(cells, "complete") + sum(cells, "running");

const cellName = ({ condition, order }: CellState): string =>
  [condition, order.join("\u00a0→ ")].filter(Boolean).join(": ");

function Quota({ cells, places }: { cells: CellState[]; places: number }): JSX.Element {
  // Someone who comes back late can pass the quota.
  const width = (count: number): string => `${(100 * count) / Math.max(places, taken(cells), 1)}%`;
  return (
    <div class="quota">
      <p>
        <b>{taken(cells)}</b> of {places} places taken
      </p>
      <div aria-hidden="true">
        <span style={{ width: width(sum(cells, "complete")) }} />
        <span style={{ width: width(sum(cells, "running")) }} />
      </div>
    </div>
  );
}

function Stratum({ stratum, hasQuota }: { stratum: StratumState; hasQuota: boolean }): JSX.Element {
  const { name, places, cells } = stratum;
  // Without conditions, the stratum's own row says it all.
  const listed = name && !cells.some(cellName) ? [] : cells;
  return (
    <tbody>
      {name && (
        <tr class="stratum">
          <th scope="rowgroup">
            {name}
            {hasQuota && places !== null && (
              <span class="hint">
                {" "}
                {taken(cells)} of {places} places
              </span>
            )}
          </th>
          {STANDINGS.map((standing) => (
            <td key={standing}>{sum(cells, standing)}</td>
          ))}
        </tr>
      )}
      {listed.map((cell) => (
        <tr key={cellName(cell)}>
          <th scope="row">{cellName(cell) || "Everyone"}</th>
          {STANDINGS.map((standing) => (
            <td key={standing} data-none={cell[standing] === 0}>
              {cell[standing]}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

export function Places({ state, kind }: { state: StudyState; kind: StoredSession["kind"] }): JSX.Element {
  const { places, strata } = state;
  const hasQuota = kind === "real";
  const hasConditions = strata.some(({ cells }) => cells.some(cellName));
  const outcomes = Object.entries({ complete: 0, unfinished: 0, ...state.outcomes });
  return (
    <Section title="Progress">
      {hasQuota && places !== null && <Quota cells={strata.flatMap(({ cells }) => cells)} places={places} />}
      <dl class="outcomes">
        {outcomes.map(([outcome, count]) => (
          <div key={outcome}>
            <dt>{capitalized(spaced(outcome))}</dt>
            <dd>{count.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      {strata.length > 0 && (
        <>
          <div class="cells" role="group" aria-label="Counts by condition" tabIndex={0}>
            <table>
              <thead>
                <tr>
                  {[hasConditions ? "condition" : "participants", ...STANDINGS].map((title) => (
                    <th key={title} scope="col">
                      {capitalized(title)}
                    </th>
                  ))}
                </tr>
              </thead>
              {strata.map((stratum) => (
                <Stratum key={stratum.name} {...{ stratum, hasQuota }} />
              ))}
            </table>
          </div>
          <p class="hint">Lost: ended early, excluded or long away. Such a place is free again.</p>
        </>
      )}
    </Section>
  );
}
