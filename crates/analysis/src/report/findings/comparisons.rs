//! Which pairs of conditions are tested, and how.

use itertools::Itertools;

use super::Group;
use crate::session::Condition;
use crate::stats::{RankTest, TTest, Untestable, holm, paired_t, rank_sum, signed_rank, welch_t};

#[derive(Clone, Copy, PartialEq)]
pub enum Design {
    Paired,
    Welch,
}

pub struct Comparison<'a> {
    pub first: &'a Condition,
    pub second: &'a Condition,
    pub design: Design,
    /// The sessions behind the test, from both conditions together.
    pub n: usize,
    /// The test and its Holm-adjusted p.
    pub result: Result<(TTest, f64), Untestable>,
    /// Wilcoxon's test of the same, likewise.
    pub by_ranks: Result<(RankTest, f64), Untestable>,
}

/// The tests of one scale, which are one family for Holm's adjustment.
pub fn compare<'a>(groups: &[(&'a Condition, &Group)]) -> Vec<Comparison<'a>> {
    let pairs = groups.iter().copied().tuple_combinations();
    let mut comparisons = pairs.filter_map(|(first, second)| compare_pair(first, second)).collect_vec();
    adjust(comparisons.iter_mut().filter_map(|pair| Some(&mut pair.result.as_mut().ok()?.1)).collect());
    adjust(comparisons.iter_mut().filter_map(|pair| Some(&mut pair.by_ranks.as_mut().ok()?.1)).collect());
    comparisons
}

/// Replaces each p with its Holm-adjusted one.
pub(super) fn adjust(family: Vec<&mut f64>) {
    let adjusted = holm(&family.iter().map(|p| **p).collect_vec());
    family.into_iter().zip(adjusted).for_each(|(p, adjusted)| *p = adjusted);
}

/// Nothing for conditions that differ both within and between subjects, where no one factor is at work.
fn compare_pair<'a>(
    (first, first_group): (&'a Condition, &Group),
    (second, second_group): (&'a Condition, &Group),
) -> Option<Comparison<'a>> {
    let seconds = second_group.by_session();
    let both = |(session, score)| Some((score, *seconds.get(&session)?));
    let pairs = first_group.by_session().into_iter().filter_map(both).collect_vec();
    let (design, n, result, by_ranks) = if !pairs.is_empty() || first_group.between == second_group.between {
        (Design::Paired, pairs.len(), paired_t(&pairs), signed_rank(&pairs))
    } else if within(first, first_group).eq(within(second, second_group)) {
        let (first, second) = (first_group.session_values(), second_group.session_values());
        (Design::Welch, first.len() + second.len(), welch_t(&first, &second), rank_sum(&first, &second))
    } else {
        return None;
    };
    Some(Comparison {
        first,
        second,
        design,
        n,
        result: result.map(|test| (test, test.p)),
        by_ranks: by_ranks.map(|test| (test, test.p)),
    })
}

fn within<'a>(condition: &'a Condition, group: &Group) -> impl Iterator<Item = (&'a String, &'a String)> {
    condition.levels.iter().filter(|(factor, _)| !group.between.contains_key(*factor))
}
