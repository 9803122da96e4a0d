//! What comes in from the devices that are capturing.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_agent::{Label, Watcher};

use super::{Refusal, Session, Stage};
use crate::{
    Action, Device, Event, FaceSample, Hearing, HearingModel, Millis, Parting, Seat, Status, Unheard,
};

/// How far a browser's reading of session time may be off.
const CLOCK_SLACK: Millis = Millis(2000);
const LONGEST_TAKE_NAME: usize = 40;
const LONGEST_MEDIA_TYPE: usize = 100;
/// In one step. Each reload and each lost connection begins another for each device.
const MOST_TAKES: usize = 300;

/// What a seat's microphone is to be listened to with.
#[derive(Debug, Clone, PartialEq)]
pub struct Listening {
    pub step: u32,
    pub language: String,
    pub pause: Millis,
    pub model: HearingModel,
    /// Whether words would now interrupt the agent, and are wanted before their utterance is over.
    pub may_interrupt: bool,
}

/// Begins afresh with each step.
#[derive(Default)]
pub(super) struct Sensed {
    since: Millis,
    faces: BTreeMap<Seat, Watcher>,
    head_moved_until: BTreeMap<Seat, Millis>,
    takes: BTreeSet<String>,
}

fn labelled(seat: Seat, Label { at, expression }: Label) -> Event {
    Event::ExpressionLabelled { seat, at, expression }
}

impl Session {
    pub fn listening(&self, seat: Seat) -> Option<Listening> {
        self.listening_unless_muted(seat).filter(|_| self.muted_since(seat).is_none())
    }

    fn listening_unless_muted(&self, seat: Seat) -> Option<Listening> {
        let Stage::Playing(round) = &self.stage else { return None };
        let hearing = &self.settings().senses.hearing;
        (round.participants().contains(&seat) && self.captures(seat, Device::Microphone)).then(|| Listening {
            step: self.progress.step,
            language: self.edition.language.clone(),
            pause: hearing.pause,
            model: hearing.model,
            may_interrupt: round.may_be_interrupted(),
        })
    }

    pub(super) fn begin_sensing(&mut self, events: &mut Vec<Event>) {
        self.sensed = Sensed { since: self.now, ..Sensed::default() };
        for &seat in &self.progress.seats_in_step {
            let devices: Vec<Device> = self.capture(seat).iter().map(|capture| capture.device).collect();
            events.extend((!devices.is_empty()).then_some(Event::CaptureAsked { seat, devices }));
        }
    }

    pub(super) fn end_sensing(&mut self, events: &mut Vec<Event>) {
        events.extend(
            self.sensed
                .faces
                .iter_mut()
                .filter_map(|(&seat, watcher)| Some(labelled(seat, watcher.finish()?))),
        );
    }

    pub(super) fn sense(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let is_timely = |at: Millis| self.sensed.since <= at + CLOCK_SLACK && at <= self.now + CLOCK_SLACK;
        let sees = self.captures(seat, Device::Camera);
        match *action {
            Action::Face { ref sample } if sees && sample.is_valid() && is_timely(sample.at) => {
                self.see(seat, sample, events)?
            }
            Action::Head { gesture, start, end }
                if sees && start < end && is_timely(start) && is_timely(end) =>
            {
                if self.sensed.head_moved_until.get(&seat).is_some_and(|&until| end <= until) {
                    return Err(Refusal::Stale);
                }
                self.sensed.head_moved_until.insert(seat, end);
                events.push(Event::HeadMoved { seat, gesture, start, end });
                if let Stage::Playing(round) = &mut self.stage {
                    round.see(self.now, seat, vec![gesture.into()], events);
                }
            }
            Action::Record { ref take, device, ref media_type, at }
                if device.is_recording() && self.captures(seat, device) =>
            {
                let is_name = (1..=LONGEST_TAKE_NAME).contains(&take.len())
                    && take.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
                let is_media = ["audio/", "video/"].iter().any(|kind| media_type.starts_with(kind))
                    && media_type.len() <= LONGEST_MEDIA_TYPE;
                if !(is_name
                    && is_media
                    && self.sensed.takes.len() < MOST_TAKES
                    && self.sensed.takes.insert(take.clone()))
                {
                    return Err(Refusal::InvalidAnswer);
                }
                events.push(Event::RecordingStarted {
                    seat,
                    take: take.clone(),
                    device,
                    media_type: media_type.clone(),
                    at,
                });
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    fn see(&mut self, seat: Seat, sample: &FaceSample, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let settings = self.settings().senses.face.clone();
        let watcher = self.sensed.faces.entry(seat).or_insert_with(|| Watcher::new(settings));
        let sight = watcher.take(sample).ok_or(Refusal::Stale)?;
        events.push(Event::FaceSampled {
            seat,
            sample: sample.clone(),
            happiness: sight.happiness,
            smiling: sight.smiling,
        });
        events.extend(sight.labels.into_iter().map(|label| labelled(seat, label)));
        if let Stage::Playing(round) = &mut self.stage {
            round.see(self.now, seat, sight.cues, events);
        }
        Ok(())
    }

    /// Words that come too late for the agent are still logged, unless consent has been taken back.
    pub(super) fn hear(
        &mut self,
        seat: Seat,
        step: u32,
        hearing: &Hearing,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        // What was said before they muted still counts, though its words come later.
        let is_muted = self
            .muted_since(seat)
            .is_some_and(|since| !matches!(*hearing, Hearing::Words { start, .. } if start < since));
        let is_wanted =
            !is_muted && self.listening_unless_muted(seat).is_some_and(|listening| listening.step == step);
        let agrees = self
            .progress
            .devices
            .get(usize::from(seat.0))
            .is_some_and(|working| working.contains_key(&Device::Microphone))
            && self.progress.status != Some(Status::Withdrawn)
            && !is_muted
            && self
                .person(seat)
                .and_then(|person| person.homecoming.as_ref())
                .is_none_or(|left| left.parting != Parting::Withdrew);
        match (hearing, &mut self.stage) {
            (_, Stage::Playing(round)) if is_wanted => round.listen(self.now, seat, hearing, events),
            (&Hearing::Words { start, end, ref text }, _) if agrees => events.push(Event::NotHeard {
                seat,
                step,
                start,
                end,
                cause: Unheard::Late,
                text: Some(text.clone()),
            }),
            (&Hearing::Dropped { start, end, cause }, _) => {
                events.push(Event::NotHeard { seat, step, start, end, cause, text: None })
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    pub(super) fn stop_hearing(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if let Stage::Playing(round) = &mut self.stage {
            round.stop_listening(self.now, seat, events);
        }
    }
}
