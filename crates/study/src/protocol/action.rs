//! What a participant's browser can ask of a session.

use serde::{Deserialize, Serialize};
use tablemate_agent::{FaceSample, HeadGesture, Signal};
use tablemate_bml::Millis;
use tablemate_campfire::Order;
use ts_rs::TS;

use super::{CallState, Device, DeviceState};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Consent {
        agree: bool,
    },
    /// Leaves a page, a filled-in questionnaire or device check, or a finished game. In a scene: nothing more to ask.
    Continue,
    /// No value takes an answer back.
    Answer {
        item: u32,
        value: Option<Answer>,
    },
    /// `ply` is the one in the view, so that a move meant for an older position is refused.
    Move {
        ply: u32,
        notation: String,
    },
    /// Picks a line from a menu. No option means "Your turn".
    Say {
        menu: u32,
        option: Option<u32>,
    },
    /// Says something to the agent in their own words.
    Chat {
        text: String,
    },
    /// In a scene: a message is being typed, so an interruption is not over. Once in a few seconds is enough.
    Typing,
    /// The scene or real-time game can be seen and heard. It is sent whenever that waits for this seat.
    Ready,
    /// In a real-time game, up to 30 a second. Frames quote the latest `number`.
    Play {
        number: u32,
        order: Order,
    },
    /// In a call.
    Mute {
        muted: bool,
    },
    Signal {
        signal: Signal,
    },
    /// Picks a portrait by its place on the screen, and leaves the step.
    Choose {
        option: u32,
    },
    /// Answers the offer to stop a game, or takes it up later.
    Stop {
        move_on: bool,
    },
    /// In a device check, answers for a device, or answers again. Only a word makes sound `working`.
    /// In any other step, `declined` turns an optional device off for the rest of the study.
    Device {
        device: Device,
        state: DeviceState,
    },
    /// Identifies the spoken word of a device check.
    Word {
        attempt: u32,
        option: u32,
    },
    /// Ends the study at a device check, for want of a device that it requires.
    LackDevice,
    /// Only while the camera captures. A sample that is no later than the last is refused.
    Face {
        sample: FaceSample,
    },
    Head {
        gesture: HeadGesture,
        start: Millis,
        end: Millis,
    },
    /// A recorder began at `at`, and its chunks will be uploaded under `take`: 1 to 40 letters, digits or `-`.
    Record {
        take: String,
        device: Device,
        media_type: String,
        at: Millis,
    },
    /// Leaves the study for the debriefing.
    Withdraw,
    /// `at` is the browser's reading of session time.
    Report {
        report: Report,
        at: Millis,
    },
}

/// A number for a rating, slider or number item. Text for a text item, and the option for a choice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Answer {
    Number(f64),
    Text(String),
}

impl std::fmt::Display for Answer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// What really happened on the participant's screen and speakers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Report {
    StepShown,
    /// The agent's move began to show. `ply` is the one in the view that brought it.
    MoveShown {
        ply: u32,
    },
    MenuShown {
        menu: u32,
    },
    /// The audio of the timeline with this id began to sound.
    SpeechSounded {
        timeline: String,
    },
    /// Its audio could not be fetched or played.
    SpeechFailed {
        timeline: String,
    },
    /// A line without audio began to show.
    LineShown {
        timeline: String,
    },
    /// The browser cannot draw the agent.
    BodyFailed,
    /// The agent's picture appeared, on a canvas of this many CSS pixels.
    BodyShown {
        width: u32,
        height: u32,
    },
    /// How many frames of the agent were drawn in the last `over`, with the tab in sight.
    Frames {
        count: u32,
        over: Millis,
        longest_gap: Millis,
    },
    Tab {
        hidden: bool,
    },
    /// Whether the browser is keeping the agent's voice from being heard.
    Audio {
        blocked: bool,
    },
    /// Of the call with this player.
    Call {
        player: u8,
        state: CallState,
    },
    /// The tutorial was worked through, or skipped.
    Tutorial {
        finished: bool,
    },
    /// A device that is to capture began to (`working`), or could not, or stopped.
    Capture {
        device: Device,
        state: DeviceState,
    },
}
