//! Neural voices and researchers' recordings with word and viseme timings, and speech recognition.

mod audio;
mod cache;
mod catalog;
mod decode;
mod digits;
mod english;
mod error;
mod espeak;
mod hearing;
mod import;
mod kokoro;
mod korean;
mod language;
mod name;
mod noise;
mod pause;
mod phone;
mod phrase;
mod piper;
mod reader;
mod recording;
mod token;
mod vocoder;
mod voice;

pub use cache::RecordingCache;
pub use decode::Audio;
pub use english::{Pronunciation, pronounce};
pub use error::Error;
pub use hearing::{HEARING_RATE, Heard, Listener, Recognizer, Utterance, Voicing, Whisper};
pub use korean::respell_korean;
pub use name::{check_text, check_voice, voice_files, voice_names};
pub use recording::Recording;
pub use voice::Voice;

/// The longest text that a voice accepts, in characters.
pub const MAX_CHARACTERS: usize = 1000;

fn check_length(text: &str) -> Result<(), Error> {
    let characters = text.chars().count();
    if characters > MAX_CHARACTERS { Err(Error::TooLong(characters)) } else { Ok(()) }
}
