//! Turns text into the sounds that a voice learned from.

use unicode_normalization::UnicodeNormalization;

use crate::english::{self, Accent, Notation};
use crate::pause::pause_after;
use crate::phone::{Phone, SpokenWord};
use crate::{Error, check_length, espeak, korean};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reader {
    English(Accent, Notation),
    /// In Kokoro's notation.
    Korean,
    /// With eSpeak's name for the language.
    Espeak(String),
    /// Each letter is a sound.
    Letters,
}

impl Reader {
    pub fn read(&self, text: &str) -> Result<Vec<SpokenWord>, Error> {
        match self {
            Self::English(accent, notation) => english::spoken_words(text, *accent, *notation),
            Self::Korean => korean::spoken_words(text),
            // eSpeak does not know which numbers a counter takes.
            Self::Espeak(voice) if voice == "ko" => espeak::spoken_words(&korean::written_out(text)?, voice),
            Self::Espeak(voice) => {
                check_any(text)?;
                espeak::spoken_words(&text.split_whitespace().map(String::from).collect::<Vec<_>>(), voice)
            }
            Self::Letters => letters(text, |word| word.nfd().collect()),
        }
    }
}

/// Takes each letter of what `spelling` makes of a word for a sound.
pub(crate) fn letters(text: &str, spelling: fn(&str) -> String) -> Result<Vec<SpokenWord>, Error> {
    check_any(text)?;
    let words = text.split_whitespace().enumerate().map(|(written, word)| {
        let spelled = spelling(word).to_lowercase();
        let inner = spelled.trim_matches(|sign: char| sign.is_ascii_punctuation());
        let phones = inner.chars().map(|letter| Phone(letter.into())).collect();
        SpokenWord { written, phones, pause: pause_after(word) }
    });
    Ok(words.filter(|word| !word.phones.is_empty()).collect())
}

/// What holds for text in any language.
pub(crate) fn check_any(text: &str) -> Result<(), Error> {
    check_length(text)?;
    text.contains(char::is_alphanumeric).then_some(()).ok_or(Error::NothingToSay)
}
