//! Filling in a questionnaire.

use super::{Refusal, Session};
use crate::files::{Item, QuestionnaireStep, StepContent};
use crate::{Answer, Event, ItemView, Seat};

/// What a simulated participant needs in order to answer an item consistently. No browser gets this.
#[derive(Debug, Clone, PartialEq)]
pub struct AnswerHint {
    pub scale: String,
    pub reversed: bool,
    /// The points that the study plants on this scale in the current condition.
    pub shift: f64,
}

/// An item's key is its place on the screen, so that it tells nothing of the sheet's grouping.
fn item_at(form: &QuestionnaireStep, key: u32) -> Option<&Item> {
    form.order.get(key as usize).map(|&index| &form.sheet.items[index])
}

impl Session {
    fn shown_item(&self, key: u32) -> Option<&Item> {
        let StepContent::Questionnaire(form) = &self.edition.plan.get(self.progress.cursor)?.step.content
        else {
            return None;
        };
        item_at(form, key)
    }

    /// What an attention check wants, for a simulated participant.
    pub fn correct_answer(&self, key: u32) -> Option<Answer> {
        let item = self.shown_item(key)?;
        Some(item.as_shown(item.correct.as_ref()?))
    }

    pub fn answer_hint(&self, key: u32) -> Option<AnswerHint> {
        let item = self.shown_item(key)?;
        let scale = item.scale.clone()?;
        Some(AnswerHint {
            shift: self.settings().shift.get(&scale).copied().unwrap_or(0.0),
            scale,
            reversed: item.reversed,
        })
    }

    pub(super) fn answer(
        &mut self,
        form: &QuestionnaireStep,
        seat: Seat,
        key: u32,
        value: Option<&Answer>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let item = item_at(form, key).filter(|item| item.applies(&self.scene(seat))).ok_or(Refusal::Stale)?;
        match value.filter(|value| !matches!(value, Answer::Text(text) if text.trim().is_empty())) {
            Some(value) => {
                let value = &item
                    .as_logged(value)
                    .filter(|value| item.accepts(value))
                    .ok_or(Refusal::InvalidAnswer)?;
                self.progress.answers[usize::from(seat.0)].insert(item.key(), value.clone());
                let (scale, score) = (item.scale.clone(), item.score(value));
                events.push(Event::Answered {
                    seat,
                    item: item.id.clone(),
                    value: value.clone(),
                    scale,
                    score,
                });
            }
            None => self.clear(item, seat, events),
        }
        // An item depends only on those above it, so one pass finds all that no longer apply.
        for dependent in form.sheet.items.iter().filter(|item| item.when.is_some()) {
            if !dependent.applies(&self.scene(seat)) {
                self.clear(dependent, seat, events);
            }
        }
        Ok(())
    }

    fn clear(&mut self, item: &Item, seat: Seat, events: &mut Vec<Event>) {
        if self.progress.answers[usize::from(seat.0)].remove(&item.key()).is_some() {
            events.push(Event::AnswerCleared { seat, item: item.id.clone() });
        }
    }

    pub(super) fn check_answered(&self, form: &QuestionnaireStep, seat: Seat) -> Result<(), Refusal> {
        let missing = self.items(form, seat).iter().any(|item| item.required && item.answer.is_none());
        if missing { Err(Refusal::Unanswered) } else { Ok(()) }
    }

    /// At the start of each later pass of `each_condition`, so that what was answered in one condition
    /// decides nothing in the next.
    pub(super) fn forget_last_pass(&mut self) {
        let (earlier, later) = self.edition.plan.split_at(self.progress.cursor);
        let Some(finished) =
            earlier.last().and_then(|last| last.position).filter(|&last| later[0].position == Some(last + 1))
        else {
            return;
        };
        for planned in earlier.iter().rev().take_while(|planned| planned.position == Some(finished)) {
            if let StepContent::Questionnaire(form) = &planned.step.content {
                for answers in &mut self.progress.answers {
                    answers.retain(|key, _| form.sheet.items.iter().all(|item| item.key() != *key));
                }
            }
        }
    }

    /// A questionnaire that comes round again starts blank.
    pub(super) fn forget_answers(&mut self, form: &QuestionnaireStep) {
        for seat in &self.progress.seats_in_step {
            for item in &form.sheet.items {
                self.progress.answers[usize::from(seat.0)].remove(&item.key());
            }
        }
    }

    pub(super) fn items(&self, form: &QuestionnaireStep, seat: Seat) -> Vec<ItemView> {
        let scene = self.scene(seat);
        let shown =
            (0..).map_while(|key| Some((key, item_at(form, key)?))).filter(|(_, item)| item.applies(&scene));
        let view = |(key, item): (u32, &Item)| ItemView {
            key,
            text: item.text.render(&scene, str::to_owned),
            required: item.required,
            control: item.shown_control().clone(),
            answer: scene.answers.get(&item.key()).map(|answer| item.as_shown(answer)),
        };
        shown.map(view).collect()
    }
}
