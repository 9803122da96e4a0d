//! English text in, speech sounds out.
//!
//! The bundled Piper voices, the American ones too, were trained on eSpeak's *British* transcriptions and
//! supply their own accent. They never met `æ`, `ɚ`, `ɾ` or `oʊ`, so the British dictionary comes first.

mod american;
mod analogy;
mod dictionary;
mod notation;
mod numbers;
mod special;
mod tokens;

use crate::Error;
use crate::phone::SpokenWord;
use dictionary::DICTIONARY;
use tokens::tokenize;

/// Of the transcriptions that a voice learned from, which need not be the accent that it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Accent {
    British,
    American,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notation {
    Espeak,
    Kokoro,
}

/// How one word between spaces will be said.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pronunciation {
    pub text: String,
    /// Empty for a word that is only punctuation.
    pub ipa: String,
    /// No dictionary has the word, so its sounds come from its spelling.
    pub guessed: bool,
}

/// Needs no voice, and refuses the same texts as [`Voice::synthesize`](crate::Voice::synthesize).
pub fn pronounce(text: &str) -> Result<Vec<Pronunciation>, Error> {
    let read = read(text, Accent::British, Notation::Espeak)?;
    let pronunciation = |(index, text): (usize, &str)| {
        let parts = || read.iter().filter(|(word, _)| word.written == index);
        let ipa: Vec<String> =
            parts().map(|(word, _)| word.phones.iter().map(|phone| phone.0.as_str()).collect()).collect();
        Pronunciation { text: text.into(), ipa: ipa.join(" "), guessed: parts().any(|&(_, guessed)| guessed) }
    };
    Ok(text.split_whitespace().enumerate().map(pronunciation).collect())
}

pub(crate) fn spoken_words(text: &str, accent: Accent, notation: Notation) -> Result<Vec<SpokenWord>, Error> {
    Ok(read(text, accent, notation)?.into_iter().map(|(word, _)| word).collect())
}

/// Needs no dictionary, since every token can be said.
pub(crate) fn check(text: &str) -> Result<(), Error> {
    tokenize(text).map(drop)
}

/// Each word, and whether it was guessed.
fn read(text: &str, accent: Accent, notation: Notation) -> Result<Vec<(SpokenWord, bool)>, Error> {
    let tokens = tokenize(text)?;
    let readings = match accent {
        Accent::British => DICTIONARY.read(&tokens),
        Accent::American => DICTIONARY.read_american(&tokens),
    };
    let words = tokens.iter().zip(&readings).enumerate().map(|(index, (token, reading))| {
        let next = readings.get(index + 1).filter(|_| token.pause.is_none());
        let phones = match (notation, accent) {
            (Notation::Kokoro, _) => notation::kokoro_phones(&reading.sounds),
            (Notation::Espeak, Accent::American) => american::phones(&reading.sounds),
            (Notation::Espeak, Accent::British) => {
                notation::phones(&token.text, &reading.sounds, next.map(|next| next.sounds.as_str()))
            }
        };
        (SpokenWord { written: token.written, phones, pause: token.pause }, reading.guessed)
    });
    Ok(words.collect())
}
