//! Where in the plan sessions are assigned: as late as possible, so that someone who declines, is
//! screened out or leaves before the conditions differ takes no cell.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_agent::Rule;

use super::factors::CONDITION;
use super::template::{AGENT, Part, Template};
use super::{Design, Planned, Settings, StepContent};
use crate::{Device, Levels};

/// The index of the first step that depends on the condition or, if none does, of the one after consent,
/// but then no less than `earliest`.
pub(super) fn find(
    plan: &[Planned],
    design: &Design,
    settings: &BTreeMap<Levels, Settings>,
    earliest: usize,
) -> usize {
    let is_factor = |name: &str| name == CONDITION || design.factors.iter().any(|factor| factor.name == name);
    let rule_varies = |rule: &Rule| rule.comparisons().any(|comparison| is_factor(&comparison.name));
    let text_varies = |template: &Template| {
        template.parts().iter().any(|part| match part {
            Part::If { rule, .. } => rule.iter().any(rule_varies),
            Part::Placeholder { name, .. } if name == AGENT => {
                !settings.values().map(|settings| &settings.agent.name).all_equal()
            }
            Part::Placeholder { name, .. } => {
                !settings.values().map(|settings| settings.text.get(name)).all_equal()
            }
            _ => false,
        })
    };
    let shift_varies =
        |scale: &String| !settings.values().map(|settings| settings.shift.get(scale)).all_equal();
    let content_varies = |content: &StepContent| match content {
        StepContent::Consent { page, .. } | StepContent::Page(page) | StepContent::End { page, .. } => {
            text_varies(&page.template)
        }
        StepContent::Questionnaire(step) => {
            step.portrait
                || step.title.iter().chain(&step.intro).any(text_varies)
                || step.sheet.items.iter().any(|item| {
                    text_varies(&item.text)
                        || item.when.iter().any(rule_varies)
                        || item.scale.iter().any(shift_varies)
                })
        }
        StepContent::Devices(_) => false,
        StepContent::Lobby(lobby) => lobby.otherwise.iter().any(|page| text_varies(&page.template)),
        StepContent::Round { .. }
        | StepContent::Survival { .. }
        | StepContent::Scene(_)
        | StepContent::Lineup(_) => true,
    };
    let varies = |Planned { step, position }: &Planned| {
        position.is_some()
            || step.when.iter().any(|(rule, _)| rule_varies(rule))
            || content_varies(&step.content)
            || step.declares(Device::Camera)
                && !settings
                    .values()
                    .map(|settings| (settings.senses.sees, &settings.senses.face))
                    .all_equal()
    };
    let is_consent = |planned: &Planned| matches!(planned.step.content, StepContent::Consent { .. });
    // Without factors, only a quota makes a session take a place.
    let first_varied = plan.iter().position(varies).filter(|_| !design.factors.is_empty() || earliest == 0);
    first_varied
        .unwrap_or_else(|| plan.iter().position(is_consent).map_or(0, |consent| consent + 1).max(earliest))
}
