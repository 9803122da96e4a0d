import type { Frame, Order, SurvivalView } from "../../wire";

export interface CampfireProps {
  game: SurvivalView;
  /** The game adds its listener here. Frames come with their `things` filled in. */
  frames: Set<(frame: Frame) => void>;
  latestFrame(): Frame | null;
  /** Without it, the game is only watched. */
  onOrder: ((number: number, order: Order) => void) | null;
  /** Without it, there is no tutorial. */
  onTutorial?(finished: boolean): void;
  /** Differs between games and outlasts a reload. The tutorial keeps its place under it. */
  id?: string;
  /** The game's own sounds give way to a voice. */
  hushed?: boolean;
}
