//! How the rounds of one game or scene went in one condition.

use std::collections::BTreeMap;

use tablemate_study::{Outline, Role, RoundOutcome};

use super::{Cues, Hearing, Part, Play, Seeing, Steering, Talk, performance};
use crate::session::{Fidelity, Round, Scene, Step};

#[derive(Default)]
pub struct Rounds {
    pub outcomes: Vec<RoundOutcome>,
    /// One for each round that followed a scenario.
    pub scenarios: Vec<String>,
    pub minutes: Vec<f64>,
    pub stop_offered: usize,
    pub continued: usize,
    pub moved_on: usize,
    /// A count for each round.
    pub agent_lines: Vec<f64>,
    pub participant_lines: Vec<f64>,
    /// One for each round and browser that reported on it.
    pub fidelity: Vec<Fidelity>,
    pub seeing: Seeing,
    pub hearing: Hearing,
    /// Empty for a game.
    pub scenes: Vec<Scene>,
    pub standard: usize,
    /// Apart by the option of the rotation that switches the cues of distrust, if there is one.
    pub cues: BTreeMap<Option<String>, BTreeMap<Part, Cues>>,
    pub steering: Steering,
    /// Empty unless it is a real-time game.
    pub play: Play,
    /// Empty if it is.
    pub talk: Talk,
}

impl Rounds {
    pub fn played(&self) -> usize {
        self.agent_lines.len()
    }

    pub fn is_real_time(&self) -> bool {
        !self.play.drivers.is_empty()
    }

    pub fn ended(&self, outcome: RoundOutcome) -> usize {
        self.outcomes.iter().filter(|ended| **ended == outcome).count()
    }

    pub(super) fn add(&mut self, round: &Round, step: &Step, outline: &Outline) {
        match &round.world {
            Some(world) => self.play.add(world, step),
            None => self.talk.add(step),
        }
        self.seeing.add(round);
        self.hearing.add(round, step);
        self.steering.add(round, step);
        let option = outline.distrust_rotation.as_ref().and_then(|name| step.rotations.get(name));
        performance::add_cues(self.cues.entry(option.cloned()).or_default(), round);
        self.scenes.extend(round.scene.clone());
        self.standard += usize::from(round.is_standard());
        self.outcomes.extend(round.outcome);
        self.scenarios.extend(round.scenario.clone());
        self.minutes.extend(round.duration.map(|duration| duration.seconds() / 60.0));
        self.fidelity.extend(round.viewers.iter().filter_map(|viewer| viewer.fidelity.clone()));
        self.stop_offered += usize::from(round.stop_offered);
        self.continued += usize::from(round.moved_on == Some(false));
        self.moved_on += usize::from(round.moved_on == Some(true));
        let said_by = |speaker| step.lines.iter().filter(|line| line.said.speaker == speaker).count() as f64;
        self.agent_lines.push(said_by(Role::Agent));
        self.participant_lines.push(said_by(Role::Participant));
    }
}
