use statrs::distribution::{ContinuousCDF, StudentsT};

use super::Untestable;
use super::summary::{Summary, ci95};

/// A two-tailed test of the first mean minus the second.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TTest {
    pub t: f64,
    pub df: f64,
    pub p: f64,
    pub difference: f64,
    pub ci95: (f64, f64),
    /// Paired: dz, the difference over the SD of the differences. Welch: d, the difference over the root
    /// of the mean of the groups' variances.
    pub effect_size: f64,
}

/// ```
/// let test = tablemate_analysis::stats::paired_t(&[(5.0, 4.0), (6.0, 4.0), (7.0, 4.0)]).unwrap();
/// assert_eq!((test.difference, test.df, test.effect_size), (2.0, 2.0, 2.0));
/// ```
pub fn paired_t(pairs: &[(f64, f64)]) -> Result<TTest, Untestable> {
    let differences: Vec<f64> = pairs.iter().map(|(first, second)| first - second).collect();
    let (n, mean, sd) = moments(&differences).ok_or(Untestable::TooFewPairs)?;
    if is_rounding_noise(sd, pairs.iter().flat_map(|&(first, second)| [first, second])) {
        return Err(Untestable::ConstantDifference);
    }
    test(mean, sd / n.sqrt(), n - 1.0, sd)
}

/// For independent groups, whose variances need not be equal.
pub fn welch_t(first: &[f64], second: &[f64]) -> Result<TTest, Untestable> {
    welch_contrast(&[first], &[second])
}

/// The mean of some independent groups' means minus that of others. Each group weighs the same, however large.
pub fn welch_contrast<G: AsRef<[f64]>>(first: &[G], second: &[G]) -> Result<TTest, Untestable> {
    if first.is_empty() || second.is_empty() {
        return Err(Untestable::GroupTooSmall);
    }
    let (mut difference, mut variance, mut df_divisor, mut sds) = (0.0, 0.0, 0.0, Vec::new());
    for (side, sign) in [(first, 1.0), (second, -1.0)] {
        let weight = sign / side.len() as f64;
        for group in side {
            let (n, mean, sd) = moments(group.as_ref()).ok_or(Untestable::GroupTooSmall)?;
            let share = (weight * sd).powi(2) / n;
            difference += weight * mean;
            variance += share;
            df_divisor += share.powi(2) / (n - 1.0);
            sds.push(sd);
        }
    }
    let values = first.iter().chain(second).flat_map(AsRef::as_ref).copied();
    if is_rounding_noise(sds.iter().copied().fold(0.0, f64::max), values) {
        return Err(Untestable::ConstantGroups);
    }
    let spread = (sds.iter().map(|sd| sd.powi(2)).sum::<f64>() / sds.len() as f64).sqrt();
    test(difference, variance.sqrt(), variance.powi(2) / df_divisor, spread)
}

fn moments(values: &[f64]) -> Option<(f64, f64, f64)> {
    let summary = Summary::of(values)?;
    Some((summary.n as f64, summary.mean, summary.sd?))
}

/// Means such as 13/3 are inexact, so equal differences can show an SD of 1e-16, and with it a huge t.
pub(super) fn is_rounding_noise(sd: f64, values: impl Iterator<Item = f64>) -> bool {
    sd <= 1e-12 * values.map(f64::abs).fold(0.0, f64::max)
}

pub(super) fn test(difference: f64, standard_error: f64, df: f64, spread: f64) -> Result<TTest, Untestable> {
    let t = difference / standard_error;
    if !(t.is_finite() && standard_error.is_finite()) {
        return Err(Untestable::Overflow);
    }
    let distribution = StudentsT::new(0.0, 1.0, df).map_err(|_| Untestable::Overflow)?;
    let (p, ci95) = (2.0 * distribution.sf(t.abs()), ci95(difference, standard_error, &distribution));
    Ok(TTest { t, df, p, difference, ci95, effect_size: difference / spread })
}
