// Generated from the Rust types by `cargo xtask wire`.

import type { Device, Frame, LineSource, Millis, View } from "../../wire";

export type SessionPage = { sessions: Array<StoredSession>, 
/**
 * Of those that the filter lets through.
 */
total: number, pages: number, 
/**
 * Left out of one study's unfinished sessions, since they have been away for longer than a place is kept.
 */
abandoned: number, studies: Array<string>, };

export type StoredSession = { id: string, study: string, kind: "real" | "pilot" | "simulated", 
/**
 * As in `sessions.csv`, once it has ended.
 */
status: string | null, 
/**
 * Milliseconds since 1970.
 */
created_ms: number, length: Millis, 
/**
 * How many people it has, if it is a group's time together.
 */
group_size: number | null, 
/**
 * The ids of those people's own sessions, by seat.
 */
members: Array<string>, 
/**
 * What the researcher knows each of them by: their external id, or else their session's.
 */
member_names: Array<string>, external_id: string | null, 
/**
 * As `study_version` in the export.
 */
version: string, 
/**
 * The researcher's reason, while it is excluded.
 */
exclusion: string | null, is_paused: boolean, 
/**
 * Whether somebody has it open. Only the list says so.
 */
is_connected: boolean, 
/**
 * Since it last showed life.
 */
silent: Millis, step: Whereabouts | null, };

/**
 * The step that a session is in.
 */
export type Whereabouts = { number: number, kind: "consent" | "page" | "questionnaire" | "devices" | "round" | "choice" | "lobby" | "end", name: string, condition: string | null, 
/**
 * From its start to the last input.
 */
spent: Millis, };

/**
 * All that the log says of a session's course.
 */
export type Programme = { session: StoredSession, start: Millis, end: Millis, 
/**
 * Of a group: each seat's own session.
 */
members: Array<string>, grouping: Grouping | null, steps: Array<Chapter>, lines: Array<ExplainedLine>, 
/**
 * How many more lines there are than fit.
 */
lines_left_out: number, takes: Array<RecordedTake>, };

/**
 * A person's time in a group, which is a session of its own.
 */
export type Grouping = { group: string, seat: number, at: Millis, };

export type Chapter = { at: Millis, step: number, kind: string, name: string, condition: string | null, };

export type ExplainedLine = { at: Millis, 
/**
 * The seat of the participant who said it. Nothing for the agent.
 */
seat: number | null, text: string, source: LineSource, category: string, priority: number | null, 
/**
 * `file:line`, unless it is someone's own words.
 */
place: string, 
/**
 * What set it off, in sentences.
 */
causes: Array<string>, 
/**
 * Why it was not said, if it was not.
 */
suppressed: string | null, broke_off: boolean, };

export type RecordedTake = { seat: number, name: string, device: Device, at: Millis, 
/**
 * When its step ended or its device began another. The file can be shorter.
 */
until: Millis, };

/**
 * What a seat was shown for a few seconds. Each view and frame holds until the next.
 */
export type Reel = { from: Millis, until: Millis, views: Array<[Millis, View]>, 
/**
 * Their `things` are left out while they stay the same.
 */
frames: Array<[Millis, Frame]>, 
/**
 * When this step's re-run first departed from the log.
 */
departure: Millis | null, };
