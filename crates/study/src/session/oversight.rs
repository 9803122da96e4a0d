//! What is done to a session from outside: by the researcher, or by a server that cannot rebuild it.

use std::sync::Arc;

use super::progress::Progress;
use super::{Refusal, Session, Stage};
use crate::{Event, Oversight, Restart, Status, StepKind};

impl Session {
    /// Whoever drives it stops its clock, and gives it nothing but the researcher's orders.
    pub fn is_paused(&self) -> bool {
        self.progress.is_paused
    }

    pub(super) fn oversee(&mut self, order: &Oversight, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let is_here = !self.has_ended() && !self.is_with_group();
        match order {
            Oversight::Pause if is_here => self.set_paused(true, events),
            Oversight::Resume => self.set_paused(false, events),
            &Oversight::Advance { step } => self.advance(step, events)?,
            Oversight::Exclude { reason } => {
                let reason = reason.trim();
                if !(1..=Oversight::LONGEST_REASON).contains(&reason.chars().count()) {
                    return Err(Refusal::NoReason);
                }
                events.push(Event::Excluded { reason: reason.into() });
                if is_here && self.progress.group.is_none() {
                    self.end(Status::Excluded, events);
                }
            }
            Oversight::Include if self.progress.status != Some(Status::Excluded) => {
                events.push(Event::Included)
            }
            _ if self.is_with_group() => return Err(Refusal::Unexpected),
            Oversight::Pause | Oversight::Include => return Err(Refusal::Ended),
        }
        Ok(())
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.progress.is_paused, is_paused) != is_paused {
            events.push(if is_paused { Event::Paused } else { Event::Resumed });
        }
    }

    fn advance(&mut self, step: u32, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if step != self.progress.step {
            return Err(Refusal::Stale);
        }
        if !matches!(self.stage, Stage::Reading(_) | Stage::Playing(_)) {
            return Err(Refusal::Unexpected);
        }
        let (kind, _) = self.edition.plan[self.progress.cursor].step.content.kind_and_name();
        if matches!(kind, StepKind::Consent | StepKind::Devices) {
            return Err(Refusal::TheirsToAnswer);
        }
        events.push(Event::Advanced);
        self.close_round(events);
        self.leave_step(events);
        Ok(())
    }

    /// The step gets a new number, so that whatever was on its way to the old one is refused.
    pub(super) fn restart(&mut self, restart: &Restart, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let edition = Arc::clone(&self.edition);
        let progress = Progress::from_checkpoint(&restart.checkpoint).map_err(|_| Refusal::Unexpected)?;
        let planned = edition.plan.get(progress.cursor).filter(|_| progress.status.is_none());
        let planned = planned.ok_or(Refusal::Unexpected)?;
        self.progress = Progress { is_paused: restart.is_paused, ..progress };
        (self.checks, self.sensed) = Default::default();
        for (seat, device) in &restart.declined {
            self.progress.devices.get_mut(usize::from(seat.0)).map(|working| working.remove(device));
        }
        for &(seat, muted) in &restart.muted {
            let since = muted.then_some(self.now);
            self.person_mut(seat).into_iter().for_each(|person| person.muted_since = since);
        }
        for &(seat, parting) in &restart.parted {
            self.send_home(seat, parting, self.progress.cursor + 1, &mut Vec::new());
            self.progress.seats_in_step.remove(&seat);
        }
        events.push(Event::StepRestarted { cause: restart.cause.clone() });
        self.stage = Stage::Assigning;
        if restart.parted.is_empty() {
            self.enter(planned.step.content.kind_and_name(), events);
        } else {
            // Those who are left may be too few for it.
            self.enter_next(events);
        }
        Ok(())
    }
}
