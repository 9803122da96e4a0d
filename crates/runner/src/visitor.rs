//! A simulated person who has only what a browser has: the views that a server sends.

use tablemate_study::{Action, Device, FaceSample, Millis, Screen, View};

use crate::ScriptedParticipant;
use crate::actor::{Prompt, prompt};
use crate::scripted_face::ScriptedFace;

pub struct Visitor {
    participant: ScriptedParticipant,
    face: ScriptedFace,
    /// Without it they take no time to think.
    is_patient: bool,
    seen: Option<Prompt>,
    intent: Option<(Millis, Action)>,
    /// The start of the face sample that is being taken.
    sampling: Option<Millis>,
}

impl Visitor {
    pub fn new(seed: u64, is_patient: bool) -> Self {
        let (participant, face) = (ScriptedParticipant::new(seed), ScriptedFace::new(seed));
        Self { participant, face, is_patient, seen: None, intent: None, sampling: None }
    }

    /// Makes up their mind. Call it only once what they did last has been answered.
    pub fn look(&mut self, view: &View, now: Millis) {
        // A sound check's word comes a moment after its step.
        let awaits_word = self.intent.is_none() && matches!(view.screen, Screen::Devices { .. });
        if self.seen.replace(prompt(view)) != self.seen || awaits_word {
            let decided = self.participant.decide(view, None);
            self.intent =
                decided.map(|(delay, action)| (if self.is_patient { now + delay } else { now }, action));
        }
    }

    /// Session time may have gone back, and the step may be another.
    pub fn reconnect(&mut self) {
        (self.seen, self.intent, self.sampling) = (None, None, None);
    }

    pub fn due(&self) -> Option<Millis> {
        let sample = self.sampling.map(|start| start + FaceSample::LENGTH);
        self.intent.iter().map(|(at, _)| *at).chain(sample).min()
    }

    /// What they do, if it is time.
    pub fn act(&mut self, now: Millis) -> Option<Action> {
        let (_, action) = self.intent.take_if(|(at, _)| *at <= now)?;
        self.seen = None;
        Some(action)
    }

    /// What their camera sends, if it is time.
    pub fn show_face(&mut self, view: &View, now: Millis) -> Vec<Action> {
        let is_watched = view.capture.iter().any(|capture| capture.device == Device::Camera);
        let next = Millis(now.0.next_multiple_of(FaceSample::LENGTH.0));
        self.sampling = is_watched.then(|| self.sampling.unwrap_or(next));
        let Some(start) = self.sampling.filter(|&start| start + FaceSample::LENGTH <= now) else {
            return Vec::new();
        };
        self.sampling = Some(start + FaceSample::LENGTH);
        self.face.show(start)
    }
}
