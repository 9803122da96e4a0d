//! The session of a group: who is there, who is waited for, and how each of them leaves.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Session, Stage};
use crate::files::Desertion;
use crate::{Event, Homecoming, Member, Millis, Parting, Seat, Status};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Group {
    /// By seat.
    pub people: Vec<Person>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Person {
    /// The name of their own session.
    code: String,
    pub is_connected: bool,
    pub connections: u32,
    pub muted_since: Option<Millis>,
    pub homecoming: Option<Homecoming>,
}

impl Group {
    pub fn of(members: &[Member]) -> Option<Self> {
        let person = |member: &Member| Person {
            code: member.session.clone(),
            is_connected: false,
            connections: 0,
            muted_since: None,
            homecoming: None,
        };
        (!members.is_empty()).then(|| Self { people: members.iter().map(person).collect() })
    }

    pub fn has_lost_someone(&self) -> bool {
        self.people.iter().any(|person| person.homecoming.is_some())
    }
}

impl Session {
    pub(super) fn person(&self, seat: Seat) -> Option<&Person> {
        self.progress.group.as_ref()?.people.get(usize::from(seat.0))
    }

    pub(super) fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        self.progress.group.as_mut()?.people.get_mut(usize::from(seat.0))
    }

    fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        (0..=u8::MAX).map(Seat).zip(self.progress.group.iter().flat_map(|group| &group.people))
    }

    /// Of those who have left its group.
    pub fn homecomings(&self) -> BTreeMap<Seat, &Homecoming> {
        self.people().filter_map(|(seat, person)| Some((seat, person.homecoming.as_ref()?))).collect()
    }

    /// Those of its group whom the log has as connected, which a crash leaves wrong.
    pub fn connected_members(&self) -> Vec<Seat> {
        let here = self.people().filter(|(_, person)| person.is_connected && person.homecoming.is_none());
        here.map(|(seat, _)| seat).collect()
    }

    /// The code that this person is told, which is the same inside a group and outside.
    pub(super) fn code_of(&self, seat: Seat) -> &str {
        self.person(seat).map_or(&self.progress.session, |person| &person.code)
    }

    pub(super) fn note_presence(&mut self, seat: Seat, is_connected: bool) {
        if let Some(person) = self.person_mut(seat) {
            person.is_connected = is_connected;
            person.connections += u32::from(is_connected);
        }
    }

    /// Those who keep somebody else waiting.
    fn awaited(&self) -> BTreeSet<Seat> {
        let here = self.connected_members();
        match &self.stage {
            _ if here.is_empty() => BTreeSet::new(),
            Stage::Playing(round) => round.awaited(),
            Stage::Reading(waiting) if waiting.iter().all(|seat| !here.contains(seat)) => waiting.clone(),
            _ => BTreeSet::new(),
        }
    }

    pub(super) fn watch_patience(&mut self) {
        let is_waiting = self.progress.group.is_some() && !self.awaited().is_empty();
        let ends = || self.patience_ends.unwrap_or(self.now + self.settings().survival.partner_wait);
        self.patience_ends = is_waiting.then(ends);
    }

    pub(super) fn lose_patience(&mut self, events: &mut Vec<Event>) {
        if self.patience_ends.take_if(|end| *end <= self.now).is_some() {
            for seat in self.awaited() {
                self.part(seat, Parting::DroppedOut, events);
            }
        }
    }

    pub(super) fn part(&mut self, seat: Seat, parting: Parting, events: &mut Vec<Event>) {
        if self.has_ended() {
            return;
        }
        self.stop_hearing(seat, events);
        self.send_home(seat, parting, events);
        self.progress.seats_in_step.remove(&seat);
        let is_step_over = match &mut self.stage {
            _ if self.progress.seats_in_step.is_empty() => true,
            Stage::Playing(round) => {
                round.part(self.now, seat, events);
                false
            }
            Stage::Reading(waiting) => waiting.remove(&seat) && waiting.is_empty(),
            _ => false,
        };
        if is_step_over {
            self.close_round(events);
            self.leave_step(events);
        }
    }

    fn send_home(&mut self, seat: Seat, parting: Parting, events: &mut Vec<Event>) {
        let homecoming = Homecoming { member: self.member(seat), parting, cell: self.progress.cell.clone() };
        if let Some(person) = self.person_mut(seat) {
            person.homecoming = Some(homecoming);
            events.push(Event::Parted { seat, parting });
        }
    }

    /// Ends a group that has had its last step together, or has too few people for the next.
    pub(super) fn disband_if_done(&mut self, events: &mut Vec<Event>) -> bool {
        if self.progress.group.is_none() {
            return false;
        }
        let left: Vec<Seat> = self.progress.participants().collect();
        let ends_early =
            self.edition.settings[&self.levels(None)].survival.if_partner_leaves == Desertion::End;
        let is_done =
            self.progress.cursor >= self.edition.together().end || left.len() <= usize::from(ends_early);
        if is_done {
            left.iter().for_each(|&seat| self.send_home(seat, Parting::Finished, events));
            self.end(if left.is_empty() { Status::Withdrawn } else { Status::Complete }, events);
        }
        is_done
    }
}
