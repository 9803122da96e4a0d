//! The settings under `agent.comments`.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_agent::{Attribute, CommentSettings, Filter, Line, Party, Preference, attribute_key};

use super::loader::Loader;
use super::node::{Node, Place, Value};
use super::settings::set;

pub(super) fn apply(comments: &mut CommentSettings, group: &Node, loader: &mut Loader) {
    for field in group.fields(&["enabled", "libraries", "margin", "quiet", "filter", "aim", "menu"], loader) {
        match field.key.as_str() {
            "enabled" => set(&mut comments.enabled, field.flag(loader)),
            "margin" => set(&mut comments.margin, field.share(loader)),
            "quiet" => set(&mut comments.quiet, field.share(loader)),
            "libraries" => {
                comments.library.clear();
                for name in field.list() {
                    if let Some(path) = name.text(loader) {
                        comments.library.extend(loader.library(&path, &name.place));
                    }
                }
            }
            "menu" => {
                for wish in field.fields(&["filter", "aim"], loader) {
                    apply_preference(&mut comments.menu, wish, loader);
                }
            }
            _ => apply_preference(&mut comments.agent, field, loader),
        }
    }
}

fn apply_preference(preference: &mut Preference, wishes: &Node, loader: &mut Loader) {
    for wish in wishes.entries(loader) {
        let name = attribute_key(&wish.key);
        if wishes.key == "aim" {
            preference.aim.extend(attribute(wish, loader).map(|value| (name, value)));
        } else if let Value::Table(_) = wish.value {
            let (mut min, mut max) = (f64::NEG_INFINITY, f64::INFINITY);
            for bound in wish.fields(&["min", "max"], loader) {
                set(if bound.key == "min" { &mut min } else { &mut max }, bound.number(loader));
            }
            preference.filter.insert(name, Filter::Between { min, max });
        } else {
            preference.filter.extend(attribute(wish, loader).map(|value| (name, Filter::Is(value))));
        }
    }
}

fn attribute(node: &Node, loader: &mut Loader) -> Option<Attribute> {
    node.shown(loader).map(|text| Attribute::parse(&text))
}

/// A wish that no line can meet would leave a condition without its manipulation, unnoticed.
pub(super) fn check(comments: &CommentSettings, places: &BTreeMap<String, Place>, loader: &mut Loader) {
    for (speaker, prefix, preference) in [
        (Party::Agent, "agent.comments", &comments.agent),
        (Party::Participant, "agent.comments.menu", &comments.menu),
    ] {
        let spoken = comments.library.iter().filter(|comment| comment.speaker == speaker);
        let lines: Vec<&Line> = spoken.map(|comment| &comment.line).collect();
        let known: Vec<&String> = lines
            .iter()
            .flat_map(|line| line.attributes.keys())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let mut last_filter = None;
        for (key, place) in places {
            let wish = |kind| key.strip_prefix(&format!("{prefix}.{kind}."))?.split('.').next();
            let Some(name) = wish("filter").or(wish("aim")) else { continue };
            if !known.contains(&&attribute_key(name)) {
                loader.unknown(place, "attribute of a comment,", name, &known);
            } else if wish("filter").is_some() {
                last_filter = Some(place);
            }
        }
        if let Some(place) =
            last_filter.filter(|_| !lines.iter().any(|line| preference.allows(&line.attributes)))
        {
            loader.error(place, "no comment passes this filter");
        }
    }
}
