//! What passes between a session and its wizard. None of it may reach a participant.

use serde::{Deserialize, Serialize};
use tablemate_agent::{Feeling, Period, Personality, Signal};
use tablemate_bml::Millis;
use tablemate_campfire::Order;
use ts_rs::TS;

use super::{LineSource, Reins, View};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WizardOrder {
    /// `name` has up to 40 characters, and is kept with each line that they choose.
    Sit {
        name: String,
    },
    Leave,
    /// Indices into the desk's `responses` and `moods`.
    Respond {
        response: u32,
        mood: u32,
    },
    Type {
        text: String,
        mood: u32,
    },
    /// Gives them their whole time to answer again.
    Wait,
    /// Nothing is to be answered, and an interrupted presentation goes on.
    Pass,
    /// For the agent's character in a real-time game, as a participant's `play`.
    Play {
        number: u32,
        order: Order,
    },
}

impl WizardOrder {
    pub const LONGEST_NAME: usize = 40;

    /// Whether a wizard can sit down under it.
    pub fn is_name(name: &str) -> bool {
        !name.trim().is_empty()
            && name.chars().count() <= Self::LONGEST_NAME
            && !name.contains(char::is_control)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct WizardView {
    /// Just as it is sent to them.
    pub participant: View,
    /// Only in a round that a wizard has a part in.
    pub desk: Option<Desk>,
    /// Only in a real-time game in which the agent has a character.
    pub reins: Option<Reins>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Desk {
    /// Whether an order would be taken now. During a presentation the agent runs itself.
    pub has_control: bool,
    /// If something waits for an answer: when the keywords will give it, and how long the whole wait is.
    pub answer_by: Option<Millis>,
    pub patience: Millis,
    pub responses: Vec<ResponseView>,
    pub moods: Vec<String>,
    /// If they can type, the most characters of a line.
    pub typing_limit: Option<u32>,
    pub transcript: Vec<TranscriptEntry>,
    pub is_speaking: bool,
    /// Whether a line has been chosen and has not begun.
    pub is_about_to_speak: bool,
    pub feelings: Vec<Feeling>,
    /// In a scene: its period, and how many of how many sentences have been said.
    pub period: Option<Period>,
    pub sentences: Option<(usize, usize)>,
    /// Only if the study lets the wizard be told.
    pub condition: Option<String>,
    pub personality: Option<Personality>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ResponseView {
    /// A path joined by `/`.
    pub label: String,
    /// What would be said in each mood.
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TranscriptEntry {
    Agent {
        at: Millis,
        text: String,
        source: LineSource,
        interrupted: bool,
    },
    Participant {
        at: Millis,
        text: String,
    },
    Signal {
        at: Millis,
        signal: Signal,
    },
    /// A line that the agent gave up because the participant talked on.
    Unsaid {
        at: Millis,
        text: String,
    },
}
