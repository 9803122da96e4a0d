//! What the log keeps of a line: one that was said, and why another was not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablemate_agent::ChosenBy;
use tablemate_bml::Millis;
use ts_rs::TS;

use super::{Role, Seat};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Utterance {
    pub seat: Seat,
    pub speaker: Role,
    pub source: LineSource,
    /// The move that it is about.
    pub ply: u32,
    /// Where it is written: `file:line`. Empty for a participant's own words.
    pub line: String,
    pub category: String,
    pub priority: f64,
    pub text: String,
    /// Such as `competitiveness`, and style labels such as `brag`.
    pub attributes: BTreeMap<String, String>,
    /// When a participant began to say it aloud, which is before the event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Millis>,
    /// The words that were typed or recognized, where they picked `text` from a menu or held an echo too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
    /// A participant's line that is clicked or typed ends as it begins.
    pub end: Millis,
    /// For the agent, the id that the browser's reports quote.
    pub timeline: Option<String>,
    /// The SHA-256 of the recording. Simulated sessions have none.
    pub audio: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mood: Option<String>,
    /// Nothing for a participant's own words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choice: Option<LineChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LineChoice {
    pub by: ChosenBy,
    /// From what called for it, or from the opening of its menu.
    pub took: Millis,
    /// The name of the wizard who chose it, or who let the time pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wizard: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineSource {
    Comment,
    Response,
    SmallTalk,
    /// The agent's, to a line that was heard.
    Reply,
    /// The agent's, to what it saw.
    Reaction,
    /// A sentence of a scene, in its turn.
    Script,
    /// An aside that the agent's program asked for.
    Planned,
    /// A remark on the state of a real-time game.
    Situation,
    Wizard,
    /// A participant's own words.
    Heard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MenuClosing {
    Choice,
    YourTurn,
    Move,
    OwnWords,
    /// A line that the wizard chose, or a late reply, took its place.
    AgentSpoke,
    RoundLeft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suppression {
    /// Another move was played first, so the line might no longer be true. In a scene, the participant was gone.
    Stale,
    /// A reply or an interruption took its place, or a move that of a reaction.
    Displaced,
    /// The participant was speaking, and went on.
    Yielded,
    RoundLeft,
    /// Its priority is above the threshold.
    Threshold,
    /// It went stale while its top-level category was silent.
    Inhibited,
    /// Its situation had been announced lately.
    Repeated,
    /// Too many lines were waiting.
    Crowded,
}
