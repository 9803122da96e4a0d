//! Scenario files, and the setting that chooses among their scenarios.

use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Attribute, Operator, Plot, Rule, Scenario, Stage, attribute_key};
use tablemate_games::Level;

use super::loader::Loader;
use super::node::{Node, Place, Value};

const NO_SCENARIO: &str = "none";

/// One entry of `agent.scenario`, as it is written.
#[derive(Debug, Clone)]
pub(crate) struct Wanted {
    pub(super) name: String,
    pub(super) when: Option<Rule>,
    pub(super) place: Place,
}

/// A name, or a list of names with rules.
pub(super) fn wanted(setting: &Node, loader: &mut Loader) -> Vec<Wanted> {
    let mut entry = |node: &Node| {
        let (name, when) = match node.value {
            Value::Table(_) => {
                node.fields(&["name", "when"], loader);
                (node.get("name"), node.get("when").and_then(|when| when.rule(loader)))
            }
            _ => (Some(node), None),
        };
        if name.is_none() {
            loader.error(&node.place, "say which scenario this is: name = \"...\"");
        }
        Some(Wanted { name: name?.text(loader)?, when, place: node.place.clone() })
    };
    let wanted: Vec<Wanted> = setting.list().iter().filter_map(&mut entry).collect();
    if let Some([_, unreached]) = wanted.windows(2).find(|pair| pair[0].when.is_none()) {
        loader.error(&unreached.place, "nobody gets this scenario, because the one before it has no `when`; to compare scenarios, make each a condition");
    }
    wanted
}

pub(super) fn resolve(
    wanted: &[Wanted],
    library: &[Arc<Scenario>],
    loader: &mut Loader,
) -> Vec<(Option<Rule>, Option<Arc<Scenario>>)> {
    let entry = |Wanted { name, when, place }: &Wanted| {
        let found = library.iter().find(|scenario| scenario.name.eq_ignore_ascii_case(name));
        if found.is_none() && !name.eq_ignore_ascii_case(NO_SCENARIO) {
            let known: Vec<&str> =
                library.iter().map(|scenario| scenario.name.as_str()).chain([NO_SCENARIO]).collect();
            let what = if library.is_empty() {
                "scenario (`agent.scenarios` must name a file that has some)"
            } else {
                "scenario"
            };
            loader.unknown(place, what, name, &known);
        }
        (when.clone(), found.cloned())
    };
    wanted.iter().map(entry).collect()
}

/// Each `[[NAME]]` of the file is the next stage of the scenario of that name.
pub(super) fn read_file(named: &Node, loader: &mut Loader) -> Option<Vec<Arc<Scenario>>> {
    let (_, root) = named.text(loader).and_then(|path| loader.toml(&path, &named.place))?;
    let entries = root.entries(loader);
    let scenario = |entry: &Node| {
        let written = entry.list();
        if written.is_empty() {
            loader.error(&entry.place, "a scenario needs a stage");
        }
        let stages = (1..)
            .zip(written)
            .map(|(number, stage)| read_stage(stage, number, number == written.len(), loader));
        let stages: Vec<Stage> = stages.collect();
        for name in stages.iter().map(|stage| &stage.name).duplicates() {
            loader.error(&entry.place, format!("two stages of `{}` are called `{name}`", entry.key));
        }
        Arc::new(Scenario { name: entry.key.clone(), stages })
    };
    Some(entries.iter().map(scenario).collect())
}

fn read_stage(node: &Node, number: usize, is_last: bool, loader: &mut Loader) -> Stage {
    let mut stage = Stage { name: format!("stage {number}"), ..Stage::default() };
    for field in node.fields(&["stage", "until", "level", "allow", "target_lead", "favor"], loader) {
        match field.key.as_str() {
            "stage" => stage.name = field.shown(loader).unwrap_or_default(),
            "until" if is_last => loader
                .error(&field.place, "the last stage lasts to the end of the game, so it has no `until`"),
            "until" => stage.until = move_rule(field, loader),
            "level" => stage.level = field.word(&Level::NAMED, loader),
            "allow" => stage.allow = field.list().iter().filter_map(|rule| move_rule(rule, loader)).collect(),
            "target_lead" => stage.target_lead = field.number(loader),
            _ => {
                for wish in field.entries(loader) {
                    stage.favor.extend(
                        wish.shown(loader).map(|value| (attribute_key(&wish.key), Attribute::parse(&value))),
                    );
                }
            }
        }
    }
    if let Some(level) = node.get("level").filter(|_| stage.target_lead.is_some()) {
        loader.warning(&level.place, "`target_lead` chooses the move, so `level` only breaks ties");
    }
    if !is_last && node.get("until").is_none() {
        loader.error(&node.place, "say what ends this stage, such as until = \"turns >= 8\"");
    }
    stage
}

fn move_rule(node: &Node, loader: &mut Loader) -> Option<Rule> {
    let rule = node.rule(loader)?;
    for comparison in rule.comparisons() {
        let name = comparison.name.as_str();
        let is_equality = matches!(comparison.operator, Operator::Is | Operator::IsNot);
        match (
            Plot::NUMBERS.contains(&name),
            Plot::FLAGS.contains(&name),
            Attribute::parse(&comparison.value),
        ) {
            (true, _, Attribute::Number(number))
                if Plot::SHARES.contains(&name) && !(0.0..=1.0).contains(&number) =>
            {
                loader.error(&node.place, format!("`{name}` runs from 0 to 1"));
            }
            (true, _, Attribute::Number(_)) => {}
            (true, ..) => loader.error(&node.place, format!("compare `{name}` with a number")),
            (_, true, Attribute::Flag(_)) if is_equality => {}
            (_, true, _) => loader.error(&node.place, format!("write `{name} = yes` or `{name} = no`")),
            _ => loader.unknown(
                &node.place,
                "property of a move,",
                name,
                &[Plot::NUMBERS, Plot::FLAGS].concat(),
            ),
        }
    }
    Some(rule)
}
