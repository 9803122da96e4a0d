//! What a study declares of its analysis, checked against what it measures.

use itertools::Itertools;
use tablemate_agent::{Attribute, Comparison, Operator};

use super::Item;
use super::loader::Loader;
use super::node::Node;
use crate::{AnalysisPlan, Control, Device, Edition, NamedRule};

pub(super) fn read(group: &Node, edition: &Edition, loader: &mut Loader) -> AnalysisPlan {
    let (mut plan, known) = (AnalysisPlan::default(), Measured::by(edition));
    for field in group.fields(&["outcomes", "sample_size", "exclude", "groups"], loader) {
        match field.key.as_str() {
            "outcomes" => {
                plan.outcomes =
                    field.list().iter().filter_map(|name| known.outcome(name, loader)).unique().collect()
            }
            "sample_size" => {
                plan.sample_size = field
                    .number(loader)
                    .filter(|size| *size >= 1.0 && size.fract() == 0.0)
                    .map(|size| size as usize);
                if plan.sample_size.is_none() {
                    loader.error(
                        &field.place,
                        "`sample_size` is how many participants you will analyse, such as 40",
                    );
                }
            }
            "exclude" => plan.exclusions = known.rules(field, loader),
            _ => {
                plan.groups = field
                    .entries(loader)
                    .iter()
                    .map(|split| (split.key.clone(), known.rules(split, loader)))
                    .collect()
            }
        }
    }
    plan
}

struct Measured<'e> {
    edition: &'e Edition,
    items: Vec<&'e Item>,
    scales: Vec<&'e str>,
}

impl<'e> Measured<'e> {
    fn by(edition: &'e Edition) -> Self {
        let scales_of = |items: &'e [Item]| {
            let own = items.iter().filter_map(|item| item.scale.as_deref()).unique().collect_vec();
            let overall = (own.len() > 1).then_some(AnalysisPlan::OVERALL);
            own.into_iter().chain(overall)
        };
        let sheets = edition.questionnaires.iter().map(|sheet| &sheet.items[..]);
        let items = sheets.clone().flatten().chain(&edition.link).collect();
        Self { edition, items, scales: sheets.flat_map(scales_of).unique().collect() }
    }

    fn outcome(&self, named: &Node, loader: &mut Loader) -> Option<String> {
        let (name, steps) = (named.text(loader)?, || self.edition.plan.iter().map(|planned| &planned.step));
        let sees = steps().any(|step| step.content.is_round() && step.declares(Device::Camera));
        let choices = steps().filter_map(|step| Some(step.content.choice()?.name.as_str()));
        let smiles = AnalysisPlan::SMILES.into_iter().filter(|_| sees);
        let known = self.scales.iter().copied().chain(choices).chain(smiles).collect_vec();
        let found = known.iter().find(|known| known.eq_ignore_ascii_case(name.trim()));
        if found.is_none() {
            loader.unknown(&named.place, "scale, choice or count of smiles,", &name, &known);
        }
        found.map(ToString::to_string)
    }

    fn rules(&self, group: &Node, loader: &mut Loader) -> Vec<NamedRule> {
        let entries = group.entries(loader);
        let named = |entry: &Node| {
            entry.rule(loader)?.comparisons().for_each(|comparison| self.check(comparison, entry, loader));
            Some(NamedRule { name: entry.key.clone(), rule: entry.text(loader)? })
        };
        entries.iter().filter_map(named).collect()
    }

    /// A slip here would exclude nobody, or everybody.
    fn check(&self, Comparison { name, operator, value }: &Comparison, entry: &Node, loader: &mut Loader) {
        let numbers = self.scales.iter().copied().chain(AnalysisPlan::FIGURES);
        let item = self.items.iter().find(|item| item.id.eq_ignore_ascii_case(name));
        let is_equality = matches!(operator, Operator::Is | Operator::IsNot);
        match item.map(|item| &item.control) {
            Some(Control::Choice { .. } | Control::Text { .. }) if !is_equality => {
                loader.error(&entry.place, format!("`{name}` is no number, so compare it with = or !="))
            }
            Some(Control::Choice { options })
                if !options.iter().any(|option| Attribute::parse(option) == Attribute::parse(value)) =>
            {
                loader.unknown(&entry.place, &format!("option of `{name}`,"), value, options)
            }
            Some(Control::Choice { .. } | Control::Text { .. }) => {}
            None if !numbers.clone().any(|known| known.eq_ignore_ascii_case(name)) => {
                let known = self.items.iter().map(|item| item.id.as_str()).chain(numbers).collect_vec();
                loader.unknown(&entry.place, "item, scale or figure,", name, &known)
            }
            _ if matches!(Attribute::parse(value), Attribute::Number(_)) => {}
            _ => loader.error(&entry.place, format!("`{name}` is a number, and `{value}` is none")),
        }
    }
}
