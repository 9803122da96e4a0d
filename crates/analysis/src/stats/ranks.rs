//! Wilcoxon's tests. They are exact for the samples for which scipy's are.

use itertools::Itertools;
use statrs::distribution::{ContinuousCDF, Normal};

use super::Untestable;

const MOST_EXACT_PAIRS: usize = 50;
const MOST_EXACT_TIED_PAIRS: usize = 13;
const LARGEST_EXACT_SMALL_GROUP: usize = 8;
/// Beyond this, the counts of an exact test would outgrow 128 bits.
const LARGEST_EXACT_LARGE_GROUP: usize = 50_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RankTest {
    /// For pairs W, the smaller sum of ranks. For groups, the first one's U.
    pub statistic: f64,
    /// Two-tailed.
    pub p: f64,
    /// From -1 to 1, and above 0 if the first tends to be higher.
    pub rank_biserial: f64,
    pub is_exact: bool,
}

/// Gives each value twice its mean rank, which is whole, and the sum of t³ - t over the ties.
/// Values that are within `noise` of each other are tied.
fn double_ranks(values: &[f64], noise: f64) -> (Vec<usize>, f64) {
    let order = (0..values.len()).sorted_by(|&a, &b| values[a].total_cmp(&values[b])).collect_vec();
    let (mut ranks, mut ties, mut below) = (vec![0; values.len()], 0.0, 0);
    for tied in order.chunk_by(|&a, &b| values[b] - values[a] <= noise) {
        tied.iter().for_each(|&index| ranks[index] = 2 * below + tied.len() + 1);
        (below, ties) = (below + tied.len(), ties + (tied.len() as f64).powi(3) - tied.len() as f64);
    }
    (ranks, ties)
}

/// Means such as 13/3 are inexact, so equal differences can come out unequal.
fn noise_of(values: impl Iterator<Item = f64>) -> f64 {
    1e-12 * values.map(f64::abs).fold(0.0, f64::max)
}

fn two_tailed(z: f64) -> f64 {
    (2.0 * Normal::standard().sf(z)).min(1.0)
}

/// Pairs without a difference are left out.
pub fn signed_rank(pairs: &[(f64, f64)]) -> Result<RankTest, Untestable> {
    let noise = noise_of(pairs.iter().flat_map(|&(first, second)| [first, second]));
    let differences =
        pairs.iter().map(|(first, second)| first - second).filter(|it| it.abs() > noise).collect_vec();
    if pairs.len() < 2 {
        return Err(Untestable::TooFewPairs);
    } else if differences.is_empty() {
        return Err(Untestable::NoDifference);
    }
    let (ranks, ties) = double_ranks(&differences.iter().map(|it| it.abs()).collect_vec(), noise);
    let total: usize = ranks.iter().sum();
    let above: usize =
        ranks.iter().zip(&differences).filter(|(_, it)| **it > 0.0).map(|(rank, _)| rank).sum();
    let (smaller, n) = (above.min(total - above), differences.len() as f64);
    let is_tied = ties > 0.0 || differences.len() < pairs.len();
    let is_exact = pairs.len() <= if is_tied { MOST_EXACT_TIED_PAIRS } else { MOST_EXACT_PAIRS };
    let p = if is_exact {
        // The chance of each sum, were each rank's sign tossed.
        let mut chances = vec![0.0; total + 1];
        chances[0] = 0.5_f64.powf(n);
        ranks
            .iter()
            .for_each(|&rank| (rank..=total).rev().for_each(|sum| chances[sum] += chances[sum - rank]));
        (2.0 * chances[..=smaller].iter().sum::<f64>()).min(1.0)
    } else {
        let variance = (n * (n + 1.0) * (2.0 * n + 1.0) - ties / 2.0) / 24.0;
        two_tailed((total as f64 / 4.0 - smaller as f64 / 2.0) / variance.sqrt())
    };
    Ok(RankTest {
        statistic: smaller as f64 / 2.0,
        p,
        rank_biserial: 2.0 * above as f64 / total as f64 - 1.0,
        is_exact,
    })
}

/// Also known as the Mann-Whitney test. Its normal approximation has the continuity correction.
pub fn rank_sum(first: &[f64], second: &[f64]) -> Result<RankTest, Untestable> {
    let (small, large) = (first.len().min(second.len()), first.len().max(second.len()));
    if small < 2 {
        return Err(Untestable::GroupTooSmall);
    }
    let all = [first, second].concat();
    let (ranks, ties) = double_ranks(&all, noise_of(all.iter().copied()));
    let (n, pairs) = (all.len() as f64, (small * large) as f64);
    let u = (ranks[..first.len()].iter().sum::<usize>() - first.len() * (first.len() + 1)) as f64 / 2.0;
    if ranks.iter().all_equal() {
        return Err(Untestable::Constant);
    }
    let is_exact = ties == 0.0 && small <= LARGEST_EXACT_SMALL_GROUP && large <= LARGEST_EXACT_LARGE_GROUP;
    let p = if is_exact {
        let ways = ways_by_u(small, large);
        (2.0 * ways[..=u.min(pairs - u) as usize].iter().sum::<i128>() as f64
            / ways.iter().sum::<i128>() as f64)
            .min(1.0)
    } else {
        let variance = pairs / 12.0 * (n + 1.0 - ties / (n * (n - 1.0)));
        two_tailed(((u - pairs / 2.0).abs() - 0.5) / variance.sqrt())
    };
    Ok(RankTest { statistic: u, p, rank_biserial: 2.0 * u / pairs - 1.0, is_exact })
}

/// The coefficients of the Gaussian binomial, which count the orders of two groups that give each U.
fn ways_by_u(small: usize, large: usize) -> Vec<i128> {
    let mut ways = vec![0; small * large + 1];
    ways[0] = 1;
    for step in 1..=small {
        (large + step..ways.len()).rev().for_each(|u| ways[u] -= ways[u - large - step]);
        (step..ways.len()).for_each(|u| ways[u] += ways[u - step]);
    }
    ways
}
