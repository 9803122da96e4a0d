//! The participant's voice and face, on their way to the agent.

use tablemate_agent::{Cue, Percept};

use super::Talk;
use super::chat::Aloud;
use crate::{Event, Hearing, Millis, Seat, Unheard};

/// No utterance is longer, so the floor comes free even if its end is never reported.
const LONGEST_UTTERANCE: Millis = Millis(30_000);
/// How long the agent keeps quiet for words that are being made out. It bounds what a slow recognizer costs.
const WAIT_FOR_WORDS: Millis = Millis(1000);

impl Talk {
    pub fn is_hearing(&self, seat: Seat) -> bool {
        self.utterances.contains_key(&seat)
    }

    pub fn may_be_interrupted(&self) -> bool {
        self.hearing.interrupt && self.agent.is_speaking()
    }

    pub fn see(&mut self, now: Millis, cues: Vec<Cue>, events: &mut Vec<Event>) {
        self.tell_agent(now, Percept::Saw(cues), events);
    }

    pub fn note_sounded(&mut self, now: Millis, timeline: &str, at: Millis, events: &mut Vec<Event>) {
        self.tell_agent(now, Percept::Sounded { timeline: timeline.into(), at: at.min(now) }, events);
    }

    pub fn listen(&mut self, now: Millis, seat: Seat, hearing: &Hearing, events: &mut Vec<Event>) {
        let step = self.step;
        match *hearing {
            Hearing::Began { start } => {
                self.utterances.insert(seat, start);
                self.tell_agent(now, Percept::Speaking { until: now + LONGEST_UTTERANCE }, events);
            }
            Hearing::Partial { start, end, ref text } => {
                _ = self.talk_over(now, (start, end), text, false, events)
            }
            Hearing::Ended { start, .. } if self.utterances.get(&seat) == Some(&start) => {
                self.tell_agent(now, Percept::Speaking { until: now + WAIT_FOR_WORDS }, events)
            }
            Hearing::Ended { .. } => {}
            Hearing::Words { start, end, ref text } => {
                self.free_floor(now, seat, start, events);
                match self.talk_over(now, (start, end), text, true, events) {
                    Some(words) => self.take_words(
                        now,
                        seat,
                        words,
                        Some(Aloud { start, end, transcript: text }),
                        events,
                    ),
                    None => events.push(Event::NotHeard {
                        seat,
                        step,
                        start,
                        end,
                        cause: Unheard::Echo,
                        text: Some(text.clone()),
                    }),
                }
            }
            Hearing::Dropped { start, end, cause } => {
                self.free_floor(now, seat, start, events);
                events.push(Event::NotHeard { seat, step, start, end, cause, text: None });
            }
        }
    }

    /// Gives whether they were speaking.
    pub fn stop_listening(&mut self, now: Millis, seat: Seat, events: &mut Vec<Event>) -> bool {
        self.utterances
            .get(&seat)
            .copied()
            .inspect(|&start| self.free_floor(now, seat, start, events))
            .is_some()
    }

    /// Unless they have begun another utterance since, or someone else is speaking.
    fn free_floor(&mut self, now: Millis, seat: Seat, start: Millis, events: &mut Vec<Event>) {
        let was_latest =
            self.utterances.get(&seat) == Some(&start) && self.utterances.remove(&seat).is_some();
        if was_latest && self.utterances.is_empty() {
            self.tell_agent(now, Percept::Speaking { until: now }, events);
        }
    }

    /// Gives the participant's own part of what was heard, which may stop the agent.
    fn talk_over(
        &mut self,
        now: Millis,
        during: (Millis, Millis),
        heard: &str,
        is_over: bool,
        events: &mut Vec<Event>,
    ) -> Option<String> {
        let words = match self.speech.name() {
            Some(_) => self.agent.without_own_words(heard, during, is_over),
            None => heard.into(),
        };
        if self.hearing.interrupt {
            self.tell_agent(now, Percept::TalkedOver { words: words.clone(), until: during.1 }, events);
        }
        (!words.is_empty()).then_some(words)
    }
}
