//! Turns where the agent attends into shifts of gaze.

use std::collections::VecDeque;

use tablemate_bml::{Millis, SpeechTiming, Timeline, schedule};

use crate::body::movement;

/// The browser blends from earlier gaze shifts, which can still be under way.
const GAZE_SHIFTS_KEPT: usize = 3;

/// What the game asks of the agent at the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    Thinking,
    /// Just before and after its own move.
    Moving,
    /// It is the participant's turn.
    Watching,
    Free,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gaze {
    Thinking,
    Playing,
    Participant,
}

impl Gaze {
    pub(crate) fn of(attention: Attention, speaking: bool) -> Self {
        match attention {
            Attention::Thinking => Self::Thinking,
            Attention::Moving => Self::Playing,
            Attention::Watching if !speaking => Self::Playing,
            Attention::Watching | Attention::Free => Self::Participant,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Thinking => "thinking",
            Self::Playing => "playing",
            Self::Participant => "participant",
        }
    }

    fn target(self) -> &'static str {
        match self {
            Self::Thinking => "away",
            Self::Playing => "board",
            Self::Participant => "participant",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Eyes {
    gaze: Option<Gaze>,
    count: u32,
    shifts: VecDeque<Timeline>,
}

impl Eyes {
    /// Gives whether the gaze changed.
    pub fn look(&mut self, gaze: Gaze, id_prefix: &str, at: Millis) -> bool {
        if self.gaze.replace(gaze) == Some(gaze) {
            return false;
        }
        self.count += 1;
        let (count, target) = (self.count, gaze.target());
        let bml = format!(r#"<gazeShift id="gaze" target="{target}"/>"#);
        let block = movement(&format!("{id_prefix}gaze{count}"), &bml).expect("the targets are our own");
        self.shifts.push_back(schedule(&block, at, &SpeechTiming::estimate).timeline);
        if self.shifts.len() > GAZE_SHIFTS_KEPT {
            self.shifts.pop_front();
        }
        true
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.shifts.iter()
    }
}
