//! How people pass from a session of their own into their group's, and back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablemate_bml::Millis;

use super::{Answer, Device, Seat};
use crate::Cell;

/// What a person takes along, as it stood when they last waited in the lobby or left their group.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// The name of their own session.
    pub session: String,
    /// Times and steps count on from one session to the other.
    pub at: Millis,
    pub step: u32,
    pub answers: BTreeMap<String, Answer>,
    pub devices: BTreeMap<Device, bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LobbyNews {
    TimedOut,
    /// `group` is the name of the group's session.
    Grouped {
        group: String,
        seat: Seat,
    },
    Returned(Homecoming),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Homecoming {
    pub member: Member,
    pub parting: Parting,
    /// The first step of the plan that they did not come to in the group.
    pub unreached: usize,
    pub cell: Option<Cell>,
}

/// How a person's time in a group ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    Finished,
    /// They left the game, and go on with the study.
    LeftGame,
    Withdrew,
    /// The others waited for them in vain.
    DroppedOut,
    /// The others had left, and the study does not let them play its remaining games alone.
    Deserted,
}
