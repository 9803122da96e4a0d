//! The steps of `study.toml`, unrolled into the plan that every session follows.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::Rule;

use super::loader::Loader;
use super::node::{Node, Place};
use super::steps::{EACH_CONDITION, content, kind_of, rule};
use super::{Design, Step, StepContent, devices};

#[derive(Debug, Clone)]
pub(crate) struct Planned {
    pub step: Arc<Step>,
    /// Inside `each_condition`, the index into the session's order.
    pub position: Option<usize>,
}

impl Planned {
    /// The later passes of `each_condition` only repeat the steps of the first.
    pub fn is_first_pass(&self) -> bool {
        self.position.unwrap_or(0) == 0
    }
}

pub(super) struct Plan {
    pub steps: Vec<Planned>,
    pub counterbalanced: Option<bool>,
    /// False if a step or its file was unreadable, so that what later steps refer to may be missing.
    pub whole: bool,
}

impl Plan {
    pub fn read(steps: &Node, design: &Design, loader: &mut Loader) -> Self {
        let mut plan = Self { steps: Vec::new(), counterbalanced: None, whole: true };
        for node in steps.list() {
            match kind_of(node, loader) {
                Some(block) if block.key == EACH_CONDITION => plan.read_block(node, block, design, loader),
                kind => {
                    let step = plan.read_step(node, kind, None, design, loader);
                    plan.steps.extend(step.map(|step| Planned { step, position: None }));
                }
            }
        }
        let is_last = |planned: &Planned| {
            matches!(planned.step.content, StepContent::End { .. }) && planned.step.when.is_empty()
        };
        if let Some((_, after)) = plan.steps.iter().tuple_windows().find(|(planned, _)| is_last(planned)) {
            loader.error(
                &after.step.place,
                "nobody reaches this step, because the `end` before it has no `when`",
            );
        }
        plan.check_choices(loader);
        plan
    }

    pub fn first_is_chosen(&self) -> bool {
        self.steps.iter().any(|planned| planned.step.content.choice().is_some_and(|choice| choice.goes_first))
    }

    fn check_choices(&self, loader: &mut Loader) {
        let (mut has_begun, mut names) = (false, BTreeSet::new());
        for Planned { step, position } in self.steps.iter().filter(|planned| planned.is_first_pass()) {
            has_begun |= position.is_some();
            if position.is_some() && matches!(step.content, StepContent::Lineup(_)) {
                loader.error(
                    &step.place,
                    "this step shows all conditions at once, so put it outside `each_condition`",
                );
            }
            let Some(choice) = step.content.choice() else { continue };
            if !names.insert(&choice.name) {
                loader.error(&step.place, format!("an earlier choice is also named `{}`", choice.name));
            }
            if choice.goes_first && std::mem::replace(&mut has_begun, true) {
                loader.error(
                    &step.place,
                    "only one choice `goes_first`, and it comes before any `each_condition`",
                );
            }
        }
    }

    fn read_block(&mut self, node: &Node, block: &Node, design: &Design, loader: &mut Loader) {
        let order = block.word(&[("counterbalanced", true), ("fixed", false)], loader);
        if order.zip(self.counterbalanced).is_some_and(|(this, earlier)| this != earlier) {
            loader.error(
                &block.place,
                "a participant has one order of conditions, so every `each_condition` must say the same",
            );
        }
        self.counterbalanced = self.counterbalanced.or(order);
        let inner = node.get("steps").map(Node::list).unwrap_or_default();
        if inner.is_empty() {
            loader.error(&block.place, "`each_condition` needs the `steps` to repeat");
        }
        let shared_rule = rule(node, loader);
        let mut steps = Vec::new();
        for node in inner {
            match kind_of(node, loader) {
                Some(nested) if nested.key == EACH_CONDITION => {
                    loader.error(&nested.place, "`each_condition` cannot be inside another")
                }
                kind => steps.extend(self.read_step(node, kind, shared_rule.clone(), design, loader)),
            }
        }
        let passes = (0..design.within().len()).cartesian_product(steps);
        self.steps.extend(passes.map(|(position, step)| Planned { step, position: Some(position) }));
    }

    fn read_step(
        &mut self,
        node: &Node,
        kind: Option<&Node>,
        shared: Option<(Rule, Place)>,
        design: &Design,
        loader: &mut Loader,
    ) -> Option<Arc<Step>> {
        let when = shared.into_iter().chain(rule(node, loader)).collect();
        let senses = devices::declared(node, loader);
        let step = kind.and_then(|kind| {
            Some(Step {
                place: kind.place.clone(),
                content: content(node, kind, design, loader)?,
                when,
                senses,
            })
        });
        self.whole &= step.is_some();
        step.map(Arc::new)
    }
}
