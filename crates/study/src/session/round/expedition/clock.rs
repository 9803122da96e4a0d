//! The game's own time, which stands still while anything holds it.

use std::collections::BTreeSet;

use crate::{HoldCause, Millis, Seat};

#[derive(Debug, Default)]
pub(super) struct GameClock {
    pub unready: BTreeSet<Seat>,
    pub researcher_holds: bool,
    pub lacks_wizard: bool,
    pub has_run: bool,
    /// Up to when it was last set running.
    played: Millis,
    running_since: Option<Millis>,
}

impl GameClock {
    pub fn cause(&self) -> Option<HoldCause> {
        let causes = [
            (self.researcher_holds, HoldCause::Researcher),
            (!self.unready.is_empty(), HoldCause::Participant),
            (self.lacks_wizard, HoldCause::Wizard),
        ];
        causes.into_iter().find(|(holds, _)| *holds).map(|(_, cause)| cause)
    }

    pub fn played(&self, now: Millis) -> Millis {
        self.played + self.running_since.map_or(Millis::ZERO, |since| now.since(since))
    }

    /// The session time at which this much will have been played.
    pub fn when(&self, played: Millis) -> Option<Millis> {
        Some(self.running_since? + played.since(self.played))
    }

    pub fn set_running(&mut self, now: Millis, runs: bool) {
        (self.played, self.running_since) = (self.played(now), runs.then_some(now));
        self.has_run |= runs;
    }
}
