//! The JSON of a study's page in the console.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablemate_study::{Control, Links};
use ts_rs::TS;

use crate::console::wire::FileFault;

/// `GET /api/console/studies/NAME?kind=KIND`. Its counts are of that kind of session, or else of `usual_kind`.
#[derive(Serialize, TS)]
pub(super) struct StudyState {
    pub title: String,
    pub links: Links,
    /// What follows `/s/NAME` in the link. For an open or single-use link, an id or a key follows it in turn.
    pub link_query: String,
    pub languages: Vec<String>,
    /// Of the sessions that begin at its link.
    #[ts(type = r#""real" | "pilot""#)]
    pub usual_kind: &'static str,
    pub is_closed: bool,
    pub is_full: bool,
    pub places: Option<u32>,
    /// A study without strata has one with no name, unless it assigns nothing.
    pub strata: Vec<StratumState>,
    /// How many people ended in each way, or are `unfinished`.
    pub outcomes: BTreeMap<String, u32>,
    /// Oldest first.
    pub versions: Vec<Version>,
    /// The demo's studies have no folder to edit.
    pub can_publish: bool,
    /// The conditions whose rounds can be tried alone.
    pub previews: Vec<String>,
    /// What the link, or the experimenter at a kiosk, may say of a person.
    pub parameters: Vec<Parameter>,
    /// Why the server cannot store anything, if it lately could not.
    pub storage_trouble: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct StratumState {
    pub name: String,
    pub places: Option<u32>,
    pub cells: Vec<CellState>,
}

#[derive(Default, Serialize, TS)]
pub(super) struct CellState {
    /// The between-subjects one.
    pub condition: Option<String>,
    /// Of the within-subjects conditions.
    pub order: Vec<String>,
    pub complete: u32,
    pub running: u32,
    /// Ended early, excluded or silent for too long. Their places are given out again.
    pub lost: u32,
}

#[derive(Serialize, TS)]
pub(super) struct Version {
    /// As `study_version` in the export.
    pub hash: String,
    pub people: u32,
    /// Whether new sessions begin on it.
    pub is_current: bool,
}

#[derive(Serialize, TS)]
pub(super) struct Parameter {
    pub name: String,
    pub control: Control,
}

/// `POST /api/console/studies/NAME/publish` reads the folder again. It can take minutes if lines have to be recorded.
#[derive(Serialize, TS)]
pub(super) struct Publication {
    #[ts(type = r#""published" | "unchanged" | "faulty""#)]
    pub outcome: &'static str,
    pub faults: Vec<FileFault>,
    /// How many of the other servers that share the database do not serve this version now.
    pub servers_behind: usize,
    /// What this server serves now.
    pub version: String,
}

/// `POST /api/console/studies/NAME/closed`. Those who have begun go on.
#[derive(Deserialize, TS)]
pub(super) struct Closing {
    pub is_closed: bool,
}

/// `POST /api/console/studies/NAME/invitations` makes single-use links. It and `GET` answer with all of them.
#[derive(Deserialize, TS)]
pub(super) struct InvitationRequest {
    pub count: u32,
}

#[derive(Serialize, TS)]
pub(super) struct Invitation {
    pub key: String,
    /// The session that it began.
    pub session: Option<String>,
}

/// `POST /api/console/studies/NAME/seats` begins a session, whether or not the study is closed.
#[derive(Deserialize, TS)]
pub(super) struct SeatRequest {
    /// The experimenter's id for a participant. Without one, the session is a pilot.
    pub id: Option<String>,
    /// For a pilot: the rounds of this condition alone.
    pub preview: Option<String>,
    pub language: Option<String>,
    pub parameters: BTreeMap<String, String>,
}

/// `/s/NAME#seat=TOKEN` opens it.
#[derive(Serialize, TS)]
pub(super) struct OpenedSeat {
    pub token: String,
    pub session: String,
    /// The id had a session already, and this is it. The parameters were not taken.
    pub is_known: bool,
}

/// `POST /api/console/sessions/ID/erase`.
#[derive(Serialize, TS)]
pub(super) struct Erased {
    /// The person's own, and their group's if they had one.
    pub sessions: Vec<String>,
    /// Says so if their bytes could not be overwritten yet.
    pub caveat: Option<String>,
}

/// `POST /api/console/studies/NAME/export` packs the export, so that a page can show why that failed. A plain link to
/// `export.zip?parcel=PARCEL` then fetches it. Without a parcel, that address packs one itself.
#[derive(Serialize, TS)]
pub(super) struct Packed {
    pub parcel: String,
}

#[test]
fn the_field_wire_types_are_current() {
    use crate::console::typescript::{assert_current, declare};

    let parts = [
        "// Generated from the Rust types by `cargo xtask wire`.\n".into(),
        "import type { Control, Links } from \"../../wire\";\nimport type { FileFault } from \"../wire\";\n"
            .into(),
        declare::<StudyState>(),
        declare::<StratumState>(),
        declare::<CellState>(),
        declare::<Version>(),
        declare::<Parameter>(),
        declare::<Publication>(),
        declare::<Closing>(),
        declare::<InvitationRequest>(),
        declare::<Invitation>(),
        declare::<SeatRequest>(),
        declare::<OpenedSeat>(),
        declare::<Erased>(),
        declare::<Packed>(),
    ];
    assert_current("web/src/console/field/wire.ts", &parts);
}
