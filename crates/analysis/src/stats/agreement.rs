//! How well the items of a scale hang together, and how well coders agree. Each row has a value in every column.

use itertools::Itertools;
use statrs::distribution::{ContinuousCDF, FisherSnedecor};
use statrs::statistics::Statistics;

use super::Untestable;
use super::t_test::is_rounding_noise;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Alpha {
    pub alpha: f64,
    /// Feldt's.
    pub ci95: (f64, f64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Kappa {
    /// Cohen's, unweighted, averaged over the pairs of coders. Two who both gave one and the same code have none.
    pub cohen_mean: f64,
    pub fleiss: f64,
    /// The share of pairs of codes that are the same.
    pub agreement: f64,
}

fn columns<T>(rows: &[Vec<T>]) -> Result<usize, Untestable> {
    rows.get(1).map(Vec::len).filter(|columns| *columns >= 2).ok_or(Untestable::TooSmall)
}

pub fn cronbach_alpha(rows: &[Vec<f64>]) -> Result<Alpha, Untestable> {
    let (count, df) = (columns(rows)?, rows.len() as f64 - 1.0);
    let of_items: f64 = (0..count).map(|column| rows.iter().map(|row| row[column]).variance()).sum();
    let of_totals = rows.iter().map(|row| row.iter().sum::<f64>()).variance();
    if is_rounding_noise(of_totals.sqrt(), rows.iter().flatten().copied()) {
        return Err(Untestable::ConstantTotal);
    }
    let alpha = count as f64 / (count as f64 - 1.0) * (1.0 - of_items / of_totals);
    let ratios = FisherSnedecor::new(df, df * (count as f64 - 1.0)).ok().filter(|_| alpha.is_finite());
    let ratios = ratios.ok_or(Untestable::Overflow)?;
    let end = |share: f64| 1.0 - (1.0 - alpha) * ratios.inverse_cdf(share);
    Ok(Alpha { alpha, ci95: (end(0.975), end(0.025)) })
}

/// A row for each thing that was coded, and a column for each coder.
pub fn kappa<Code: Ord>(rows: &[Vec<Code>]) -> Result<Kappa, Untestable> {
    let (coders, n) = (columns(rows)?, rows.len() as f64);
    let codes = rows.iter().flatten().sorted().dedup().collect_vec();
    if codes.len() < 2 {
        return Err(Untestable::Constant);
    }
    let mut shares = vec![vec![0.0; codes.len()]; coders];
    for (coder, code) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        shares[coder][codes.partition_point(|other| *other < code)] += 1.0 / n;
    }
    let beyond = |agreement: f64, chance: f64| (agreement - chance) / (1.0 - chance);
    let pairs = (0..coders).tuple_combinations().map(|(a, b)| {
        let agreement = rows.iter().filter(|row| row[a] == row[b]).count() as f64 / n;
        (agreement, super::linear::dot(&shares[a], &shares[b]))
    });
    let pairs = pairs.collect_vec();
    let cohens = pairs
        .iter()
        .filter(|(_, chance)| *chance < 1.0 - 1e-9)
        .map(|&(agreement, chance)| beyond(agreement, chance));
    let agreement = pairs.iter().map(|(agreement, _)| agreement).mean();
    let chance = (0..codes.len()).map(|code| shares.iter().map(|own| own[code]).mean().powi(2)).sum();
    Ok(Kappa { cohen_mean: cohens.mean(), fleiss: beyond(agreement, chance), agreement })
}
