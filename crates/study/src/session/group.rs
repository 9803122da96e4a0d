//! The session of a group: who is there, and how each of them leaves.

use std::collections::BTreeMap;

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

    pub(super) fn part(&mut self, seat: Seat, parting: Parting, events: &mut Vec<Event>) {
        if self.has_ended() {
            return;
        }
        self.stop_hearing(seat, events);
        self.send_home(seat, parting, self.progress.cursor + 1, events);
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

    pub(super) fn send_home(
        &mut self,
        seat: Seat,
        parting: Parting,
        unreached: usize,
        events: &mut Vec<Event>,
    ) {
        let homecoming =
            Homecoming { member: self.member(seat), parting, unreached, cell: self.progress.cell.clone() };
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
        let ends_early = self.settings().survival.if_partner_leaves == Desertion::End;
        let has_finished = self.progress.cursor >= self.edition.together().end;
        let is_done = has_finished || left.len() <= usize::from(ends_early);
        if is_done {
            let parting = if has_finished { Parting::Finished } else { Parting::Deserted };
            left.iter().for_each(|&seat| self.send_home(seat, parting, self.progress.cursor, events));
            self.end(if left.is_empty() { Status::Withdrawn } else { Status::Complete }, events);
        }
        is_done
    }
}
