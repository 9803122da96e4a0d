//! A line that was said, and when it really began.

use serde::Serialize;
use tablemate_study::{LineSource, Millis, Period, Role, Utterance};

use super::GameTime;

/// How a participant gave a line.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Spoken,
    Typed,
    Clicked,
}

pub struct Line {
    /// When its first word was due, or the participant began to speak.
    pub at: Millis,
    /// Later than `at` for speech, which has to end and be recognized.
    pub logged: Millis,
    pub said: Utterance,
    /// Nothing for the agent.
    pub mode: Option<Mode>,
    /// That of a scene, when the line was logged.
    pub period: Option<Period>,
    /// That of a real-time game, when the line began.
    pub game: Option<GameTime>,
    pub interrupted: bool,
    pub sounded: Option<Millis>,
    /// When the subtitle of a line without audio appeared.
    pub shown: Option<Millis>,
    pub failed: bool,
    /// Why parts of its markup were left out.
    pub not_performed: Vec<String>,
}

impl Line {
    pub(super) fn new(logged: Millis, said: Utterance) -> Self {
        let mode = (said.speaker == Role::Participant).then_some(match said {
            Utterance { start: Some(_), .. } => Mode::Spoken,
            Utterance { source: LineSource::Heard, .. } | Utterance { transcript: Some(_), .. } => {
                Mode::Typed
            }
            _ => Mode::Clicked,
        });
        Self {
            at: said.start.unwrap_or(logged),
            logged,
            said,
            mode,
            period: None,
            game: None,
            interrupted: false,
            sounded: None,
            shown: None,
            failed: false,
            not_performed: Vec::new(),
        }
    }

    /// The participant's own words, from which `said.text` may have been picked or trimmed.
    pub fn transcript(&self) -> Option<&str> {
        matches!(self.mode, Some(Mode::Spoken | Mode::Typed))
            .then(|| self.said.transcript.as_deref().unwrap_or(&self.said.text))
    }

    /// Whether it began while a real-time game was running.
    pub fn is_in_play(&self) -> bool {
        self.game.is_some_and(|game| game.is_running)
    }

    /// The top level of its category.
    pub fn topic(&self) -> &str {
        self.said.category.split('/').next().unwrap_or_default()
    }

    /// Whether its situation had passed when it was said.
    pub fn is_stale(&self) -> bool {
        self.said.attributes.contains_key("stale")
    }

    pub fn began(&self) -> Option<Millis> {
        self.sounded.or(self.shown)
    }

    /// In ms.
    pub fn lateness(&self) -> Option<f64> {
        Some(self.began()?.0 as f64 - self.at.0 as f64)
    }
}
