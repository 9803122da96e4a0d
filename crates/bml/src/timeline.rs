//! Scheduled speech and movement, as the browser receives it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Millis, TimedViseme, TimedWord};

/// A BML block with every sync point resolved to a time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Timeline {
    pub id: String,
    /// The session time from which the sync points count.
    pub start: Millis,
    pub behaviors: Vec<Behavior>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Behavior {
    pub id: String,
    /// Every BML sync point of this kind of behavior. `start` and `end` are always there.
    pub sync: BTreeMap<String, Millis>,
    pub act: Act,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Act {
    /// Word and viseme times count from this behavior's `start`.
    Speech {
        text: String,
        audio: Option<String>,
        words: Vec<TimedWord>,
        visemes: Vec<TimedViseme>,
    },
    /// Looks at the target from `ready` to `relax`, then returns.
    Gaze {
        target: String,
    },
    /// Turns to the target between `start` and `end`, and stays there until the next shift.
    GazeShift {
        target: String,
    },
    Head {
        lexeme: HeadLexeme,
        repetition: u32,
        amount: f64,
    },
    /// Full strength from `attackPeak` to `relax`. `name` is the lexeme, or `au12` for a lone unit.
    Face {
        name: String,
        units: Vec<UnitAmount>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HeadLexeme {
    Nod,
    Shake,
    Tilt,
}

/// A FACS action unit, and how strongly it shows from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct UnitAmount {
    pub unit: u8,
    pub side: Side,
    pub amount: f64,
}

/// The character's own left or right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Left,
    Right,
    Both,
}

impl Timeline {
    /// The session time at which the last behavior ends.
    pub fn end(&self) -> Millis {
        self.start + self.behaviors.iter().map(Behavior::end).max().unwrap_or_default()
    }
}

impl Behavior {
    /// Counted from the timeline's start.
    pub fn start(&self) -> Millis {
        self.sync.get("start").copied().unwrap_or_default()
    }

    /// Counted from the timeline's start.
    pub fn end(&self) -> Millis {
        self.sync.get("end").copied().unwrap_or_default()
    }
}

impl HeadLexeme {
    pub const ALL: [Self; 3] = [Self::Nod, Self::Shake, Self::Tilt];

    pub fn name(self) -> &'static str {
        match self {
            Self::Nod => "nod",
            Self::Shake => "shake",
            Self::Tilt => "tilt",
        }
    }
}
