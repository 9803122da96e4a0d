//! How often a design finds an effect, by drawing its scores many times and testing them as the report does.

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;
use rayon::prelude::*;

use super::{Subject, Sums, anova};

/// A design, with normal scores of SD 1 that are `effect` higher at the last level of one factor.
#[derive(Debug, Clone)]
pub struct Planned {
    /// The number of levels of each factor.
    pub between: Vec<usize>,
    pub within: Vec<usize>,
    /// An index into `between` followed by `within`.
    pub factor: usize,
    pub effect: f64,
    /// Between one person's scores in any two conditions.
    pub correlation: f64,
    pub alpha: f64,
    pub runs: u32,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Power {
    pub participants: usize,
    /// The share of runs in which the factor's main effect was significant.
    pub power: f64,
}

impl Planned {
    pub const MOST_PARTICIPANTS: usize = 10_000;

    /// The participants are dealt to the groups in turn.
    pub fn power(&self, participants: usize) -> Power {
        let found = (0..self.runs).into_par_iter().filter(|&run| self.finds_it(participants, run)).count();
        Power { participants, power: found as f64 / f64::from(self.runs) }
    }

    /// The fewest participants, in whole multiples of `block`, that reach this power. Nothing if it takes too many.
    pub fn sample_size(&self, wanted: f64, block: usize) -> Option<Power> {
        let most = (Self::MOST_PARTICIPANTS / block).max(1);
        let (mut too_few, mut enough) = (0, self.power(block));
        while enough.power < wanted {
            too_few = Some(enough.participants / block).filter(|blocks| *blocks < most)?;
            enough = self.power(block * most.min(2 * too_few));
        }
        while enough.participants / block - too_few > 1 {
            let middle = self.power(block * too_few.midpoint(enough.participants / block));
            if middle.power < wanted { too_few = middle.participants / block } else { enough = middle }
        }
        Some(enough)
    }

    /// A run draws the same people whatever their number, so that power rises steadily with it.
    fn finds_it(&self, participants: usize, run: u32) -> bool {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(run.into());
        let crossings = |factors: &[usize]| {
            factors.iter().map(|&levels| 0..levels).multi_cartesian_product().collect_vec()
        };
        let (groups, conditions) = (crossings(&self.between), crossings(&self.within));
        let raised = [&self.between[..], &self.within].concat()[self.factor] - 1;
        let subject = |group: &Vec<usize>| {
            let own = self.correlation.sqrt() * rng.sample::<f64, _>(StandardNormal);
            let score = |condition: &Vec<usize>| {
                let is_raised = group.iter().chain(condition).nth(self.factor) == Some(&raised);
                own + (1.0 - self.correlation).sqrt() * rng.sample::<f64, _>(StandardNormal)
                    + self.effect * f64::from(is_raised)
            };
            Subject { group: group.clone(), scores: conditions.iter().map(score).collect() }
        };
        let subjects = groups.iter().cycle().take(participants).map(subject).collect_vec();
        anova(&subjects, self.between.len(), &self.within, Sums::TypeTwo).iter().any(|effect| {
            let factors = effect
                .between
                .iter()
                .copied()
                .chain(effect.within.iter().map(|factor| factor + self.between.len()));
            factors.eq([self.factor]) && effect.test.is_ok_and(|test| test.p_corrected < self.alpha)
        })
    }
}
