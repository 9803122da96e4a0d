//! A trained model of what is about to happen in a real-time game. Its chances are features like any other.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablemate_world::{Feature, Kind, Reading, Sample};

use crate::{Tree, is_name};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Foresight {
    pub format: u32,
    /// Such as "20 simulated sessions of a study".
    pub trained_on: String,
    pub window_s: u32,
    pub horizon_s: u32,
    pub inputs: Vec<Input>,
    pub events: BTreeMap<String, Boosted>,
}

/// A number, a flag as 0 or 1, or whether a feature is one word.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub feature: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
}

/// Its trees and its bias add up to log odds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Boosted {
    pub bias: f64,
    pub trees: Vec<Tree>,
}

impl Input {
    pub fn all_of(features: &[Feature]) -> Vec<Self> {
        let of = |feature: &Feature| {
            let words = if let Kind::Word(words) = &feature.kind {
                words.iter().cloned().map(Some).collect()
            } else {
                vec![None]
            };
            words.into_iter().map(|word| Self { feature: feature.name.clone(), word }).collect::<Vec<_>>()
        };
        features.iter().flat_map(of).collect()
    }

    pub fn place_among(&self, features: &[Feature]) -> Option<usize> {
        features.iter().position(|feature| feature.name == self.feature)
    }

    /// What an outside game did not say counts as 0.
    pub fn value(&self, reading: &Reading) -> f64 {
        match reading {
            Reading::Number(number) => *number,
            Reading::Flag(flag) => f64::from(*flag),
            Reading::Word(word) => f64::from(self.word.as_deref() == Some(word)),
            Reading::Unknown => 0.0,
        }
    }
}

impl Boosted {
    pub fn chance(&self, averages: &[f64]) -> f64 {
        1.0 / (1.0 + libm::exp(-self.trees.iter().fold(self.bias, |sum, tree| sum + tree.value(averages))))
    }
}

impl Foresight {
    pub const FORMAT: u32 = 1;
    pub const LONGEST_WINDOW_S: u32 = 300;
    pub const PREFIX: &str = "foresees_";

    pub fn is_sound(&self) -> bool {
        let fits = |(name, model): (&String, &Boosted)| {
            is_name(name) && model.trees.iter().all(|tree| tree.fits(self.inputs.len()))
        };
        self.format == Self::FORMAT
            && (1..=Self::LONGEST_WINDOW_S).contains(&self.window_s)
            && self.events.iter().all(fits)
    }

    /// One for each event, with its chance of beginning within the horizon.
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        let feature = |name| Feature {
            name: format!("{}{name}", Self::PREFIX),
            kind: Kind::Number,
            meaning: String::new(),
            is_momentary: false,
        };
        self.events.keys().map(feature)
    }
}

/// Follows a game from sample to sample.
pub(crate) struct Foreseer {
    model: Arc<Foresight>,
    places: Vec<Option<usize>>,
    window: VecDeque<Vec<f64>>,
}

impl Foreseer {
    pub fn new(model: &Arc<Foresight>, features: &[Feature]) -> Self {
        let places = model.inputs.iter().map(|input| input.place_among(features)).collect();
        Self { model: Arc::clone(model), places, window: VecDeque::new() }
    }

    /// The model's features, which are unknown until a whole window has been played.
    pub fn take(&mut self, readings: &[Reading]) -> Vec<Reading> {
        let value = |(input, place): (&Input, &Option<usize>)| {
            place.and_then(|place| readings.get(place)).map_or(0.0, |it| input.value(it))
        };
        let length = (u64::from(self.model.window_s) * 1000 / Sample::EVERY_MS) as usize;
        if self.window.len() == length {
            self.window.pop_front();
        }
        self.window.push_back(self.model.inputs.iter().zip(&self.places).map(value).collect());
        let mut averages = vec![0.0; self.places.len()];
        for row in &self.window {
            averages.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        averages.iter_mut().for_each(|sum| *sum /= length as f64);
        let chance = |model: &Boosted| {
            if self.window.len() == length {
                Reading::Number(model.chance(&averages))
            } else {
                Reading::Unknown
            }
        };
        self.model.events.values().map(chance).collect()
    }
}
