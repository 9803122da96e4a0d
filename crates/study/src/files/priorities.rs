//! A sheet that gives categories of situations and replies the priorities that coders agreed on.

use std::sync::Arc;

use tablemate_agent::{Line, ReplyRule};

use super::categories;
use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::Place;
use super::situations::{Written, path_in};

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
    let known = categories::names(situations, replies);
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
    categories::change_lines(situations, replies, changed);
}
