//! A sheet that gives categories of situations and replies the priorities that coders agreed on.

use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Line, ReplyRule, Topic};

use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::Place;
use super::situations::{Written, path_in};
use crate::Edition;

#[derive(Debug, Clone)]
pub(crate) struct Prioritized {
    category: String,
    place: Place,
    priority: f64,
}

pub(super) fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Vec<Prioritized>> {
    let sheet = LineSheet::read((written, named_at), &["category", "priority"], &[], "categories", loader)?;
    let mut all = Vec::<Prioritized>::new();
    for row in sheet.rows() {
        let (category, place) = (path_in(sheet.cell(row, "category")), sheet.place(row));
        if all.iter().any(|known| known.category == category) {
            loader.error(&place, format!("`{category}` is here twice"));
        }
        all.extend(sheet.priority(row, loader).map(|priority| Prioritized { category, place, priority }));
    }
    Some(all)
}

pub(super) fn apply(
    priorities: &[Prioritized],
    situations: &mut [Written],
    replies: &mut [Arc<ReplyRule>],
    loader: &mut Loader,
) {
    if priorities.is_empty() {
        return;
    }
    let lines = situations.iter().map(|it| &it.topic.lines).chain(replies.iter().map(|rule| &rule.lines));
    let known = lines.flatten().map(|line| path_in(&line.category)).unique().collect_vec();
    // A condition may have other sheets.
    for Prioritized { category, place, .. } in priorities.iter().filter(|it| !known.contains(&it.category)) {
        loader.warning(place, format!("no situation or reply has the category `{category}`"));
    }
    let changed = |lines: &[Line]| {
        let own = |line: &Line| {
            priorities.iter().find(|it| it.category == path_in(&line.category)).map(|it| it.priority)
        };
        lines
            .iter()
            .map(|line| Line { priority: own(line).unwrap_or(line.priority), ..line.clone() })
            .collect()
    };
    for Written { topic, .. } in situations {
        *topic = Topic { lines: changed(&topic.lines), ..Topic::clone(topic) }.into();
    }
    for rule in replies {
        *rule = ReplyRule { keywords: rule.keywords.clone(), lines: changed(&rule.lines) }.into();
    }
}

/// What a coder needs in order to give a category its priority.
pub struct Category {
    pub name: String,
    pub is_reply: bool,
    pub lines: Vec<String>,
}

impl Edition {
    /// Those of every condition's situations and replies.
    pub fn categories(&self) -> Vec<Category> {
        let lines = self.settings.values().flat_map(|settings| {
            let remarks =
                settings.situations.iter().flat_map(|written| &written.topic.lines).map(|line| (line, false));
            remarks.chain(
                settings.agent.play.requests.iter().flat_map(|rule| &rule.lines).map(|line| (line, true)),
            )
        });
        let named = lines
            .map(|(line, is_reply)| (path_in(&line.category), is_reply, &line.text))
            .filter(|it| !it.0.is_empty());
        let named = named.sorted_by(|a, b| a.0.cmp(&b.0)).collect_vec();
        let category = |own: &[(String, bool, &String)]| Category {
            name: own[0].0.clone(),
            is_reply: own[0].1,
            lines: own.iter().map(|(.., text)| *text).unique().cloned().collect(),
        };
        named.chunk_by(|a, b| a.0 == b.0).map(category).collect()
    }
}
