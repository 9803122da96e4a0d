//! Remarks on a game's moves, each with the responses that the other player can give.

mod chooser;
mod vocabulary;
mod xml;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use chooser::Chooser;
pub use chooser::Memory;
use tablemate_games::GameKind;
pub use vocabulary::fact_name;
pub use xml::read_library;

use crate::{Line, Party, Preference};

#[derive(Debug, Clone, PartialEq)]
pub struct Comment {
    pub line: Line,
    pub speaker: Party,
    pub responses: Vec<Line>,
    /// Whose move it is about, if that matters.
    made_on: Option<Party>,
    scope: Scope,
    /// All must hold.
    facts: Vec<vocabulary::Fact>,
    strength: Option<f64>,
}

/// The games that a comment is for, from the least specific to the most.
#[derive(Debug, Clone, PartialEq)]
enum Scope {
    Generic,
    Family(&'static str),
    Game(String),
}

impl Comment {
    pub fn is_for(&self, game: GameKind) -> bool {
        match &self.scope {
            Scope::Generic => true,
            Scope::Family(family) => *family == game.family(),
            Scope::Game(name) => name == game.name(),
        }
    }

    /// The lines of this exchange that fall to the agent.
    pub fn agent_lines(&self) -> &[Line] {
        match self.speaker {
            Party::Agent => std::slice::from_ref(&self.line),
            Party::Participant => &self.responses,
        }
    }
}

/// The move that was just played, as comments see it.
#[derive(Debug, Clone, PartialEq)]
pub struct Situation {
    pub mover: Party,
    pub strength: f64,
    /// By [`fact_name`].
    pub facts: BTreeSet<String>,
    pub significant: bool,
    pub game_over: bool,
}

#[derive(Debug, Clone)]
pub struct CommentSettings {
    pub enabled: bool,
    pub library: Vec<Arc<Comment>>,
    /// How far a number may be from the move's strength, or from an aim, and still match.
    pub margin: f64,
    /// The share of moves that are not significant on which nobody comments.
    pub quiet: f64,
    /// For what the agent says.
    pub agent: Preference,
    /// For what the participant's menus offer.
    pub menu: Preference,
}

impl Default for CommentSettings {
    fn default() -> Self {
        let (agent, menu) = Default::default();
        Self { enabled: true, library: Vec::new(), margin: 0.2, quiet: 0.25, agent, menu }
    }
}

impl CommentSettings {
    fn preference(&self, speaker: Party) -> &Preference {
        match speaker {
            Party::Agent => &self.agent,
            Party::Participant => &self.menu,
        }
    }

    /// Every line that the agent could say in this game.
    pub fn agent_lines(&self, game: GameKind) -> impl Iterator<Item = &Line> {
        let comments = self.library.iter().filter(move |comment| self.enabled && comment.is_for(game));
        comments.flat_map(|comment| comment.agent_lines()).filter(|line| self.agent.allows(&line.attributes))
    }
}
