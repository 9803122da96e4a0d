//! What each seat, and the researcher, is shown of the real-time game.

use tablemate_agent::Driver;
use tablemate_campfire::{Frame, Terrain};

use super::super::Talk;
use super::Expedition;
use crate::{
    Companion, Event, GameState, GameStatus, Hold, HoldCause, Message, Millis, Reins, Role, Seat,
    SurvivalView,
};

const MESSAGES_KEPT: usize = 8;

impl Expedition {
    /// The session adds the call, and how long a partner is waited for. Nothing for a seat that has gone on.
    pub(in super::super) fn view(&self, seat: Seat, talk: &Talk) -> Option<SurvivalView> {
        let you = self.player_of(seat).filter(|_| !self.gone_on.contains(&seat))?;
        let companion = |player: &super::Player| Companion {
            name: (player.seat == self.agent_seat).then(|| talk.agent.settings().name.clone()),
            has_left: player.has_left,
        };
        let hold = self.clock.cause().filter(|_| self.ended.is_none()).map(|cause| match cause {
            _ if self.clock.unready.contains(&seat) => Hold::You,
            HoldCause::Participant => Hold::Partner { until: Millis::ZERO },
            // A participant is not to learn of the wizard.
            HoldCause::Researcher | HoldCause::Wizard => Hold::Researcher,
        });
        let shown = self.messages.iter().filter(|(message, is_typed)| *is_typed || message.player == you);
        Some(SurvivalView {
            terrain: self.terrain.clone(),
            you,
            company: self.players.iter().map(companion).collect(),
            hold,
            awaited_until: None,
            has_begun: self.clock.has_run,
            length: self.length,
            tutorial: self.settings.tutorial && seat != self.agent_seat,
            agent: (!talk.is_absent).then(|| talk.agent_view()),
            messages: shown.map(|(message, _)| message.clone()).collect(),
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
        for event in events {
            if let Event::Said(said) = event
                && let Some(player) = self.player_of(said.seat).filter(|_| said.speaker == Role::Participant)
            {
                self.messages.push((Message { player, at, text: said.text.clone() }, said.start.is_none()));
            }
        }
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
    }

    pub fn frame(&self, seat: Seat) -> Option<Frame> {
        Some(self.world.frame(self.player_of(seat)?))
    }

    pub fn footing(&self, seat: Seat) -> Option<(u8, &Terrain)> {
        Some((self.player_of(seat)?, &self.terrain))
    }

    /// Nothing once it has ended.
    pub fn status(&self, now: Millis) -> Option<GameStatus> {
        let clock = &self.clock;
        let state = match clock.cause() {
            None => GameState::Running,
            Some(HoldCause::Researcher) if clock.has_run => GameState::Paused,
            Some(HoldCause::Researcher) if clock.unready.is_empty() => GameState::AwaitsStart,
            Some(HoldCause::Researcher) => GameState::NotReady,
            Some(HoldCause::Participant) => GameState::Waiting,
            Some(HoldCause::Wizard) => GameState::AwaitsWizard,
        };
        let (people, played, length) = (self.people().len() as u32, clock.played(now), self.length);
        self.ended.is_none().then_some(GameStatus { people, state, played, length })
    }
}
