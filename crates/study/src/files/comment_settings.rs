//! The settings under `agent.comments`.

use std::sync::Arc;

use tablemate_agent::{Attribute, Comment, CommentSettings, Filter, Preference, SmallTalk, attribute_key};

use super::loader::Loader;
use super::node::{Node, Value};
use super::settings::set;

pub(super) fn apply(comments: &mut CommentSettings, group: &Node, loader: &mut Loader) {
    for field in group.fields(&["enabled", "libraries", "margin", "quiet", "filter", "aim", "menu"], loader) {
        match field.key.as_str() {
            "enabled" => set(&mut comments.enabled, field.flag(loader)),
            "margin" => set(&mut comments.margin, field.share(loader)),
            "quiet" => set(&mut comments.quiet, field.share(loader)),
            "libraries" => comments.library = libraries(field, loader),
            "menu" => {
                for wish in field.fields(&["filter", "aim"], loader) {
                    apply_preference(&mut comments.menu, wish, loader);
                }
            }
            _ => apply_preference(&mut comments.agent, field, loader),
        }
    }
}

pub(super) fn apply_small_talk(small_talk: &mut SmallTalk, group: &Node, loader: &mut Loader) {
    for field in group.fields(&["enabled", "libraries", "above", "every"], loader) {
        match field.key.as_str() {
            "enabled" => set(&mut small_talk.enabled, field.flag(loader)),
            "libraries" => small_talk.library = libraries(field, loader),
            "above" => set(&mut small_talk.above, field.share(loader)),
            _ => set(&mut small_talk.every, field.duration(loader)),
        }
    }
}

fn libraries(field: &Node, loader: &mut Loader) -> Vec<Arc<Comment>> {
    let library = |name: &Node| name.text(loader).map(|path| loader.library(&path, &name.place));
    field.list().iter().filter_map(library).flatten().collect()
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
