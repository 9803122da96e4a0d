//! What the agent remarks on in a real-time game, and how freely.

mod agenda;
mod test;

use std::sync::Arc;

pub(crate) use agenda::{Agenda, Proposal};
use serde::{Deserialize, Serialize};
use tablemate_abl::Program;
use tablemate_bml::Millis;
pub use test::OWN_FEATURES;
pub(crate) use test::{Outlook, Test};

use crate::{Foresight, Line, ReplyRule, Rule};

/// A leaf of the hierarchy of situations.
#[derive(Debug, Clone)]
pub struct Topic {
    /// Its own and those of the branches above it, which must all hold.
    pub rules: Vec<Rule>,

    /// The least time between two announcements.
    pub rest: Millis,
    /// There is at least one, and they share their category, priority and urgency.
    pub lines: Vec<Line>,
}

impl Topic {
    /// Marks the line of a topic that [is foreseen](Self::is_foreseen).
    pub const FORESEEN: &str = "foreseen";

    pub fn is_foreseen(&self) -> bool {
        self.rules
            .iter()
            .flat_map(Rule::comparisons)
            .any(|comparison| comparison.name.starts_with(Foresight::PREFIX))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct SpeechSettings {
    /// Without one, a real-time game has [`Self::USUAL_THRESHOLD`], and elsewhere everything is said.
    pub threshold: Option<f64>,
    pub inhibits: bool,
    pub inhibition: Millis,
    /// The quiet that a remark above priority 2 waits for.
    pub gap: Millis,
    pub varies: bool,
    pub announces_once: bool,
    pub drops_stale: bool,
    pub speaks_ahead: bool,
}

impl SpeechSettings {
    pub const USUAL_THRESHOLD: f64 = 2.5;
}

impl Default for SpeechSettings {
    fn default() -> Self {
        Self {
            threshold: None,
            inhibits: true,
            inhibition: Millis(3000),
            gap: Millis(12_000),
            varies: true,
            announces_once: true,
            drops_stale: true,
            speaks_ahead: true,
        }
    }
}

/// Who plays the agent's character.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    #[default]
    Program,
    Wizard,
    /// A person, inside an outside game.
    Confederate,
    /// It has none in an outside game, and is given a participant's world state.
    Spectator,
    /// People play without the agent.
    Nobody,
}

#[derive(Debug, Clone)]
pub struct PlaySettings {
    pub by: Driver,
    /// Whether it takes over from a person who leaves a game that it had no part in.
    pub stands_in: bool,
    pub program: Option<Arc<Program>>,
    pub obeys: bool,
    /// The rules of its replies, by which it understands a request even where it may not answer.
    pub requests: Vec<Arc<ReplyRule>>,
}

impl Default for PlaySettings {
    fn default() -> Self {
        Self { by: Driver::Program, stands_in: false, program: None, obeys: true, requests: Vec::new() }
    }
}

impl PlaySettings {
    pub fn may_appear(&self) -> bool {
        self.by != Driver::Nobody || self.stands_in
    }
}

/// Why a line was proposed and never prepared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Restraint {
    Threshold,
    /// It went stale while its top-level category was silent.
    Inhibited,
    /// It had been announced lately.
    Repeated,
    Stale,
    /// Too many were waiting.
    Crowded,
}
