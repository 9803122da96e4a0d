// The picture of the board. It takes no input, and screen readers are given the buttons over it instead.

import type { ComponentChildren, JSX } from "preact";
import { centre, type Point, SQUARES } from "./geometry";
import { Piece } from "./Piece";
import type { Playback } from "./usePlayback";

export interface Marks {
  lastPath: readonly number[];
  movable: readonly number[];
  forced: boolean;
  selected: number | null;
  destinations: readonly number[];
  /** Where longer jumps come to rest. */
  endings: readonly number[];
  /** The pieces that the next jump could take. */
  threatened: readonly number[];
}

export interface Drag {
  square: number;
  at: Point;
}

interface Props {
  playsBlack: boolean;
  playback: Playback;
  marks: Marks;
  drag: Drag | null;
}

function At({ point, children }: { point: Point; children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(${point.x} ${point.y})`}>{children}</g>;
}

export function Drawing({ playsBlack, playback, marks, drag }: Props): JSX.Element {
  const { pieces, crowned } = playback;
  const [hop] = playback.queue;
  const where = (square: number): Point => centre(square, playsBlack);
  const tiles = (squares: readonly number[]): string =>
    squares.map((square) => `M${where(square).x - 0.5} ${where(square).y - 0.5}h1v1h-1z`).join("");
  const each = (squares: readonly number[], draw: () => JSX.Element): JSX.Element[] =>
    squares.map((square) => (
      <At key={square} point={where(square)}>
        {draw()}
      </At>
    ));

  const mover = pieces.find(({ square }) => square === hop?.from);
  const dragged =
    drag && (hop?.to === drag.square ? mover : pieces.find(({ square }) => square === drag.square));
  const standing = pieces.filter((piece) => piece !== mover).sort((a, b) => a.square - b.square);
  const origin = hop && (hop.droppedAt ?? where(hop.from));

  function poseOf(square: number): string | undefined {
    if (square === hop?.over) return "captured";
    if (square === drag?.square) return "left-behind";
    if (square === marks.selected) return "lifted";
    return square === crowned ? "crowned" : undefined;
  }

  return (
    <svg viewBox="0 0 8 8" aria-hidden="true" style={{ "--hop": `${hop?.ms ?? 0}ms` }}>
      <rect class="light" width="8" height="8" />
      <path class="dark" d={tiles(SQUARES)} />
      <path class="last" d={tiles(marks.lastPath)} />
      <path class="selected" d={tiles(marks.selected === null ? [] : [marks.selected])} />
      <g class={marks.forced ? "rings forced" : "rings"}>
        {each(
          marks.movable.filter((square) => square !== drag?.square),
          () => (
            <circle cy="0.005" r="0.47" />
          ),
        )}
      </g>
      <g class="destinations">
        {each(marks.destinations, () => (
          <>
            <circle class="landing" r="0.36" pathLength="24" />
            <circle class="spot" r="0.13" />
          </>
        ))}
        {each(marks.endings, () => (
          <circle class="spot" r="0.08" />
        ))}
      </g>
      <g>
        {standing.map(({ square, mine, king }) => (
          <At key={square} point={where(square)}>
            <g class={poseOf(square)}>
              {square === crowned && <circle class="halo" r="0.4" />}
              <Piece mine={mine} king={king} />
            </g>
          </At>
        ))}
      </g>
      <g class="threats">
        {each(marks.threatened, () => (
          <path d="M-.12 -.145L.12 .095M.12 -.145L-.12 .095" />
        ))}
      </g>
      {hop && mover && origin && mover !== dragged && (
        <At key={`${hop.from}-${hop.to}`} point={where(hop.to)}>
          <g
            class="hopping"
            style={{ "--dx": `${origin.x - where(hop.to).x}px`, "--dy": `${origin.y - where(hop.to).y}px` }}
          >
            <g class={hop.over !== null && !hop.droppedAt ? "leaping" : undefined}>
              <Piece mine={mover.mine} king={mover.king} />
            </g>
          </g>
        </At>
      )}
      {drag && dragged && (
        <At point={drag.at}>
          <g class="carried">
            <Piece mine king={dragged.king} />
          </g>
        </At>
      )}
    </svg>
  );
}
