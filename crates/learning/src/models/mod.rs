//! The four kinds of model in Table 2 of Bennett et al.

pub mod boosting;
pub mod forest;
mod network;
mod svm;

use itertools::Itertools;
use tablemate_agent::Tree;

use crate::Error;
use crate::examples::{Balanced, Example};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Model {
    Forest,
    Boosting,
    Svm,
    Lstm,
}

impl Model {
    pub const ALL: [Self; 4] = [Self::Forest, Self::Boosting, Self::Svm, Self::Lstm];
    pub const ON_AVERAGES: [Self; 3] = [Self::Forest, Self::Boosting, Self::Svm];

    pub fn name(self) -> &'static str {
        ["forest", "boosting", "svm", "lstm"][self as usize]
    }

    /// Trains, and gives each test example a score, which is above 0 for a yes.
    pub(crate) fn scores(
        self,
        training: &Balanced,
        tests: &[&Example],
        seed: u64,
    ) -> Result<Vec<f64>, Error> {
        Ok(match self {
            Self::Forest => {
                let rows = training.examples.iter().map(|it| it.averages.clone()).collect_vec();
                let forest =
                    forest::fit(&rows, training.answers.iter().map(|&it| it.into()).collect(), seed)?;
                tests.iter().map(|it| Tree::votes(&forest, &it.averages, 2)[1] - 0.5).collect()
            }
            Self::Boosting => {
                let model = boosting::fit(training, seed)?;
                tests.iter().map(|it| model.chance(&it.averages) - 0.5).collect()
            }
            Self::Svm => svm::scores(training, tests, seed)?,
            Self::Lstm => network::scores(training, tests, seed).map_err(Error::training)?,
        })
    }
}
