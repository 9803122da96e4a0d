//! Transcribes utterances with Whisper.

use std::collections::HashMap;
use std::fs;

use serde::Deserialize;
use tablemate_assets::Locations;
use tablemate_bml::Millis;

use super::network::Network;
use super::spectrogram::{HOP, Spectrogram};
use super::vocabulary::Vocabulary;
use super::{HEARING_RATE, Listener, Whisper};
use crate::language::primary;
use crate::{Audio, Error};

/// Whisper learned on windows of 30 s. It does as well on 10 s in a third of the time, and worse on less.
const SHORTEST_WINDOW_S: usize = 10;
const FULL_WINDOW_S: usize = 30;
/// It needs some silence after the speech to know that it is over.
const MARGIN_S: usize = 3;
/// Faster than anyone speaks.
const MOST_TOKENS_A_SECOND: usize = 14;
const SHORTEST_REPETITION: usize = 6;
/// It is noise if Whisper gives no speech this probability and its own words a lower mean log probability than that.
const NOISE: (f32, f32) = (0.6, -1.0);

/// A loaded model, which any number of threads can use at once.
pub struct Recognizer {
    network: Network,
    spectrogram: Spectrogram,
    vocabulary: Vocabulary,
    settings: Settings,
}

#[derive(Deserialize)]
struct Settings {
    decoder_start_token_id: u32,
    eos_token_id: u32,
    no_timestamps_token_id: u32,
    lang_to_id: HashMap<String, u32>,
    task_to_id: Tasks,
    /// Brackets, notes and other marks of what is not speech.
    suppress_tokens: Vec<usize>,
    begin_suppress_tokens: Vec<usize>,
}

#[derive(Deserialize)]
struct Tasks {
    transcribe: u32,
}

/// What was said between two pauses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heard {
    pub text: String,
    pub start: Millis,
    pub end: Millis,
}

struct Language {
    token: u32,
    foreign: Vec<usize>,
}

enum Attempt {
    Words(Vec<u32>),
    Noise,
    /// With the tokens up to the end of their first round.
    Repeats(Vec<u32>),
}

impl Recognizer {
    /// Downloads the model on first use.
    pub fn load(model: Whisper) -> Result<Self, Error> {
        let locations = Locations::of_this_machine();
        let [weights, tokenizer, settings] = model.files();
        let read = |asset| fs::read(locations.fetch(asset)?).map_err(Error::model);
        Ok(Self {
            settings: serde_json::from_slice(&read(&settings)?).map_err(Error::model)?,
            vocabulary: Vocabulary::read(&read(&tokenizer)?)?,
            network: Network::load(&read(&weights)?)?,
            spectrogram: Spectrogram::new(),
        })
    }

    /// Every utterance in a recording. `pause` is the silence that ends one.
    pub fn hear(&self, audio: &Audio, language: &str, pause: Millis) -> Result<Vec<Heard>, Error> {
        self.check_language(language)?;
        let mut listener = Listener::new(pause);
        let mut utterances = listener.push(&audio.resampled(HEARING_RATE)?);
        utterances.extend(listener.finish());
        let mut heard = Vec::new();
        for utterance in utterances {
            let text = self.transcribe(&utterance.samples, language)?;
            heard.extend((!text.is_empty()).then_some(Heard {
                text,
                start: utterance.start,
                end: utterance.end,
            }));
        }
        Ok(heard)
    }

    /// The words of one utterance from a [`Listener`], or nothing for noise. Whisper invents words for silence.
    pub fn transcribe(&self, samples: &[f32], language: &str) -> Result<String, Error> {
        let language = &Language {
            token: self.language_token(language)?,
            foreign: self.vocabulary.foreign_to(&primary(language)),
        };
        let seconds = samples.len().div_ceil(HEARING_RATE as usize);
        let window = (seconds + MARGIN_S).clamp(SHORTEST_WINDOW_S, FULL_WINDOW_S);
        let attempt = match self.attempt(samples, language, window)? {
            Attempt::Repeats(_) if window < FULL_WINDOW_S => {
                self.attempt(samples, language, FULL_WINDOW_S)?
            }
            attempt => attempt,
        };
        let (Attempt::Words(tokens) | Attempt::Repeats(tokens)) = attempt else { return Ok(String::new()) };
        let text = self.vocabulary.text(&tokens);
        Ok(if text.contains(char::is_alphanumeric) { text.trim().into() } else { String::new() })
    }

    pub fn check_language(&self, language: &str) -> Result<(), Error> {
        self.language_token(language).map(drop)
    }

    fn language_token(&self, language: &str) -> Result<u32, Error> {
        let token = self.settings.lang_to_id.get(&format!("<|{}|>", primary(language)));
        token.copied().ok_or_else(|| Error::UnheardLanguage(language.into()))
    }

    fn attempt(&self, samples: &[f32], language: &Language, window_s: usize) -> Result<Attempt, Error> {
        let Settings { decoder_start_token_id, eos_token_id, no_timestamps_token_id, .. } = self.settings;
        let mut decoding =
            self.network.listen(self.spectrogram.of(samples, window_s * HEARING_RATE as usize / HOP))?;
        let no_speech_token = no_timestamps_token_id as usize - 1;
        let no_speech = log_probability(&decoding.push(&[decoder_start_token_id])?, no_speech_token).exp();

        let most_tokens =
            MOST_TOKENS_A_SECOND * (1 + samples.len() / HEARING_RATE as usize).min(FULL_WINDOW_S);
        let mut scores =
            decoding.push(&[language.token, self.settings.task_to_id.transcribe, no_timestamps_token_id])?;
        self.settings.begin_suppress_tokens.iter().for_each(|&token| scores[token] = f32::NEG_INFINITY);
        let (mut tokens, mut total) = (Vec::new(), 0.0);
        let is_whole = loop {
            let suppressed = self.settings.suppress_tokens.iter().chain(&language.foreign);
            suppressed.for_each(|&token| scores[token] = f32::NEG_INFINITY);
            // After the end of text come only instructions and times.
            scores.truncate(eos_token_id as usize + 1);
            let best =
                (0..scores.len()).max_by(|&one, &other| scores[one].total_cmp(&scores[other])).unwrap_or(0);
            total += log_probability(&scores, best);
            if best as u32 == eos_token_id {
                break true;
            }
            tokens.push(best as u32);
            // In a full window it repeats only what was repeated, unless it never stops.
            if tokens.len() >= most_tokens || window_s < FULL_WINDOW_S && first_round(&tokens).is_some() {
                break false;
            }
            scores = decoding.push(&[best as u32])?;
        };
        Ok(match is_whole {
            _ if no_speech > NOISE.0 && total / ((tokens.len() + 1) as f32) < NOISE.1 => Attempt::Noise,
            true => Attempt::Words(tokens),
            false => Attempt::Repeats(tokens[..first_round(&tokens).unwrap_or(tokens.len())].into()),
        })
    }
}

fn log_probability(scores: &[f32], token: usize) -> f32 {
    let best = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    // Most scores are too low to count, and skipping them saves a millisecond a token.
    let sum: f32 =
        scores.iter().filter(|&&score| score > best - 15.0).map(|score| (score - best).exp()).sum();
    scores[token] - best - sum.ln()
}

/// If the tokens end by going round in a circle: how many there are up to the end of its first round.
fn first_round(tokens: &[u32]) -> Option<usize> {
    (1..=tokens.len() / 2).find_map(|period| {
        let pairs = tokens.iter().rev().zip(tokens.iter().rev().skip(period));
        let repeated = pairs.take_while(|(later, earlier)| later == earlier).count();
        (repeated >= period && repeated + period >= SHORTEST_REPETITION).then_some(tokens.len() - repeated)
    })
}

#[cfg(test)]
mod tests {
    use super::first_round;

    #[test]
    fn a_circle_is_cut_after_its_first_round() {
        assert_eq!(first_round(&[9, 1, 2, 3, 1, 2, 3]), Some(4));
        assert_eq!(first_round(&[9, 1, 1, 1, 1, 1, 1]), Some(2));
        assert_eq!(first_round(&[1, 2, 1, 2]), None, "people say a word twice");
        assert_eq!(first_round(&[1, 2, 3, 4, 1, 2, 3]), None);
    }
}
