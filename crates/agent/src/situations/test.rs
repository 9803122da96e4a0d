//! Rules over the world state. They are tried twice a second, so their names are looked up once.

use std::sync::Arc;

use tablemate_world::{Feature, NONE, Reading};

use crate::{Attribute, Operator, Rule};

/// What a rule can ask of the agent itself, beside the game's features.
pub const OWN_FEATURES: [&str; 3] = ["plan", "request", "obeys"];

/// The latest sample, with the agent's own features.
#[derive(Debug)]
pub(crate) struct Outlook {
    pub features: Arc<[Feature]>,
    /// Empty until the first sample.
    pub world: Vec<Reading>,
    own: [Reading; 3],
}

impl Outlook {
    pub fn new(features: Arc<[Feature]>, obeys: bool) -> Self {
        let none = || Reading::Word(NONE.into());
        Self { features, world: Vec::new(), own: [none(), none(), Reading::Flag(obeys)] }
    }

    pub fn note_plan(&mut self, plan: &str) {
        self.own[0] = Reading::Word(plan.to_lowercase().into());
    }

    pub fn note_request(&mut self, request: &str) {
        self.own[1] = Reading::Word(request.to_lowercase().into());
    }

    /// The plan and the request.
    pub fn pursuit(&self) -> Option<(&str, &str)> {
        if let [Reading::Word(plan), Reading::Word(request), _] = &self.own {
            Some((plan, request))
        } else {
            None
        }
    }

    pub fn has_request(&self) -> bool {
        self.own[1] != Reading::Word(NONE.into())
    }

    fn reading(&self, index: usize) -> Option<&Reading> {
        index.checked_sub(self.features.len()).map_or(self.world.get(index), |own| self.own.get(own))
    }
}

/// Rules that must all hold, each of alternatives, each of checks.
#[derive(Debug)]
pub(crate) struct Test(Vec<Vec<Vec<Check>>>);

#[derive(Debug)]
struct Check {
    index: usize,
    operator: Operator,
    wanted: Attribute,
    is_momentary: bool,
}

impl Test {
    /// Nothing holds of a name that the game lacks.
    pub fn new<'r>(rules: impl IntoIterator<Item = &'r Rule>, features: &[Feature]) -> Self {
        let check = |comparison: &crate::Comparison| {
            let mut names = features.iter().map(|feature| feature.name.as_str()).chain(OWN_FEATURES);
            let index = names.position(|name| name == comparison.name).unwrap_or(usize::MAX);
            Check {
                index,
                operator: comparison.operator,
                wanted: Attribute::parse(&comparison.value),
                is_momentary: features.get(index).is_some_and(|feature| feature.is_momentary),
            }
        };
        let alternatives =
            |rule: &Rule| rule.alternatives().map(|all| all.iter().map(check).collect()).collect();
        Self(rules.into_iter().map(alternatives).collect())
    }

    pub fn holds(&self, outlook: &Outlook) -> bool {
        self.passes(|check| check.holds(outlook))
    }

    /// Whether it holds of something that has just happened, rather than of how things stand.
    pub fn is_of_a_moment(&self, outlook: &Outlook) -> bool {
        self.holds(outlook) && !self.passes(|check| !check.is_momentary && check.holds(outlook))
    }

    /// What has happened stays so, but the circumstances can change.
    pub fn holds_after_its_moment(&self, outlook: &Outlook) -> bool {
        self.passes(|check| check.is_momentary || check.holds(outlook))
    }

    fn passes(&self, holds: impl Fn(&Check) -> bool) -> bool {
        self.0.iter().all(|alternatives| alternatives.iter().any(|all| all.iter().all(&holds)))
    }
}

impl Check {
    fn holds(&self, outlook: &Outlook) -> bool {
        let ordering = match (outlook.reading(self.index), &self.wanted) {
            (Some(Reading::Number(found)), Attribute::Number(wanted)) => found.partial_cmp(wanted),
            (Some(Reading::Flag(found)), Attribute::Flag(wanted)) => Some(found.cmp(wanted)),
            (Some(Reading::Word(found)), Attribute::Word(wanted)) => Some((**found).cmp(wanted.as_str())),
            _ => None,
        };
        ordering.is_some_and(|ordering| self.operator.accepts(ordering))
    }
}
