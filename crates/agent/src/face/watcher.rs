//! Follows one face from sample to sample.

use tablemate_bml::Millis;

use super::{Cue, Expression, FaceSample, FaceSettings};

/// So that a hand before the face, or a glance at the keyboard, is not an absence.
const SAMPLES_UNTIL_AWAY: u32 = 4;
/// In thousandths of the picture.
const LEFT_OF: u16 = 330;
const RIGHT_OF: u16 = 670;
const NEAR_ABOVE: u16 = 600;

/// The expression of the second from `at`. It has none if no face was found in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label {
    pub at: Millis,
    pub expression: Option<Expression>,
}

/// What a sample adds to those before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Sight {
    pub happiness: Option<f64>,
    pub smiling: bool,
    /// Those of the seconds that it completes.
    pub labels: Vec<Label>,
    pub cues: Vec<Cue>,
}

pub struct Watcher {
    settings: FaceSettings,
    last: Option<Millis>,
    /// The second that is not over yet, with its frames' probabilities.
    second: Option<(Millis, Vec<[u16; 7]>)>,
    samples_without_face: u32,
}

impl Watcher {
    pub fn new(settings: FaceSettings) -> Self {
        Self { settings, last: None, second: None, samples_without_face: 0 }
    }

    /// Nothing, and no change, for a sample that is no later than the last.
    pub fn take(&mut self, sample: &FaceSample) -> Option<Sight> {
        if Some(sample.at) <= self.last {
            return None;
        }
        self.last = Some(sample.at);
        let (second, mut labels) = (Millis(sample.at.0 / 1000 * 1000), Vec::new());
        if self.second.as_ref().is_some_and(|(open, _)| *open != second) {
            labels.extend(self.finish());
        }
        self.second.get_or_insert((second, Vec::new())).1.extend(sample.faces().map(|face| face.expressions));
        let mut cues = Vec::new();
        if sample.at != second {
            labels.extend(self.finish());
            cues.extend(labels.last().and_then(|label| label.expression).map(Cue::Looks));
        }
        let happiness = sample.happiness();
        let smiling = happiness.is_some_and(|happiness| happiness > self.settings.smile_above);
        cues.extend(smiling.then_some(Cue::Smile));
        cues.extend(self.whereabouts(sample));
        Some(Sight { happiness, smiling, labels, cues })
    }

    /// Labels the second that is still open.
    pub fn finish(&mut self) -> Option<Label> {
        let (at, frames) = self.second.take()?;
        let expression = match &self.settings {
            FaceSettings { criterion, combined: Some(model), .. } if criterion.number == 5 => {
                model.label(&frames)
            }
            FaceSettings { criterion, .. } => criterion.label(&frames),
        };
        Some(Label { at, expression })
    }

    fn whereabouts(&mut self, sample: &FaceSample) -> Vec<Cue> {
        let Some(face) = sample.faces().next_back() else {
            self.samples_without_face += u32::from(!sample.frames.is_empty());
            return Vec::from_iter((self.samples_without_face >= SAMPLES_UNTIL_AWAY).then_some(Cue::Away));
        };
        let holding = [
            (Cue::Back, std::mem::take(&mut self.samples_without_face) >= SAMPLES_UNTIL_AWAY),
            (Cue::Left, face.x < LEFT_OF),
            (Cue::Right, face.x > RIGHT_OF),
            (Cue::Near, face.size > NEAR_ABOVE),
        ];
        holding.into_iter().filter_map(|(cue, holds)| holds.then_some(cue)).collect()
    }
}
