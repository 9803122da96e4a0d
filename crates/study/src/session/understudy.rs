//! What the agent would have said in a session's games under other settings.

use std::sync::Arc;

use tablemate_agent::Memory;

use super::round::{Outset, Round};
use super::{Edition, Progress, Session, Stage};
use crate::files::StepContent;
use crate::{Event, Millis, Study};

/// One game's lines and movements, as the other agent would have made them.
pub struct Retaken {
    pub step: u32,
    pub events: Vec<(Millis, Event)>,
}

pub(super) struct Understudy {
    edition: Arc<Edition>,
    memory: Option<Memory>,
    /// When the current round began, and from what.
    outset: Option<(Millis, Progress)>,
    retaken: Vec<Retaken>,
}

impl Study {
    pub fn has_games(&self) -> bool {
        self.edition(None)
            .is_some_and(|edition| edition.plan.iter().any(|planned| is_game(&planned.step.content)))
    }

    /// Why this study's agent cannot stand in for that one's, if it cannot.
    pub fn misfit_with(&self, recorded: &Self) -> Option<&'static str> {
        let rounds = |edition: &Edition| {
            let rounds =
                edition.plan.iter().map(|planned| &planned.step.content).filter(|content| content.is_round());
            rounds.map(|content| content.kind_and_name().1.to_owned()).collect::<Vec<_>>()
        };
        recorded.languages().iter().find_map(|language| {
            let Some((own, theirs)) = self.edition(Some(language)).zip(recorded.edition(Some(language)))
            else {
                return Some("it lacks one of their languages");
            };
            let has_conditions = theirs.settings.keys().all(|levels| own.settings.contains_key(levels));
            let misfits = [
                (!has_conditions, "it lacks one of their conditions"),
                (rounds(own) != rounds(theirs), "it has other games"),
            ];
            misfits.into_iter().find(|(is_so, _)| *is_so).map(|(_, cause)| cause)
        })
    }
}

fn is_game(content: &StepContent) -> bool {
    matches!(content, StepContent::Round { .. } | StepContent::Survival { .. })
}

impl Understudy {
    pub fn new(edition: &Arc<Edition>) -> Self {
        Self { edition: Arc::clone(edition), memory: None, outset: None, retaken: Vec::new() }
    }
}

impl Session {
    /// Gives whether the round that is beginning is to be taped. In a scene, what the agent says is the play itself.
    pub(super) fn cue_understudy(&mut self, content: &StepContent) -> bool {
        let Some(understudy) = self.understudy.as_mut().filter(|_| is_game(content)) else { return false };
        let memory = understudy.memory.take().unwrap_or_else(|| self.progress.memory.clone());
        understudy.outset = Some((self.now, Progress { memory, ..self.progress.clone() }));
        true
    }

    pub(super) fn retake(&mut self, round: &Round) {
        let levels = self.levels(self.position());
        let Some(understudy) = &mut self.understudy else { return };
        let Some((now, progress)) = understudy.outset.take() else { return };
        let Some(venue) = self.edition.plan[progress.cursor].step.content.venue() else { return };
        let mut settings = understudy.edition.settings[&levels].clone();
        // The tape says what its character did, and which of the recorded answers and moods a wizard picked.
        settings.agent.play.program = None;
        settings.agent.wizard.clone_from(&self.edition.settings[&levels].agent.wizard);
        settings.agent.mannerisms = Arc::clone(&self.edition.settings[&levels].agent.mannerisms);
        let outset = Outset { settings: &settings, progress: &progress, now, is_taped: false };
        let (events, memory) = round.retake(venue, &outset, self.now);
        understudy.memory = Some(memory);
        understudy.retaken.push(Retaken { step: progress.step, events });
    }

    /// For a session that was begun with an understudy. A game that was never finished counts as far as it went.
    pub fn into_retaken(mut self) -> Vec<Retaken> {
        if matches!(self.stage, Stage::Playing(_)) {
            self.close_round(&mut Vec::new());
        }
        self.understudy.map(|understudy| understudy.retaken).unwrap_or_default()
    }
}
