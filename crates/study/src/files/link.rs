//! The parameters that a study takes from its link. Only declared ones reach the log, which keeps a
//! recruiter's ids out of it.

use std::collections::BTreeMap;

use tablemate_agent::is_name;
use tablemate_sheets::parse_number;

use super::Item;
use super::loader::Loader;
use super::node::{Node, Value};
use crate::{Answer, Control};

/// These already mean something in a link.
pub(super) const TAKEN: &[&str] = &["new", "preview", "lang"];

/// A parameter is a question that the link answers.
pub(super) fn declared(link: &Node, loader: &mut Loader) -> Vec<Item> {
    let mut items = Vec::new();
    for entry in link.entries(loader) {
        if !is_name(&entry.key) || TAKEN.contains(&entry.key.to_lowercase().as_str()) {
            loader.error(&entry.place, format!("a link's parameter cannot be named `{}`", entry.key));
        }
        let control = match (&entry.value, entry.get("min"), entry.get("max")) {
            (Value::List(words), ..) if !words.is_empty() => {
                Control::Choice { options: words.iter().filter_map(|word| word.shown(loader)).collect() }
            }
            (_, Some(min), Some(max)) => {
                entry.fields(&["min", "max"], loader);
                let (min, max) = (min.number(loader), max.number(loader));
                if min.zip(max).is_some_and(|(min, max)| min >= max) {
                    loader.error(&entry.place, "`min` must be below `max`");
                }
                Control::Number { min, max, step: None }
            }
            _ => {
                loader.error(
                    &entry.place,
                    "give a parameter's values, as [\"yes\", \"no\"] or { min = 1, max = 7 }",
                );
                Control::Text { max_length: 0 }
            }
        };
        items.push(Item::implied(entry.key.to_lowercase(), entry.place.line.unwrap_or(1), control));
    }
    items
}

/// A declared parameter may be missing. One with a value that was not declared is the link's fault.
pub(crate) fn read(
    declared: &[Item],
    given: &BTreeMap<String, String>,
) -> Result<BTreeMap<String, Answer>, String> {
    let mut parameters = BTreeMap::new();
    for (name, text) in given.iter().map(|(name, text)| (name.to_lowercase(), text.trim())) {
        let Some(item) = declared.iter().find(|item| item.id == name && !text.is_empty()) else { continue };
        let value = match &item.control {
            Control::Choice { options } => options
                .iter()
                .find(|option| option.to_lowercase() == text.to_lowercase())
                .cloned()
                .map(Answer::Text),
            _ => parse_number(text).ok().map(Answer::Number).filter(|number| item.accepts(number)),
        };
        parameters.insert(
            name,
            value.ok_or_else(|| format!("its `{}` has a value that this study does not know", item.id))?,
        );
    }
    Ok(parameters)
}
