//! Scenarios: plans for how a game should go, and what the agent should say along the way.

use std::sync::Arc;

use tablemate_games::{Annotation, Level, tags};

use crate::{Attribute, Attributes, Rule};

/// Handing over this much, in pieces or cards, is something that the other player notices.
const NOTICEABLE_GIFT: f64 = 0.6;

#[derive(Debug)]
pub struct Scenario {
    pub name: String,
    /// At least one. The last never ends.
    pub stages: Vec<Stage>,
}

#[derive(Debug, Default)]
pub struct Stage {
    pub name: String,
    /// Tried on each of the agent's own moves, so that it rests only on what the agent knows.
    pub until: Option<Rule>,
    /// In place of the condition's level.
    pub level: Option<Level>,
    /// The first rule that some legal move meets decides which are allowed. If none does, all are.
    pub allow: Vec<Rule>,
    /// The agent plays the allowed move that leaves its lead nearest to this, and not its best.
    pub target_lead: Option<f64>,
    /// Comment attributes to aim for.
    pub favor: Attributes,
}

/// The scenario manager: the first entry whose rule holds of the participant's social attributes.
pub fn pick_scenario<'s>(
    entries: &'s [(Option<Rule>, Option<Arc<Scenario>>)],
    attributes: &dyn Fn(&str) -> Vec<Attribute>,
) -> Option<&'s Arc<Scenario>> {
    entries.iter().find(|(when, _)| when.as_ref().is_none_or(|rule| rule.holds(attributes)))?.1.as_ref()
}

/// How far one game has come through a scenario.
#[derive(Debug, Clone)]
pub struct Plot {
    scenario: Arc<Scenario>,
    stage: usize,
    /// The agent's finished turns in this stage, and since its last slip.
    turns: u32,
    since_slip: u32,
}

impl Plot {
    /// What `until` and `allow` can ask of a move. The shares are those numbers that run from 0 to 1.
    pub const SHARES: &[&str] = &["strength", "novelty", "interruptibility"];
    pub const NUMBERS: &[&str] =
        &["strength", "novelty", "lead", "loss", "gift", "interruptibility", "turns", "since_slip"];
    pub const FLAGS: &[&str] = &["slip", "blunder", "bluff", "significant", "near_end", "wins", "loses"];

    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self { scenario, stage: 0, turns: 0, since_slip: 0 }
    }

    pub fn scenario(&self) -> &str {
        &self.scenario.name
    }

    pub fn stage(&self) -> &Stage {
        &self.scenario.stages[self.stage]
    }

    pub(crate) fn meets(&self, rule: &Rule, annotation: &Annotation) -> bool {
        rule.holds(&|name| self.value(name, annotation).into_iter().collect())
    }

    /// Takes note of a move of the agent's, and gives whether a new stage begins.
    pub fn advance(&mut self, annotation: &Annotation, ends_turn: bool) -> bool {
        self.turns += u32::from(ends_turn);
        self.since_slip = if is_slip(annotation) { 0 } else { self.since_slip + u32::from(ends_turn) };
        let is_last = self.stage + 1 == self.scenario.stages.len();
        let ends = !is_last && self.stage().until.as_ref().is_some_and(|rule| self.meets(rule, annotation));
        if ends {
            (self.stage, self.turns) = (self.stage + 1, 0);
        }
        ends
    }

    fn value(&self, name: &str, annotation: &Annotation) -> Option<Attribute> {
        use Attribute::{Flag, Number};
        Some(match name {
            "strength" => Number(annotation.strength),
            "novelty" => Number(annotation.novelty),
            "lead" => Number(annotation.lead),
            "loss" => Number(annotation.loss),
            "gift" => Number(annotation.gift),
            "interruptibility" => Number(annotation.interruptibility),
            "turns" => Number(self.turns.into()),
            "since_slip" => Number(self.since_slip.into()),
            "slip" => Flag(is_slip(annotation)),
            "blunder" => Flag(annotation.is_blunder()),
            "bluff" => Flag(annotation.is_bluff()),
            "significant" => Flag(annotation.significant()),
            "near_end" => Flag(annotation.tags.iter().any(|tag| tag.name == tags::NEAR_END.name)),
            "wins" => Flag(annotation.is_decided() && annotation.lead > 0.0),
            "loses" => Flag(annotation.is_decided() && annotation.lead < 0.0),
            _ => return None,
        })
    }
}

/// Giving something away, or passing something up.
fn is_slip(annotation: &Annotation) -> bool {
    annotation.gift >= NOTICEABLE_GIFT || annotation.is_blunder()
}
