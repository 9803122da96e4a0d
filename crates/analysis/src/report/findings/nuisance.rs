//! What the rotations and the order did to ratings, beside the conditions.

use itertools::Itertools;
use tablemate_study::Outline;

use super::ratings::Rating;
use super::{Aspect, Perception};
use crate::stats::{Observation, Summary, TTest, Untestable, adjusted_effect};

/// Of one option of a rotation, or one place in the order.
pub struct OptionRatings {
    pub name: String,
    /// For each scale.
    pub summaries: Vec<Option<Summary>>,
    pub effects: Vec<Result<TTest, Untestable>>,
}

impl Perception {
    /// Leaves out what never differed among the ratings.
    pub fn by_nuisance<'a>(
        &self,
        outline: &'a Outline,
        scales: &[&str],
    ) -> Vec<(Aspect<'a>, Vec<OptionRatings>)> {
        let nuisances = outline.rotations.iter().map(Aspect::Rotation).chain([Aspect::Visit]);
        let values = |aspect: Aspect| {
            self.ratings.iter().filter_map(|rating| aspect.rated(rating)).sorted().dedup().collect_vec()
        };
        let nuisances = nuisances.filter(|aspect| values(*aspect).len() > 1).collect_vec();
        let observations = scales.iter().map(|scale| {
            let rated = self.by_participant(scale).into_values().enumerate();
            let rated = rated.flat_map(|(subject, own)| own.into_iter().map(move |rating| (subject, rating)));
            averaged(rated.filter_map(|(subject, rating)| observation(subject, rating, &nuisances)))
        });
        let observations = observations.collect_vec();
        let of = |factor: usize, name: String| OptionRatings {
            summaries: observations
                .iter()
                .map(|all| {
                    let own = all.iter().filter(|one| one.levels[factor] == name);
                    Summary::of(&own.map(|one| one.value).collect_vec())
                })
                .collect(),
            effects: observations.iter().map(|all| adjusted_effect(all, factor, &name)).collect(),
            name,
        };
        let options = |(factor, aspect): (usize, &Aspect<'a>)| {
            (*aspect, values(*aspect).into_iter().map(|(_, name)| of(factor, name)).collect())
        };
        nuisances.iter().enumerate().map(options).collect()
    }
}

/// The members of a group are one subject, with one figure for each thing that they rated.
fn averaged(observations: impl Iterator<Item = Observation<String>>) -> Vec<Observation<String>> {
    let alike = observations.map(|one| ((one.subject, one.levels), one.value)).into_group_map();
    let sorted = alike.into_iter().sorted_by(|(a, _), (b, _)| a.cmp(b));
    sorted
        .filter_map(|((subject, levels), values)| {
            Some(Observation { subject, levels, value: Summary::of(&values)?.mean })
        })
        .collect()
}

/// Its factors are the nuisances, and then the condition.
fn observation(subject: usize, rating: &Rating, nuisances: &[Aspect]) -> Option<Observation<String>> {
    let levels = nuisances.iter().map(|aspect| aspect.rated(rating).map(|(_, name)| name));
    let levels = levels.chain([rating.condition.clone()]).collect::<Option<_>>()?;
    Some(Observation { subject, levels, value: rating.score })
}
