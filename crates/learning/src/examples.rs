//! What a model learns from, and how the rarer answer is made up to the commoner.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// Of each answer. More would only cost time: windows that are seconds apart say much the same.
const MOST_OF_A_CLASS: usize = 1500;
const NEIGHBOURS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub struct Example {
    /// Examples of one group are never split between training and testing.
    pub group: usize,
    pub averages: Vec<f64>,
    /// The inputs at each step in turn. A table's row has none.
    pub sequence: Vec<f32>,
}

/// Takes each input to a mean of 0 and an SD of 1.
pub struct Scaler(Vec<(f64, f64)>);

impl Scaler {
    pub fn of(examples: &[&Example]) -> Self {
        let count = examples.len() as f64;
        let moments = |input: usize| {
            let mean = examples.iter().map(|it| it.averages[input]).sum::<f64>() / count;
            let sd =
                (examples.iter().map(|it| (it.averages[input] - mean).powi(2)).sum::<f64>() / count).sqrt();
            (mean, if sd > 1e-9 { 1.0 / sd } else { 0.0 })
        };
        Self((0..examples[0].averages.len()).map(moments).collect())
    }

    /// A sequence is scaled step by step.
    pub fn scale(&self, values: impl IntoIterator<Item = impl Into<f64>>) -> impl Iterator<Item = f64> {
        values
            .into_iter()
            .zip(self.0.iter().cycle())
            .map(|(value, (mean, factor))| (value.into() - mean) * factor)
    }
}

/// As many of each answer, with a scaler of the real ones.
pub struct Balanced {
    pub examples: Vec<Example>,
    pub answers: Vec<bool>,
    pub scaler: Scaler,
}

impl Balanced {
    /// By SMOTE. Nothing unless there are both answers.
    pub fn of(labelled: &[(&Example, bool)], random: &mut ChaCha8Rng) -> Option<Self> {
        let classes = [false, true].map(|answer| {
            let own =
                labelled.iter().filter(|(_, own)| *own == answer).map(|(example, _)| *example).collect_vec();
            own.sample(random, MOST_OF_A_CLASS).copied().collect_vec()
        });
        let size =
            classes.iter().map(Vec::len).max().filter(|_| classes.iter().all(|class| !class.is_empty()))?;
        let scaler = Scaler::of(&classes.concat());
        let examples = classes.iter().flat_map(|class| filled(class, size, &scaler, random)).collect();
        Some(Self { examples, answers: [vec![false; size], vec![true; size]].concat(), scaler })
    }
}

/// Each new example lies between a real one and one of its nearest of the same class.
fn filled(class: &[&Example], size: usize, scaler: &Scaler, random: &mut ChaCha8Rng) -> Vec<Example> {
    let points = class.iter().map(|it| scaler.scale(it.averages.iter().copied()).collect_vec()).collect_vec();
    let nearest = |own: usize| {
        let distance = |other: usize| {
            points[own].iter().zip(&points[other]).map(|(a, b)| (a - b) * (a - b)).sum::<f64>()
        };
        let others = (0..class.len()).filter(|other| *other != own).map(|other| (distance(other), other));
        others.k_smallest_by(NEIGHBOURS, |a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other).collect_vec()
    };
    let neighbours = (0..class.len().min(size - class.len())).map(nearest).collect_vec();
    let made = (0..size - class.len()).map(|turn| {
        let own = turn % class.len();
        let (from, to, share) =
            (class[own], class[*neighbours[own].choose(random).unwrap_or(&own)], random.random::<f32>());
        Example {
            group: from.group,
            averages: from
                .averages
                .iter()
                .zip(&to.averages)
                .map(|(a, b)| a + f64::from(share) * (b - a))
                .collect(),
            sequence: from.sequence.iter().zip(&to.sequence).map(|(a, b)| a + share * (b - a)).collect(),
        }
    });
    class.iter().map(|it| (*it).clone()).chain(made).collect()
}
