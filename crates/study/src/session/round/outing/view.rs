//! What an outside game, each seat and the researcher are told of its round.

use super::super::Talk;
use super::Outing;
use crate::{
    Companion, Event, FeedLine, FeedPost, FeedReply, FeedSetup, FeedState, GameState, GameStatus, HoldCause,
    Millis, OutsideView, Role, Seat,
};

/// A line is offered for this long after its end, so that a game that asks twice a second misses none.
const LINE_KEEPS: Millis = Millis(1000);

impl Outing {
    /// The session adds the page, the code and the call. Nothing for a seat that has gone on.
    pub(in super::super) fn view(&self, seat: Seat, talk: &Talk) -> Option<OutsideView> {
        let (you, _) =
            self.people().into_iter().find(|(_, own)| *own == seat && !self.gone_on.contains(own))?;
        Some(OutsideView {
            title: self.game.title.clone(),
            html: None,
            code: String::new(),
            is_paired: self.players[usize::from(you)].is_seen && self.frame_came_at.is_some(),
            you,
            company: self
                .players
                .iter()
                .filter(|it| it.is_person)
                .map(|it| Companion { name: None, has_left: it.has_left })
                .collect(),
            hold: self.clock.hold_of(seat).filter(|_| self.ended.is_none()),
            awaited_until: None,
            has_begun: self.clock.has_run,
            minutes_left: self.timeline.length.since(self.timeline.played).0.div_ceil(60_000) as u32,
            agent: (!talk.is_absent).then(|| talk.agent_view()),
            messages: self.messages.shown_to(you),
            // Not before, or the code would be typed there.
            chat_limit: talk.chat_limit(seat).filter(|_| self.clock.has_run && self.ended.is_none()),
            hearing: talk.is_hearing(seat),
            call: None,
            may_leave: self.is_group && self.ended.is_none(),
            ending: self.ended.map(|(ending, _)| ending),
        })
    }

    pub fn note_words(&mut self, at: Millis, events: &[Event]) {
        self.messages.note(at, events, &self.people());
        for event in events {
            if let Event::Said(said) = event
                && said.speaker == Role::Agent
            {
                let number = self.line.as_ref().map_or(1, |(last, _)| last.number + 1);
                let line =
                    FeedLine { number, text: said.text.clone(), seconds: said.end.since(at).seconds() };
                self.line = Some((line, said.end));
            }
        }
    }

    pub(in super::super) fn reply(
        &self,
        now: Millis,
        post: &FeedPost,
        language: &str,
        talk: &Talk,
    ) -> FeedReply {
        let agent = talk.agent.settings();
        let state = match self.clock.cause() {
            _ if self.ended.is_some() => return FeedReply::only(FeedState::Over),
            Some(HoldCause::Researcher) if self.clock.has_run => FeedState::Paused,
            // Nobody can join a game that is paused.
            _ if self.lacks_a_player() => FeedState::Waiting,
            None | Some(HoldCause::Game) => FeedState::Running,
            Some(_) => FeedState::Paused,
        };
        let setup = (post.round != Some(self.step)).then(|| FeedSetup {
            language: language.into(),
            players: self.playing().map(|player| player.name.clone()).collect(),
            agent_name: agent.name.clone(),
            played_by: self.driver,
            options: self.options.clone(),
            names: self.game.names.clone(),
        });
        let line = self.line.as_ref().filter(|(_, end)| agent.subtitles && now < *end + LINE_KEEPS);
        let (say, errand) = (line.map(|(line, _)| line.clone()), self.errand.clone());
        FeedReply { state, round: Some(self.step), setup, say, errand, warnings: Vec::new() }
    }

    /// Nothing once it has ended.
    pub fn status(&self) -> Option<GameStatus> {
        let state = match self.clock.state() {
            GameState::AwaitsStart if self.lacks_a_player() => GameState::NotReady,
            state => state,
        };
        let lacking =
            self.playing().filter(|player| !player.is_seen).map(|player| player.name.clone()).collect();
        let (people, played, length) =
            (self.people().len() as u32, self.timeline.played, self.timeline.length);
        self.ended.is_none().then_some(GameStatus { people, state, played, length, lacking: Some(lacking) })
    }
}
