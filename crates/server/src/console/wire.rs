//! The JSON that the console's pages and other programs exchange with the server.

use serde::{Deserialize, Serialize};
use tablemate_bml::{Millis, Scene, Timeline, Warning};
use tablemate_study::{Fault, Personality, Playbill, Severity};
use ts_rs::TS;

/// The body of `POST /console/login`.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum Login {
    Password(String),
    /// The secret in the link that the terminal shows.
    Link(String),
}

/// An entry of `GET /api/console/studies`.
#[derive(Serialize, TS)]
pub(super) struct ServedStudy {
    pub name: String,
    pub title: String,
    pub description: Option<String>,
    /// Whether it has rounds, and so timelines to stream.
    pub has_rounds: bool,
    pub has_wizard: bool,
    pub has_live_games: bool,
}

/// An entry of `GET /api/console/games`: a real-time game whose players are connected.
#[derive(Clone, Serialize, TS)]
pub(super) struct LiveGame {
    pub session: String,
    pub study: String,
    pub people: u32,
    pub state: tablemate_study::GameState,
    pub played: Millis,
    pub length: Millis,
    /// An outside game's.
    pub feed: Option<LiveFeed>,
}

#[derive(Clone, Serialize, TS)]
pub(super) struct LiveFeed {
    pub code: String,
    /// The time since the latest post that was taken, if there has been one.
    pub silent: Option<Millis>,
    /// The players whom the latest frame did not have.
    pub lacking: Vec<String>,
    /// What went wrong in the last minute.
    pub trouble: Option<String>,
}

/// The answer to `GET /api/console/key`.
#[derive(Serialize, TS)]
pub(super) struct ProgramKey {
    pub key: String,
}

/// The answer to `GET /api/console/repertoire`: what the stage has to choose from.
#[derive(Serialize, TS)]
pub(super) struct Repertoire {
    pub characters: Vec<String>,
    pub languages: Vec<LanguageVoices>,
    pub moods: Vec<String>,
}

#[derive(Serialize, TS)]
pub(super) struct LanguageVoices {
    pub language: String,
    /// The usual one comes first.
    pub voices: Vec<String>,
}

/// The body of `POST /api/console/character`, which answers with a `CharacterView` once it can be fetched.
#[derive(Deserialize, TS)]
pub(super) struct Casting {
    pub name: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum Setting {
    Table,
    #[default]
    Open,
}

impl Setting {
    pub fn scene(self) -> Scene {
        match self {
            Self::Table => Scene::table(),
            Self::Open => Scene::open(),
        }
    }
}

/// The body of `POST /api/console/rehearsal`.
#[derive(Deserialize, TS)]
pub(super) struct Script {
    /// Plain words, a line with markup, or a BML block.
    pub text: String,
    pub setting: Setting,
    pub language: String,
    /// With `none`, speech has estimated times and no sound.
    pub voice: String,
    /// With one, words are said sentence by sentence, with the movements that the usual mannerisms add.
    #[ts(optional)]
    pub manner: Option<Manner>,
}

#[derive(Deserialize, TS)]
pub(super) struct Manner {
    pub personality: Personality,
    pub mood: Option<String>,
}

/// A script, scheduled from time 0 on a stage of its own.
#[derive(Serialize, TS)]
pub(super) struct Rehearsal {
    pub timelines: Vec<Timeline>,
    pub remarks: Vec<Remark>,
}

/// Something that was not played as it was written.
#[derive(Debug, Clone, Serialize, TS)]
pub(super) struct Remark {
    /// BML's warning type, such as `NO_SUCH_TARGET`.
    pub kind: String,
    /// The id of the behavior concerned.
    pub subject: Option<String>,
    pub line: Option<usize>,
    pub text: String,
}

impl Remark {
    pub fn of(Warning { kind, behavior, cause }: &Warning) -> Self {
        let subject = (!behavior.is_empty()).then(|| behavior.clone());
        Self { kind: kind.name().into(), subject, line: None, text: cause.clone() }
    }
}

/// A message on a timeline socket.
#[derive(Debug, Clone, Serialize, TS)]
pub(super) struct Bulletin {
    /// On a study's socket: whose agent it concerns, and whose clock `now` is read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub session: Option<String>,
    pub now: Millis,
    #[serde(flatten)]
    pub news: News,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum News {
    /// A stage's first message, and another whenever it is set anew. Earlier timelines are void.
    Stage {
        setting: Setting,
    },
    /// Only tells the time.
    Clock,
    Timeline {
        timeline: Timeline,
    },
    /// The timeline with this id and start is broken off.
    Cut {
        id: String,
        start: Millis,
        at: Millis,
    },
    /// The timeline with this id and start will never begin.
    CalledOff {
        id: String,
        start: Millis,
    },
    Remark {
        remark: Remark,
    },
    /// The session's timelines are void.
    RoundEnd,
}

/// An entry of `GET /api/console/mannerisms`.
#[derive(Serialize, TS)]
pub(super) struct EditableFile {
    pub study: String,
    pub title: String,
    pub can_save: bool,
    #[serde(flatten)]
    pub playbill: Playbill,
}

/// The body of `POST /api/console/mannerisms/open`.
#[derive(Deserialize, TS)]
pub(super) struct FileName {
    pub study: String,
    pub file: String,
}

#[derive(Serialize, TS)]
pub(super) struct OpenedFile {
    pub draft: Draft,
    /// Without one, there is no such file yet, and the draft has the usual mannerisms.
    pub version: Option<String>,
    /// Whether it is what participants get now.
    pub is_served: bool,
}

/// The body of `POST /api/console/mannerisms/revise`, which answers with a `Draft` and writes nothing.
#[derive(Deserialize, TS)]
pub(super) struct Revision {
    pub file: String,
    pub text: String,
    pub dials: Vec<DialSetting>,
}

#[derive(Serialize, TS)]
pub(super) struct Draft {
    pub text: String,
    pub dials: Vec<Dial>,
    pub faults: Vec<FileFault>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum Dependence {
    None,
    Warmth,
    Competence,
    Both,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(super) struct DialSetting {
    /// Of keys in the file.
    pub path: Vec<String>,
    pub depends_on: Dependence,
    /// One, two or four: cold before warm, and within those incompetent before competent.
    pub values: Vec<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Dial {
    #[serde(flatten)]
    pub setting: DialSetting,
    pub least: f64,
    pub most: f64,
    pub can_depend: bool,
}

#[derive(Serialize, TS)]
pub(super) struct FileFault {
    pub file: String,
    pub line: Option<usize>,
    pub is_error: bool,
    pub text: String,
}

impl From<Fault> for FileFault {
    fn from(Fault { file, line, severity, message }: Fault) -> Self {
        Self { file, line, is_error: severity == Severity::Error, text: message }
    }
}

/// The body of `POST /api/console/mannerisms/preview`, which answers with a `Performance`.
#[derive(Deserialize, TS)]
pub(super) struct PreviewRequest {
    #[serde(flatten)]
    pub name: FileName,
    pub text: String,
    /// These two count into the file's lists.
    pub recital: usize,
    pub actor: usize,
    pub personality: Personality,
    pub distrust_cues: Option<bool>,
    pub interruptions: Vec<Millis>,
    /// For questions.
    pub wait: Millis,
    /// Otherwise speech has estimated times and no sound.
    pub voiced: bool,
}

/// The body of `POST /api/console/mannerisms/save`.
#[derive(Deserialize, TS)]
pub(super) struct SaveRequest {
    #[serde(flatten)]
    pub name: FileName,
    pub text: String,
    /// As it was opened or last saved.
    pub version: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum SaveOutcome {
    Saved {
        version: String,
        faults: Vec<FileFault>,
    },
    /// The study would not pass its check.
    Faulty {
        faults: Vec<FileFault>,
    },
    /// The file is no longer of that version.
    Conflict,
}

#[test]
fn the_typescript_wire_types_are_current() {
    use crate::console::typescript::{assert_current, declare};

    let parts = [
        "// Generated from the Rust types by `cargo xtask wire`.\n".into(),
        "import type { Feeling, Lifelike, Millis, Period, Personality, Timeline } from \"../wire\";\n".into(),
        declare::<Login>(),
        declare::<ServedStudy>(),
        declare::<tablemate_study::GameState>(),
        declare::<LiveGame>(),
        declare::<LiveFeed>(),
        declare::<ProgramKey>(),
        declare::<Repertoire>(),
        declare::<LanguageVoices>(),
        declare::<Casting>(),
        declare::<Setting>(),
        declare::<Script>(),
        declare::<Manner>(),
        declare::<Rehearsal>(),
        declare::<Remark>(),
        declare::<Bulletin>(),
        declare::<EditableFile>(),
        declare::<tablemate_study::Recital>(),
        declare::<tablemate_study::Actor>(),
        declare::<FileName>(),
        declare::<OpenedFile>(),
        declare::<Revision>(),
        declare::<Draft>(),
        declare::<Dependence>(),
        declare::<DialSetting>(),
        declare::<Dial>(),
        declare::<FileFault>(),
        declare::<PreviewRequest>(),
        declare::<tablemate_study::Performance>(),
        declare::<tablemate_study::Threshold>(),
        declare::<tablemate_study::Raised>(),
        declare::<SaveRequest>(),
        declare::<SaveOutcome>(),
    ];
    assert_current("web/src/console/wire.ts", &parts);
}
