// Generated from the Rust types by `cargo xtask wire`.

import type { Frame, Millis, WizardOrder, WizardView } from "../wire";

export type ScreenKind = "waiting" | "consent" | "page" | "questionnaire" | "devices" | "round" | "scene" | "survival" | "outside" | "lobby" | "lineup" | "end";

/**
 * A session that has a wizard's seat and is not over, and whose participant is connected.
 */
export type LiveSession = { session: string, study: string, title: string, screen: ScreenKind, 
/**
 * From 0 to 1.
 */
progress: number, 
/**
 * Whether the participant cannot begin until a wizard sits down.
 */
awaits_wizard: boolean, 
/**
 * The name of whoever is in the seat.
 */
wizard: string | null, };

/**
 * What `/api/console/wizard/sessions` sends.
 */
export type ListMessage = { "type": "sessions", sessions: Array<LiveSession>, } | { "type": "heartbeat" };

/**
 * What `/api/console/wizard/sessions/ID` takes. `step` is that of the participant's view.
 */
export type NumberedOrder = { id: string, step: number, order: WizardOrder, };

/**
 * What that socket sends, besides the microphone's packets, which are binary and as the participant sent them.
 */
export type SeatMessage = { "type": "view", now: Millis, view: WizardView, } | { "type": "frame", step: number, frame: Frame, } | { "type": "away" } | { "type": "ack", id: string, } | { "type": "refused", id: string | null, reason: string, } | { "type": "taken", by: string, } | { "type": "barred", reason: string, } | { "type": "heartbeat" };
