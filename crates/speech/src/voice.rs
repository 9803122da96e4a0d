use std::path::Path;

use tablemate_assets::Locations;

use crate::english::Notation;
use crate::kokoro::{self, Kokoro};
use crate::language::primary;
use crate::name::{Named, PiperFiles};
use crate::piper::Piper;
use crate::reader::Reader;
use crate::recording::Take;
use crate::{Error, Recording, phrase};

/// A loaded voice, which any number of threads can use at once.
///
/// ```no_run
/// let voice = tablemate_speech::Voice::load("piper:en_US-ljspeech-medium", "en", ".".as_ref())?;
/// let recording = voice.synthesize("Nice move!")?;
/// assert_eq!(recording.timing.words[1].text, "move!");
/// # Ok::<(), tablemate_speech::Error>(())
/// ```
pub struct Voice {
    reader: Reader,
    model: Model,
}

enum Model {
    Piper(Box<Piper>),
    Kokoro(Kokoro),
}

impl Voice {
    /// Downloads the voice on first use. A path in its name counts from `folder`.
    pub fn load(name: &str, language: &str, folder: &Path) -> Result<Voice, Error> {
        let locations = Locations::of_this_machine();
        match Named::parse(name, language)? {
            Named::Kokoro { styles, accent } => Ok(Self {
                reader: if primary(language) == "ko" {
                    Reader::Korean
                } else {
                    Reader::English(accent, Notation::Kokoro)
                },
                model: Model::Kokoro(Kokoro::load(&styles, &locations)?),
            }),
            Named::Piper { files, speaker } => {
                let settings = match &files {
                    PiperFiles::Published(files) => locations.fetch(&files[1])?,
                    PiperFiles::Own(path) => folder.join(format!("{path}.json")),
                };
                // What is wrong in the settings is said before the long download.
                let (settings, reader) = Piper::read_settings(&settings, speaker)?;
                let model = match &files {
                    PiperFiles::Published(files) => locations.fetch(&files[0])?,
                    PiperFiles::Own(path) => folder.join(path),
                };
                Ok(Self { reader, model: Model::Piper(Piper::load(&model, settings)?.into()) })
            }
        }
    }

    /// Piper samples noise, so no two of its recordings of a text are the same.
    pub fn synthesize(&self, text: &str) -> Result<Recording, Error> {
        let words = self.reader.read(text)?;
        let mut take = Take::new(match &self.model {
            Model::Piper(piper) => piper.sample_rate(),
            Model::Kokoro(_) => kokoro::SAMPLE_RATE,
        });
        for words in phrase::split(&words) {
            let phrase = match &self.model {
                Model::Piper(piper) => piper.speak(words)?,
                Model::Kokoro(kokoro) => kokoro.speak(words)?,
            };
            if !phrase.samples.iter().all(|sample| sample.is_finite()) {
                return Err(Error::model("it gave no sound"));
            }
            take.append(words, phrase);
        }
        take.finish(text)
    }
}
