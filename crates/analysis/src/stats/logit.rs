//! McFadden's conditional logit: how each trait of an option changes the odds that it is the one chosen.

use nalgebra::{DMatrix, DVector};
use statrs::distribution::{ContinuousCDF, Normal};

use super::Untestable;

const MOST_STEPS: usize = 50;
const CLOSE_ENOUGH: f64 = 1e-10;
/// Of the information that a trait had at the start. With less left, its estimate is running off to infinity.
const EXHAUSTED: f64 = 1e-9;

#[derive(Debug, Clone)]
pub struct Alternative {
    pub traits: Vec<f64>,
    /// Exactly one of a set is.
    pub is_chosen: bool,
}

/// With Wald's test and interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Coefficient {
    /// The logarithm of the odds ratio.
    pub estimate: f64,
    pub standard_error: f64,
    pub z: f64,
    pub p: f64,
    /// Of the odds ratio.
    pub ci95: (f64, f64),
}

/// A coefficient for each trait, from independent choices.
pub fn conditional_logit(sets: &[Vec<Alternative>]) -> Result<Vec<Coefficient>, Untestable> {
    let count = sets.iter().flatten().next().ok_or(Untestable::TooFewComplete)?.traits.len();
    let mut estimates = DVector::zeros(count);
    let at_start = slope_and_information(sets, &estimates).1.diagonal();
    for number in 0..MOST_STEPS {
        let (slope, information) = slope_and_information(sets, &estimates);
        let has_some = |root: &nalgebra::Cholesky<f64, nalgebra::Dyn>| {
            root.l_dirty()
                .diagonal()
                .iter()
                .zip(&at_start)
                .all(|(left, whole)| left.powi(2) > EXHAUSTED * whole)
        };
        let root = information.cholesky().filter(has_some);
        let root = root.ok_or(if number == 0 { Untestable::Confounded } else { Untestable::Separated })?;
        let step = root.solve(&slope);
        estimates += &step;
        if step
            .iter()
            .zip(&at_start)
            .all(|(step, scale)| step.abs() * scale.sqrt() < CLOSE_ENOUGH * sets.len() as f64)
        {
            let variances = root.inverse().diagonal();
            return Ok(estimates
                .iter()
                .zip(&variances)
                .map(|(&estimate, variance)| wald(estimate, variance.sqrt()))
                .collect());
        }
    }
    Err(Untestable::Separated)
}

fn slope_and_information(
    sets: &[Vec<Alternative>],
    estimates: &DVector<f64>,
) -> (DVector<f64>, DMatrix<f64>) {
    let count = estimates.len();
    let (mut slope, mut information) = (DVector::zeros(count), DMatrix::zeros(count, count));
    for set in sets {
        let traits = DMatrix::from_fn(count, set.len(), |row, option| set[option].traits[row]);
        let utilities = traits.tr_mul(estimates);
        let odds = utilities.add_scalar(-utilities.max()).map(f64::exp);
        let chances = &odds / odds.sum();
        let expected = &traits * &chances;
        for (index, option) in set.iter().enumerate() {
            let apart = traits.column(index) - &expected;
            information += &apart * apart.transpose() * chances[index];
            slope += apart * f64::from(option.is_chosen);
        }
    }
    (slope, information)
}

fn wald(estimate: f64, standard_error: f64) -> Coefficient {
    let (normal, z) = (Normal::standard(), estimate / standard_error);
    let margin = normal.inverse_cdf(0.975) * standard_error;
    let ci95 = ((estimate - margin).exp(), (estimate + margin).exp());
    Coefficient { estimate, standard_error, z, p: 2.0 * normal.sf(z.abs()), ci95 }
}
