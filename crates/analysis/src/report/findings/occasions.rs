//! Questionnaire results, kept apart by the point in the study at which they were asked.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::SessionNumber;
use tablemate_study::{Answer, Control, ItemOutline, Levels, QuestionnaireOutline, Seat};

use super::{Circumstances, find_or_push};
use crate::session::{Condition, Person, Session, Step, questionnaire, scale_items};
use crate::stats::Summary;

/// A point in the study. On it, a participant has at most one score for each scale and condition.
pub struct Occasion {
    pub point: Point,
    pub scales: Vec<Scale>,
    /// Those outside scales.
    pub items: Vec<Item>,
}

/// Step numbers cannot serve, because they shift with the order and with skipped steps.
#[derive(Clone, PartialEq)]
pub struct Point {
    pub questionnaire: String,
    pub in_each_condition: bool,
    /// From 1.
    pub showing: usize,
    /// Keeps someone's only showing, which may be a post-test, apart from another's first of two.
    pub showings: usize,
}

pub struct Scale {
    pub name: String,
    pub items: usize,
    pub reversed: usize,
    /// The distinct ranges of its items.
    pub ranges: Vec<(Option<f64>, Option<f64>)>,
    pub groups: BTreeMap<Condition, Group>,
    /// For its reliability: the items' scores of those who answered all, under the latest set of items.
    pub rows: BTreeMap<Condition, Vec<Vec<f64>>>,
    item_ids: Vec<String>,
}

#[derive(Default)]
pub struct Group {
    /// The between-subjects part of the condition.
    pub between: Levels,
    pub scores: BTreeMap<(SessionNumber, Seat), f64>,
    pub circumstances: BTreeMap<(SessionNumber, Seat), Arc<Circumstances>>,
}

/// An item that another version words differently is another item.
pub struct Item {
    pub outline: ItemOutline,
    pub answers: BTreeMap<Condition, Answers>,
}

/// Free text is only counted, since it may name people.
#[derive(Default)]
pub struct Answers {
    pub count: usize,
    pub numbers: Vec<f64>,
    pub choices: BTreeMap<String, usize>,
}

impl Group {
    pub(super) fn add(
        &mut self,
        session: &Session,
        person: &Person,
        score: f64,
        circumstances: &Arc<Circumstances>,
    ) {
        self.between.clone_from(&person.condition.levels);
        self.scores.insert((session.record.number, person.seat), score);
        self.circumstances.insert((session.record.number, person.seat), Arc::clone(circumstances));
    }

    pub fn values(&self) -> Vec<f64> {
        self.scores.values().copied().collect()
    }

    /// What is plotted and tested. People who played together are not independent, so they give one mean.
    pub fn by_session(&self) -> BTreeMap<SessionNumber, f64> {
        let sessions = self.scores.iter().map(|((session, _), score)| (*session, *score)).into_group_map();
        sessions
            .into_iter()
            .filter_map(|(session, scores)| Some((session, Summary::of(&scores)?.mean)))
            .collect()
    }

    pub fn session_values(&self) -> Vec<f64> {
        self.by_session().into_values().collect()
    }
}

impl Scale {
    fn add_row(&mut self, items: &[&ItemOutline], person: &Person, step: &Step) {
        if !self.item_ids.iter().eq(items.iter().map(|item| &item.id)) {
            (self.item_ids, self.rows) =
                (items.iter().map(|item| item.id.clone()).collect(), BTreeMap::new());
        }
        let score_of =
            |id: &String| step.responses.iter().find(|it| it.seat == person.seat && it.item == *id)?.score;
        self.rows
            .entry(step.condition.clone())
            .or_default()
            .extend(self.item_ids.iter().map(score_of).collect::<Option<_>>());
    }

    /// The lowest and highest possible score, where the items have one.
    pub fn range(&self) -> (Option<f64>, Option<f64>) {
        widest(self.ranges.iter().copied())
    }
}

type Bounds = (Option<f64>, Option<f64>);

pub(super) fn widest(ranges: impl Iterator<Item = Bounds>) -> Bounds {
    let widest = ranges.reduce(|(low, high), (other_low, other_high)| {
        (low.zip(other_low).map(|(a, b)| a.min(b)), high.zip(other_high).map(|(a, b)| a.max(b)))
    });
    widest.unwrap_or_default()
}

pub(super) fn add(occasions: &mut Vec<Occasion>, session: &Session, person: &Person) {
    for step in session.steps_of(person) {
        let Some(sheet) = questionnaire(&session.outline, step) else { continue };
        let point = point(session, person, step);
        let new = || Occasion { point: point.clone(), scales: Vec::new(), items: Vec::new() };
        let occasion = find_or_push(occasions, |known| known.point == point, new);
        occasion.add_scales(session, person, step, sheet);
        occasion.add_items(person, step, sheet);
    }
}

fn point(session: &Session, person: &Person, step: &Step) -> Point {
    Point {
        questionnaire: step.name.clone(),
        in_each_condition: step.position.is_some(),
        showing: step.showing,
        showings: session.steps_of(person).filter(|other| step.repeats(other)).count(),
    }
}

impl Occasion {
    fn add_scales(&mut self, session: &Session, person: &Person, step: &Step, sheet: &QuestionnaireOutline) {
        let circumstances = Circumstances::of(session, person, step).into();
        for (name, items) in scale_items(sheet) {
            let new = || Scale {
                name: name.into(),
                items: 0,
                reversed: 0,
                ranges: Vec::new(),
                groups: BTreeMap::new(),
                rows: BTreeMap::new(),
                item_ids: Vec::new(),
            };
            let scale = find_or_push(&mut self.scales, |known| known.name == name, new);
            (scale.items, scale.reversed) = (items.len(), items.iter().filter(|item| item.reversed).count());
            for range in items.iter().map(|item| item.control.limits()) {
                find_or_push(&mut scale.ranges, |known| *known == range, || range);
            }
            for score in step.scores.iter().filter(|score| score.seat == person.seat && score.scale == name) {
                scale.groups.entry(step.condition.clone()).or_default().add(
                    session,
                    person,
                    score.score,
                    &circumstances,
                );
                scale.add_row(&items, person, step);
            }
        }
    }

    fn add_items(&mut self, person: &Person, step: &Step, sheet: &QuestionnaireOutline) {
        let submitted = step
            .responses
            .iter()
            .filter(|response| response.seat == person.seat && response.submitted)
            .collect_vec();
        for outline in sheet.items.iter().filter(|item| item.scale.is_none()) {
            let new = || Item { outline: outline.clone(), answers: BTreeMap::new() };
            let item = find_or_push(&mut self.items, |known| known.outline == *outline, new);
            for response in submitted.iter().filter(|response| response.item == outline.id) {
                let answers = item.answers.entry(step.condition.clone()).or_default();
                answers.count += 1;
                match (&outline.control, &response.value) {
                    (Control::Choice { .. }, option) => {
                        *answers.choices.entry(option.to_string()).or_default() += 1
                    }
                    (_, Answer::Number(number)) => answers.numbers.push(*number),
                    (_, Answer::Text(_)) => {}
                }
            }
        }
    }
}
