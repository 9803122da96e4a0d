//! A sheet of keywords and the agent's replies to them.

use std::sync::Arc;

use tablemate_agent::{Keywords, Line, ReplyRule};

use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::{Node, Place};
use super::translation;

const USUAL_CATEGORY: &str = "reply";
/// The rules of one sheet. Each is tried on everything that a participant says.
const MAX_RULES: usize = 1000;

pub(super) fn libraries(field: &Node, loader: &mut Loader) -> Vec<Arc<ReplyRule>> {
    let library = |name: &Node| loader.once(name, |known| &mut known.replies, read);
    field.list().iter().filter_map(library).flatten().collect()
}

/// A row without keywords gives another reply to those above it.
fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Vec<Arc<ReplyRule>>> {
    let sheet = LineSheet::read(
        (written, named_at),
        &["keywords", "reply"],
        &["category", "when", "priority", "does"],
        "replies",
        loader,
    )?;
    // By their keywords as written. A rule whose keywords are faulty still takes its rows.
    let mut rules: Vec<(String, Option<Keywords>, Vec<Line>)> = Vec::new();
    let (mut current, mut category, mut terms) = (None, USUAL_CATEGORY, (None, None, None));
    for row in sheet.rows() {
        let at = sheet.place(row);
        let [keywords, reply, own_category] =
            ["keywords", "reply", "category"].map(|name| sheet.cell(row, name));
        if !keywords.is_empty() {
            // In a regular expression, \d and \D are opposites.
            let key = if keywords.starts_with('/') { keywords.into() } else { keywords.to_lowercase() };
            category = USUAL_CATEGORY;
            current = rules.iter().position(|(known, ..)| *known == key).or(Some(rules.len()));
            if current == Some(MAX_RULES) {
                loader.error(&at, format!("a sheet can have at most {MAX_RULES} rules"));
                return None;
            }
            if current == Some(rules.len()) {
                rules.push((key, translation::keywords(keywords, reply, &at, loader), Vec::new()));
            }
        }
        category = if own_category.is_empty() { category } else { own_category };
        let Some(index) = current else {
            loader.error(&at, "the first reply needs its `keywords`");
            continue;
        };
        // A row that says anything of its own begins another answer.
        let own = (sheet.rule(row, loader), sheet.priority(row, loader), sheet.request(row));
        if !keywords.is_empty() || !own_category.is_empty() || own != (None, None, None) {
            terms = own;
        }
        let (when, priority, does) = terms.clone();
        let line = sheet.line(row, "reply", category, &rules[index].0, loader);
        rules[index].2.push(Line { when, does, priority: priority.unwrap_or(line.priority), ..line });
    }
    Some(
        rules
            .into_iter()
            .filter_map(|(_, keywords, lines)| Some(Arc::new(ReplyRule { keywords: keywords?, lines })))
            .collect(),
    )
}
