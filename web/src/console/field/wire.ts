// Generated from the Rust types by `cargo xtask wire`.

import type { Control, Links } from "../../wire";
import type { FileFault } from "../wire";

/**
 * `GET /api/console/studies/NAME?kind=KIND`. Its counts are of that kind of session, or else of `usual_kind`.
 */
export type StudyState = { title: string, links: Links, 
/**
 * What follows `/s/NAME` in the link. For an open or single-use link, an id or a key follows it in turn.
 */
link_query: string, languages: Array<string>, 
/**
 * Of the sessions that begin at its link.
 */
usual_kind: "real" | "pilot", is_closed: boolean, is_full: boolean, places: number | null, 
/**
 * A study without strata has one with no name, unless it assigns nothing.
 */
strata: Array<StratumState>, 
/**
 * How many people ended in each way, or are `unfinished`.
 */
outcomes: { [key in string]: number }, 
/**
 * Oldest first.
 */
versions: Array<Version>, 
/**
 * The demo's studies have no folder to edit.
 */
can_publish: boolean, 
/**
 * The conditions whose rounds can be tried alone.
 */
previews: Array<string>, 
/**
 * What the link, or the experimenter at a kiosk, may say of a person.
 */
parameters: Array<Parameter>, 
/**
 * Why the server cannot store anything, if it lately could not.
 */
storage_trouble: string | null, };

export type StratumState = { name: string, places: number | null, cells: Array<CellState>, };

export type CellState = { 
/**
 * The between-subjects one.
 */
condition: string | null, 
/**
 * Of the within-subjects conditions.
 */
order: Array<string>, complete: number, running: number, 
/**
 * Ended early, excluded or silent for too long. Their places are given out again.
 */
lost: number, };

export type Version = { 
/**
 * As `study_version` in the export.
 */
hash: string, people: number, 
/**
 * Whether new sessions begin on it.
 */
is_current: boolean, };

export type Parameter = { name: string, control: Control, };

/**
 * `POST /api/console/studies/NAME/publish` reads the folder again. It can take minutes if lines have to be recorded.
 */
export type Publication = { outcome: "published" | "unchanged" | "faulty", faults: Array<FileFault>, 
/**
 * How many of the other servers that share the database do not serve this version now.
 */
servers_behind: number, 
/**
 * What this server serves now.
 */
version: string, };

/**
 * `POST /api/console/studies/NAME/closed`. Those who have begun go on.
 */
export type Closing = { is_closed: boolean, };

/**
 * `POST /api/console/studies/NAME/invitations` makes single-use links. It and `GET` answer with all of them.
 */
export type InvitationRequest = { count: number, };

export type Invitation = { key: string, 
/**
 * The session that it began.
 */
session: string | null, };

/**
 * `POST /api/console/studies/NAME/seats` begins a session, whether or not the study is closed.
 */
export type SeatRequest = { 
/**
 * The experimenter's id for a participant. Without one, the session is a pilot.
 */
id: string | null, 
/**
 * For a pilot: the rounds of this condition alone.
 */
preview: string | null, language: string | null, parameters: { [key in string]: string }, };

/**
 * `/s/NAME#seat=TOKEN` opens it.
 */
export type OpenedSeat = { token: string, session: string, 
/**
 * The id had a session already, and this is it. The parameters were not taken.
 */
is_known: boolean, };

/**
 * `POST /api/console/sessions/ID/erase`.
 */
export type Erased = { 
/**
 * The person's own, and their group's if they had one.
 */
sessions: Array<string>, 
/**
 * Says so if their bytes could not be overwritten yet.
 */
caveat: string | null, };

/**
 * `POST /api/console/studies/NAME/export` packs the export, so that a page can show why that failed. A plain link to
 * `export.zip?parcel=PARCEL` then fetches it. Without a parcel, that address packs one itself.
 */
export type Packed = { parcel: string, };
