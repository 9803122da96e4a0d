//! A choice's conditional logit, which weighs everything that told its options apart at once.

use itertools::Itertools;
use tablemate_study::Outline;

use super::{Aspect, Choice};
use crate::session::Offered;
use crate::stats::{Alternative, Coefficient, Untestable, conditional_logit};

pub struct Odds {
    pub n: usize,
    /// Each such as `warmth: warm against cold`.
    pub terms: Result<Vec<(String, Coefficient)>, Untestable>,
}

struct Term<'a> {
    aspect: Aspect<'a>,
    value: String,
    reference: String,
    /// It then counts only for those in this group.
    group: Option<&'a str>,
}

impl Choice {
    /// The factors' effects, adjusted for the rotations and the order of visits. Nothing for people in groups.
    pub fn odds(&self, outline: &Outline) -> Option<Odds> {
        self.fit(outline, None)
    }

    /// How much stronger each factor's effect is in each group than in the first.
    pub fn odds_by(&self, split: &str, outline: &Outline) -> Option<Odds> {
        self.fit(outline, Some(split))
    }

    fn terms_of<'a>(&self, aspect: Aspect<'a>, outline: &Outline) -> Vec<Term<'a>> {
        let values = |set: &[Offered]| {
            set.iter().filter_map(|offered| aspect.offered(offered, outline)).sorted().dedup().collect_vec()
        };
        let differing = self.made.iter().map(|made| values(&made.options)).filter(|values| values.len() > 1);
        let values = differing.flatten().sorted().dedup().map(|(_, value)| value).collect_vec();
        let Some((reference, others)) = values.split_last() else { return Vec::new() };
        others
            .iter()
            .map(|value| Term { aspect, value: value.clone(), reference: reference.clone(), group: None })
            .collect()
    }

    fn fit(&self, outline: &Outline, split: Option<&str>) -> Option<Odds> {
        let of_factors =
            || outline.factors.iter().flat_map(|factor| self.terms_of(Aspect::Factor(factor), outline));
        let groups = split.map(|split| self.groups(split, outline)).unwrap_or_default();
        let crossed = groups
            .iter()
            .skip(1)
            .flat_map(|group| of_factors().map(move |term| Term { group: Some(group), ..term }));
        let mut terms = of_factors().chain(crossed).collect_vec();
        let shown = if split.is_some() { of_factors().count()..terms.len() } else { 0..terms.len() };
        let nuisances = outline
            .rotations
            .iter()
            .map(Aspect::Rotation)
            .chain(self.follows_visits().then_some(Aspect::Visit));
        terms.extend(nuisances.flat_map(|aspect| self.terms_of(aspect, outline)));
        let made = self.made.iter().filter(|made| split.is_none_or(|split| made.group(split).is_some()));
        let sets = made.map(|made| {
            let has = |offered: &Offered, term: &Term| {
                let is_theirs =
                    term.group.is_none_or(|group| split.and_then(|split| made.group(split)) == Some(group));
                is_theirs && term.aspect.offered(offered, outline).is_some_and(|(_, own)| own == term.value)
            };
            let traits = |offered| terms.iter().map(|term| f64::from(has(offered, term))).collect();
            made.options
                .iter()
                .map(|offered| Alternative { traits: traits(offered), is_chosen: offered.chosen })
                .collect_vec()
        });
        let sets = sets.collect_vec();
        let name = |Term { aspect, value, reference, group }: &Term| {
            let among = group.map(|group| format!(", in {group} over {}", groups[0])).unwrap_or_default();
            format!("{}: {value} against {reference}{among}", aspect.name())
        };
        let named = |found: Vec<Coefficient>| {
            shown.clone().map(|index| (name(&terms[index]), found[index])).collect()
        };
        (!shown.is_empty() && !self.has_groups)
            .then(|| Odds { n: sets.len(), terms: conditional_logit(&sets).map(named) })
    }
}
