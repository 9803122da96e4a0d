use tablemate_bml::{Block, GestureLexeme, HeadLexeme, SpeechTiming};

use crate::body::left_out;
use crate::{Attributes, Rule};

/// What is left in the words of a tag that was mistyped.
const SIGNS_OF_A_TAG: [&str; 4] = ["lexeme=", "/>", "/＞", "<gesture"];

/// One of the two sides of a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Party {
    Agent,
    Participant,
}

impl Party {
    pub fn other(self) -> Self {
        if self == Self::Agent { Self::Participant } else { Self::Agent }
    }
}

/// Something that the agent can say, or that a participant can pick.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line {
    /// Where it is written. A translation keeps the place of its source.
    pub file: String,
    pub number: usize,
    /// The file and row of the translation that it has been given.
    pub translated_at: Option<(String, usize)>,
    /// A path joined by `/`.
    pub category: String,
    /// From 1, the most important, to 3.
    pub priority: f64,
    /// Whether it cuts in on other remarks, and does not wait for the participant to finish.
    pub is_urgent: bool,
    /// Of a reply: when it is true of the world.
    pub when: Option<Rule>,
    /// The request that the agent takes on with it.
    pub does: Option<String>,
    /// The words alone.
    pub text: String,
    /// The words as XML, if there are BML behaviors among them.
    pub markup: Option<String>,
    /// The researcher's own audio, as a path in the study folder.
    pub recording: Option<String>,
    pub attributes: Attributes,
    pub face: Option<&'static str>,
    pub head: Option<HeadLexeme>,
    pub gesture: Option<GestureLexeme>,
    /// By their names among the mannerisms.
    pub mood: Option<String>,
    pub action: Option<String>,
}

impl Line {
    /// The most that a voice is asked to say at once.
    pub const MAX_CHARACTERS: usize = 500;

    /// `file:line`, by which the log knows it. One that a wizard typed has none.
    pub fn place(&self) -> String {
        if self.file.is_empty() { String::new() } else { format!("{}:{}", self.file, self.number) }
    }

    /// The file and line at which its words and recording can be changed.
    pub fn worded_at(&self) -> (&str, usize) {
        self.translated_at.as_ref().map_or((&self.file, self.number), |(file, row)| (file, *row))
    }

    /// What could not be performed of its markup if it were spoken with this timing.
    pub fn rehearse_with(&self, timing: &SpeechTiming) -> Vec<String> {
        rehearse_timed(&crate::manner::markup(self), &|_| timing.clone())
    }

    /// The words with their markup, as a translator gets them.
    pub fn written(&self) -> &str {
        self.markup.as_deref().unwrap_or(&self.text)
    }

    /// Sets the words, and gives all that is wrong with them.
    pub fn word(&mut self, written: &str, has_markup: bool) -> Vec<String> {
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        self.markup = has_markup.then(|| written.clone());
        self.text = written;
        if let Some(markup) = &self.markup {
            match Block::line("line", markup) {
                Ok(block) => self.text = block.speeches().pop().map(|speech| speech.text).unwrap_or_default(),
                Err(error) => return vec![error.cause],
            }
        }
        if !self.text.chars().any(char::is_alphanumeric) {
            vec!["this line has no words".into()]
        } else if let Some(sign) = SIGNS_OF_A_TAG.iter().find(|sign| self.text.contains(**sign)) {
            vec![format!(
                "`{sign}` would be spoken and shown; write a behavior as <gesture lexeme=\"wave\"/>, with nothing escaped"
            )]
        } else if self.text.contains("{{") {
            vec![
                "`{{…}}` is filled in on pages, but not in a line, which is recorded before the study starts"
                    .into(),
            ]
        } else if self.text.chars().count() > Self::MAX_CHARACTERS {
            vec![format!("a line can have at most {} characters", Self::MAX_CHARACTERS)]
        } else if has_markup {
            rehearse(&crate::manner::markup(self))
        } else {
            Vec::new()
        }
    }
}

/// What an agent at a table could not perform of a line's markup.
pub(crate) fn rehearse(markup: &str) -> Vec<String> {
    rehearse_timed(markup, &SpeechTiming::estimate)
}

fn rehearse_timed(markup: &str, timing: &dyn Fn(&str) -> SpeechTiming) -> Vec<String> {
    match Block::line("line", markup) {
        Ok(block) => left_out(&block, &|speech| Ok(timing(&speech.text))),
        Err(error) => vec![error.cause],
    }
}
