//! A simulated person's hands on the controls of a real-time game.

use tablemate_campfire::{Bot, Order};
use tablemate_study::{Millis, Seat, Session};

/// Off the beat of the samples, as a person is.
const EVERY: Millis = Millis(930);

pub(crate) struct ScriptedHands {
    bot: Bot,
    moved_at: Millis,
    orders: u32,
}

impl ScriptedHands {
    pub fn new(seed: u64) -> Self {
        Self { bot: Bot::new(seed), moved_at: Millis::ZERO, orders: 0 }
    }

    /// When they next look at the game, while it runs.
    pub fn due(&self, session: &Session) -> Option<Millis> {
        session.next_tick().map(|_| (self.moved_at + EVERY).max(session.now()))
    }

    /// The session must have caught up with `now`.
    pub fn play(&mut self, session: &Session, seat: Seat, now: Millis) -> Option<(u32, Order)> {
        self.moved_at = now;
        let (player, terrain) = session.footing(seat)?;
        let order = self.bot.decide(player, terrain, &session.frame(seat)?)?;
        self.orders += 1;
        Some((self.orders, order))
    }
}
