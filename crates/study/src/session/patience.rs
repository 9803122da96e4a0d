//! For how long a group waits for each of those who hold it up.

use std::collections::BTreeMap;

use super::{Session, Stage};
use crate::{Event, Millis, Parting, Seat};

/// Someone who is there and still reading gets this many times the wait for someone who is away.
const READERS_GRACE: u64 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Delay {
    Absence,
    Reading,
}

/// When the group gives up on each.
pub(super) type Patience = BTreeMap<(Seat, Delay), Millis>;

impl Session {
    /// Those who keep somebody else waiting.
    fn delays(&self) -> Vec<(Seat, Delay)> {
        let here = self.connected_members();
        let delays: Vec<_> = match &self.stage {
            Stage::Playing(round) => round.awaited().into_iter().map(|seat| (seat, Delay::Absence)).collect(),
            Stage::Reading(readers) => {
                let away =
                    readers.iter().filter(|seat| !here.contains(seat)).map(|&seat| (seat, Delay::Absence));
                readers.iter().map(|&seat| (seat, Delay::Reading)).chain(away).collect()
            }
            _ => Vec::new(),
        };
        let is_someone_kept = here.iter().any(|seat| delays.iter().all(|(late, _)| late != seat));
        if is_someone_kept { delays } else { Vec::new() }
    }

    pub(super) fn watch_patience(&mut self) {
        let end = |key: (Seat, Delay)| {
            let times = if key.1 == Delay::Reading { READERS_GRACE } else { 1 };
            let anew = self.now + Millis(times * self.settings().survival.partner_wait.0);
            (key, self.patience.get(&key).copied().unwrap_or(anew))
        };
        self.patience = self.delays().into_iter().map(end).collect();
    }

    pub(super) fn awaited_until(&self, seat: Seat) -> Option<Millis> {
        self.patience.iter().filter(|((late, _), _)| *late == seat).map(|(_, &end)| end).min()
    }

    pub(super) fn lose_patience(&mut self, events: &mut Vec<Event>) {
        // Each parting may end the step, and the waiting with it.
        while let Some(seat) = self.overdue() {
            self.patience.retain(|(late, _), _| *late != seat);
            self.part(seat, Parting::DroppedOut, events);
        }
    }

    fn overdue(&self) -> Option<Seat> {
        let is_due = |key: &(Seat, Delay)| self.patience.get(key).is_some_and(|&end| end <= self.now);
        self.delays().into_iter().find(is_due).map(|(seat, _)| seat)
    }
}
