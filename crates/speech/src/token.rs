//! A word that a language's own rules can say, with the pause after it.

use crate::Error;
use crate::pause::{end_sentence, stronger_pause};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Token {
    /// Which of the text's words between spaces it comes from.
    pub written: usize,
    pub text: String,
    pub pause: Option<char>,
}

/// A mark before the first word is dropped.
pub(crate) fn add_pause(tokens: &mut [Token], mark: char) {
    if let Some(last) = tokens.last_mut() {
        last.pause = stronger_pause(last.pause, mark);
    }
}

/// Ends the last sentence, and refuses a text that has none.
pub(crate) fn finish(mut tokens: Vec<Token>) -> Result<Vec<Token>, Error> {
    end_sentence(&mut tokens.last_mut().ok_or(Error::NothingToSay)?.pause);
    Ok(tokens)
}
