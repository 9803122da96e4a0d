//! A decision tree, as a trained model's file has it.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Tree {
    Leaf(f64),
    /// An input's index, a bound, and the trees for values below it and for the rest.
    Split(usize, f64, Box<Tree>, Box<Tree>),
}

impl Tree {
    /// It must [fit](Self::fits) that many inputs.
    pub fn value(&self, inputs: &[f64]) -> f64 {
        match self {
            Self::Leaf(value) => *value,
            Self::Split(input, bound, below, rest) => {
                if inputs[*input] < *bound { below } else { rest }.value(inputs)
            }
        }
    }

    pub fn fits(&self, inputs: usize) -> bool {
        match self {
            Self::Leaf(_) => true,
            Self::Split(input, _, below, rest) => *input < inputs && below.fits(inputs) && rest.fits(inputs),
        }
    }

    /// The share of a forest's trees whose leaf is each of so many classes.
    pub fn votes(forest: &[Self], inputs: &[f64], classes: usize) -> Vec<f64> {
        let votes: Vec<usize> = forest.iter().map(|tree| tree.value(inputs) as usize).collect();
        (0..classes)
            .map(|class| votes.iter().filter(|vote| **vote == class).count() as f64 / votes.len() as f64)
            .collect()
    }
}
