//! A support vector machine with a radial kernel.

use itertools::Itertools;
use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::svm::Kernels;
use smartcore::svm::svc::{SVC, SVCParameters};

use crate::Error;
use crate::examples::{Balanced, Example};

/// Its time grows with the square of their number.
const MOST_EXAMPLES: usize = 1000;

pub fn scores(training: &Balanced, tests: &[&Example], seed: u64) -> Result<Vec<f64>, Error> {
    let matrix = |examples: &[&Example]| {
        let rows = examples.iter().map(|it| training.scaler.scale(it.averages.iter().copied()).collect_vec());
        DenseMatrix::from_2d_vec(&rows.collect()).map_err(Error::training)
    };
    let kept = training
        .examples
        .iter()
        .zip(&training.answers)
        .step_by(training.answers.len().div_ceil(MOST_EXAMPLES));
    let (examples, answers): (Vec<_>, Vec<i32>) =
        kept.map(|(example, &answer)| (example, if answer { 1 } else { -1 })).unzip();
    // The library cuts rows short where there are fewer of them than inputs. Copies at a share of the cost are the same problem.
    let copies = examples[0].averages.len().div_ceil(examples.len());
    let (examples, answers) = (examples.repeat(copies), answers.repeat(copies));
    let kernel = Kernels::rbf().with_gamma(1.0 / examples[0].averages.len() as f64);
    let parameters =
        SVCParameters::default().with_c(1.0 / copies as f64).with_kernel(kernel).with_seed(Some(seed));
    let (rows, tests) = (matrix(&examples)?, matrix(tests)?);
    SVC::fit(&rows, &answers, &parameters)
        .and_then(|model| model.decision_function(&tests))
        .map_err(Error::training)
}
