//! Puts an outside game's frames in their places in the round's time, however they arrive.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_world::Sample;

use crate::Millis;

const USUAL_STEP: Millis = Millis(Sample::EVERY_MS);
/// More of a gap is not counted as play, which bounds what one wrong time costs.
const LONGEST_GAP: Millis = Millis(120_000);
/// A frame from before all of these is taken for a repeat.
const FRAMES_REMEMBERED: usize = 20_000;

#[derive(Default)]
pub(super) struct Timeline {
    pub played: Millis,
    pub length: Millis,
    run: Option<String>,
    past_runs: BTreeSet<String>,
    /// By their `t`, with the time of play of those that counted.
    frames: BTreeMap<Millis, Option<Millis>>,
    /// The game's clock may have run on through a pause, so that the next fresh frame's gap is no play.
    was_held: bool,
}

pub(super) enum Placed {
    Newest(Millis),
    /// Later ones came before it.
    Filling(Millis),
    Uncounted,
}

impl Timeline {
    pub fn new(length: Millis) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn newest(&self, run: &str) -> Option<Millis> {
        self.frames.keys().next_back().copied().filter(|_| self.run.as_deref() == Some(run))
    }

    pub fn is_replaced(&self, run: &str) -> bool {
        self.past_runs.contains(run)
    }

    pub fn has_seen(&self, run: &str, t: Millis) -> bool {
        let is_forgotten = self.frames.len() == FRAMES_REMEMBERED && self.frames.range(..t).next().is_none();
        self.run.as_deref() == Some(run) && (is_forgotten || self.frames.contains_key(&t))
    }

    pub fn has_frame_within(&self, run: &str, t: Millis, span: Millis) -> bool {
        let mut near = self.frames.range(t.since(span)..t + span);
        self.run.as_deref() == Some(run) && near.any(|(&other, _)| t.since(other) < span)
    }

    /// Gives whether it takes the place of an earlier one.
    pub fn enter_run(&mut self, run: &str) -> bool {
        if self.run.as_deref() == Some(run) {
            return false;
        }
        self.frames.clear();
        self.past_runs.extend(self.run.replace(run.into()));
        !self.past_runs.is_empty()
    }

    pub fn note_hold(&mut self, was_held: bool) {
        self.was_held = was_held;
    }

    pub fn is_newest(&self, t: Millis) -> bool {
        self.frames.range(t..).next().is_none()
    }

    pub fn place(&mut self, t: Millis, counts: bool, is_fresh: bool) -> Placed {
        let before = self.frames.range(..t).next_back().map(|(&then, &played)| (t.since(then), played));
        let placed = match (before, self.frames.range(t..).next()) {
            _ if !counts => Placed::Uncounted,
            (_, None) => {
                let gap = before.filter(|(_, played)| played.is_some() && !(self.was_held && is_fresh));
                self.played =
                    self.length.min(self.played + gap.map_or(USUAL_STEP, |(gap, _)| gap.min(LONGEST_GAP)));
                Placed::Newest(self.played)
            }
            (Some((gap, Some(from))), Some((_, &Some(to)))) if from + gap < to => Placed::Filling(from + gap),
            _ => Placed::Uncounted,
        };
        let played =
            if let Placed::Newest(played) | Placed::Filling(played) = placed { Some(played) } else { None };
        self.frames.insert(t, played);
        if self.frames.len() > FRAMES_REMEMBERED {
            self.frames.pop_first();
        }
        placed
    }
}
