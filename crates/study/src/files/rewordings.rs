//! A sheet that gives categories of situations and replies other words, so that studies can share the rest.

use std::sync::Arc;

use tablemate_agent::{Line, ReplyRule};

use super::categories;
use super::line_sheet::LineSheet;
use super::loader::Loader;
use super::node::Place;
use super::situations::{Written, path_in};

#[derive(Debug, Clone)]
pub(crate) struct Rewording {
    category: String,
    place: Place,
    /// Without any, the category is left out.
    lines: Vec<Line>,
}

pub(super) fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Vec<Rewording>> {
    let sheet = LineSheet::read((written, named_at), &["category", "line"], &[], "categories", loader)?;
    let (mut all, mut current) = (Vec::<Rewording>::new(), None);
    for row in sheet.rows() {
        let (category, place) = (path_in(sheet.cell(row, "category")), sheet.place(row));
        if !category.is_empty() {
            current = all.iter().position(|known| known.category == category).or(Some(all.len()));
            if current == Some(all.len()) {
                all.push(Rewording { category, place: place.clone(), lines: Vec::new() });
            }
        }
        match current.map(|index| &mut all[index]) {
            None => loader.error(&place, "the first row needs its `category`"),
            Some(_) if sheet.cell(row, "line").is_empty() => {}
            Some(own) => own.lines.push(sheet.line(row, "line", &own.category, &own.category, loader)),
        }
    }
    Some(all)
}

pub(super) fn apply(
    rewordings: &[Rewording],
    situations: &mut Vec<Written>,
    replies: &mut Vec<Arc<ReplyRule>>,
    loader: &mut Loader,
) {
    if rewordings.is_empty() {
        return;
    }
    let known = categories::names(situations, replies);
    for Rewording { category, place, .. } in rewordings.iter().filter(|it| !known.contains(&it.category)) {
        loader.unknown(place, "category of a situation or a reply,", category, &known);
    }
    categories::change_lines(situations, replies, |lines| reworded(lines, rewordings));
    situations.retain(|written| !written.topic.lines.is_empty());
    replies.retain(|rule| !rule.lines.is_empty());
}

/// New words are said when the old ones would have been, and promise the same.
fn reworded(lines: &[Line], rewordings: &[Rewording]) -> Vec<Line> {
    let of_group = |group: &[Line]| {
        let Line { category, priority, is_urgent, when, does, .. } = group[0].clone();
        let Some(new) = rewordings.iter().find(|it| it.category == path_in(&category)) else {
            return group.to_vec();
        };
        let in_place = |line: &Line| {
            let (category, when, does) = (category.clone(), when.clone(), does.clone());
            Line { category, priority, is_urgent, when, does, ..line.clone() }
        };
        new.lines.iter().map(in_place).collect()
    };
    lines.chunk_by(|a, b| (&a.category, &a.when) == (&b.category, &b.when)).flat_map(of_group).collect()
}
