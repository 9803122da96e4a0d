//! How often each kind of option was chosen, against chance.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_study::Outline;

use super::comparisons::adjust;
use super::{Aspect, find_or_push};
use crate::session::{Offered, Person, Session};
use crate::stats::Proportion;

/// One choice of the study.
pub struct Choice {
    pub name: String,
    /// Which time the session met it, from 1.
    pub showing: usize,
    pub(super) made: Vec<Made>,
    /// People who played together do not choose independently, so their shares are not tested.
    pub(super) has_groups: bool,
}

/// One participant's.
#[derive(Clone)]
pub(super) struct Made {
    pub options: Vec<Offered>,
    groups: Vec<(String, String)>,
}

impl Made {
    pub fn group(&self, split: &str) -> Option<&str> {
        self.groups.iter().find(|(own, _)| own == split).map(|(_, group)| group.as_str())
    }
}

pub struct Share {
    pub value: String,
    /// Among those who could have chosen it, and could have chosen otherwise.
    pub chosen: Proportion,
    /// Nothing if it was not the same for all of them.
    pub chance: Option<f64>,
    /// Against chance, and with Holm's adjustment over the aspect's values.
    pub p: Option<(f64, f64)>,
}

pub(super) fn add(choices: &mut Vec<Choice>, session: &Session, person: &Person) {
    let mut showings = BTreeMap::<_, usize>::new();
    let sets = session.steps_of(person).flat_map(|step| step.options.chunk_by(|a, b| a.seat == b.seat));
    for set in sets.filter(|set| set[0].seat == person.seat) {
        let name = &set[0].choice;
        let showing = *showings.entry(name).and_modify(|count| *count += 1).or_insert(1);
        let new = || Choice { name: name.clone(), showing, made: Vec::new(), has_groups: false };
        let choice = find_or_push(choices, |known| known.name == *name && known.showing == showing, new);
        choice.made.push(Made { options: set.to_vec(), groups: person.groups.clone() });
        choice.has_groups |= session.is_group();
    }
}

impl Choice {
    fn sets(&self) -> impl Iterator<Item = &Vec<Offered>> {
        self.made.iter().map(|made| &made.options)
    }

    /// Those of a split that anyone who chose is in, in the order in which they are declared.
    pub fn groups(&self, split: &str, outline: &Outline) -> Vec<&str> {
        let declared =
            outline.analysis.groups.iter().filter(|(own, _)| own == split).flat_map(|(_, rules)| rules);
        let place = |group: &str| declared.clone().position(|named| named.name == group);
        self.made
            .iter()
            .filter_map(|made| made.group(split))
            .unique()
            .sorted_by_key(|group| place(group))
            .collect()
    }

    /// As one group made it.
    pub fn among(&self, split: &str, group: &str) -> Self {
        let made = self.made.iter().filter(|made| made.group(split) == Some(group)).cloned().collect();
        Self { name: self.name.clone(), made, ..*self }
    }

    pub fn seconds(&self) -> Vec<f64> {
        self.sets().map(|set| set[0].took.seconds()).collect()
    }

    /// Otherwise the order of the visits cannot have borne on the choice, and may follow from it.
    pub fn follows_visits(&self) -> bool {
        self.sets().flatten().all(|offered| offered.met_before)
    }

    /// Leaves out what never differed among one person's options, such as a between-subjects factor.
    pub fn by_aspect<'a>(&self, outline: &'a Outline) -> Vec<(Aspect<'a>, Vec<Share>)> {
        let factors = outline.factors.iter().filter(|_| outline.factors.len() > 1).map(Aspect::Factor);
        let aspects = ([Aspect::Condition].into_iter().chain(factors))
            .chain(outline.rotations.iter().map(Aspect::Rotation))
            .chain(self.follows_visits().then_some(Aspect::Visit))
            .chain([Aspect::Place]);
        let all = aspects.map(|aspect| (aspect, self.shares(aspect, outline)));
        all.filter(|(_, shares)| !shares.is_empty()).collect()
    }

    fn shares(&self, aspect: Aspect, outline: &Outline) -> Vec<Share> {
        let values = self.sets().flatten().filter_map(|offered| aspect.offered(offered, outline));
        let values = values.sorted().dedup().map(|(_, value)| value);
        let mut shares = values.filter_map(|value| self.share(aspect, value, outline)).collect_vec();
        // Of two values, one is chosen when the other is not, so their tests are one and the same.
        if shares.len() > 2 {
            adjust(
                shares.iter_mut().filter_map(|share| share.p.as_mut()).map(|(_, p_holm)| p_holm).collect(),
            );
        }
        shares
    }

    fn share(&self, aspect: Aspect, value: String, outline: &Outline) -> Option<Share> {
        let has_it =
            |offered: &&Offered| aspect.offered(offered, outline).is_some_and(|(_, own)| own == value);
        let tries = self.sets().filter_map(|set| {
            let with = set.iter().filter(has_it).collect_vec();
            let was_chosen = with.iter().any(|offered| offered.chosen);
            (1..set.len()).contains(&with.len()).then(|| (was_chosen, with.len() as f64 / set.len() as f64))
        });
        let tries = tries.collect_vec();
        let chosen = Proportion { hits: tries.iter().filter(|(hit, _)| *hit).count(), n: tries.len() };
        let chance = tries.iter().map(|(_, chance)| *chance).all_equal_value().ok();
        let p =
            chance.filter(|_| !self.has_groups).and_then(|chance| chosen.p_against(chance)).map(|p| (p, p));
        (chosen.n > 0).then_some(Share { value, chosen, chance, p })
    }
}
