//! The call between the people of a group. Its sound and pictures never pass through the server.

use super::{Refusal, Session, Stage};
use crate::{CallView, Device, Event, Millis, Peer, Seat};

impl Session {
    /// Everyone in the round's call, with their player.
    fn callers(&self) -> Vec<(u8, Seat)> {
        let step = self.edition.plan.get(self.progress.cursor).map(|planned| &planned.step);
        let has_call = step
            .is_some_and(|step| step.declares(Device::MicrophoneCall) || step.declares(Device::CameraCall));
        match &self.stage {
            Stage::Playing(round) if has_call && self.progress.group.is_some() => round.people(),
            _ => Vec::new(),
        }
    }

    /// Where a seat's signal for a player goes, and which player it comes from.
    pub fn call_route(&self, from: Seat, to: u8) -> Option<(Seat, u8)> {
        let callers = self.callers();
        let (own, _) = callers.iter().find(|(player, seat)| *seat == from && *player != to)?;
        callers.iter().find(|(player, _)| *player == to).map(|(_, seat)| (*seat, *own))
    }

    pub(super) fn call_view(&self, seat: Seat) -> Option<CallView> {
        let (callers, own) = (self.callers(), self.person(seat)?);
        let peer = |&(player, other): &(u8, Seat)| {
            let person = self.person(other).filter(|person| other != seat && person.is_connected)?;
            Some(Peer {
                player,
                attempt: own.connections + person.connections,
                muted: person.muted_since.is_some() || !self.captures(other, Device::MicrophoneCall),
                has_camera: self.captures(other, Device::CameraCall),
            })
        };
        (!callers.is_empty()).then(|| CallView {
            ice_servers: self.settings().survival.ice_servers.clone(),
            muted: own.muted_since.is_some(),
            peers: callers.iter().filter_map(peer).collect(),
        })
    }

    /// It holds from one round to the next, so that nobody is put back on the air unawares.
    pub(super) fn muted_since(&self, seat: Seat) -> Option<Millis> {
        self.person(seat)?.muted_since.filter(|_| !self.callers().is_empty())
    }

    pub(super) fn mute(&mut self, seat: Seat, muted: bool, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (now, has_call) = (self.now, !self.callers().is_empty());
        let person = self.person_mut(seat).filter(|_| has_call).ok_or(Refusal::Unexpected)?;
        if person.muted_since.is_some() != muted {
            person.muted_since = muted.then_some(now);
            events.push(Event::Muted { seat, muted });
            self.stop_hearing(seat, events);
        }
        Ok(())
    }
}
