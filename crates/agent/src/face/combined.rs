//! Criterion 5 of Bennett et al.: a random forest over what criteria 1 to 4 answer.

use serde::{Deserialize, Serialize};

use super::{Criterion, Expression};
use crate::Tree;

const THRESHOLDS: [f64; 3] = [60.0, 70.0, 80.0];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Combined {
    pub format: u32,
    pub trained_on: String,
    /// For the weighted criteria, in the order of [`Expression::ALL`].
    pub base_rates: [f64; 7],
    /// A leaf is an expression's place in that order.
    pub forest: Vec<Tree>,
}

impl Combined {
    pub const FORMAT: u32 = 1;

    /// The rows of the paper's Table 3.
    pub fn criteria(base_rates: [f64; 7]) -> Vec<Criterion> {
        let variants = |number: u8| {
            let thresholds = &THRESHOLDS[..if number.is_multiple_of(2) { THRESHOLDS.len() } else { 1 }];
            [None, Some(base_rates)].into_iter().flat_map(move |base_rates| {
                thresholds.iter().map(move |&threshold| Criterion { number, threshold, base_rates })
            })
        };
        (1..=4).flat_map(variants).collect()
    }

    /// For each criterion and expression, 1 if that is its answer.
    pub fn inputs(answers: impl Iterator<Item = Option<Expression>>) -> Vec<f64> {
        answers
            .flat_map(|answer| Expression::ALL.map(|expression| f64::from(answer == Some(expression))))
            .collect()
    }

    pub fn is_sound(&self) -> bool {
        let inputs = Self::criteria(self.base_rates).len() * Expression::ALL.len();
        self.format == Self::FORMAT
            && self.base_rates.iter().all(|rate| *rate > 0.0)
            && !self.forest.is_empty()
            && self.forest.iter().all(|tree| tree.fits(inputs))
    }

    /// Nothing if there are no frames. A tie goes to the later expression, and so to neutral.
    pub fn label(&self, frames: &[[u16; 7]]) -> Option<Expression> {
        frames.first()?;
        let inputs =
            Self::inputs(Self::criteria(self.base_rates).iter().map(|criterion| criterion.label(frames)));
        let votes = Tree::votes(&self.forest, &inputs, Expression::ALL.len());
        Expression::ALL
            .into_iter()
            .max_by(|one, other| votes[*one as usize].total_cmp(&votes[*other as usize]))
    }
}
