// A piece fills the square that it is given. Screen readers skip it, so name whatever holds it.

import type { JSX } from "preact";
import type { ScriptedPiece, ScriptedShape } from "../../wire";

const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const TILE = "M-24-37H24Q37-37 37-24V24Q37 37 24 37H-24Q-37 37-37 24V-24Q-37-37-24-37Z";

const OUTLINES: Record<ScriptedShape, string> = {
  disc: circle(39),
  ring: circle(36) + circle(21),
  cross: "M-23-34L0-11L23-34L34-23L11 0L34 23L23 34L0 11L-23 34L-34 23L-11 0L-34-23Z",
  square: TILE,
  triangle: "M0-37L39 31H-39Z",
  star: "M0-39L12-14L39-10L20 9L24 36L0 23L-24 36L-20 9L-39-10L-12-14Z",
  die: TILE,
};

/** For each face, the places of its pips in a grid of three by three. */
const PIPS: Partial<Record<string, number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

function Marking({ shape, text }: ScriptedPiece): JSX.Element | null {
  if (text === null) return shape === "disc" ? <circle class="dish" r="27" /> : null;
  const pips = shape === "die" ? PIPS[text] : undefined;
  if (!pips) {
    return (
      <text y={shape === "triangle" ? 9 : 1} font-size={Math.min(42, 105 / [...text].length)}>
        {text}
      </text>
    );
  }
  return (
    <g class="pips">
      {pips.map((pip) => (
        <circle key={pip} cx={((pip % 3) - 1) * 19} cy={(Math.floor(pip / 3) - 1) * 19} r="7" />
      ))}
    </g>
  );
}

export function Piece({ piece }: { piece: ScriptedPiece }): JSX.Element {
  const outline = OUTLINES[piece.shape];
  return (
    <svg class="token" data-color={piece.color} viewBox="-50 -50 100 100" aria-hidden="true">
      {piece.highlight && <path class="glow" d={outline} />}
      <path class="rim" d={outline} transform="translate(0 3)" />
      <path class="top" d={outline} />
      <Marking {...piece} />
    </svg>
  );
}
