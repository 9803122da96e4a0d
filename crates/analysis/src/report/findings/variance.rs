//! The analysis of variance that a study's design calls for, and its variants.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_store::SessionNumber;
use tablemate_study::{FactorOutline, Levels, Outline};

use super::{Circumstances, Group};
use crate::session::Condition;
use crate::stats::{FTest, Observation, Subject, Sums, Untestable, adjusted_f, anova};

/// One measure's scores, one for each session and condition.
pub struct Scores<'a> {
    /// Those whose levels the scores were taken at.
    factors: Vec<&'a FactorOutline>,
    all: Vec<Score<'a>>,
}

pub struct Score<'a> {
    pub session: SessionNumber,
    pub condition: &'a Condition,
    pub value: f64,
    /// In a group, only what its members share.
    shared: Vec<&'a Circumstances>,
}

pub struct Analysis {
    /// The sessions with every score, and those without.
    pub n: usize,
    pub dropped: usize,
    pub effects: Vec<(String, Result<FTest, Untestable>)>,
    pub is_repeated: bool,
    pub has_groups: bool,
}

impl<'a> Score<'a> {
    pub fn position(&self) -> Option<u32> {
        self.shared[0].position
    }

    pub fn value_of(&self, split: &str) -> Option<&'a str> {
        self.shared.iter().map(|own| own.value_of(split)).all_equal_value().ok()?
    }

    fn level_of(&self, factor: &FactorOutline) -> Option<usize> {
        level_of(&self.condition.levels, factor)
    }
}

fn level_of(levels: &Levels, factor: &FactorOutline) -> Option<usize> {
    factor.levels.iter().position(|level| Some(level) == levels.get(&factor.name))
}

impl<'a> Scores<'a> {
    pub fn new(groups: &'a BTreeMap<Condition, Group>, outline: &'a Outline) -> Self {
        let is_varied = |factor: &&FactorOutline| {
            groups.keys().filter_map(|it| level_of(&it.levels, factor)).unique().count() > 1
        };
        let mut all = Vec::new();
        for (condition, group) in groups {
            let mut shared =
                group.circumstances.iter().map(|((session, _), own)| (*session, &**own)).into_group_map();
            let score = |(session, value)| {
                Some(Score { session, condition, value, shared: shared.remove(&session)? })
            };
            all.extend(group.by_session().into_iter().filter_map(score));
        }
        all.sort_by_key(|score| score.session);
        Self { factors: outline.factors.iter().filter(is_varied).collect(), all }
    }

    pub fn all(&self) -> &[Score<'a>] {
        &self.all
    }

    fn by_session(&self) -> impl Iterator<Item = &[Score<'a>]> {
        self.all.chunk_by(|a, b| a.session == b.session)
    }

    /// Nothing if the scores were all taken in one condition.
    pub fn analysis(&self) -> Option<Analysis> {
        (!self.factors.is_empty()).then(|| self.analyse(self.by_session(), |factor| factor.within, None))
    }

    /// Each session's first condition alone, which no other can have borne on, with every factor between subjects.
    pub fn first_rounds(&self) -> Option<Analysis> {
        let firsts = self.all.iter().filter(|score| score.position() == Some(1)).map(std::slice::from_ref);
        self.is_repeated().then(|| self.analyse(firsts, |_| false, None))
    }

    /// With the split as one more factor between subjects. Nothing if it changes within a session.
    pub fn split_by(&self, split: &str) -> Option<Analysis> {
        let is_lasting =
            self.by_session().all(|own| own.iter().map(|score| score.value_of(split)).all_equal());
        is_lasting.then(|| self.analyse(self.by_session(), |factor| factor.within, Some(split)))
    }

    /// The place in the order, allowing for the session and the condition.
    pub fn order_effect(&self) -> Option<Result<FTest, Untestable>> {
        let conditions = self.all.iter().map(|score| score.condition).sorted().dedup().collect_vec();
        let observation = |score: &Score| {
            let levels = vec![
                conditions.partition_point(|other| *other < score.condition),
                score.position()? as usize,
            ];
            Some(Observation { subject: score.session.0 as usize, levels, value: score.value })
        };
        self.is_repeated().then(|| adjusted_f(&self.all.iter().filter_map(observation).collect_vec(), 1))
    }

    /// Those that tell scores of one condition apart, each with its values.
    pub fn splits(&self) -> Vec<(&'a str, Vec<&'a str>)> {
        let names =
            self.all.iter().flat_map(|score| &score.shared[0].splits).map(|(name, _)| name.as_str()).unique();
        let varies = |split: &&str| {
            let pairs = self.all.iter().filter_map(|score| Some((score.condition, score.value_of(split)?)));
            pairs.sorted().dedup().tuple_windows().any(|(first, second)| first.0 == second.0)
        };
        let values =
            |split| self.all.iter().filter_map(|score| score.value_of(split)).sorted().dedup().collect();
        names.filter(varies).map(|split| (split, values(split))).collect()
    }

    fn is_repeated(&self) -> bool {
        self.factors.iter().any(|factor| factor.within)
    }

    fn analyse<'s>(
        &'s self,
        sessions: impl Iterator<Item = &'s [Score<'a>]>,
        is_within: impl Fn(&FactorOutline) -> bool,
        split: Option<&str>,
    ) -> Analysis {
        let (within, between): (Vec<&FactorOutline>, Vec<_>) =
            self.factors.iter().partition(|factor| is_within(factor));
        let met = |factor: &&FactorOutline| {
            self.all.iter().filter_map(|score| score.level_of(factor)).sorted().dedup().collect_vec()
        };
        let levels = within.iter().map(met).collect_vec();
        let crossings = levels.iter().cloned().multi_cartesian_product().collect_vec();
        let values = split
            .iter()
            .flat_map(|split| self.all.iter().filter_map(|score| score.value_of(split)))
            .sorted()
            .dedup()
            .collect_vec();
        let subject = |own: &[Score]| {
            let at = |crossing: &Vec<usize>| {
                let is_there = |score: &&Score| {
                    within.iter().zip(crossing).all(|(factor, level)| score.level_of(factor) == Some(*level))
                };
                Some(own.iter().find(is_there)?.value)
            };
            let of_split =
                split.map(|split| values.iter().position(|value| Some(*value) == own[0].value_of(split)));
            let group = between
                .iter()
                .map(|factor| own[0].level_of(factor))
                .chain(of_split)
                .collect::<Option<_>>()?;
            Some(Subject { group, scores: crossings.iter().map(at).collect::<Option<_>>()? })
        };
        let all = sessions.map(subject).collect_vec();
        let (count, subjects) = (all.len(), all.into_iter().flatten().collect_vec());
        let [within, mut between] =
            [within, between].map(|factors| factors.iter().map(|factor| factor.name.as_str()).collect_vec());
        between.extend(split);
        let mut effects =
            anova(&subjects, between.len(), &levels.iter().map(Vec::len).collect_vec(), Sums::TypeTwo);
        effects.retain(|effect| split.is_none() || effect.between.contains(&(between.len() - 1)));
        Analysis {
            n: subjects.len(),
            dropped: count - subjects.len(),
            effects: effects.iter().map(|effect| (effect.name(&between, &within), effect.test)).collect(),
            is_repeated: !within.is_empty(),
            has_groups: !between.is_empty(),
        }
    }
}
