import type { OutsideView, SurvivalView } from "../../wire";

/** Of any real-time game. */
export type LiveView = SurvivalView | OutsideView;
