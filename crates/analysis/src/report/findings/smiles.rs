//! The count of smiles and its rate, with one score for each participant and condition.

use std::collections::{BTreeMap, BTreeSet};

use super::{Circumstances, Group, find_or_push};
use crate::session::{Condition, Person, Session, Step};

/// Those of Behrooz, Rich and Sidner's sweep.
pub const THRESHOLDS: [u8; 19] = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95];

/// The rounds at one point of the study. The game is no part of a point, since it can be a factor.
pub struct Smiles {
    pub point: RoundPoint,
    pub games: BTreeSet<String>,
    pub h: BTreeMap<Condition, Group>,
    pub h_per_min: BTreeMap<Condition, Group>,
    /// `h` at each of the thresholds.
    pub sweep: [BTreeMap<Condition, Group>; THRESHOLDS.len()],
}

#[derive(Clone, Copy, PartialEq)]
pub struct RoundPoint {
    pub in_each_condition: bool,
    /// Which round of its condition it is, from 1, and of how many.
    pub round: usize,
    pub rounds: usize,
}

pub(super) fn add(points: &mut Vec<Smiles>, session: &Session, person: &Person) {
    for step in session.steps_of(person) {
        let Some(round) = &step.round else { continue };
        let viewer = round.viewers.iter().find(|viewer| viewer.seat == person.seat);
        let Some(counts) = viewer.and_then(|viewer| viewer.seen.as_ref()?.counts) else { continue };
        let point = point(session, person, step);
        let new = || Smiles {
            point,
            games: BTreeSet::new(),
            h: BTreeMap::new(),
            h_per_min: BTreeMap::new(),
            sweep: Default::default(),
        };
        let smiles = find_or_push(points, |known| known.point == point, new);
        smiles.games.insert(round.game.clone());
        let samples = step.sight.samples.iter().filter(|seen| seen.in_game && seen.seat == person.seat);
        let happiness: Vec<f64> = samples.filter_map(|seen| seen.what.happiness).collect();
        let above = THRESHOLDS
            .map(|threshold| happiness.iter().filter(|own| **own > threshold.into()).count() as f64);
        let scores = [(&mut smiles.h, counts.h as f64), (&mut smiles.h_per_min, counts.h_per_min)];
        let circumstances = Circumstances::of(session, person, step).into();
        for (groups, score) in scores.into_iter().chain(smiles.sweep.iter_mut().zip(above)) {
            groups.entry(step.condition.clone()).or_default().add(session, person, score, &circumstances);
        }
    }
    points.sort_by_key(|Smiles { point, .. }| (point.in_each_condition, point.rounds, point.round));
}

fn point(session: &Session, person: &Person, step: &Step) -> RoundPoint {
    let alike = || {
        session.steps_of(person).filter(|other| {
            other.round.is_some() && other.condition == step.condition && other.position == step.position
        })
    };
    RoundPoint {
        in_each_condition: step.position.is_some(),
        round: alike().filter(|other| other.number <= step.number).count(),
        rounds: alike().count(),
    }
}
