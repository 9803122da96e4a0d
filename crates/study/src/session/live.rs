//! A real-time game between its inputs. Nothing here is logged: the ticks follow from the time alone.

use tablemate_campfire::{Frame, Terrain};

use super::round::Expedition;
use super::{Session, Stage};
use crate::{GameStatus, Millis, Role, Seat};

impl Session {
    fn expedition(&self) -> Option<&Expedition> {
        self.round()?.expedition()
    }

    /// When the next tick is due, while the game runs.
    pub fn next_tick(&self) -> Option<Millis> {
        self.expedition()?.next_tick()
    }

    /// Runs the ticks up to `now`. Its deadlines must have been given first, and no later input may be earlier.
    pub fn catch_up(&mut self, now: Millis) {
        if let Stage::Playing(round) = &mut self.stage {
            round.catch_up(now);
        }
    }

    /// What the seat's player sees. A wizard sees through the agent's.
    pub fn frame(&self, seat: Seat) -> Option<Frame> {
        self.expedition()?.frame(seat)
    }

    /// The seat's player, and the ground that they play on.
    pub fn footing(&self, seat: Seat) -> Option<(u8, &Terrain)> {
        self.expedition()?.footing(seat)
    }

    pub fn agent_seat(&self) -> Option<Seat> {
        self.progress.seats_of(Role::Agent).next()
    }

    pub fn game_status(&self) -> Option<GameStatus> {
        self.round()?.status(self.now)
    }

    /// The number of the step that was entered last.
    pub fn step(&self) -> u32 {
        self.progress.step
    }
}
