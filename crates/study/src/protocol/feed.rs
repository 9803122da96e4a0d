//! The feed, by which an outside game reports its world and is given commands. See docs/feed.md.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use tablemate_agent::Driver;
use tablemate_bml::Millis;
use tablemate_world::{Errand, ErrandEnd, Reading};
use ts_rs::TS;

use super::{AgentView, CallView, Companion, Ending, Hold, Message, Seat};

/// Many a game's library writes null for what it has not set.
fn or_null<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(value: D) -> Result<T, D::Error> {
    Option::deserialize(value).map(Option::unwrap_or_default)
}

/// What a game sends.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `run` and `frames`")]
pub struct FeedPost {
    /// Any name that is new each time the game starts, and its clock with it.
    pub run: String,
    /// The round whose setup the game has. Frames of another are passed over.
    pub round: Option<u32>,
    #[serde(default, deserialize_with = "or_null")]
    pub frames: Vec<FeedFrame>,
    /// For the researcher's console.
    pub trouble: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a frame, with `t` and `players`")]
pub struct FeedFrame {
    /// Seconds by the game's clock. No two frames of a run have the same.
    pub t: f64,
    /// The seconds for which it waited to be sent.
    #[serde(default, deserialize_with = "or_null")]
    pub age: f64,
    #[serde(default, deserialize_with = "or_null")]
    pub players: BTreeMap<String, BTreeMap<String, serde_json::Value>>,
    #[serde(default, deserialize_with = "or_null")]
    pub events: Vec<FeedEvent>,
    /// The errand that ended last.
    pub done: Option<ErrandEnd>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an event, with its `kind`")]
pub struct FeedEvent {
    pub kind: String,
    pub player: Option<String>,
    #[serde(default, deserialize_with = "or_null")]
    pub what: String,
    pub to: Option<String>,
}

/// It tells how things stand, and not what has changed, so that a lost reply loses nothing. It has no null.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FeedReply {
    pub state: FeedState,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// Until a post quotes the round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<FeedSetup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub say: Option<FeedLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

impl FeedReply {
    pub(crate) fn only(state: FeedState) -> Self {
        Self { state, round: None, setup: None, say: None, errand: None, warnings: Vec::new() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FeedState {
    /// For a frame with every player in it.
    Waiting,
    Running,
    Paused,
    /// The round is, and another may follow.
    Over,
    /// The session has.
    Ended,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FeedSetup {
    pub language: String,
    /// The names under which frames must have them.
    pub players: Vec<String>,
    pub agent_name: String,
    pub played_by: Driver,
    pub options: BTreeMap<String, serde_json::Value>,
    /// From the game's names to the study's.
    pub names: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FeedLine {
    /// Counts a round's lines from 1.
    pub number: u32,
    pub text: String,
    /// For which it is spoken.
    pub seconds: f64,
}

/// Why nothing of a post was taken.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FeedFault {
    #[error("{0}")]
    Malformed(String),
    #[error("a later run of the game, or another game, has taken this code over")]
    Replaced,
}

/// The frames of a post that are new, in the study's terms. It names players by their seats alone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Delivery {
    pub run: String,
    /// In the order of their times.
    pub frames: Vec<Snapshot>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub t: Millis,
    pub age: Millis,
    /// Who was in the game. They have no readings if the frame is no part of the play.
    pub rows: Vec<(Seat, Vec<Reading>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<Deed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub done: Option<ErrandEnd>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub kind: String,
    pub seat: Option<Seat>,
    /// In the game's own words.
    pub what: String,
    pub to: Option<Seat>,
}

/// The window that a participant keeps beside the game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct OutsideView {
    /// The game's.
    pub title: String,
    /// The study's page on how to start the game and give it the code.
    pub html: Option<String>,
    pub code: String,
    /// Whether the game has reported this seat's player.
    pub is_paired: bool,
    pub you: u8,
    /// The people, by player.
    pub company: Vec<Companion>,
    pub hold: Option<Hold>,
    pub awaited_until: Option<Millis>,
    pub has_begun: bool,
    /// Rounded up.
    pub minutes_left: u32,
    pub agent: Option<AgentView>,
    pub messages: Vec<Message>,
    pub chat_limit: Option<u32>,
    pub hearing: bool,
    pub call: Option<CallView>,
    pub may_leave: bool,
    pub ending: Option<Ending>,
}
