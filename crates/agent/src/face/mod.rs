//! What the participant's camera shows, as numbers, and what is made of them.

mod combined;
mod cue;
mod labels;
mod watcher;

use std::sync::Arc;

pub use combined::Combined;
pub use cue::Cue;
pub use labels::Criterion;
use serde::{Deserialize, Serialize};
use tablemate_bml::Millis;
use ts_rs::TS;
pub use watcher::{Label, Sight, Watcher};

/// In the order of [`Face::expressions`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expression {
    Angry,
    Disgust,
    Fear,
    Happy,
    Sad,
    Surprise,
    Neutral,
}

/// The frames that were analyzed in the 500 ms from `at`, which is a multiple of 500. There may be none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FaceSample {
    pub at: Millis,
    /// At most 16, in order.
    pub frames: Vec<CameraFrame>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CameraFrame {
    /// When the camera took it, in ms from the sample's `at`: below 500.
    pub after: u16,
    pub face: Option<Face>,
}

/// The largest face in a frame. Shares are in thousandths, and left and right are the participant's own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Face {
    /// The probabilities of angry, disgust, fear, happy, sad, surprise and neutral.
    pub expressions: [u16; 7],
    /// Its center, from left to right and from top to bottom.
    pub x: u16,
    pub y: u16,
    /// Its height, as a share of the picture's.
    pub size: u16,
    /// Degrees to the right, and up.
    pub yaw: i8,
    pub pitch: i8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HeadGesture {
    Nod,
    Shake,
}

#[derive(Debug, Clone, PartialEq)]
pub struct FaceSettings {
    /// The happiness above which a sample is a smile.
    pub smile_above: f64,
    pub criterion: Criterion,
    /// What criterion 5 is, where that is the criterion's number.
    pub combined: Option<Arc<Combined>>,
}

impl Default for FaceSettings {
    fn default() -> Self {
        Self {
            smile_above: 50.0,
            criterion: Criterion { number: 4, threshold: 70.0, base_rates: None },
            combined: None,
        }
    }
}

impl Expression {
    pub const ALL: [Self; 7] =
        [Self::Angry, Self::Disgust, Self::Fear, Self::Happy, Self::Sad, Self::Surprise, Self::Neutral];

    pub fn name(self) -> &'static str {
        ["angry", "disgust", "fear", "happy", "sad", "surprise", "neutral"][self as usize]
    }
}

impl FaceSample {
    pub const LENGTH: Millis = Millis(500);
    const MOST_FRAMES: usize = 16;

    pub fn is_valid(&self) -> bool {
        let are_shares = |face: &Face| {
            face.expressions.iter().chain([&face.x, &face.y, &face.size]).all(|&share| share <= 1000)
                && face.expressions.iter().any(|&share| share > 0)
        };
        self.at.0.is_multiple_of(Self::LENGTH.0)
            && self.frames.len() <= Self::MOST_FRAMES
            && self.frames.is_sorted_by_key(|frame| frame.after)
            && self.frames.iter().all(|frame| u64::from(frame.after) < Self::LENGTH.0)
            && self.faces().all(are_shares)
    }

    /// From 0 to 100. It is that of one frame, so that it does not depend on how many a machine can analyze.
    pub fn happiness(&self) -> Option<f64> {
        Some(f64::from(self.faces().next_back()?.expressions[Expression::Happy as usize]) / 10.0)
    }

    fn faces(&self) -> impl DoubleEndedIterator<Item = &Face> {
        self.frames.iter().filter_map(|frame| frame.face.as_ref())
    }
}
