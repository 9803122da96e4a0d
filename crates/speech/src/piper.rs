//! Runs a Piper model.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use rten::{Model, ModelOptions, NodeId, Value};
use rten_tensor::Tensor;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::english::{Accent, Notation};
use crate::phone::{Phone, SpokenWord};
use crate::phrase::{Phrase, spell_out};
use crate::reader::Reader;
use crate::vocoder::{self, Stage};
use crate::{Error, espeak, noise};

const DURATIONS: &str = "/Ceil_output_0";
const MOST_SPEAKERS_NAMED: usize = 12;

#[derive(Deserialize)]
pub(crate) struct Settings {
    audio: AudioSettings,
    inference: Scales,
    espeak: Option<EspeakSettings>,
    phoneme_type: Option<String>,
    phoneme_id_map: HashMap<String, Vec<i32>>,
    /// Sounds that the voice was trained to take as others.
    #[serde(default)]
    phoneme_map: HashMap<String, Vec<String>>,
    #[serde(default)]
    speaker_id_map: BTreeMap<String, i32>,
    #[serde(skip)]
    speaker: i32,
}

#[derive(Deserialize)]
struct AudioSettings {
    sample_rate: std::num::NonZeroU32,
}

#[derive(Deserialize)]
struct EspeakSettings {
    voice: String,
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

impl Settings {
    fn reader(&self) -> Result<Reader, String> {
        // Some voices name the type as Python prints it: "PhonemeType.ESPEAK".
        let kind = self.phoneme_type.as_deref().unwrap_or("espeak").to_lowercase();
        match (kind.trim_start_matches("phonemetype."), &self.espeak) {
            ("text", _) => Ok(Reader::Letters),
            ("espeak", Some(EspeakSettings { voice })) => Ok(match &*voice.to_lowercase() {
                "en" | "en-gb" | "en-gb-x-rp" => Reader::English(Accent::British, Notation::Espeak),
                "en-us" => Reader::English(Accent::American, Notation::Espeak),
                _ => Reader::Espeak(voice.clone()),
            }),
            ("espeak", None) => Err("it names no `espeak.voice`".into()),
            (other, _) => {
                Err(format!("its `phoneme_type` is `{other}`, and only `espeak` and `text` can be used"))
            }
        }
    }

    fn speaker(&self, name: &str) -> Result<i32, String> {
        let by_number = || self.speaker_id_map.values().find(|id| id.to_string() == name);
        let found = self.speaker_id_map.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, id)| id).or_else(by_number).copied().ok_or_else(|| {
            let known: Vec<&str> =
                self.speaker_id_map.keys().take(MOST_SPEAKERS_NAMED).map(String::as_str).collect();
            match known.is_empty() {
                true => format!("it has only one speaker, so leave out `#{name}`"),
                false => format!("it has no speaker `{name}`; among its speakers are {}", known.join(", ")),
            }
        })
    }
}

impl Piper {
    pub(crate) fn read_settings(path: &Path, speaker: Option<&str>) -> Result<(Settings, Reader), Error> {
        let text = std::fs::read(path).map_err(|cause| Error::voice_file(path, cause))?;
        let mut settings: Settings = serde_json::from_str(&encoding_rs::UTF_8.decode(&text).0)
            .map_err(|cause| Error::voice_file(path, cause))?;
        if let Some(name) = speaker {
            settings.speaker = settings.speaker(name).map_err(|cause| Error::voice_file(path, cause))?;
        }
        let reader = settings.reader().map_err(|cause| Error::voice_file(path, cause))?;
        if let Reader::Espeak(voice) = &reader {
            espeak::check_installed(voice)?;
        }
        Ok((settings, reader))
    }

    pub(crate) fn load(path: &Path, settings: Settings) -> Result<Self, Error> {
        let model =
            ModelOptions::with_all_ops().load_file(path).map_err(|cause| Error::voice_file(path, cause))?;
        if model.find_node(DURATIONS).is_none() {
            return Err(Error::voice_file(
                path,
                "it does not give its sounds' durations as a Piper model does",
            ));
        }
        Ok(Self { stages: vocoder::stages(&model)?, model, settings })
    }

    pub(crate) fn sample_rate(&self) -> u32 {
        self.settings.audio.sample_rate.get()
    }

    pub(crate) fn speak(&self, words: &[SpokenWord]) -> Result<Phrase, Error> {
        let mut words = words.to_vec();
        words.iter_mut().flat_map(|word| &mut word.phones).for_each(|phone| *phone = self.as_trained(phone));
        let (symbols, phones) = spell_out('^', &words, |&symbol| self.id(symbol).is_ok());
        let (samples, frames) = self.run(self.ids(&symbols)?)?;
        let samples_per_frame = samples.len() / (frames.iter().sum::<f32>() as usize).max(1);
        // Each symbol is followed by padding, in which the next sound can already be heard.
        let mut starts = vec![0];
        let mut elapsed = 0;
        for pair in frames.chunks_exact(2) {
            let [own, padding] = [pair[0], pair[1]].map(|frames| frames as usize * samples_per_frame);
            starts.push(elapsed + own);
            elapsed += own + padding;
        }
        let phones = phones.into_iter().map(|symbols| starts[symbols.start]..starts[symbols.end]).collect();
        Ok(Phrase { samples, phones })
    }

    /// Piper's training takes accented letters apart, so that `ç` is two symbols.
    fn as_trained(&self, phone: &Phone) -> Phone {
        let symbols = phone.0.nfd().map(String::from);
        Phone(
            symbols
                .map(|symbol| self.settings.phoneme_map.get(&symbol).map_or(symbol, |others| others.concat()))
                .collect(),
        )
    }

    fn ids(&self, symbols: &[char]) -> Result<Vec<i32>, Error> {
        symbols.iter().flat_map(|&symbol| [symbol, '_']).chain(['$']).map(|symbol| self.id(symbol)).collect()
    }

    fn id(&self, symbol: char) -> Result<i32, Error> {
        let ids = self.settings.phoneme_id_map.get(&symbol.to_string());
        ids.and_then(|ids| ids.first().copied())
            .ok_or_else(|| Error::Model(format!("it has no sound for {symbol:?}")))
    }

    /// The samples, and the number of frames that each id lasts.
    fn run(&self, ids: Vec<i32>) -> Result<(Vec<f32>, Vec<f32>), Error> {
        let Scales { noise_scale, length_scale, noise_w } = self.settings.inference;
        let count = ids.len();
        let sounds = Value::from_shape([1, count], ids.clone()).map_err(Error::model)?;
        let lengths = Value::from_shape([1], vec![count as i32]).map_err(Error::model)?;
        let scales =
            Value::from_shape([3], vec![noise_scale, length_scale, noise_w]).map_err(Error::model)?;
        let mut inputs = vec![
            (self.node("input")?, sounds.into()),
            (self.node("input_lengths")?, lengths.into()),
            (self.node("scales")?, scales.into()),
        ];
        if let Some(node) = self.model.find_node("sid") {
            inputs.push((
                node,
                Value::from_shape([1], vec![self.settings.speaker]).map_err(Error::model)?.into(),
            ));
        }
        // The model runs up to each stage of the vocoder, and on from its result.
        let output = self.node("output")?;
        let stop = |stage: usize| self.stages.get(stage).map_or(output, |stage| stage.input);
        let outputs = [stop(0), self.node(DURATIONS)?];
        let inputs = noise::seeded(&self.model, &ids, inputs, outputs)?;
        let [mut audio, frames] = self.model.run_n(inputs, outputs, None).map_err(Error::model)?;
        for (index, stage) in self.stages.iter().enumerate() {
            let inputs = vec![(stage.output, stage.run(audio)?.into())];
            [audio] = self.model.run_n(inputs, [stop(index + 1)], None).map_err(Error::model)?;
        }
        let samples = Tensor::<f32>::try_from(audio).map_err(Error::model)?.into_data();
        let (_, frames) = frames.into_shape_vec::<f32, 3>().map_err(Error::model)?;
        Ok((samples, frames))
    }

    fn node(&self, name: &str) -> Result<NodeId, Error> {
        self.model.node_id(name).map_err(Error::model)
    }
}

#[cfg(test)]
mod tests {
    use tablemate_assets::Locations;

    use super::*;

    #[test]
    fn our_vocoder_stages_give_the_samples_that_the_model_does() {
        let files = crate::catalog::piper_files("en_US-ljspeech-medium").unwrap();
        let [model, settings] = files.map(|asset| Locations::of_this_machine().fetch(&asset).unwrap());
        let mut piper = Piper::load(&model, Piper::read_settings(&settings, None).unwrap().0).unwrap();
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
