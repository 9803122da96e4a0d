//! The participant's devices, and what the microphone brings in.

use serde::{Deserialize, Serialize};
use tablemate_bml::Millis;
use ts_rs::TS;

/// Each is asked for, and agreed to, by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    /// Speakers or headphones, which capture nothing.
    Sound,
    /// Streamed to the server, which keeps the words and not the sound.
    Microphone,
    /// Analyzed in the browser, which sends numbers and no picture.
    Camera,
    MicrophoneRecording,
    CameraRecording,
    TabRecording,
    /// Sent straight to the other people in the game, and not kept.
    MicrophoneCall,
    CameraCall,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DeviceState {
    /// Agreed to, and tried out.
    Working,
    /// The participant said no. Every state below follows a yes.
    Declined,
    /// The browser or the system withholds it.
    Blocked,
    Missing,
    /// The page came over plain HTTP from another machine.
    Insecure,
    /// This browser cannot do it.
    Unsupported,
    /// It is there, and gave nothing or stopped. For sound: the word was not identified.
    Failed,
}

/// A device that is to capture now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Capture {
    pub device: Device,
    /// If not, the participant can turn it off and stay in the study.
    pub required: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct DeviceView {
    pub device: Device,
    pub required: bool,
    /// Nothing until it is answered.
    pub state: Option<DeviceState>,
}

/// A spoken word to identify. Each wrong answer brings another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct WordView {
    /// Counts from 1, and is quoted by the answer.
    pub attempt: u32,
    pub attempts_allowed: u32,
    pub sound: WordSound,
    pub options: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WordSound {
    /// Served as `/media/HASH`.
    Audio { hash: String },
    /// Where there is no voice, as in `demo` before its download ends.
    Written { word: String },
}

/// The course of one utterance, which its `start` names.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Hearing {
    Began {
        start: Millis,
    },
    /// Its words so far, which are made out only while they could interrupt the agent.
    Partial {
        start: Millis,
        end: Millis,
        text: String,
    },
    /// The pause has passed, and the words are not known yet.
    Ended {
        start: Millis,
        end: Millis,
    },
    Words {
        start: Millis,
        end: Millis,
        text: String,
    },
    Dropped {
        start: Millis,
        end: Millis,
        cause: Unheard,
    },
}

/// Why a sound that was taken for a voice did not reach the agent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unheard {
    /// It held no words.
    Noise,
    /// They were the agent's own.
    Echo,
    /// The recognizer's queue was full, or too slow.
    Overload,
    /// The recognizer failed.
    Failure,
    /// The round was over, or the microphone had been turned off.
    Late,
}

impl Device {
    pub const NAMED: [(&str, Self); 8] = [
        ("sound", Self::Sound),
        ("microphone", Self::Microphone),
        ("camera", Self::Camera),
        ("microphone_recording", Self::MicrophoneRecording),
        ("camera_recording", Self::CameraRecording),
        ("tab_recording", Self::TabRecording),
        ("microphone_call", Self::MicrophoneCall),
        ("camera_call", Self::CameraCall),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn is_call(self) -> bool {
        matches!(self, Self::MicrophoneCall | Self::CameraCall)
    }

    pub fn is_recording(self) -> bool {
        matches!(self, Self::MicrophoneRecording | Self::CameraRecording | Self::TabRecording)
    }
}
