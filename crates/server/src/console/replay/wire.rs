//! The JSON of the console's list of sessions and its player. Times are the session's.

use serde::Serialize;
use tablemate_campfire::Frame;
use tablemate_study::{Device, LineSource, Millis, Status, StepKind, View};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub(super) struct SessionPage {
    pub sessions: Vec<StoredSession>,
    /// Of those that the filter lets through.
    pub total: usize,
    pub pages: usize,
    /// Left out of one study's unfinished sessions, since they have been away for longer than a place is kept.
    pub abandoned: usize,
    pub studies: Vec<String>,
}

#[derive(Serialize, TS)]
pub(super) struct StoredSession {
    pub id: String,
    pub study: String,
    #[ts(type = r#""real" | "pilot" | "simulated""#)]
    pub kind: &'static str,
    /// As in `sessions.csv`, once it has ended.
    #[ts(type = "string | null")]
    pub status: Option<Status>,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub created_ms: i64,
    pub length: Millis,
    /// How many people it has, if it is a group's time together.
    pub group_size: Option<u32>,
    /// The ids of those people's own sessions, by seat.
    pub members: Vec<String>,
    /// What the researcher knows each of them by: their external id, or else their session's.
    pub member_names: Vec<String>,
    pub external_id: Option<String>,
    /// As `study_version` in the export.
    pub version: String,
    /// The researcher's reason, while it is excluded.
    pub exclusion: Option<String>,
    pub is_paused: bool,
    /// Whether somebody has it open. Only the list says so.
    pub is_connected: bool,
    /// Since it last showed life.
    pub silent: Millis,
    pub step: Option<Whereabouts>,
}

/// The step that a session is in.
#[derive(Serialize, TS)]
pub(super) struct Whereabouts {
    pub number: u32,
    #[ts(
        type = r#""consent" | "page" | "questionnaire" | "devices" | "round" | "choice" | "lobby" | "end""#
    )]
    pub kind: StepKind,
    pub name: String,
    pub condition: Option<String>,
    /// From its start to the last input.
    pub spent: Millis,
}

/// All that the log says of a session's course.
#[derive(Serialize, TS)]
pub(super) struct Programme {
    pub session: StoredSession,
    pub start: Millis,
    pub end: Millis,
    /// Of a group: each seat's own session.
    pub members: Vec<String>,
    pub grouping: Option<Grouping>,
    pub steps: Vec<Chapter>,
    pub lines: Vec<ExplainedLine>,
    /// How many more lines there are than fit.
    pub lines_left_out: usize,
    pub takes: Vec<RecordedTake>,
}

/// A person's time in a group, which is a session of its own.
#[derive(Serialize, TS)]
pub(super) struct Grouping {
    pub group: String,
    pub seat: u8,
    pub at: Millis,
}

#[derive(Serialize, TS)]
pub(super) struct Chapter {
    pub at: Millis,
    pub step: u32,
    #[ts(type = "string")]
    pub kind: StepKind,
    pub name: String,
    pub condition: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct ExplainedLine {
    pub at: Millis,
    /// The seat of the participant who said it. Nothing for the agent.
    pub seat: Option<u8>,
    pub text: String,
    pub source: LineSource,
    pub category: String,
    pub priority: Option<f64>,
    /// `file:line`, unless it is someone's own words.
    pub place: String,
    /// What set it off, in sentences.
    pub causes: Vec<String>,
    /// Why it was not said, if it was not.
    pub suppressed: Option<String>,
    pub broke_off: bool,
}

#[derive(Serialize, TS)]
pub(super) struct RecordedTake {
    pub seat: u8,
    pub name: String,
    pub device: Device,
    pub at: Millis,
    /// When its step ended or its device began another. The file can be shorter.
    pub until: Millis,
}

/// What a seat was shown for a few seconds. Each view and frame holds until the next.
#[derive(Serialize, TS)]
pub(super) struct Reel {
    pub from: Millis,
    pub until: Millis,
    pub views: Vec<(Millis, View)>,
    /// Their `things` are left out while they stay the same.
    pub frames: Vec<(Millis, Frame)>,
    /// When this step's re-run first departed from the log.
    pub departure: Option<Millis>,
}

#[test]
fn the_replay_wire_types_are_current() {
    use crate::console::typescript::{assert_current, declare};

    let parts = [
        "// Generated from the Rust types by `cargo xtask wire`.\n".into(),
        "import type { Device, Frame, LineSource, Millis, View } from \"../../wire\";\n".into(),
        declare::<SessionPage>(),
        declare::<StoredSession>(),
        declare::<Whereabouts>(),
        declare::<Programme>(),
        declare::<Grouping>(),
        declare::<Chapter>(),
        declare::<ExplainedLine>(),
        declare::<RecordedTake>(),
        declare::<Reel>(),
    ];
    assert_current("web/src/console/replay/wire.ts", &parts);
}
