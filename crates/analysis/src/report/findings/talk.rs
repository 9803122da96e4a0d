//! What the agent said and held back, in turn-based games and scenes.

use std::collections::BTreeMap;

use tablemate_study::Role;

use crate::session::{Step, logged_name};

pub type Counts = BTreeMap<String, usize>;

#[derive(Default)]
pub struct Talk {
    pub sources: Counts,
    pub categories: Counts,
    /// By reason.
    pub withheld: Counts,
}

impl Talk {
    pub(super) fn add(&mut self, step: &Step) {
        for said in step.lines.iter().map(|line| &line.said).filter(|said| said.speaker == Role::Agent) {
            *self.sources.entry(logged_name(said.source)).or_default() += 1;
            if !said.category.is_empty() {
                *self.categories.entry(said.category.clone()).or_default() += 1;
            }
        }
        for line in &step.suppressed {
            *self.withheld.entry(logged_name(line.reason)).or_default() += 1;
        }
    }
}
