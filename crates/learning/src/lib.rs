//! Learning from recorded play: predictors of events, criteria for expressions, and drafts of speech.

mod annotations;
mod coding;
mod drafting;
mod events;
mod examples;
mod expressions;
mod models;
mod validation;

pub use annotations::{Annotations, Mark};
pub use coding::{Agreement, CodedItem, Coding, agree};
pub use drafting::{Draft, Phrase, Transcripts};
pub use events::{EventKind, Windows};
pub use examples::Example;
pub use expressions::{Seconds, Table3};
pub use models::Model;
pub use validation::{Plan, Score, Validated, cross_validate};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it needs two {0} or more, so that one can be held out")]
    TooFewGroups(&'static str),
    #[error("it is never so, or always, in the part held out or in the rest")]
    OneClass,
    #[error("training failed: {0}")]
    Training(String),
}

impl Error {
    fn training(cause: impl ToString) -> Self {
        Self::Training(cause.to_string())
    }
}
