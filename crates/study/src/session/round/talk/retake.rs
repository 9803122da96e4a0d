//! A round's talk taken again by an agent with other settings, which is told just what the recorded one was.

use std::collections::BTreeMap;

use tablemate_agent::{Attention, Attributes, Memory, Percept, Situation};
use tablemate_bml::SpeechTiming;

use super::Talk;
use crate::{Event, Job, Millis};

/// What the play told the agent, in order.
pub(in crate::session) type Tape = Vec<(Millis, Told)>;

#[derive(Clone)]
pub(in crate::session) enum Told {
    Percept(Percept),
    Advance(Attention),
    Judged {
        situation: Situation,
        shown: Millis,
        ply: u32,
    },
    Favor(Attributes),
    /// The words of the line, since another agent's menu may have it elsewhere, or lack it.
    Picked(Option<String>),
    Voiced {
        text: String,
        asked: Millis,
        timing: SpeechTiming,
    },
}

impl Talk {
    pub fn note_told(&mut self, now: Millis, told: impl FnOnce(&Self) -> Option<Told>) {
        if self.tape.is_some() {
            let told = told(self).map(|told| (now, told));
            self.tape.iter_mut().for_each(|tape| tape.extend(told.clone()));
        }
    }

    pub(super) fn note_percept(&mut self, now: Millis, percept: &Percept) {
        self.note_told(now, |talk| match percept {
            Percept::Picked(option) => {
                let lines = talk.agent.menu()?.offer.lines();
                Some(Told::Picked(option.map(|index| lines[index].text.clone())))
            }
            Percept::Synthesized(timing) => talk.speaking().map(|text| Told::Voiced {
                text: text.into(),
                asked: talk.speech_asked_at,
                timing: timing.clone(),
            }),
            Percept::Sounded { .. } => None,
            other => Some(Told::Percept(other.clone())),
        });
    }

    /// What its character is doing is part of the play. A sample is met with what the program made of it.
    pub(super) fn note_pursuit(&mut self, now: Millis) {
        let Some((tape, pursuit)) = self.tape.as_mut().zip(self.agent.pursuit()) else { return };
        let follows_sample = matches!(tape.last(), Some((_, Told::Percept(Percept::Sampled { .. }))));
        tape.insert(tape.len() - usize::from(follows_sample), (now, Told::Percept(pursuit)));
    }

    /// The text whose audio is awaited.
    fn speaking(&self) -> Option<&str> {
        self.jobs
            .iter()
            .find_map(|(_, job)| if let Job::Speak { text, .. } = job { Some(&**text) } else { None })
    }

    /// Gives what this agent does on that tape, until `end`, and what it then remembers.
    pub fn retake(self, tape: &[(Millis, Told)], end: Millis) -> (Vec<(Millis, Event)>, Memory) {
        let voiced = tape.iter().filter_map(|(_, told)| match told {
            Told::Voiced { text, asked, timing } => Some(((&**text, *asked), timing)),
            _ => None,
        });
        let (voiced, events) = (voiced.collect(), Vec::new());
        let mut retake = Retake { talk: self, voiced, attention: Attention::Free, now: Millis::ZERO, events };
        for (at, told) in tape {
            retake.catch_up(*at);
            retake.tell(*at, told.clone());
        }
        retake.catch_up(end);
        let mut last = Vec::new();
        let memory = retake.talk.close(end, &mut last);
        retake.events.extend(last.into_iter().map(|event| (end, event)));
        (retake.events, memory)
    }
}

struct Retake<'t> {
    talk: Talk,
    /// By the text, and when it was asked for.
    voiced: BTreeMap<(&'t str, Millis), &'t SpeechTiming>,
    attention: Attention,
    now: Millis,
    events: Vec<(Millis, Event)>,
}

impl Retake<'_> {
    /// The tape has the recorded agent's deadlines, and not this one's.
    fn catch_up(&mut self, until: Millis) {
        while let Some(due) = self.talk.next_deadline().filter(|due| self.now < *due && *due < until) {
            self.tell(due, Told::Advance(self.attention));
        }
    }

    fn tell(&mut self, now: Millis, told: Told) {
        let (talk, mut events) = (&mut self.talk, Vec::new());
        self.now = now;
        match told {
            Told::Percept(percept) => talk.tell_agent(now, percept, &mut events),
            Told::Advance(attention) => {
                self.attention = attention;
                talk.advance(now, attention, &mut events)
            }
            Told::Judged { situation, shown, ply } => {
                talk.ply = ply;
                let (_, decisions) = talk.agent.consider(now, &situation, shown);
                talk.carry_out(now, decisions, &mut events)
            }
            Told::Favor(favor) => talk.agent.favor(&favor),
            Told::Picked(text) => {
                let lines = talk.agent.menu().map(|menu| menu.offer.lines()).unwrap_or_default();
                let option = lines.iter().position(|line| Some(&line.text) == text.as_ref());
                talk.tell_agent(now, Percept::Picked(option), &mut events)
            }
            Told::Voiced { text, asked, timing }
                if talk.speaking() == Some(&text) && talk.speech_asked_at == asked =>
            {
                talk.cancel_speech();
                talk.tell_agent(now, Percept::Synthesized(timing), &mut events)
            }
            Told::Voiced { .. } => {}
        }
        self.events.extend(events.into_iter().map(|event| (now, event)));
        self.voice_new_line(now);
    }

    /// A line that the recorded agent asked for at the same time comes as it did. Any other comes at once, with the
    /// length that it had elsewhere in the round, or else an estimate.
    fn voice_new_line(&mut self, now: Millis) {
        let asked = self.talk.speech_asked_at;
        let Some(text) = self.talk.speaking().map(String::from) else { return };
        if self.voiced.contains_key(&(&*text, asked)) {
            return;
        }
        let known =
            self.voiced.iter().find(|((own, _), _)| *own == text).map(|(_, timing)| (*timing).clone());
        self.tell(
            now,
            Told::Voiced { timing: known.unwrap_or_else(|| SpeechTiming::estimate(&text)), text, asked },
        );
        self.tell(now, Told::Advance(self.attention));
    }
}
