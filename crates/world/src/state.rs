//! The world as one player meets it: a row of named features, which the game declares.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::ErrandEnd;

/// The word for nothing: an empty hand, no monster, or no such happening.
pub const NONE: &str = "none";
/// What an outside game's word is read as, if the study knows no such word.
pub const OTHER: &str = "other";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub name: String,
    pub kind: Kind,
    /// For the codebook.
    pub meaning: String,
    /// Whether it tells what happened since the sample before, and is then gone again.
    pub is_momentary: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Number,
    Flag,
    /// One of these.
    Word(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Reading {
    Flag(bool),
    Number(f64),
    Word(Cow<'static, str>),
    /// An outside game did not say. No comparison holds of it.
    Unknown,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// One for each feature, in the order in which they were declared.
    pub readings: Vec<Reading>,
    /// The errand that came to its end since the sample before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<ErrandEnd>,
}

impl Sample {
    /// The time from one to the next.
    pub const EVERY_MS: u64 = 500;
}
