//! Picks the comments and responses that suit a move.

use std::cmp::Reverse;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use tablemate_games::GameKind;

use super::{Comment, CommentSettings, Scope, Situation};
use crate::attributes::{margins_apart, misses};
use crate::{Attribute, Attributes, Line, Memory, Party, Personality};

/// What a matching strength adds to the salience of a comment's facts.
const STRENGTH_SALIENCE: u32 = 2;

pub(crate) struct Chooser<'a> {
    pub settings: &'a CommentSettings,
    pub game: &'a GameKind,
    /// What a scenario's stage asks of the agent's lines.
    pub favor: &'a Attributes,
    pub personality: Option<Personality>,
    pub memory: &'a Memory,
    pub rng: &'a mut ChaCha8Rng,
}

impl Chooser<'_> {
    /// The best comments that are true of the situation: near the condition's aim, then fresh, then
    /// as favored, then by the game's name, its type, or generic, then by the weight of what matches.
    pub fn comments(
        &mut self,
        library: &[Arc<Comment>],
        speaker: Party,
        situation: &Situation,
        most: usize,
    ) -> Vec<Arc<Comment>> {
        let mut fitting: Vec<&Arc<Comment>> = library
            .iter()
            .filter(|comment| comment.speaker == speaker && self.fits(comment, situation))
            .collect();
        fitting.shuffle(self.rng);
        fitting.sort_by_cached_key(|comment| {
            let specificity = match comment.scope {
                Scope::Generic => 0,
                Scope::Family(_) => 1,
                Scope::Game(_) => 2,
            };
            let facts: u32 = comment.facts.iter().map(|fact| u32::from(fact.salience)).sum();
            let weight = facts + comment.strength.map_or(0, |_| STRENGTH_SALIENCE);
            (self.rank(speaker, &comment.line), Reverse((specificity, weight)))
        });
        let mut chosen: Vec<Arc<Comment>> = Vec::new();
        for comment in fitting {
            if chosen.len() < most && chosen.iter().all(|other| other.line.text != comment.line.text) {
                chosen.push(Arc::clone(comment));
            }
        }
        chosen
    }

    /// The agent's answer to a participant's comment.
    pub fn response(&mut self, comment: &Comment) -> Option<Line> {
        let mut allowed = allowed_responses(self.settings, comment);
        allowed.shuffle(self.rng);
        allowed.into_iter().min_by_key(|line| self.rank(Party::Agent, line))
    }

    /// The participant's answers to the agent's comment, shuffled so that no attitude is always on top.
    pub fn response_menu(&mut self, comment: &Comment) -> Vec<Line> {
        let mut allowed = allowed_responses(self.settings, comment);
        allowed.shuffle(self.rng);
        allowed
    }

    /// The aim and the personality come before freshness, or a manipulation would fade as its lines were used up.
    fn rank(&self, speaker: Party, line: &Line) -> (bool, bool, u32, u64) {
        let (preference, margin) = (self.settings.preference(speaker), self.settings.margin);
        let unfavored =
            if speaker == Party::Agent { misses(self.favor, &line.attributes, margin) } else { 0 };
        let missed = misses(&preference.aim, &line.attributes, margin) + unfavored;
        let is_unlike = speaker == Party::Agent
            && self.personality.is_some_and(|personality| personality.is_unlike(&line.attributes));
        (!preference.is_near(&line.attributes, margin), is_unlike, self.memory.last_use(line), missed)
    }

    /// A stage that sets a label to false wants none of it, even when its own lines have run out.
    fn is_shunned(&self, line: &Line) -> bool {
        self.favor.iter().any(|(name, wanted)| {
            *wanted == Attribute::Flag(false) && line.attributes.get(name) == Some(&Attribute::Flag(true))
        })
    }

    fn fits(&self, comment: &Comment, situation: &Situation) -> bool {
        let near = |strength: f64| {
            margins_apart((strength - situation.strength_for(comment.speaker)).abs(), self.settings.margin)
                == 0
        };
        // A filter must not leave the agent without an answer to a comment that was written with some.
        let answerable =
            || comment.responses.is_empty() || !allowed_responses(self.settings, comment).is_empty();
        comment.is_for(self.game)
            && comment.made_on.is_none_or(|mover| mover == situation.mover)
            && comment.facts.iter().all(|fact| situation.tells(comment.speaker, &fact.name))
            && comment.facts.iter().any(|fact| fact.ends_game) == situation.game_over
            && comment.strength.is_none_or(near)
            && !(comment.speaker == Party::Agent && self.is_shunned(&comment.line))
            && (comment.is_available(&self.settings.preference(comment.speaker).aim)
                || comment.speaker == Party::Agent && comment.is_available(self.favor))
            && self.settings.preference(comment.speaker).allows(&comment.line.attributes)
            && (comment.speaker == Party::Agent || answerable())
    }
}

fn allowed_responses(settings: &CommentSettings, comment: &Comment) -> Vec<Line> {
    let responder = comment.speaker.other();
    let allowed = comment
        .responses
        .iter()
        .filter(|line| settings.preference(responder).allows_response(&line.attributes));
    allowed.cloned().collect()
}
