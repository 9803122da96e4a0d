//! Checks that every rule and placeholder names something that exists by the time it is needed.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_agent::{Comparison, Operator, Rule};
use tablemate_sheets::parse_number;

use super::factors::CONDITION;
use super::loader::Loader;
use super::manifest::MANIFEST;
use super::node::{Node, Place};
use super::template::{AGENT, Part, ROUND, ROUNDS, SESSION, Template};
use super::{Design, Item, Lineup, Page, Planned, Settings, StepContent};
use crate::recruitment::LANGUAGE;
use crate::{Answer, Control, Levels, Recruitment};

pub(super) struct References<'a, 'f> {
    pub design: &'a Design,
    pub settings: &'a BTreeMap<Levels, Settings>,
    pub link: &'a [Item],
    pub loader: &'a mut Loader<'f>,
    /// Whether an unknown name is a fault. It may be an item of a sheet that could not be read.
    pub all_items_known: bool,
}

/// What is known at one point of the plan.
struct Known<'a> {
    items: BTreeMap<String, &'a Item>,
    repeated: bool,
    /// The levels that can be in force.
    levels: Vec<Levels>,
    /// The items that were known when the first round began, from which scenarios are picked.
    before_play: Option<BTreeMap<String, &'a Item>>,
}

impl References<'_, '_> {
    pub fn check(&mut self, plan: &[Planned], assigned_at: usize, debriefing: Option<&Page>) {
        let mut known =
            Known { items: BTreeMap::new(), repeated: false, levels: Vec::new(), before_play: None };
        for parameter in self.link {
            self.check_item(parameter, MANIFEST, &known);
            known.items.insert(parameter.key(), parameter);
        }
        for (index, planned) in plan.iter().enumerate().filter(|(_, planned)| planned.is_first_pass()) {
            known.repeated = planned.position.is_some();
            known.levels =
                if index < assigned_at { vec![Levels::new()] } else { self.design.in_force(planned) };
            self.check_step(planned, &mut known);
        }
        if let Some(page) = debriefing {
            let unassigned = (assigned_at > 0).then(Levels::new);
            let levels = self.design.between().into_iter().chain(unassigned).collect();
            self.check_page(page, &Known { repeated: false, levels, ..known });
        }
        self.check_shifts(plan);
    }

    /// A stratum is decided by the steps before the assignment, and the closing message is shown before any.
    pub fn check_recruitment(
        &mut self,
        group: &Node,
        own: &Recruitment,
        (plan, assigned_at): (&[Planned], usize),
        languages: &[String],
    ) {
        let mut known =
            Known { items: BTreeMap::new(), repeated: false, levels: vec![Levels::new()], before_play: None };
        own.closing.iter().for_each(|page| self.check_page(page, &known));
        let language = Item::implied(LANGUAGE.into(), 1, Control::Choice { options: languages.into() });
        let mut late = Vec::new();
        known.items = [&language].into_iter().chain(self.link).map(|item| (item.key(), item)).collect();
        for (index, planned) in plan.iter().enumerate() {
            let StepContent::Questionnaire(step) = &planned.step.content else { continue };
            for item in &step.sheet.items {
                let is_new = known.items.insert(item.key(), item).is_none();
                late.extend((is_new && index >= assigned_at).then(|| item.key()));
            }
        }
        for stratum in &own.strata {
            let place = &group.get("strata").and_then(|all| all.get(&stratum.name)).unwrap_or(group).place;
            let is_too_late =
                |name: &String| late.contains(name) || name == CONDITION || self.design.named(name).is_some();
            match stratum.rule.comparisons().find(|comparison| is_too_late(&comparison.name)) {
                None => self.check_rule(&stratum.rule, place, &known),
                Some(Comparison { name, .. }) => {
                    self.loader.error(place, format!("`{name}` is not known yet when the conditions begin to differ, so it cannot decide a stratum"))
                }
            }
        }
    }

    fn check_step<'p>(&mut self, planned: &'p Planned, known: &mut Known<'p>) {
        for (rule, place) in &planned.step.when {
            self.check_rule(rule, place, known);
        }
        match &planned.step.content {
            StepContent::Consent { page, .. } | StepContent::Page(page) | StepContent::End { page, .. } => {
                self.check_page(page, known)
            }
            StepContent::Questionnaire(step) => {
                // Asking again forgets the earlier answers.
                known.items.retain(|key, _| step.sheet.items.iter().all(|item| item.key() != *key));
                for template in step.title.iter().chain(&step.intro) {
                    self.check_template(template, &planned.step.place.file, known);
                }
                for item in &step.sheet.items {
                    self.check_item(item, &step.sheet.file, known);
                    known.items.insert(item.key(), item);
                }
            }
            StepContent::Devices(_) => {}
            StepContent::Survival { outside, .. } => {
                outside.iter().flat_map(|game| &game.page).for_each(|page| self.check_page(page, known))
            }
            StepContent::Lobby(lobby) => {
                lobby.otherwise.iter().for_each(|page| self.check_template(&page.template, &page.file, known))
            }
            StepContent::Scene(staging) => staging
                .title
                .iter()
                .for_each(|title| self.check_template(title, &planned.step.place.file, known)),
            StepContent::Lineup(lineup) => self.check_lineup(lineup, &planned.step.place.file, known),
            StepContent::Round { .. } => {
                let items = known.before_play.get_or_insert_with(|| known.items.clone()).clone();
                let at_start = Known {
                    items,
                    repeated: known.repeated,
                    levels: known.levels.clone(),
                    before_play: None,
                };
                for wanted in known.levels.iter().flat_map(|levels| &self.settings[levels].wanted_scenarios) {
                    wanted.when.iter().for_each(|rule| self.check_rule(rule, &wanted.place, &at_start));
                }
            }
        }
    }

    fn check_lineup<'p>(&mut self, lineup: &'p Lineup, file: &str, known: &mut Known<'p>) {
        self.check_page(&lineup.page, known);
        let each = Known {
            items: known.items.clone(),
            repeated: false,
            levels: self.design.rotated(),
            before_play: None,
        };
        lineup
            .badge
            .iter()
            .chain(&lineup.caption)
            .for_each(|template| self.check_template(template, file, &each));
        let Some(choice) = &lineup.choice else { return };
        if known.items.contains_key(&choice.name) {
            self.loader.error(
                &Place::at(file, choice.items[0].line),
                format!("`{}` already names an item", choice.name),
            );
        }
        self.check_item(&choice.items[0], file, known);
        known.items.extend(choice.items.iter().map(|item| (item.key(), item)));
        for (when, _, place) in &choice.pays {
            when.iter().for_each(|rule| self.check_rule(rule, place, known));
        }
    }

    fn check_item(&mut self, item: &Item, file: &str, known: &Known) {
        let (place, key) = (Place::at(file, item.line), item.key());
        let is_factor = self.design.named(&key).is_some();
        let is_parameter = file != MANIFEST && self.link.iter().any(|parameter| parameter.id == key);
        if is_factor
            || is_parameter
            || key == CONDITION
            || self.settings.values().any(|settings| settings.text.contains_key(&key))
        {
            self.loader.error(
                &place,
                format!("`{}` already names a factor, a [text] setting or a parameter of the link", item.id),
            );
        }
        self.check_template(&item.text, file, known);
        item.when.iter().for_each(|rule| self.check_rule(rule, &place, known));
    }

    fn check_page(&mut self, page: &Page, known: &Known) {
        self.check_template(&page.template, &page.file, known);
        for text in known.levels.iter().map(|levels| &self.settings[levels].text).dedup() {
            page.load_pictures(text, self.loader);
        }
    }

    fn check_template(&mut self, template: &Template, file: &str, known: &Known) {
        for part in template.parts() {
            match part {
                Part::If { rule: Some(rule), line } => self.check_rule(rule, &Place::at(file, *line), known),
                Part::Placeholder { name, line } => {
                    self.check_placeholder(name, &Place::at(file, *line), known)
                }
                _ => {}
            }
        }
    }

    fn check_placeholder(&mut self, name: &str, place: &Place, known: &Known) {
        let counts_rounds = [ROUND, ROUNDS].contains(&name);
        let has_text = |levels: &Levels| self.settings[levels].text.contains_key(name);
        if [SESSION, AGENT].contains(&name)
            || known.items.contains_key(name)
            || known.repeated && counts_rounds
            || known.levels.iter().all(has_text)
        {
            return;
        }
        if counts_rounds {
            self.loader.error(place, format!("`{name}` is known only inside `each_condition`"));
        } else if self.settings.keys().any(has_text) {
            self.loader.error(
                place,
                format!("`{name}` is not set for everyone who sees this; give it a value under [text]"),
            );
        } else if self.all_items_known {
            let texts = self.settings.values().flat_map(|settings| settings.text.keys());
            let names = texts.chain(known.items.keys()).sorted().dedup().collect_vec();
            self.loader.unknown(place, "[text] setting or earlier item", name, &names);
        }
    }

    fn check_rule(&mut self, rule: &Rule, place: &Place, known: &Known) {
        for comparison in rule.comparisons() {
            let name = &comparison.name;
            let factor = self.design.named(name);
            if let Some(item) = known.items.get(name) {
                match &item.control {
                    Control::Choice { options } => self.check_word(comparison, Some(options), place),
                    Control::Text { max_length: 0 } => {}
                    Control::Text { .. } => self.check_word(comparison, None, place),
                    _ => self.check_number(comparison, item, place),
                }
            } else if factor.is_some() || name == CONDITION && !self.design.factors.is_empty() {
                let own = known.levels.iter().filter_map(|levels| levels.get(name).cloned());
                let crossed = known
                    .levels
                    .iter()
                    .filter(|_| name == CONDITION)
                    .filter_map(|levels| self.design.name(levels));
                match &own.chain(crossed).unique().collect_vec()[..] {
                    [] => self.loader.error(
                        place,
                        format!(
                            "`{name}` changes within a session, so it is known only inside `each_condition`"
                        ),
                    ),
                    levels => self.check_word(comparison, Some(levels), place),
                }
            } else if self.all_items_known {
                let factors =
                    self.design.factors.iter().chain(&self.design.rotations).map(|factor| &factor.name);
                self.loader.unknown(
                    place,
                    "factor or earlier item",
                    name,
                    &factors.chain(known.items.keys()).collect_vec(),
                );
            }
        }
    }

    fn check_number(&mut self, comparison: &Comparison, item: &Item, place: &Place) {
        let Comparison { name, operator, value } = comparison;
        let number = match parse_number(value) {
            Ok(number) => number,
            Err(cause) => {
                return self.loader.error(place, format!("`{name}` is answered with a number, and {cause}"));
            }
        };
        let (min, max) = item.bounds();
        let possible = match operator {
            Operator::Is | Operator::IsNot => item.accepts(&Answer::Number(number)),
            Operator::Below => min < number,
            Operator::AtMost => min <= number,
            Operator::Above => max > number,
            Operator::AtLeast => max >= number,
        };
        if !possible {
            self.loader.error(place, format!("no answer to `{name}` can compare with {number} in that way; check the item's range and step"));
        }
    }

    fn check_word(&mut self, comparison: &Comparison, allowed: Option<&[String]>, place: &Place) {
        let Comparison { name, operator, value } = comparison;
        if !matches!(operator, Operator::Is | Operator::IsNot) {
            return self.loader.error(place, format!("`{name}` is not a number, so compare it with = or !="));
        }
        if let Some(allowed) =
            allowed.filter(|allowed| !allowed.iter().any(|word| word.to_lowercase() == value.to_lowercase()))
        {
            self.loader.unknown(place, &format!("value of `{name}`,"), value, allowed);
        }
    }

    fn check_shifts(&mut self, plan: &[Planned]) {
        let items = self.loader.questionnaires.iter().flat_map(|sheet| &sheet.items);
        let choices = plan.iter().filter_map(|planned| Some(planned.step.content.choice()?.name.clone()));
        let scales = items.filter_map(|item| item.scale.clone()).chain(choices).unique().collect_vec();
        for (key, place) in self.settings.values().flat_map(|settings| &settings.places) {
            let scale = key.strip_prefix("simulation.shift.");
            if let Some(scale) =
                scale.filter(|&scale| self.all_items_known && !scales.iter().any(|known| known == scale))
            {
                self.loader.unknown(place, "scale", scale, &scales);
            }
        }
    }
}
