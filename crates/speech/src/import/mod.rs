//! A researcher's own recordings.

mod align;
mod matching;
mod sidecar;
mod textgrid;

use std::ops::Range;

use crate::english::{self, Accent, Notation};
use crate::language::primary;
use crate::phone::SpokenWord;
use crate::phrase::Phrase;
use crate::recording::Take;
use crate::{Audio, Error, Recording, korean, reader};
use align::Frames;

const MAX_SECONDS: usize = 120;

impl Recording {
    /// `sidecar` is the name and the contents of a file with the times of the words. Without it they are
    /// estimated from the audio, which keeps its loudness and its silences either way.
    pub fn import(
        audio: &[u8],
        text: &str,
        language: &str,
        sidecar: Option<(&str, &[u8])>,
    ) -> Result<Recording, Error> {
        let words = spoken_words(text, language)?;
        let audio = Audio::decode(audio, MAX_SECONDS)?;
        let frames = Frames::of(&audio)?;
        let phones = match sidecar {
            None => frames.align_line(&words)?,
            Some((file, bytes)) => {
                let fault = |fault: sidecar::Fault| Error::WordTimes {
                    file: file.into(),
                    line: fault.line,
                    cause: fault.cause,
                };
                let labels = sidecar::read(file, bytes, audio.seconds()).map_err(fault)?;
                let times = matching::times_of_words(text, &labels).map_err(fault)?;
                let sample = |seconds: f64| (seconds * f64::from(audio.rate)).round() as usize;
                let spans: Vec<Range<usize>> =
                    times.iter().map(|time| sample(time.start)..sample(time.end)).collect();
                let written = words.chunk_by(|one, next| one.written == next.written);
                written.flat_map(|parts| frames.align_word(parts, spans[parts[0].written].clone())).collect()
            }
        };
        Take::untouched(audio.rate, &words, Phrase { samples: audio.samples, phones }).finish(text)
    }
}

/// These sounds only move the lips and find the words, so for other languages and scripts, letters do.
fn spoken_words(text: &str, language: &str) -> Result<Vec<SpokenWord>, Error> {
    let known = match &*primary(language) {
        "en" => english::spoken_words(text, Accent::British, Notation::Espeak).ok(),
        "ko" => korean::spoken_words(text).ok(),
        _ => None,
    };
    let in_latin = |word: &str| {
        let letters: String = word.chars().filter(|sign| sign.is_alphanumeric()).collect();
        // A digit is about a syllable and a half.
        deunicode::deunicode(&letters).replace(' ', "").replace(|sign: char| sign.is_ascii_digit(), "nena")
    };
    known.map_or_else(|| reader::letters(text, in_latin), Ok)
}
