//! Steps that each participant reads and finishes at their own pace.

use std::sync::Arc;

use super::{Refusal, Session, Stage};
use crate::files::{Lineup, Scene, StepContent};
use crate::{Action, Event, Seat, Status, content_hash};

impl Session {
    pub(super) fn act_on_form(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let edition = Arc::clone(&self.edition);
        match (&edition.plan[self.progress.cursor].step.content, action) {
            (StepContent::Consent { page, version }, &Action::Consent { agree }) => {
                // Without the session's own code, which would make every form a version of its own.
                let scene = Scene { session: "", ..self.scene(seat) };
                let shown = content_hash(page.html(&scene, &edition.media).as_bytes());
                let label = version.as_ref().map(|label| format!("{label} ")).unwrap_or_default();
                events.push(Event::ConsentAnswered {
                    seat,
                    agreed: agree,
                    version: format!("{label}#{}", &shown[..12]),
                });
                if !agree {
                    self.end(Status::Declined, events);
                    return Ok(());
                }
            }
            (StepContent::Page(_) | StepContent::Lineup(Lineup { choice: None, .. }), Action::Continue) => {}
            (
                StepContent::Lineup(lineup @ Lineup { choice: Some(choice), .. }),
                &Action::Choose { option },
            ) => self.choose((lineup, choice), seat, option as usize, events)?,
            (StepContent::Devices(check), _) => {
                if !self.act_on_check(check, seat, action, events)? {
                    return Ok(());
                }
            }
            (StepContent::Questionnaire(form), Action::Answer { item, value }) => {
                return self.answer(form, seat, *item, value.as_ref(), events);
            }
            (StepContent::Questionnaire(form), Action::Continue) => {
                self.check_answered(form, seat)?;
                if self.check_attention(form, seat, events) {
                    events.push(Event::StepCompleted { seat });
                    self.end(Status::FailedAttention, events);
                    return Ok(());
                }
            }
            _ => return Err(Refusal::Unexpected),
        }
        events.push(Event::StepCompleted { seat });
        if let Stage::Reading(waiting) = &mut self.stage {
            waiting.remove(&seat);
            if waiting.is_empty() {
                self.leave_step(events);
            }
        }
        Ok(())
    }
}
