// A card fills the width that it is given. Screen readers skip it, so name whatever holds it with `cardName`.

import "./cards.css";
import type { JSX } from "preact";
import type { CardView } from "../../wire";
import { Court } from "./Court";
import { PIPS, RANKS, SUITS } from "./shapes";

const BOX = "-50 -70 100 140";
const PAPER = <rect class="paper" x="-49.5" y="-69.5" width="99" height="139" rx="8" />;

function Pips({ rank, suit }: CardView): JSX.Element {
  const size = rank === 1 ? 1.9 : rank <= 3 ? 1.2 : 0.76;
  return (
    <>
      {PIPS[rank - 1]?.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={SUITS[suit]}
          transform={`translate(${x * 10} ${y * 45}) scale(${y > 0 ? -size : size})`}
        />
      ))}
    </>
  );
}

function FullFace({ rank, suit }: CardView): JSX.Element {
  const half = (
    <>
      {rank > 10 && <Court rank={rank} />}
      <path class="rank" d={RANKS[rank - 1]} transform="translate(-43 -60)" />
      <path d={SUITS[suit]} transform="translate(-35 -15) scale(1.12)" />
    </>
  );
  return (
    <>
      {rank > 1 && <rect class="panel" x="-20.5" y="-58" width="41" height="116" rx="4" />}
      <Pips rank={rank} suit={suit} />
      {half}
      <g transform="rotate(180)">{half}</g>
    </>
  );
}

function SmallFace({ rank, suit }: CardView): JSX.Element {
  return (
    <>
      <path class="rank" d={RANKS[rank - 1]} transform="translate(-40.5 -58) scale(1.5)" />
      <path d={SUITS[suit]} transform="translate(-27 8) scale(1.75)" />
      <path d={SUITS[suit]} opacity="0.16" transform="translate(19 37) scale(2.4)" />
    </>
  );
}

/**
 * Rank and suit show in the left third. A `small` card, for widths under 60 pixels or so, has no pips or
 * picture, and a larger rank and suit in its left half.
 */
export function PlayingCard({ rank, suit, small }: CardView & { small?: boolean }): JSX.Element {
  const colour = suit === "hearts" || suit === "diamonds" ? "red" : "black";
  const Face = small ? SmallFace : FullFace;
  return (
    <svg class={`playing-card ${colour}`} viewBox={BOX} aria-hidden="true">
      {PAPER}
      <Face rank={rank} suit={suit} />
    </svg>
  );
}

const LATTICE = [-48, -24, 0, 24, 48]
  .flatMap((y) => [-27, -9, 9, 27].map((x) => `M${x} ${y - 9}l6.5 9l-6.5 9l-6.5-9z`))
  .join("");

export function CardBack(): JSX.Element {
  return (
    <svg class="playing-card back" viewBox={BOX} aria-hidden="true">
      {PAPER}
      <rect class="ground" x="-43" y="-63" width="86" height="126" rx="4" />
      <path class="lattice" d={LATTICE} />
      <circle class="medal" r="21" />
      <path class="star" d="M0-15Q2.5-2.5 15 0Q2.5 2.5 0 15Q-2.5 2.5-15 0Q-2.5-2.5 0-15Z" />
    </svg>
  );
}
