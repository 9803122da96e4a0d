//! What the sessions of one study and one kind add up to.

mod aspect;
mod choices;
mod circumstances;
mod comparisons;
mod flow;
mod nuisance;
mod occasions;
mod odds;
mod perception;
mod performance;
mod play;
mod pooled;
mod ratings;
mod rounds;
mod senses;
mod smiles;
mod talk;
mod trouble;
mod variance;

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::SessionKind;
use tablemate_study::{AnalysisPlan, Device, Outline, Status};

pub use self::aspect::Aspect;
pub use self::choices::{Choice, Share};
pub use self::circumstances::{Circumstances, LOST, RESULT, WON};
pub use self::comparisons::{Comparison, Design, compare};
pub use self::flow::{Fault, Flow};
pub use self::occasions::{Answers, Group, Item, Occasion, Scale};
pub use self::odds::Odds;
pub use self::perception::{Effect, FEWEST_RATERS, Influence, Perception, Verdict};
pub use self::performance::{Cues, Part, Steering, WizardLine};
pub use self::play::{Play, Side};
pub use self::pooled::pooled;
pub use self::ratings::{Ratings, Trait};
pub use self::rounds::Rounds;
pub use self::senses::{Hearing, Permissions, Seeing};
pub use self::smiles::{Smiles, THRESHOLDS};
pub use self::talk::{Counts, Talk};
pub use self::trouble::{PROBLEMS, Test, Troubled};
pub use self::variance::{Analysis, Score, Scores};
use crate::session::{Condition, Declared, Person, Session};

pub const ALPHA: f64 = 0.05;

pub struct Findings {
    pub study: String,
    pub kind: SessionKind,
    /// That of the newest session.
    pub outline: Arc<Outline>,
    pub declared: Declared,
    pub flow: Flow,
    /// Among those who completed the study, excluded or not.
    pub troubled: Vec<Troubled>,
    /// In the order in which participants met them.
    pub occasions: Vec<Occasion>,
    /// By game.
    pub rounds: BTreeMap<String, BTreeMap<Condition, Rounds>>,
    /// By name, in the order in which participants met them.
    pub scenes: Vec<(String, BTreeMap<Condition, Rounds>)>,
    pub ratings: Ratings,
    pub choices: Vec<Choice>,
    pub permissions: BTreeMap<Device, Permissions>,
    pub smiles: Vec<Smiles>,
}

impl Findings {
    pub fn new(first: &Session, declared: Declared) -> Self {
        Self {
            study: first.record.study_name.clone(),
            kind: first.record.kind,
            outline: first.outline.clone(),
            declared,
            flow: Flow::default(),
            troubled: Vec::new(),
            occasions: Vec::new(),
            rounds: BTreeMap::new(),
            scenes: Vec::new(),
            ratings: Ratings::default(),
            choices: Vec::new(),
            permissions: BTreeMap::new(),
            smiles: Vec::new(),
        }
    }

    pub fn add(&mut self, session: &Session) {
        self.outline = session.outline.clone();
        self.flow.add(session);
        for person in session.people.iter().filter(|person| person.preview().is_none()) {
            senses::add_permissions(&mut self.permissions, session, person);
            self.troubled
                .extend(trouble::of(session, person).filter(|_| person.status == Some(Status::Complete)));
        }
        let analysed = session.people.iter().filter(|person| is_analysed(person)).collect_vec();
        for person in &analysed {
            occasions::add(&mut self.occasions, session, person);
            smiles::add(&mut self.smiles, session, person);
            self.ratings.add(session, person);
            choices::add(&mut self.choices, session, person);
        }
        // A group's round counts once, if anyone who played it is analysed.
        for step in session
            .steps
            .iter()
            .filter(|step| !step.was_restarted && analysed.iter().any(|person| step.was_met_by(person)))
        {
            let Some(round) = &step.round else { continue };
            let by_condition = if round.is_game() {
                self.rounds.entry(round.game.clone()).or_default()
            } else {
                let new = || (round.game.clone(), BTreeMap::new());
                &mut find_or_push(&mut self.scenes, |(name, _)| *name == round.game, new).1
            };
            by_condition.entry(step.condition.clone()).or_default().add(round, step, &session.outline);
        }
    }

    /// The scores of each scale and each measure of smiles.
    pub fn measures(&self) -> impl Iterator<Item = &BTreeMap<Condition, Group>> {
        let scales = self.occasions.iter().flat_map(|asked| &asked.scales).map(|scale| &scale.groups);
        scales.chain(self.smiles.iter().flat_map(|smiles| [&smiles.h, &smiles.h_per_min]))
    }

    /// The scores of the scale or the measure of smiles with this name, at each point where it was taken.
    pub fn points_of(&self, name: &str) -> Vec<(String, &BTreeMap<Condition, Group>)> {
        let asked = self.occasions.iter().filter_map(|asked| {
            let scale = asked.scales.iter().find(|scale| scale.name == name)?;
            Some((format!("{}, showing {}", asked.point.questionnaire, asked.point.showing), &scale.groups))
        });
        let seen = self.smiles.iter().filter_map(|smiles| {
            let (_, groups) = AnalysisPlan::SMILES
                .into_iter()
                .zip([&smiles.h, &smiles.h_per_min])
                .find(|(own, _)| *own == name)?;
            Some((format!("round {}", smiles.point.round), groups))
        });
        asked.chain(seen).filter(|(_, groups)| !groups.is_empty()).collect()
    }

    /// In the order in which the study writes its conditions. Any that it no longer has come last.
    pub fn in_order<'a, T>(&self, by_condition: &'a BTreeMap<Condition, T>) -> Vec<(&'a Condition, &'a T)> {
        let place = |condition: &Condition| {
            let mut written = self.outline.conditions.iter();
            let place = written.position(|crossing| {
                condition.levels.iter().all(|(factor, level)| crossing.levels.get(factor) == Some(level))
            });
            (place.unwrap_or(usize::MAX), condition.levels.len())
        };
        by_condition.iter().sorted_by_key(|(condition, _)| place(condition)).collect()
    }
}

fn is_analysed(person: &Person) -> bool {
    person.status == Some(Status::Complete) && person.preview().is_none() && person.excluded.is_none()
}

/// The first member that fits, which is added if there is none.
fn find_or_push<T>(list: &mut Vec<T>, fits: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
    let index = list.iter().position(fits).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    });
    &mut list[index]
}
