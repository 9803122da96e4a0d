//! What only a round of a real-time game has, be it Campfire or an outside one.

use std::collections::BTreeSet;

use super::{Expedition, Outing, Play, Round};
use crate::{Delivery, Event, FeedFault, FeedPost, FeedReply, GameStatus, Millis, Refusal, Reins, Seat};

impl Round {
    pub(super) fn is_real_time(&self) -> bool {
        matches!(self.play, Play::Survival(_) | Play::Outside(_))
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        if let Play::Survival(game) = &self.play { Some(game) } else { None }
    }

    pub fn outing(&self) -> Option<&Outing> {
        if let Play::Outside(game) = &self.play { Some(game) } else { None }
    }

    /// Each with their player.
    pub fn people(&self) -> Vec<(u8, Seat)> {
        self.expedition().map(Expedition::people).or(self.outing().map(Outing::people)).unwrap_or_default()
    }

    pub fn awaited(&self) -> BTreeSet<Seat> {
        self.expedition().map(Expedition::awaited).or(self.outing().map(Outing::awaited)).unwrap_or_default()
    }

    pub fn status(&self, now: Millis) -> Option<GameStatus> {
        self.outing().map_or_else(|| self.expedition()?.status(now), Outing::status)
    }

    pub fn reins(&self) -> Option<Reins> {
        self.expedition()?.reins(&self.talk)
    }

    pub fn catch_up(&mut self, now: Millis) {
        if let Play::Survival(game) = &mut self.play {
            game.catch_up(now);
        }
    }

    pub fn conduct(&mut self, now: Millis, runs: bool, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match &mut self.play {
            Play::Survival(game) => game.conduct(runs),
            Play::Outside(game) => game.conduct(runs),
            Play::Table(_) | Play::Scene(_) => return Err(Refusal::Unexpected),
        }
        self.advance(now, events);
        Ok(())
    }

    /// Someone has left a group that plays on.
    pub fn part(&mut self, now: Millis, seat: Seat, events: &mut Vec<Event>) {
        match &mut self.play {
            Play::Survival(game) => game.part(now, seat, &mut self.talk, events),
            Play::Outside(game) => game.part(now, seat, &mut self.talk, events),
            Play::Table(_) | Play::Scene(_) => return,
        }
        self.advance(now, events);
    }

    pub fn read_post(
        &self,
        post: &FeedPost,
        now: Millis,
    ) -> Result<(Option<Delivery>, Vec<String>), FeedFault> {
        self.outing().map_or(Ok(Default::default()), |game| game.read(post, now, &self.talk))
    }

    pub fn feed(&mut self, now: Millis, delivery: &Delivery, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Play::Outside(game) = &mut self.play else { return Err(Refusal::Unexpected) };
        game.take(now, delivery, &mut self.talk, events)?;
        self.advance(now, events);
        Ok(())
    }

    pub fn reply_to(&self, post: &FeedPost, now: Millis, language: &str) -> Option<FeedReply> {
        Some(self.outing()?.reply(now, post, language, &self.talk))
    }
}
