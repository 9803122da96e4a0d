//! The game's own time, which stands still while anything holds it.

use std::collections::BTreeSet;

use crate::{Event, GameState, Hold, HoldCause, Millis, Seat};

#[derive(Debug, Default)]
pub(super) struct GameClock {
    pub unready: BTreeSet<Seat>,
    pub researcher_holds: bool,
    pub lacks_wizard: bool,
    pub lacks_game: bool,
    pub has_run: bool,
    /// As the log has it.
    held_by: Option<HoldCause>,
    /// Up to when it was last set running.
    played: Millis,
    running_since: Option<Millis>,
}

impl GameClock {
    pub fn new(people: &BTreeSet<Seat>, researcher_starts: bool) -> Self {
        Self { unready: people.clone(), researcher_holds: researcher_starts, ..Self::default() }
    }

    pub fn cause(&self) -> Option<HoldCause> {
        let causes = [
            (self.researcher_holds, HoldCause::Researcher),
            (!self.unready.is_empty(), HoldCause::Participant),
            (self.lacks_wizard, HoldCause::Wizard),
            (self.lacks_game, HoldCause::Game),
        ];
        causes.into_iter().find(|(holds, _)| *holds).map(|(_, cause)| cause)
    }

    /// Starts or stops with its holds, and gives the event of a change.
    pub fn follow(&mut self, now: Millis) -> Option<Event> {
        let cause = self.cause();
        (std::mem::replace(&mut self.held_by, cause) != cause).then(|| {
            self.set_running(now, cause.is_none());
            cause.map_or(Event::GameRan, |cause| Event::GameHeld { cause })
        })
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Those who keep the game from running, which nobody does while the researcher holds it.
    pub fn awaited(&self) -> BTreeSet<Seat> {
        if self.researcher_holds { BTreeSet::new() } else { self.unready.clone() }
    }

    /// The session adds how long a partner is waited for.
    pub fn hold_of(&self, seat: Seat) -> Option<Hold> {
        self.cause().map(|cause| match cause {
            _ if self.unready.contains(&seat) => Hold::You,
            HoldCause::Participant => Hold::Partner { until: Millis::ZERO },
            // A participant is not to learn of the wizard.
            HoldCause::Researcher | HoldCause::Wizard => Hold::Researcher,
            HoldCause::Game => Hold::Game,
        })
    }

    pub fn state(&self) -> GameState {
        match self.cause() {
            None => GameState::Running,
            Some(HoldCause::Researcher) if self.has_run => GameState::Paused,
            Some(HoldCause::Researcher) if self.unready.is_empty() => GameState::AwaitsStart,
            Some(HoldCause::Researcher) => GameState::NotReady,
            Some(HoldCause::Participant) => GameState::Waiting,
            Some(HoldCause::Wizard) => GameState::AwaitsWizard,
            Some(HoldCause::Game) => GameState::AwaitsGame,
        }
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
