//! The ways in which a round can reach its participant less than whole.

use itertools::Itertools;
use tablemate_study::Millis;

use crate::session::{Fidelity, Person, Session};

pub type Test = fn(&Fidelity) -> bool;

pub const PROBLEMS: [(&str, Test); 6] = [
    ("Page out of sight for over 5 s", |round| round.hidden > Millis(5000)),
    ("Sound blocked for over 5 s", |round| round.blocked > Millis(5000)),
    ("A line failed or never began", |round| round.lines_failed + round.lines_missed > 0),
    ("A line over 0.5 s late", |round| round.largest_lateness.is_some_and(|late| late > 500.0)),
    ("Agent over 2 s late, or not drawn", |round| round.body_failed || round.body_late > Some(Millis(2000))),
    ("Under 15 frames a second", |round| round.frame_rate.is_some_and(|rate| rate < 15.0)),
];

/// Someone in whose rounds there were problems.
pub struct Troubled {
    pub participant: String,
    pub problems: Vec<&'static str>,
}

pub(super) fn of(session: &Session, person: &Person) -> Option<Troubled> {
    let viewers = session.steps_of(person).flat_map(|step| &step.round).flat_map(|round| &round.viewers);
    let rounds =
        viewers.filter(|viewer| viewer.seat == person.seat).flat_map(|viewer| &viewer.fidelity).collect_vec();
    let of_session = [
        (person.restarts, "A step was begun again"),
        (person.steps_skipped, "The researcher skipped a step"),
    ];
    let problems = PROBLEMS
        .iter()
        .filter(|(_, test)| rounds.iter().any(|round| test(round)))
        .map(|(name, _)| *name)
        .chain(of_session.into_iter().filter(|(count, _)| *count > 0).map(|(_, name)| name))
        .collect_vec();
    (!problems.is_empty()).then(|| Troubled { participant: person.record.id.clone(), problems })
}
