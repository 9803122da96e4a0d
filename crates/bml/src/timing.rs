//! When the words and mouth shapes of a spoken line happen.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Millis;

/// The 15 Oculus mouth shapes, which most rigged characters have or can be mapped to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Viseme {
    Sil,
    Pp,
    Ff,
    Th,
    Dd,
    Kk,
    Ch,
    Ss,
    Nn,
    Rr,
    Aa,
    E,
    Ih,
    Oh,
    Ou,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimedViseme {
    pub viseme: Viseme,
    pub start: Millis,
    pub end: Millis,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimedWord {
    pub text: String,
    pub start: Millis,
    pub end: Millis,
}

/// Times count from the start of the audio.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpeechTiming {
    pub duration: Millis,
    /// One for each word between spaces.
    pub words: Vec<TimedWord>,
    pub visemes: Vec<TimedViseme>,
    /// The SHA-256 of the WAV file, or nothing if the times are estimates.
    pub audio: Option<String>,
}
