//! The wizard's seat.

use super::{Refusal, Session, Stage};
use crate::{Event, Role, SpokenLine, WizardOrder, WizardView};

impl Session {
    pub fn has_wizard_seat(&self) -> bool {
        self.progress.seats.contains(&Role::Wizard)
    }

    /// The name of whoever is in it.
    pub fn wizard(&self) -> Option<&str> {
        self.progress.wizard.as_deref()
    }

    pub fn awaits_wizard(&self) -> bool {
        matches!(self.stage, Stage::AwaitingWizard)
    }

    pub fn wizard_view(&self) -> WizardView {
        let (participant, desk, reins) = match &self.stage {
            Stage::Playing(round) => (
                Some(round.participant()),
                round.desk(self.edition.design.name(&self.levels(self.position()))),
                round.reins(),
            ),
            _ => (self.progress.seats_of(Role::Participant).next(), None, None),
        };
        WizardView { participant: self.view(participant.expect("a session has a participant")), desk, reins }
    }

    /// What a typed line would be spoken with, so that it can be tried before it is ordered. Nothing without a voice.
    pub fn typed_line(&self, text: &str) -> Result<Option<SpokenLine>, Refusal> {
        if let Stage::Playing(round) = &self.stage { round.typed_line(text) } else { Err(Refusal::NoControl) }
    }

    pub(super) fn steer(
        &mut self,
        step: u32,
        order: &WizardOrder,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match order {
            _ if !self.has_wizard_seat() => return Err(Refusal::NotYourSeat),
            _ if self.has_ended() => return Err(Refusal::Ended),
            WizardOrder::Sit { name } => {
                if !WizardOrder::is_name(name) {
                    return Err(Refusal::InvalidAnswer);
                }
                self.progress.wizard = Some(name.clone());
                events.push(Event::WizardSat { name: name.clone() });
            }
            _ if self.wizard().is_none() => return Err(Refusal::NotYourSeat),
            WizardOrder::Leave => {
                self.progress.wizard = None;
                events.push(Event::WizardLeft);
            }
            _ if step != self.progress.step => return Err(Refusal::Stale),
            _ if !matches!(self.stage, Stage::Playing(_)) => return Err(Refusal::NoControl),
            _ => {}
        }
        match &mut self.stage {
            Stage::Playing(round) => round.steer(self.now, order, events)?,
            Stage::AwaitingWizard => self.enter_next(events),
            _ => {}
        }
        Ok(())
    }
}
