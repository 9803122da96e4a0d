//! Runs a Piper model.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use rten::{Model, ModelOptions, NodeId, Value};
use serde::Deserialize;

use crate::Error;
use crate::phone::SpokenWord;
use crate::vocoder::{self, Stage};

const SAMPLES_PER_FRAME: usize = 256;

#[derive(Deserialize)]
struct Settings {
    audio: AudioSettings,
    inference: Scales,
    phoneme_id_map: HashMap<char, [i32; 1]>,
}

#[derive(Deserialize)]
struct AudioSettings {
    sample_rate: u32,
}

#[derive(Deserialize)]
struct Scales {
    noise_scale: f32,
    length_scale: f32,
    noise_w: f32,
}

pub(crate) struct Piper {
    model: Model,
    settings: Settings,
    stages: Vec<Stage>,
}

pub(crate) struct Phrase {
    pub samples: Vec<f32>,
    /// The samples of each phone of each word, in order.
    pub phones: Vec<Range<usize>>,
}

impl Piper {
    pub(crate) fn load(model: &Path, settings: &Path) -> Result<Self, Error> {
        let settings = std::fs::read(settings).map_err(Error::model)?;
        let settings = serde_json::from_slice(&settings).map_err(Error::model)?;
        let model = ModelOptions::with_all_ops().load_file(model).map_err(Error::model)?;
        Ok(Self { stages: vocoder::stages(&model)?, model, settings })
    }

    pub(crate) fn sample_rate(&self) -> u32 {
        self.settings.audio.sample_rate
    }

    pub(crate) fn speak(&self, words: &[SpokenWord]) -> Result<Phrase, Error> {
        let (symbols, phones) = spell_out(words);
        let (samples, frames) = self.run(self.ids(&symbols)?)?;
        // Each symbol is followed by padding, in which the next sound can already be heard.
        let mut starts = vec![0];
        let mut elapsed = 0;
        for pair in frames.chunks_exact(2) {
            let [own, padding] = [pair[0], pair[1]].map(|frames| frames as usize * SAMPLES_PER_FRAME);
            starts.push(elapsed + own);
            elapsed += own + padding;
        }
        let phones = phones.into_iter().map(|symbols| starts[symbols.start]..starts[symbols.end]).collect();
        Ok(Phrase { samples, phones })
    }

    fn ids(&self, symbols: &[char]) -> Result<Vec<i32>, Error> {
        let padded = symbols.iter().flat_map(|&symbol| [symbol, '_']).chain(['$']);
        padded
            .map(|symbol| match self.settings.phoneme_id_map.get(&symbol) {
                Some(&[id]) => Ok(id),
                None => Err(Error::Model(format!("it has no sound for {symbol:?}"))),
            })
            .collect()
    }

    /// The samples, and the number of frames that each id lasts.
    fn run(&self, ids: Vec<i32>) -> Result<(Vec<f32>, Vec<f32>), Error> {
        let Scales { noise_scale, length_scale, noise_w } = self.settings.inference;
        let count = ids.len();
        let ids = Value::from_shape([1, count], ids).map_err(Error::model)?;
        let lengths = Value::from_shape([1], vec![count as i32]).map_err(Error::model)?;
        let scales =
            Value::from_shape([3], vec![noise_scale, length_scale, noise_w]).map_err(Error::model)?;
        let inputs = vec![
            (self.node("input")?, ids.into()),
            (self.node("input_lengths")?, lengths.into()),
            (self.node("scales")?, scales.into()),
        ];
        // The model runs up to each stage of the vocoder, and on from its result.
        let output = self.node("output")?;
        let stop = |stage: usize| self.stages.get(stage).map_or(output, |stage| stage.input);
        let [mut audio, frames] =
            self.model.run_n(inputs, [stop(0), self.node("/Ceil_output_0")?], None).map_err(Error::model)?;
        for (index, stage) in self.stages.iter().enumerate() {
            let inputs = vec![(stage.output, stage.run(audio)?.into())];
            [audio] = self.model.run_n(inputs, [stop(index + 1)], None).map_err(Error::model)?;
        }
        let (_, samples) = audio.into_shape_vec::<f32, 4>().map_err(Error::model)?;
        let (_, frames) = frames.into_shape_vec::<f32, 3>().map_err(Error::model)?;
        Ok((samples, frames))
    }

    fn node(&self, name: &str) -> Result<NodeId, Error> {
        self.model.node_id(name).map_err(Error::model)
    }
}

/// The model's input, and the symbols that make up each phone.
fn spell_out(words: &[SpokenWord]) -> (Vec<char>, Vec<Range<usize>>) {
    let mut symbols = vec!['^'];
    let mut phones: Vec<Range<usize>> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        for phone in &word.phones {
            let start = symbols.len();
            symbols.extend(phone.0.chars());
            phones.push(start..symbols.len());
        }
        symbols.extend(word.pause);
        if index + 1 < words.len() {
            symbols.push(' ');
            // Speech runs on through a bare space, so its time belongs to the sound before it.
            if let (None, Some(last)) = (word.pause, phones.last_mut()) {
                last.end = symbols.len();
            }
        }
    }
    (symbols, phones)
}

#[cfg(test)]
mod tests {
    use tablemate_assets::Locations;

    use super::*;
    use crate::catalog::Entry;

    #[test]
    fn our_vocoder_stages_give_the_samples_that_the_model_does() {
        let (entry, locations) =
            (Entry::named("piper:en_US-ljspeech-medium").unwrap(), Locations::of_this_machine());
        let [model, settings] =
            [entry.model(), entry.settings()].map(|asset| locations.fetch(&asset).unwrap());
        let mut piper = Piper::load(&model, &settings).unwrap();
        piper.settings.inference = Scales { noise_scale: 0.0, length_scale: 1.0, noise_w: 0.0 };
        let ids = piper.ids(&"^həlˈəʊ wˈɜːld.".chars().collect::<Vec<_>>()).unwrap();

        assert_eq!(piper.stages.len(), 3);
        let (ours, _) = piper.run(ids.clone()).unwrap();
        piper.stages.clear();
        let (models, _) = piper.run(ids).unwrap();
        assert!(ours.len() == models.len() && models.iter().any(|sample| sample.abs() > 0.05));
        assert!(ours.iter().zip(&models).all(|(one, other)| (one - other).abs() < 1e-4));
    }
}
