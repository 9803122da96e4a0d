//! Reacting to the participant's face.

use std::collections::BTreeMap;

use tablemate_bml::Millis;

use super::Agent;
use super::speaking::Exchange;
use crate::{Cue, Decision, Source};

/// A cue holds this long after it was last seen, so that a smile that flickers is one smile.
const LINGER: Millis = Millis(1500);
/// A nod is over in a moment, and a comment should still be able to mention it.
const MOMENT_LINGER: Millis = Millis(3000);
/// Any later, and a reaction would not be taken for one.
const LATEST_REACTION: Millis = Millis(2000);

#[derive(Debug, Default)]
pub(super) struct Noticed {
    until: BTreeMap<Cue, Millis>,
    reacted_at: BTreeMap<Cue, Millis>,
    /// A movement that waits for a scheduled line to begin, and when it was called for.
    due: Option<(Cue, Millis)>,
}

impl Agent {
    pub fn sees(&self, at: Millis) -> impl Iterator<Item = Cue> {
        self.noticed.until.iter().filter(move |(_, until)| at < **until).map(|(cue, _)| *cue)
    }

    /// It reacts when a cue begins, and then not again to that one for a while.
    pub(super) fn notice(&mut self, cues: &[Cue]) -> Vec<Decision> {
        let (now, mut decisions) = (self.now, Vec::new());
        for &cue in cues {
            let linger =
                if matches!(cue, Cue::Nod | Cue::Shake | Cue::Back) { MOMENT_LINGER } else { LINGER };
            let is_new = self.noticed.until.insert(cue, now + linger).is_none_or(|until| until <= now);
            let rested =
                self.noticed.reacted_at.get(&cue).is_none_or(|&at| at + self.settings.reactions.every <= now);
            if !(is_new && rested) {
                continue;
            }
            let (moves, remark) = (self.settings.reactions.movements.contains_key(&cue), self.remark_on(cue));
            if moves {
                self.noticed.due = Some((cue, now));
            }
            if moves || remark.is_some() {
                self.noticed.reacted_at.insert(cue, now);
            }
            decisions.extend(remark);
        }
        decisions
    }

    /// Unlike a reply to words, this takes the place of nothing.
    fn remark_on(&mut self, cue: Cue) -> Option<Decision> {
        let is_free = matches!(self.exchange, Exchange::None)
            && self.is_silent()
            && self.floor_taken_until <= self.now
            && self.presentation.as_ref().is_none_or(|presentation| presentation.takes_answers());
        let lines = if is_free { self.answers_to_cue(cue) } else { Vec::new() };
        let line = self.wording(lines.iter().collect(), Source::Reaction)?;
        Some(self.prepare_or_withhold(line, Source::Reaction))
    }

    pub(super) fn react(&mut self) -> Option<Decision> {
        let is_free = self.may_move();
        let (cue, _) =
            self.noticed.due.take_if(|_| is_free).filter(|(_, at)| self.now <= *at + LATEST_REACTION)?;
        let id = self.next_timeline_id("reaction");
        let (timeline, _) = self.body.act(&id, &self.settings.reactions.movements[&cue], self.now)?;
        Some(Decision::Moved(timeline))
    }
}
