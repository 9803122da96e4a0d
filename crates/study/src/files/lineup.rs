//! The steps that show a portrait for each condition: to look at, or to choose from.

use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Rule, is_name};

use super::loader::Loader;
use super::node::{Node, Place, Value};
use super::template::Template;
use super::{Design, Item, Page, staging};
use crate::{Control, Layout};

/// What a choice leaves under its own name, besides the chosen condition's levels.
pub(crate) const CHOSEN_NAME: &str = "name";
pub(crate) const PAYS: &str = "pays";

#[derive(Debug)]
pub(crate) struct Lineup {
    pub page: Arc<Page>,
    /// The hash of a picture.
    pub backdrop: Option<String>,
    pub layout: Layout,
    /// Each is filled in under its portrait's condition.
    pub badge: Option<Template>,
    pub caption: Option<Template>,
    /// The rotation whose options put the portraits in order.
    pub order: Option<String>,
    pub choice: Option<Choice>,
}

#[derive(Debug)]
pub(crate) struct Choice {
    pub name: String,
    pub goes_first: bool,
    /// The first whose rule holds.
    pub pays: Vec<(Option<Rule>, f64, Place)>,
    /// What later rules and pages can refer to.
    pub items: Vec<Item>,
}

impl Lineup {
    pub(super) const KEYS: &[&str] = &["backdrop", "layout", "badge", "caption", "order", "senses"];
    pub(super) const CHOICE_KEYS: &[&str] =
        &["backdrop", "layout", "badge", "caption", "order", "senses", "name", "goes_first", "pays"];

    pub(super) fn read(step: &Node, kind: &Node, design: &Design, loader: &mut Loader) -> Option<Self> {
        if design.within().len() < 2 {
            loader.error(
                &kind.place,
                "there is a portrait for each within-subjects condition, and this study has fewer than two",
            );
        }
        let rotations =
            design.rotations.iter().map(|rotation| (&*rotation.name, &rotation.name)).collect_vec();
        let layouts = [("row", Layout::Row), ("column", Layout::Column)];
        Some(Self {
            backdrop: staging::backdrop(step, loader),
            layout: step
                .get("layout")
                .and_then(|layout| layout.word(&layouts, loader))
                .unwrap_or(Layout::Row),
            badge: Template::of(step, "badge", loader),
            caption: Template::of(step, "caption", loader),
            order: step.get("order").and_then(|order| order.word(&rotations, loader)).cloned(),
            choice: if kind.key == "choice" { Some(Choice::read(step, kind, design, loader)?) } else { None },
            page: loader.page_named_by(kind)?,
        })
    }
}

impl Choice {
    fn read(step: &Node, kind: &Node, design: &Design, loader: &mut Loader) -> Option<Self> {
        let Some(named) = step.get("name") else {
            loader.error(&kind.place, "a choice needs a `name` for the export, such as name = \"favorite\"");
            return None;
        };
        let name = named.text(loader)?.trim().to_lowercase();
        if !is_name(&name) || name.contains('.') {
            loader
                .error(&named.place, format!("`{name}` cannot be a name: use letters, digits, _ and - only"));
        }
        let goes_first = step.get("goes_first").and_then(|flag| flag.flag(loader)).unwrap_or(false);
        if let Some(when) = step.get("when").filter(|_| goes_first) {
            loader.error(
                &when.place,
                "everyone must make the choice that `goes_first`, or the rest would all begin alike",
            );
        }
        let written = step.get(PAYS).map(Node::list).unwrap_or_default();
        let pays = written.iter().filter_map(|amount| payment(amount, loader)).collect_vec();
        match pays.iter().position(|(when, ..)| when.is_none()) {
            Some(last) if last + 1 < pays.len() => loader
                .error(&pays[last + 1].2, "nobody is paid this, because the amount before it has no `when`"),
            None if !pays.is_empty() => {
                loader.error(&pays[0].2, "end with an amount that has no `when`, for everyone else")
            }
            _ => {}
        }

        let item = |part: Option<&str>, control| {
            let id = part.map_or(name.clone(), |part| format!("{name}.{part}"));
            Item::implied(id, named.place.line.unwrap_or(1), control)
        };
        let options = design.conditions().iter().filter_map(|levels| design.name(levels)).collect();
        let mut items = vec![item(None, Control::Choice { options })];
        for factor in design.factors.iter().chain(&design.rotations) {
            items.push(item(Some(&factor.name), Control::Choice { options: factor.levels.clone() }));
        }
        items.push(item(Some(CHOSEN_NAME), Control::Text { max_length: u32::MAX }));
        items.extend(
            (!pays.is_empty())
                .then(|| item(Some(PAYS), Control::Number { min: None, max: None, step: None })),
        );
        Some(Self { name, goes_first, pays, items })
    }
}

fn payment(node: &Node, loader: &mut Loader) -> Option<(Option<Rule>, f64, Place)> {
    if !matches!(node.value, Value::Table(_)) {
        return Some((None, node.number(loader)?, node.place.clone()));
    }
    node.fields(&["amount", "when"], loader);
    let when = node.get("when").map(|when| when.rule(loader));
    let Some(amount) = node.get("amount") else {
        loader.error(&node.place, "say how much is paid: amount = 20");
        return None;
    };
    Some((when.map_or(Some(None), |rule| rule.map(Some))?, amount.number(loader)?, node.place.clone()))
}
