//! Remarks on a game's moves, each with the responses that the other player can give.

mod chooser;
mod vocabulary;
mod xml;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use chooser::Chooser;
use tablemate_bml::Millis;
use tablemate_games::{Annotation, GameKind, Player};
pub use vocabulary::fact_name;
pub use xml::read_library;

use crate::{Attribute, Attributes, Cue, Line, Party, Preference};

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
    /// Whether it is used only while an aim or a stage asks for one of its labels.
    on_request: bool,
}

/// The games that a comment is for, from the least specific to the most.
#[derive(Debug, Clone, PartialEq)]
enum Scope {
    Generic,
    Family(&'static str),
    Game(String),
}

impl Comment {
    /// Whether it waits for something that only a camera shows.
    pub fn needs_camera(&self) -> bool {
        self.facts.iter().any(|fact| Cue::all().any(|cue| cue.fact() == fact.name))
    }

    pub fn is_for(&self, game: &GameKind) -> bool {
        match &self.scope {
            Scope::Generic => true,
            Scope::Family(family) => *family == game.family(),
            Scope::Game(name) => name == game.name(),
        }
    }

    fn is_available(&self, aim: &Attributes) -> bool {
        let is_label = |value: &Attribute| *value == Attribute::Flag(true);
        !self.on_request
            || aim
                .iter()
                .any(|(name, value)| is_label(value) && self.line.attributes.get(name).is_some_and(is_label))
    }
}

/// The move that was just played, as comments see it.
#[derive(Debug, Clone, PartialEq)]
pub struct Situation {
    pub mover: Party,
    /// As the mover knows it, and as it looks to the other.
    pub strength: (f64, f64),
    /// By [`fact_name`], each with who alone knows it, if only one does.
    pub facts: BTreeMap<String, Option<Party>>,
    pub significant: bool,
    pub preliminary: bool,
    pub interruptibility: f64,
    pub game_over: bool,
}

impl Situation {
    pub fn of(annotation: &Annotation, mover: Party, agent_side: Player, game_over: bool) -> Self {
        let facts = annotation.tags.iter().map(|tag| {
            let owner =
                tag.player.map(|side| if side == agent_side { Party::Agent } else { Party::Participant });
            (fact_name(&tag.name, owner), owner.filter(|_| tag.private))
        });
        Self {
            mover,
            strength: (annotation.strength, annotation.apparent_strength),
            facts: facts.collect(),
            significant: annotation.significant(),
            preliminary: annotation.preliminary,
            interruptibility: annotation.interruptibility,
            game_over,
        }
    }

    /// A line rests only on what its speaker can know, or it would give hidden cards away.
    fn tells(&self, speaker: Party, fact: &str) -> bool {
        self.facts.get(fact).is_some_and(|knower| knower.is_none_or(|knower| knower == speaker))
    }

    fn strength_for(&self, speaker: Party) -> f64 {
        if speaker == self.mover { self.strength.0 } else { self.strength.1 }
    }
}

/// Remarks off the subject of the game, made on a move that nobody comments on.
#[derive(Debug, Clone)]
pub struct SmallTalk {
    pub enabled: bool,
    pub library: Vec<Arc<Comment>>,
    /// The interruptibility that it waits for.
    pub above: f64,
    /// The least time before the first remark of a game, and between two.
    pub every: Millis,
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
    pub small_talk: SmallTalk,
}

impl Default for CommentSettings {
    fn default() -> Self {
        let (agent, menu) = Default::default();
        let small_talk = SmallTalk { enabled: true, library: Vec::new(), above: 0.8, every: Millis(90_000) };
        Self { enabled: true, library: Vec::new(), margin: 0.2, quiet: 0.25, agent, menu, small_talk }
    }
}

impl CommentSettings {
    fn preference(&self, speaker: Party) -> &Preference {
        match speaker {
            Party::Agent => &self.agent,
            Party::Participant => &self.menu,
        }
    }

    /// Every line that the agent could say in this game, while it also favors some of these attributes.
    pub(crate) fn agent_lines<'s>(&'s self, game: &GameKind, favors: &[&Attributes]) -> Vec<&'s Line> {
        let small_talk = self.small_talk.library.iter().filter(|_| self.small_talk.enabled);
        let is_available = |comment: &Comment| {
            favors
                .iter()
                .copied()
                .chain([&self.agent.aim, &self.menu.aim])
                .any(|aim| comment.is_available(aim))
        };
        let comments = self
            .library
            .iter()
            .chain(small_talk)
            .filter(|comment| self.enabled && comment.is_for(game) && is_available(comment));
        let sayable = |comment: &'s Arc<Comment>| -> Vec<&'s Line> {
            match comment.speaker {
                Party::Agent => Some(&comment.line)
                    .into_iter()
                    .filter(|line| self.agent.allows(&line.attributes))
                    .collect(),
                Party::Participant => comment
                    .responses
                    .iter()
                    .filter(|line| self.agent.allows_response(&line.attributes))
                    .collect(),
            }
        };
        comments.flat_map(sayable).collect()
    }
}
