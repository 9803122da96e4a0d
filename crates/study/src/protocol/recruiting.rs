//! Coming into a study and going out of it, and what the researcher can do in between.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Device, Parting, Seat};

/// A screen's size in CSS pixels, and how many frames a second its browser draws.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Display {
    pub width: u32,
    pub height: u32,
    pub frame_rate: u32,
}

impl Display {
    pub fn meets(self, least: Self) -> bool {
        self.width >= least.width && self.height >= least.height && self.frame_rate >= least.frame_rate
    }
}

/// The way back to the recruiter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Exit {
    pub code: Option<String>,
    pub url: Option<String>,
}

impl Exit {
    pub const ID: &str = "{{id}}";

    /// The session does not know its participant's external id, so whoever sends its view puts that in.
    pub fn address_to(&mut self, id: Option<&str>) {
        let url = self.url.take().filter(|url| id.is_some() || !url.contains(Self::ID));
        self.url = url.map(|url| url.replace(Self::ID, id.unwrap_or_default()));
    }
}

/// Why a link starts no session.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rebuff {
    /// It is full, or the researcher has closed it.
    Closed,
    /// The link lacks the recruiter's id for this person.
    NoId,
    /// On MTurk, the task is only being previewed.
    NotAccepted,
    /// No such single-use link was made.
    UnknownLink,
    /// Only an experimenter starts sessions.
    Kiosk,
    /// This person has a session from another submission.
    TookPart,
    /// They have an unfinished session, which this screen is too small or slow for.
    Display,
}

/// The JSON body of a 403 to `POST /api/join/NAME`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TurnedAway {
    pub rebuff: Rebuff,
    /// The study's own closing message.
    pub html: Option<String>,
    pub exit: Option<Exit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    Researcher,
    /// The server cannot write just now, as when its disk is full.
    Storage,
}

/// What the researcher can do to a session.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Oversight {
    Pause,
    Resume,
    /// Leaves this step unfinished. Consent, a device check and the lobby cannot be passed over.
    Advance {
        step: u32,
    },
    /// Leaves it out of the report and frees its place. A session that is running alone also ends.
    Exclude {
        reason: String,
    },
    /// Takes back the exclusion of a session that it did not end.
    Include,
}

impl Oversight {
    pub const LONGEST_REASON: usize = 200;
}

/// Begins a step again, because the session cannot be rebuilt from that step's inputs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Restart {
    pub checkpoint: serde_json::Value,
    pub cause: String,
    /// Consent that was taken back during the step stays so.
    pub declined: Vec<(Seat, Device)>,
    /// So do partings from a group, and the last word on muting.
    pub parted: Vec<(Seat, Parting)>,
    pub muted: Vec<(Seat, bool)>,
    pub is_paused: bool,
}
