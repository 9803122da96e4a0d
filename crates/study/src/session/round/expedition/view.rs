//! What each seat, and the researcher, is shown of the real-time game.

use tablemate_agent::Driver;
use tablemate_campfire::{Frame, Terrain};

use super::super::Talk;
use super::Expedition;
use crate::{Companion, Event, GameStatus, Millis, Reins, Seat, SurvivalView};

impl Expedition {
    /// The session adds the call, and how long a partner is waited for. Nothing for a seat that has gone on.
    pub(in super::super) fn view(&self, seat: Seat, talk: &Talk) -> Option<SurvivalView> {
        let you = self.player_of(seat).filter(|_| !self.gone_on.contains(&seat))?;
        let companion = |player: &super::Player| Companion {
            name: (player.seat == self.agent_seat).then(|| talk.agent.settings().name.clone()),
            has_left: player.has_left,
        };
        Some(SurvivalView {
            terrain: self.terrain.clone(),
            you,
            company: self.players.iter().map(companion).collect(),
            hold: self.clock.hold_of(seat).filter(|_| self.ended.is_none()),
            awaited_until: None,
            has_begun: self.clock.has_run,
            length: self.length,
            tutorial: self.settings.tutorial && seat != self.agent_seat,
            agent: (!talk.is_absent).then(|| talk.agent_view()),
            messages: self.messages.shown_to(you),
            chat_limit: talk.chat_limit(seat).filter(|_| self.ended.is_none()),
            hearing: talk.is_hearing(seat),
            call: None,
            may_leave: self.is_group && self.ended.is_none(),
            ending: self.ended.map(|(ending, _)| ending),
        })
    }

    pub(in super::super) fn reins(&self, talk: &Talk) -> Option<Reins> {
        let game = self.view(self.agent_seat, talk)?;
        Some(Reins { game, drives: self.driver == Driver::Wizard, promise: talk.agent.promise() })
    }

    pub fn note_messages(&mut self, at: Millis, events: &[Event]) {
        self.messages.note(at, events, &self.people());
    }

    pub fn frame(&self, seat: Seat) -> Option<Frame> {
        Some(self.world.frame(self.player_of(seat)?))
    }

    pub fn footing(&self, seat: Seat) -> Option<(u8, &Terrain)> {
        Some((self.player_of(seat)?, &self.terrain))
    }

    /// Nothing once it has ended.
    pub fn status(&self, now: Millis) -> Option<GameStatus> {
        let (people, played, length) = (self.people().len() as u32, self.clock.played(now), self.length);
        self.ended.is_none().then(|| GameStatus {
            people,
            state: self.clock.state(),
            played,
            length,
            lacking: None,
        })
    }
}
