use itertools::Itertools;

use super::linear::{Basis, dot};
use super::t_test::{TTest, is_rounding_noise, test};
use super::{FTest, Untestable};

/// One of a subject's repeated measures.
#[derive(Debug, Clone)]
pub struct Observation<Level> {
    pub subject: usize,
    /// One for each factor.
    pub levels: Vec<Level>,
    pub value: f64,
}

/// How far a level lies from the mean of its factor's levels, by least squares with a term for each subject and
/// for each level of every factor. Its effect size is over the residuals' SD.
pub fn adjusted_effect<Level: Ord>(
    observations: &[Observation<Level>],
    factor: usize,
    level: &Level,
) -> Result<TTest, Untestable> {
    let levels_of = |factor: usize| observations.iter().map(move |one| &one.levels[factor]).sorted().dedup();
    let reference = levels_of(factor).find(|other| *other != level).ok_or(Untestable::Confounded)?;
    // The tested factor is coded so that its effects sum to 0.
    let column = |of: usize, own: &Level| {
        within_subjects(observations, |one| {
            f64::from(one.levels[of] == *own) - f64::from(of == factor && one.levels[of] == *reference)
        })
    };
    let mut basis = Basis::default();
    for of in 0..observations[0].levels.len() {
        levels_of(of)
            .filter(|other| (of, *other) != (factor, level))
            .for_each(|other| _ = basis.add(column(of, other)));
    }
    let own = basis.add(column(factor, level)).ok_or(Untestable::Confounded)?;
    let (values, length) = (within_subjects(observations, |one| one.value), dot(own, own).sqrt());
    let effect = dot(own, &values) / length.powi(2);
    let (error, df) = error(observations, &basis)?;
    let sd = (error / df).sqrt();
    test(effect, sd / length, df, sd)
}

/// Whether the levels of one factor differ at all, by the same model. It assumes equal, independent errors.
pub fn adjusted_f<Level: Ord>(
    observations: &[Observation<Level>],
    factor: usize,
) -> Result<FTest, Untestable> {
    let factors = observations.first().ok_or(Untestable::TooFewPairs)?.levels.len();
    let (mut basis, mut before) = (Basis::default(), 0);
    for of in (0..factors).filter(|&of| of != factor).chain([factor]) {
        before = basis.rank();
        for level in observations.iter().map(|one| &one.levels[of]).sorted().dedup() {
            basis.add(within_subjects(observations, |one| f64::from(one.levels[of] == *level)));
        }
    }
    let explained = basis.explained(before, &within_subjects(observations, |one| one.value));
    let df = Some((basis.rank() - before) as f64).filter(|df| *df > 0.0).ok_or(Untestable::Confounded)?;
    FTest::of((explained, df), error(observations, &basis)?, None)
}

/// Its sum of squares and its degrees of freedom.
fn error<Level>(observations: &[Observation<Level>], basis: &Basis) -> Result<(f64, f64), Untestable> {
    let errors = basis.residuals(within_subjects(observations, |one| one.value));
    let terms = observations.iter().map(|one| one.subject).unique().count() + basis.rank();
    let (squares, df) = (dot(&errors, &errors), observations.len().saturating_sub(terms) as f64);
    if df == 0.0 || is_rounding_noise((squares / df).sqrt(), observations.iter().map(|one| one.value)) {
        return Err(Untestable::NoError);
    }
    Ok((squares, df))
}

/// Taking off each subject's mean does what a column for each subject would, in linear time.
fn within_subjects<Level>(
    observations: &[Observation<Level>],
    value: impl Fn(&Observation<Level>) -> f64,
) -> Vec<f64> {
    let totals = observations.iter().into_grouping_map_by(|one| one.subject);
    let totals = totals.fold((0.0, 0.0), |(sum, count), _, one| (sum + value(one), count + 1.0));
    observations.iter().map(|one| value(one) - totals[&one.subject].0 / totals[&one.subject].1).collect()
}
