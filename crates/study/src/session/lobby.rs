//! A person's own session while they wait for a group, and while they are in it.

use std::ops::Range;

use super::{Refusal, Session, Stage};
use crate::files::{Lobby, Planned, StepContent};
use crate::{Event, Homecoming, LobbyNews, Member, Millis, Parting, Seat, Status, StepKind};

/// What a lobby needs to know of someone who waits in it.
#[derive(Debug, Clone, PartialEq)]
pub struct Queueing {
    pub size: usize,
    pub until: Millis,
    pub member: Member,
}

impl Session {
    pub fn queueing(&self, now: Millis) -> Option<Queueing> {
        let (&Stage::Lobby { since }, lobby) = (&self.stage, self.lobby()?) else { return None };
        let member = Member { at: now, ..self.member(self.progress.participants().next()?) };
        Some(Queueing { size: lobby.size.into(), until: since + lobby.wait, member })
    }

    /// Whether its participant has gone into a group, and has yet to come back.
    pub fn is_with_group(&self) -> bool {
        matches!(self.stage, Stage::WithGroup)
    }

    fn lobby(&self) -> Option<&Lobby> {
        match &self.edition.plan.get(self.progress.cursor)?.step.content {
            StepContent::Lobby(lobby) => Some(lobby),
            _ => None,
        }
    }

    pub(super) fn member(&self, seat: Seat) -> Member {
        let index = usize::from(seat.0);
        Member {
            session: self.code_of(seat).into(),
            at: self.now,
            step: self.progress.step,
            answers: self.progress.answers[index].clone(),
            devices: self.progress.devices.get(index).cloned().unwrap_or_default(),
        }
    }

    pub(super) fn take_news(&mut self, news: &LobbyNews, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (news, &self.stage) {
            (LobbyNews::TimedOut, Stage::Lobby { .. }) => self.end_without_partner(events),
            (LobbyNews::Grouped { group, seat }, Stage::Lobby { .. }) => {
                self.stage = Stage::WithGroup;
                events.push(Event::Grouped { group: group.clone(), seat: *seat });
            }
            (LobbyNews::Returned(homecoming), Stage::WithGroup) => self.come_home(homecoming, events),
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    fn end_without_partner(&mut self, events: &mut Vec<Event>) {
        match self.lobby().and_then(|lobby| lobby.otherwise.clone()) {
            Some(page) => {
                self.progress.status = Some(Status::NoPartner);
                self.enter((StepKind::End, &page.file), events);
            }
            None => self.end(Status::NoPartner, events),
        }
    }

    fn come_home(&mut self, homecoming: &Homecoming, events: &mut Vec<Event>) {
        let Homecoming { member, parting, unreached, cell } = homecoming;
        let progress = &mut self.progress;
        progress.step = progress.step.max(member.step);
        progress.answers[0].clone_from(&member.answers);
        progress.devices = vec![member.devices.clone()];
        progress.cell.clone_from(cell);
        events.push(Event::Returned { parting: *parting });
        events.extend(
            cell.as_ref().map(|cell| Event::Assigned { between: cell.between.clone(), order: self.order() }),
        );
        match parting {
            Parting::Withdrew => self.end(Status::Withdrawn, events),
            Parting::DroppedOut => self.end(Status::DroppedOut, events),
            Parting::Deserted if self.games(self.edition.together().start..*unreached).next().is_none() => {
                self.end_without_partner(events)
            }
            Parting::Finished | Parting::LeftGame | Parting::Deserted => {
                (self.progress.cursor, self.progress.unreached) = (*unreached, Some(*unreached));
                self.enter_next(events);
            }
        }
    }

    fn games(&self, steps: Range<usize>) -> impl Iterator<Item = &Planned> {
        self.edition.plan[steps]
            .iter()
            .filter(|planned| matches!(planned.step.content, StepContent::Survival { .. }))
    }

    /// Someone who left their group early is asked nothing about a condition whose games they missed.
    pub(super) fn is_forfeit(&self) -> bool {
        let Some(unreached) = self.progress.unreached else { return false };
        let (cursor, end) = (self.progress.cursor, self.edition.together().end);
        match self.edition.plan[cursor].position {
            None => cursor < end,
            position => self.games(unreached..end).any(|missed| missed.position == position),
        }
    }
}
