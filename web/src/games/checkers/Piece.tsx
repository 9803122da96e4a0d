import type { JSX } from "preact";

const CROWN =
  "M-.17 .09L-.205 -.11L-.09 -.02L0 -.175L.09 -.02L.205 -.11L.17 .09Z M-.165 .125H.165V.16H-.165Z";

/** A piece about the origin, in units of one square. A king stands two pieces high. */
export function Piece({ mine, king }: { mine: boolean; king: boolean }): JSX.Element {
  return (
    <g class={mine ? "piece mine" : "piece theirs"}>
      <circle class="shadow" cy="0.065" r="0.385" />
      <circle class="side" cy={king ? 0.045 : 0.03} r="0.37" />
      {king && <circle class="side" r="0.37" />}
      <g transform={`translate(0 ${king ? -0.05 : -0.025})`}>
        <circle class="face" r="0.37" />
        <circle class="milling" r="0.315" pathLength="72" />
        {king ? (
          <path class="crown" d={CROWN} />
        ) : (
          <>
            <circle class="dish" r="0.235" />
            <circle class="groove" r="0.13" />
          </>
        )}
      </g>
    </g>
  );
}
