// Generated from the Rust types by `cargo xtask wire`.

import type { Feeling, Lifelike, Millis, Period, Personality, Timeline } from "../wire";

/**
 * The body of `POST /console/login`.
 */
export type Login = { "password": string } | { "link": string };

/**
 * An entry of `GET /api/console/studies`.
 */
export type ServedStudy = { name: string, title: string, description: string | null, 
/**
 * Whether it has rounds, and so timelines to stream.
 */
has_rounds: boolean, has_wizard: boolean, has_live_games: boolean, };

export type GameState = "not_ready" | "awaits_start" | "running" | "paused" | "waiting" | "awaits_wizard" | "awaits_game";

/**
 * An entry of `GET /api/console/games`: a real-time game whose players are connected.
 */
export type LiveGame = { session: string, study: string, people: number, state: GameState, played: Millis, length: Millis, 
/**
 * An outside game's.
 */
feed: LiveFeed | null, };

export type LiveFeed = { code: string, 
/**
 * The time since the latest post that was taken, if there has been one.
 */
silent: Millis | null, 
/**
 * The players whom the latest frame did not have.
 */
lacking: Array<string>, 
/**
 * What went wrong in the last minute.
 */
trouble: string | null, };

/**
 * The answer to `GET /api/console/key`.
 */
export type ProgramKey = { key: string, };

/**
 * The answer to `GET /api/console/repertoire`: what the stage has to choose from.
 */
export type Repertoire = { characters: Array<string>, languages: Array<LanguageVoices>, moods: Array<string>, };

export type LanguageVoices = { language: string, 
/**
 * The usual one comes first.
 */
voices: Array<string>, };

/**
 * The body of `POST /api/console/character`, which answers with a `CharacterView` once it can be fetched.
 */
export type Casting = { name: string, };

export type Setting = "table" | "open";

/**
 * The body of `POST /api/console/rehearsal`.
 */
export type Script = { 
/**
 * Plain words, a line with markup, or a BML block.
 */
text: string, setting: Setting, language: string, 
/**
 * With `none`, speech has estimated times and no sound.
 */
voice: string, 
/**
 * With one, words are said sentence by sentence, with the movements that the usual mannerisms add.
 */
manner?: Manner, };

export type Manner = { personality: Personality, mood: string | null, };

/**
 * A script, scheduled from time 0 on a stage of its own.
 */
export type Rehearsal = { timelines: Array<Timeline>, remarks: Array<Remark>, };

/**
 * Something that was not played as it was written.
 */
export type Remark = { 
/**
 * BML's warning type, such as `NO_SUCH_TARGET`.
 */
kind: string, 
/**
 * The id of the behavior concerned.
 */
subject: string | null, line: number | null, text: string, };

/**
 * A message on a timeline socket.
 */
export type Bulletin = { 
/**
 * On a study's socket: whose agent it concerns, and whose clock `now` is read from.
 */
session?: string, now: Millis, } & ({ "type": "stage", setting: Setting, } | { "type": "clock" } | { "type": "timeline", timeline: Timeline, } | { "type": "cut", id: string, start: Millis, at: Millis, } | { "type": "called_off", id: string, start: Millis, } | { "type": "remark", remark: Remark, } | { "type": "round_end" });

/**
 * An entry of `GET /api/console/mannerisms`.
 */
export type EditableFile = { study: string, title: string, can_save: boolean, file: string, 
/**
 * Whether any of its agents has a personality.
 */
has_personality: boolean, recitals: Array<Recital>, actors: Array<Actor>, };

export type Recital = { 
/**
 * Without one, sample sentences are said.
 */
script: string | null, seated: boolean, interruptible: boolean, 
/**
 * Whether the agent waits for questions.
 */
waits: boolean, distrust_cues: boolean | null, };

export type Actor = { name: string, character: string, lifelike: Lifelike, language: string, voice: string | null, };

/**
 * The body of `POST /api/console/mannerisms/open`.
 */
export type FileName = { study: string, file: string, };

export type OpenedFile = { draft: Draft, 
/**
 * Without one, there is no such file yet, and the draft has the usual mannerisms.
 */
version: string | null, 
/**
 * Whether it is what participants get now.
 */
is_served: boolean, };

/**
 * The body of `POST /api/console/mannerisms/revise`, which answers with a `Draft` and writes nothing.
 */
export type Revision = { file: string, text: string, dials: Array<DialSetting>, };

export type Draft = { text: string, dials: Array<Dial>, faults: Array<FileFault>, };

export type Dependence = "none" | "warmth" | "competence" | "both";

export type DialSetting = { 
/**
 * Of keys in the file.
 */
path: Array<string>, depends_on: Dependence, 
/**
 * One, two or four: cold before warm, and within those incompetent before competent.
 */
values: Array<number>, };

export type Dial = { least: number, most: number, can_depend: boolean, 
/**
 * Of keys in the file.
 */
path: Array<string>, depends_on: Dependence, 
/**
 * One, two or four: cold before warm, and within those incompetent before competent.
 */
values: Array<number>, };

export type FileFault = { file: string, line: number | null, is_error: boolean, text: string, };

/**
 * The body of `POST /api/console/mannerisms/preview`, which answers with a `Performance`.
 */
export type PreviewRequest = { text: string, 
/**
 * These two count into the file's lists.
 */
recital: number, actor: number, personality: Personality, distrust_cues: boolean | null, interruptions: Array<Millis>, 
/**
 * For questions.
 */
wait: Millis, 
/**
 * Otherwise speech has estimated times and no sound.
 */
voiced: boolean, study: string, file: string, };

/**
 * A scene as it was played, from time 0.
 */
export type Performance = { timelines: Array<Timeline>, 
/**
 * Each period with its start.
 */
periods: Array<[Millis, Period]>, 
/**
 * Each state of affect, whenever its course changed.
 */
feelings: Array<Feeling>, thresholds: Array<Threshold>, raised: Array<Raised>, 
/**
 * What could not be performed as it was written.
 */
notes: Array<string>, 
/**
 * For the blinks and other small movements.
 */
body_seed: number, };

export type Threshold = { event: string, state: string, value: number, };

/**
 * An event of affect, as it was answered.
 */
export type Raised = { at: Millis, event: string, state: string, value: number, action: string | null, };

/**
 * The body of `POST /api/console/mannerisms/save`.
 */
export type SaveRequest = { text: string, 
/**
 * As it was opened or last saved.
 */
version: string | null, study: string, file: string, };

export type SaveOutcome = { "type": "saved", version: string, faults: Array<FileFault>, } | { "type": "faulty", faults: Array<FileFault>, } | { "type": "conflict" };
