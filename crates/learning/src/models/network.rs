//! The paper's network: a convolution with a kernel of 1 and ReLU, an LSTM of 30 units, and a sigmoid output.

use candle_core::{DType, Device, Module, Result, Tensor, Var};
use candle_nn::loss::binary_cross_entropy_with_logit;
use candle_nn::{AdamW, LSTM, LSTMConfig, Linear, Optimizer, RNN, VarBuilder, lstm};
use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::examples::{Balanced, Example, Scaler};

const FILTERS: usize = 32;
const UNITS: usize = 30;
const EPOCHS: usize = 6;
const BATCH: usize = 64;
const LEARNING_RATE: f64 = 0.005;
/// A flag that is rarely up would otherwise be dozens of SDs.
const MOST_SDS: f64 = 6.0;

struct Network {
    /// With a kernel of 1, a convolution is one linear layer applied at each step.
    convolution: Linear,
    memory: LSTM,
    output: Linear,
}

impl Network {
    /// The library's own first weights cannot be seeded.
    fn new(inputs: usize, random: &mut ChaCha8Rng) -> Result<(Self, Vec<Var>)> {
        let mut all = Vec::new();
        let mut weights = |shape: &[usize], fan_in: usize| {
            let bound = (fan_in as f32).sqrt().recip();
            let values =
                (0..shape.iter().product()).map(|_: usize| random.random_range(-bound..bound)).collect_vec();
            Var::from_vec(values, shape, &Device::Cpu)
                .inspect(|var| all.push(var.clone()))
                .map(Var::into_inner)
        };
        let convolution =
            Linear::new(weights(&[FILTERS, inputs], inputs)?, Some(weights(&[FILTERS], inputs)?));
        let output = Linear::new(weights(&[1, UNITS], UNITS)?, Some(weights(&[1], UNITS)?));
        let shapes: [(_, &[usize]); 4] = [
            ("weight_ih_l0", &[4 * UNITS, FILTERS]),
            ("weight_hh_l0", &[4 * UNITS, UNITS]),
            ("bias_ih_l0", &[4 * UNITS]),
            ("bias_hh_l0", &[4 * UNITS]),
        ];
        let named = shapes.into_iter().map(|(name, shape)| Ok((name.to_owned(), weights(shape, UNITS)?)));
        let named = VarBuilder::from_tensors(named.collect::<Result<_>>()?, DType::F32, &Device::Cpu);
        Ok((Self { convolution, memory: lstm(FILTERS, UNITS, LSTMConfig::default(), named)?, output }, all))
    }

    fn log_odds(&self, batch: &[&Example], scaler: &Scaler) -> Result<Tensor> {
        let values = batch.iter().flat_map(|it| scaler.scale(it.sequence.iter().copied()));
        let values = values.map(|value| value.clamp(-MOST_SDS, MOST_SDS) as f32).collect_vec();
        let steps = Tensor::from_vec(values, (batch.len(), (), batch[0].averages.len()), &Device::Cpu)?;
        let states = self.memory.seq(&self.convolution.forward(&steps)?.relu()?)?;
        self.output.forward(states[states.len() - 1].h())?.squeeze(1)
    }
}

pub fn scores(training: &Balanced, tests: &[&Example], seed: u64) -> Result<Vec<f64>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (network, weights) = Network::new(training.examples[0].averages.len(), &mut random)?;
    let mut optimizer = AdamW::new_lr(weights, LEARNING_RATE)?;
    let mut labelled =
        training.examples.iter().zip(training.answers.iter().map(|&it| f32::from(it))).collect_vec();
    for _ in 0..EPOCHS {
        labelled.shuffle(&mut random);
        for batch in labelled.chunks(BATCH) {
            let (examples, answers): (Vec<_>, Vec<_>) = batch.iter().copied().unzip();
            // The loss takes the logarithm of a sigmoid, which must not round to 0 or 1.
            let log_odds = network.log_odds(&examples, &training.scaler)?.clamp(-12f32, 12f32)?;
            optimizer.backward_step(&binary_cross_entropy_with_logit(
                &log_odds,
                &Tensor::new(answers, &Device::Cpu)?,
            )?)?;
        }
    }
    let batches =
        tests.chunks(4 * BATCH).map(|batch| network.log_odds(batch, &training.scaler)?.to_vec1::<f32>());
    batches.flatten_ok().map_ok(f64::from).collect()
}
