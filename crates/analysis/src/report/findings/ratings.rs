//! Ratings, each tied to the personality that was rated.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use tablemate_store::SessionNumber;
use tablemate_study::{ItemOutline, Levels, Personality};

use super::find_or_push;
use super::occasions::widest;
use super::perception::Perception;
use crate::session::{OVERALL, Person, Session, Step, questionnaire, scale_items};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Warmth,
    Competence,
}

/// The members of a group are not independent, so they count as one rater.
pub type Participant = SessionNumber;

pub struct Rating {
    pub participant: Participant,
    pub condition: Option<String>,
    pub position: Option<u32>,
    pub personality: Personality,
    pub rotations: Levels,
    /// A trait's is spelt as the trait is.
    pub scale: String,
    pub score: f64,
    /// Whether an item of the scale has no answer.
    pub is_partial: bool,
    /// The lowest and the highest possible.
    pub range: Option<(f64, f64)>,
}

#[derive(Default)]
pub struct Ratings {
    /// One for each point of the study at which personalities were rated.
    points: Vec<Perception>,
    /// The traits that were rated after several personalities, and not for one of them.
    pub untied: BTreeSet<Trait>,
}

impl Trait {
    pub const BOTH: [Self; 2] = [Self::Warmth, Self::Competence];

    pub fn name(self) -> &'static str {
        Personality::TRAITS[self as usize]
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn of(self, personality: Personality) -> f64 {
        [personality.warmth, personality.competence][self as usize]
    }

    /// Against the middle.
    pub fn side(self, personality: Personality) -> Ordering {
        self.of(personality).total_cmp(&self.of(Personality::default()))
    }

    fn rated_by(scale: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|known| known.name().eq_ignore_ascii_case(scale))
    }
}

impl Ratings {
    /// Those at which both traits were rated.
    pub fn points(&self) -> impl Iterator<Item = &Perception> {
        self.points
            .iter()
            .filter(|point| Trait::BOTH.iter().all(|known| point.on(known.name()).next().is_some()))
    }

    pub(super) fn add(&mut self, session: &Session, person: &Person) {
        let mut showings = BTreeMap::<_, usize>::new();
        let steps = session.steps_of(person).collect_vec();
        for (index, step) in steps.iter().enumerate() {
            for score in
                step.scores.iter().filter(|score| score.seat == person.seat && score.scale != OVERALL)
            {
                let rated = Trait::rated_by(&score.scale);
                let scale = rated.map_or(score.scale.as_str(), |known| known.name());
                let personality = match met_under(step, &steps[..index])[..] {
                    [] => continue,
                    [only] => only,
                    _ => {
                        self.untied.extend(rated);
                        continue;
                    }
                };
                let showing = showings.entry((step.position, scale)).or_default();
                *showing += 1;
                let items = items_of(session, step, &score.scale);
                let (low, high) = widest(items.iter().map(|item| item.control.limits()));
                let point = (step.position.is_some(), *showing);
                let new = || Perception { point, ratings: Vec::new() };
                find_or_push(&mut self.points, |known| known.point == point, new).ratings.push(Rating {
                    participant: session.record.number,
                    condition: step.condition.name.clone(),
                    position: step.position,
                    personality,
                    rotations: step.rotations.clone(),
                    scale: scale.into(),
                    score: score.score,
                    is_partial: score.items_answered < items.len(),
                    range: low.zip(high),
                });
            }
        }
    }
}

/// The distinct personalities of the earlier rounds that had all the levels of this step.
fn met_under(step: &Step, earlier: &[&Step]) -> Vec<Personality> {
    let fits = |other: &&Step| {
        step.condition.levels.iter().all(|(factor, level)| other.condition.levels.get(factor) == Some(level))
    };
    earlier
        .iter()
        .copied()
        .filter(fits)
        .filter_map(|other| other.round.as_ref()?.personality)
        .dedup()
        .collect()
}

fn items_of<'a>(session: &'a Session, step: &Step, scale: &str) -> Vec<&'a ItemOutline> {
    let scales = questionnaire(&session.outline, step).into_iter().flat_map(scale_items);
    scales.filter(|(name, _)| *name == scale).flat_map(|(_, items)| items).collect()
}
