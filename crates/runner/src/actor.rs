//! A simulated person in a seat: what they are about to do, and when.

use std::collections::VecDeque;

use tablemate_bml::SpeechTiming;
use tablemate_study::{
    Action, Device, Expected, FaceSample, Hearing, Hold, Input, Listening, Millis, Period, Screen, Seat,
    Session, StopOption, View,
};

use crate::scripted_face::ScriptedFace;
use crate::scripted_hands::ScriptedHands;
use crate::{Error, Journal, PARTICIPANT, ScriptedParticipant};

pub(crate) struct Actor {
    participant: ScriptedParticipant,
    face: ScriptedFace,
    hands: ScriptedHands,
    is_watched: bool,
    is_playing: bool,
    /// The earliest start of the next face sample.
    next_sample: Millis,
    seen: Option<Prompt>,
    intents: VecDeque<(Millis, Input)>,
}

/// The changes of view that make a participant think again. A shift of the agent's gaze is not one.
#[derive(PartialEq)]
pub(crate) enum Prompt {
    Step(u32, bool),
    Table(u32, u32, Option<u32>, StopOption, bool),
    Scene(u32, Period, Option<Expected>, bool),
    Survival(u32, bool, bool),
}

pub(crate) fn prompt(view: &View) -> Prompt {
    match &view.screen {
        Screen::Round(round) => Prompt::Table(
            view.step,
            round.ply,
            round.menu.as_ref().map(|menu| menu.id),
            round.stop,
            round.can_continue,
        ),
        Screen::Scene(scene) => Prompt::Scene(view.step, scene.period, scene.expected, scene.can_continue),
        Screen::Survival(game) => {
            Prompt::Survival(view.step, game.hold == Some(Hold::You), game.ending.is_some())
        }
        Screen::Outside(game) => {
            Prompt::Survival(view.step, game.hold == Some(Hold::You), game.ending.is_some())
        }
        screen => Prompt::Step(view.step, *screen == Screen::Waiting),
    }
}

/// What the server would make of these words, were they spoken from `start`.
fn spoken(
    text: String,
    seat: Seat,
    start: Millis,
    Listening { step, pause, .. }: Listening,
) -> [(Millis, Input); 3] {
    let end = start + SpeechTiming::estimate(&text).duration;
    let course = [
        (start, Hearing::Began { start }),
        (end + pause, Hearing::Ended { start, end }),
        (end + pause, Hearing::Words { start, end, text }),
    ];
    course.map(|(at, hearing)| (at, Input::Hear { seat, step, hearing }))
}

impl Actor {
    pub fn new(participant: ScriptedParticipant, [face, hands]: [u64; 2]) -> Self {
        let (is_watched, is_playing, next_sample, seen, intents) = Default::default();
        let (face, hands) = (ScriptedFace::new(face), ScriptedHands::new(hands));
        Self { participant, face, hands, is_watched, is_playing, next_sample, seen, intents }
    }

    pub fn sit(&mut self, seat: Option<Seat>) {
        self.participant.seat = seat.unwrap_or(PARTICIPANT);
        self.seen = None;
    }

    /// Looks at their screen, and gives when they will next do something.
    pub fn look(&mut self, session: &Session) -> Option<Millis> {
        let view = session.view(self.participant.seat);
        self.is_watched = view.capture.iter().any(|capture| capture.device == Device::Camera);
        self.is_playing = matches!(view.screen, Screen::Survival(_));
        let is_mid_utterance = match &view.screen {
            Screen::Round(round) => round.hearing,
            Screen::Scene(scene) => scene.hearing,
            Screen::Survival(game) => game.hearing,
            Screen::Outside(game) => game.hearing,
            _ => false,
        };
        if !is_mid_utterance && self.seen.replace(prompt(&view)) != Some(prompt(&view)) {
            self.intents = self.decide(&view, session);
        }
        let hands = self.hands.due(session).filter(|_| self.is_playing);
        self.intents.front().map(|(at, _)| *at).into_iter().chain(hands).min()
    }

    /// With a microphone they speak, rather than type.
    fn decide(&mut self, view: &View, session: &Session) -> VecDeque<(Millis, Input)> {
        let seat = self.participant.seat;
        let Some((delay, action)) = self.participant.decide(view, Some(session)) else {
            return VecDeque::new();
        };
        match (action, session.listening(seat)) {
            (Action::Chat { text }, Some(listening)) => {
                spoken(text, seat, session.now() + delay, listening).into()
            }
            (action, _) => [(session.now() + delay, Input::Act { seat, step: view.step, action })].into(),
        }
    }

    /// Does what [`Self::look`] gave the time of.
    pub fn act(&mut self, journal: &mut Journal, now: Millis) -> Result<(), Error> {
        let (seat, step) = (self.participant.seat, journal.session().step());
        if let Some((at, input)) = self.intents.pop_front_if(|(at, _)| *at <= now) {
            self.seen = None;
            return Ok(journal.apply(at, None, input)?);
        }
        journal.catch_up(now);
        if let Some((number, order)) = self.hands.play(journal.session(), seat, now) {
            journal.apply(now, None, Input::Act { seat, step, action: Action::Play { number, order } })?;
        }
        Ok(())
    }

    /// Sends the samples that end before `until`. Stops early, and says so, if the agent has a word to say on one.
    pub fn show_face(&mut self, journal: &mut Journal, until: Millis) -> Result<bool, Error> {
        let (length, now, step) = (FaceSample::LENGTH, journal.session().now(), journal.session().step());
        if !self.is_watched {
            self.next_sample = until;
            return Ok(false);
        }
        self.next_sample = Millis(self.next_sample.max(now.since(length)).0.next_multiple_of(length.0));
        while self.next_sample + length < until {
            let at = self.next_sample;
            self.next_sample += length;
            for action in self.face.show(at) {
                journal.apply(at + length, None, Input::Act { seat: self.participant.seat, step, action })?;
            }
            if !journal.session().pending_jobs().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
