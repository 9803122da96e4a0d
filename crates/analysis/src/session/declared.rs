//! Applies a study's declared exclusions and groups to each person.

use std::collections::BTreeMap;

use tablemate_study::{AnalysisPlan, Attribute, NamedRule, Rule, Status};

use super::{Fidelity, Person, Session};

/// The plan of the earliest version that has one, since a later one may have been written with the data in view.
#[derive(Clone, Default)]
pub struct Declared {
    pub plan: AnalysisPlan,
    /// The sessions that began before it was declared.
    pub sessions_before: usize,
    /// Whether a later version has another.
    pub was_changed: bool,
}

impl Declared {
    /// Takes each session's plan in turn.
    pub(super) fn meet(&mut self, plan: &AnalysisPlan) {
        if self.plan == AnalysisPlan::default() {
            self.plan.clone_from(plan);
            self.sessions_before += usize::from(*plan == AnalysisPlan::default());
        } else {
            self.was_changed |= self.plan != *plan;
        }
    }

    pub(super) fn apply(&self, session: &mut Session) {
        if self.plan.exclusions.is_empty() && self.plan.groups.is_empty() {
            return;
        }
        for index in 0..session.people.len() {
            let known = measures(session, &session.people[index]);
            let first_met = |rules: &[NamedRule]| {
                rules.iter().find(|named| is_met(named, &known)).map(|named| named.name.clone())
            };
            let person = &mut session.people[index];
            let by_rule =
                first_met(&self.plan.exclusions).filter(|_| person.status == Some(Status::Complete));
            person.excluded = person.excluded.take().or(by_rule);
            let groups =
                self.plan.groups.iter().filter_map(|(split, rules)| Some((split.clone(), first_met(rules)?)));
            person.groups = groups.collect();
        }
    }
}

/// Each time that it was measured, by its name in lower case.
type Measures = BTreeMap<String, Vec<Attribute>>;

/// What was asked several times is tried with each answer, and the first answers go together, then the second.
fn is_met(named: &NamedRule, known: &Measures) -> bool {
    let Ok(rule) = Rule::parse(&named.rule) else { return false };
    let nth = |name: &str, turn: usize| known.get(name).and_then(|all| all.get(turn).or(all.last())).cloned();
    (0..known.values().map(Vec::len).max().unwrap_or(0))
        .any(|turn| rule.holds(&|name| Vec::from_iter(nth(name, turn))))
}

fn measures(session: &Session, person: &Person) -> Measures {
    let mut known = Measures::new();
    let mut note = |name: &str, value: Attribute| known.entry(name.to_lowercase()).or_default().push(value);
    for (name, value) in person.start.iter().flat_map(|start| &start.parameters) {
        note(name, Attribute::parse(&value.to_string()));
    }
    let mut rounds: Vec<&Fidelity> = Vec::new();
    for step in session.steps_of(person) {
        for response in step.responses.iter().filter(|it| it.seat == person.seat && it.submitted) {
            note(&response.item, Attribute::parse(&response.value.to_string()));
        }
        // An item wins over a scale of its name.
        let is_scale = |name: &str| step.responses.iter().all(|it| !it.item.eq_ignore_ascii_case(name));
        for score in step.scores.iter().filter(|it| it.seat == person.seat && is_scale(&it.scale)) {
            note(&score.scale, Attribute::Number(score.score));
        }
        let viewers =
            step.round.iter().flat_map(|round| &round.viewers).filter(|viewer| viewer.seat == person.seat);
        rounds.extend(viewers.flat_map(|viewer| &viewer.fidelity));
    }
    let total = |of: fn(&Fidelity) -> f64| rounds.iter().map(|round| of(round)).reduce(|a, b| a + b);
    let figures = [
        Some(person.duration().seconds()),
        total(|round| round.hidden.seconds()),
        total(|round| round.blocked.seconds()),
        total(|round| (round.lines_failed + round.lines_missed) as f64),
        rounds.iter().filter_map(|round| round.frame_rate).reduce(f64::min),
        Some(person.attention.1 as f64),
        Some(person.restarts.into()),
    ];
    for (name, figure) in AnalysisPlan::FIGURES.into_iter().zip(figures) {
        figure.into_iter().for_each(|figure| note(name, Attribute::Number(figure)));
    }
    known
}
