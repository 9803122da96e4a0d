use tablemate_bml::HeadLexeme;

use crate::Attributes;

/// One of the two sides of a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Party {
    Agent,
    Participant,
}

/// Something that the agent can say, or that a participant can pick.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Where it is written.
    pub file: String,
    pub number: usize,
    /// A path joined by `/`.
    pub category: String,
    /// From 1, the most important, to 3.
    pub priority: u8,
    pub text: String,
    pub attributes: Attributes,
    pub face: Option<&'static str>,
    pub head: Option<HeadLexeme>,
}

impl Line {
    /// The most that a voice is asked to say at once.
    pub const MAX_CHARACTERS: usize = 500;

    /// `file:line`, by which the log knows it.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.number)
    }
}
