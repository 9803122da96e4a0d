import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Turn } from "../wire";

/** What a round gives to every game. */
export interface GameProps<View> {
  view: View;
  ply: number;
  turn: Turn;
  /** A move that is on its way to the server, and is shown as made. A refusal makes it null again. */
  sentMove: string | null;
  /** Names this round of this seat, for whatever a game keeps across a reload. */
  roundId: string;
  /** The playing surface, at which the agent looks. */
  boardRef: RefObject<HTMLDivElement | null>;
  /** Stops play, and covers the surface once everything on it is at rest. */
  overlay: JSX.Element | null;
  /** A way out of the game, shown beside whose turn it is. */
  exit: ComponentChildren;
  onMove(notation: string): void;
  /** The opponent's move has begun to show. */
  onMoveShown(): void;
}
