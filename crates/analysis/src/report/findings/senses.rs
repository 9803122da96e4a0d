//! Who allowed which device, and how much the camera and the microphone brought in.

use std::collections::BTreeMap;

use tablemate_study::{Device, DeviceState, Millis, StepKind, Suppression, Unheard};

use super::is_analysed;
use crate::session::{Mode, News, Person, Round, Session, Step, Tally};

/// Counts people, by their last answer in a device check.
#[derive(Default)]
pub struct Permissions {
    pub answered: usize,
    pub allowed: usize,
    pub working: usize,
    pub turned_off: usize,
    pub working_and_analysed: usize,
}

/// Over the rounds in which the camera was to capture, each once for every such person.
#[derive(Default)]
pub struct Seeing {
    pub rounds: usize,
    /// For each of them, the percentage of the game for which a face was found.
    pub face_shares: Vec<f64>,
    pub frame_rates: Vec<f64>,
    /// For each round with a face.
    pub nods: Vec<f64>,
    pub shakes: Vec<f64>,
}

/// Over the rounds in which the microphone was to capture.
#[derive(Default)]
pub struct Hearing {
    pub rounds: usize,
    pub heard: usize,
    pub unheard: Vec<Unheard>,
    pub interrupted: usize,
    pub yielded: usize,
}

pub(super) fn add_permissions(all: &mut BTreeMap<Device, Permissions>, session: &Session, person: &Person) {
    // The answer, and whether the device was turned off after it.
    let mut answers = BTreeMap::new();
    for step in session.steps_of(person) {
        for note in step.devices.notes.iter().filter(|note| note.seat == person.seat) {
            let News::Answered(state) = note.news else { continue };
            if step.kind == Some(StepKind::Devices) {
                answers.insert(note.device, (state, false));
            } else {
                answers.entry(note.device).and_modify(|(_, turned_off)| *turned_off = true);
            }
        }
    }
    for (device, (state, turned_off)) in answers {
        let (counts, works) = (all.entry(device).or_default(), state == DeviceState::Working);
        counts.answered += 1;
        counts.allowed += usize::from(state != DeviceState::Declined);
        counts.working += usize::from(works);
        counts.turned_off += usize::from(turned_off);
        counts.working_and_analysed += usize::from(works && is_analysed(person));
    }
}

impl Seeing {
    pub(super) fn add(&mut self, round: &Round) {
        round.viewers.iter().flat_map(|viewer| &viewer.seen).for_each(|seen| self.add_person(round, seen));
    }

    fn add_person(&mut self, round: &Round, seen: &Tally) {
        self.rounds += 1;
        if let Some(duration) = round.duration.filter(|duration| *duration > Millis::ZERO) {
            // The last sample can reach past the outcome.
            self.face_shares.push(100.0 * seen.with_face.min(duration).seconds() / duration.seconds());
            self.frame_rates.push(seen.frames as f64 / duration.seconds());
        }
        self.nods.extend(seen.counts.map(|counts| counts.nods as f64));
        self.shakes.extend(seen.counts.map(|counts| counts.shakes as f64));
    }
}

impl Hearing {
    pub(super) fn add(&mut self, round: &Round, step: &Step) {
        if !round.viewers.iter().any(|viewer| step.devices.was_asked(viewer.seat, Device::Microphone)) {
            return;
        }
        self.rounds += 1;
        self.heard += step.lines.iter().filter(|line| line.mode == Some(Mode::Spoken)).count();
        self.unheard.extend(step.devices.unheard.iter().map(|sound| sound.cause));
        self.interrupted += step.lines.iter().filter(|line| line.interrupted).count();
        self.yielded += step.suppressed.iter().filter(|line| line.reason == Suppression::Yielded).count();
    }
}
