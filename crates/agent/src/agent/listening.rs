//! Taking turns with a participant who speaks or types.

use tablemate_bml::{Act, Millis};

use super::Agent;
use super::speaking::{Exchange, Preparing};
use crate::body::speech_of;
use crate::likeness::{SHORTEST_OWN, letters, whole_without_echo, without_echo};
use crate::{Decision, Signal, best_rule};

/// The most that it goes on for in order to finish a word.
const LONGEST_WORD: Millis = Millis(450);

impl Agent {
    /// What was heard between two times, less what the agent itself said then.
    pub fn without_own_words(&self, heard: &str, during: (Millis, Millis), is_over: bool) -> String {
        let own = self.echoes.during(during);
        if is_over { whole_without_echo(heard, &own) } else { without_echo(heard, &own) }
    }

    pub fn is_speaking(&self) -> bool {
        self.now < self.voice_stops()
    }

    pub fn has_reply_to(&self, said: &str) -> bool {
        best_rule(&self.settings.replies, said).is_some()
    }

    /// A line that has not begun goes back to waiting.
    pub(super) fn yield_floor(&mut self, until: Millis) -> Vec<Decision> {
        self.floor_taken_until = until;
        let yields = matches!(&self.exchange, Exchange::Scheduled { prepared, .. } if prepared.yields());
        if until > self.now && yields { self.postpone().into_iter().collect() } else { Vec::new() }
    }

    fn postpone(&mut self) -> Option<Decision> {
        match std::mem::take(&mut self.exchange) {
            Exchange::Scheduled { spoken, prepared, .. } => {
                self.exchange = Exchange::Preparing(Preparing { since: self.now, ..prepared });
                Some(Decision::Postponed(spoken.timeline))
            }
            other => {
                self.exchange = other;
                None
            }
        }
    }

    /// A cough or an "uh" is no reason to stop, and neither are words from before the line.
    pub(super) fn be_talked_over(&mut self, words: &str, said_until: Millis) -> Vec<Decision> {
        let overlaps =
            self.is_speaking() && self.last_spoken.last().is_some_and(|line| line.start < said_until);
        match &self.presentation {
            _ if !overlaps || letters(words).len() < SHORTEST_OWN => Vec::new(),
            Some(presentation) if presentation.is_stopped_by(words) => self.be_interrupted(false),
            Some(_) => Vec::new(),
            None if self.last_spoken.last().is_some_and(|spoken| spoken.line.is_urgent) => Vec::new(),
            None => {
                self.note_interruption();
                self.break_off(self.now)
            }
        }
    }

    pub(super) fn note_interruption(&mut self) {
        self.context = Some(Signal::Interrupt);
        self.affect.iter_mut().for_each(|affect| affect.note_interruption(self.now));
    }

    /// Stops at the end of the word that it is saying. A line that is in its last word is left to end.
    pub(super) fn stop_gracefully(&mut self) -> Vec<Decision> {
        let Some(spoken) = self.last_spoken.last() else { return Vec::new() };
        let Some(Act::Speech { words, .. }) = speech_of(&spoken.timeline).map(|speech| &speech.act) else {
            return Vec::new();
        };
        match words.iter().rposition(|word| spoken.start + word.start <= self.now) {
            Some(index) if index + 1 == words.len() => Vec::new(),
            Some(index) => {
                self.break_off((spoken.start + words[index].end).clamp(self.now, self.now + LONGEST_WORD))
            }
            None => self.break_off(self.now),
        }
    }

    pub(super) fn break_off(&mut self, at: Millis) -> Vec<Decision> {
        let Some(spoken) = self.last_spoken.last_mut().filter(|spoken| at < spoken.end) else {
            return Vec::new();
        };
        (spoken.end, spoken.timeline.cut) = (at, Some(at));
        let broke_off = Decision::BrokeOff(spoken.timeline.id.clone(), at.since(self.now));
        self.body.stop(at);
        self.echoes.cut(at);
        if let Exchange::MenuDue { at: due, .. } = &mut self.exchange {
            *due = at.min(*due);
        }
        // What was to follow was rehearsed on a body that had not stopped.
        std::iter::once(broke_off).chain(self.postpone()).collect()
    }
}
