//! Cross-validation in which no group is split, and only the training part is balanced.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::Error;
use crate::examples::{Balanced, Example};
use crate::models::Model;

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// Fewer if there are fewer groups.
    pub folds: usize,
    pub seed: u64,
}

/// Each is a mean over folds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    pub accuracy: f64,
    pub auc: f64,
}

#[derive(Debug, PartialEq)]
pub struct Validated {
    /// The share of examples whose answer is yes.
    pub base_rate: f64,
    /// Those that had both answers, in the part held out and in the rest.
    pub folds: usize,
    /// For each model that was asked for.
    pub scores: Vec<Score>,
}

impl Plan {
    /// The groups that each fold holds out. `what` they are is for the error.
    pub(crate) fn deal(
        &self,
        groups: impl Iterator<Item = usize>,
        what: &'static str,
    ) -> Result<Vec<Vec<usize>>, Error> {
        let mut groups = groups.sorted().dedup().collect_vec();
        groups.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed));
        let folds =
            Some(self.folds.min(groups.len())).filter(|folds| *folds > 1).ok_or(Error::TooFewGroups(what))?;
        Ok((0..folds)
            .map(|fold| groups.iter().copied().skip(fold).step_by(folds).sorted().collect())
            .collect())
    }
}

pub fn cross_validate(
    examples: &[Example],
    answers: &[bool],
    models: &[Model],
    plan: Plan,
) -> Result<Validated, Error> {
    let fold = |held_out: &Vec<usize>| {
        let labelled = examples.iter().zip(answers.iter().copied());
        let (tests, rest): (Vec<_>, Vec<_>) =
            labelled.partition(|(it, _)| held_out.binary_search(&it.group).is_ok());
        let (tests, truths): (Vec<_>, Vec<_>) = tests.into_iter().unzip();
        let training = Balanced::of(&rest, &mut ChaCha8Rng::seed_from_u64(plan.seed))
            .filter(|_| !truths.iter().all_equal())?;
        let scored = |model: &Model| Ok(score(&model.scores(&training, &tests, plan.seed)?, &truths));
        Some(models.par_iter().map(scored).collect::<Result<Vec<_>, Error>>())
    };
    let dealt = plan.deal(examples.iter().map(|it| it.group), "sessions or groups")?;
    let folds: Vec<Vec<Score>> = dealt.par_iter().filter_map(fold).collect::<Result<_, _>>()?;
    if folds.is_empty() {
        return Err(Error::OneClass);
    }
    let mean = |model: usize, of: fn(&Score) -> f64| {
        folds.iter().map(|fold| of(&fold[model])).sum::<f64>() / folds.len() as f64
    };
    Ok(Validated {
        base_rate: answers.iter().filter(|answer| **answer).count() as f64 / answers.len() as f64,
        folds: folds.len(),
        scores: (0..models.len())
            .map(|it| Score { accuracy: mean(it, |it| it.accuracy), auc: mean(it, |it| it.auc) })
            .collect(),
    })
}

/// The AUC is the chance that a yes scores above a no, with a tie as half.
fn score(scores: &[f64], truths: &[bool]) -> Score {
    let scored = || scores.iter().copied().zip(truths.iter().copied());
    let [noes, yeses] = [false, true].map(|answer| {
        scored().filter(|it| it.1 == answer).map(|it| it.0).sorted_by(f64::total_cmp).collect_vec()
    });
    let halves: usize = yeses
        .iter()
        .map(|yes| noes.partition_point(|no| no < yes) + noes.partition_point(|no| no <= yes))
        .sum();
    Score {
        accuracy: scored().filter(|(score, truth)| (*score > 0.0) == *truth).count() as f64
            / scores.len() as f64,
        auc: halves as f64 / (2 * noes.len() * yeses.len()) as f64,
    }
}
