//! Questionnaires, read from spreadsheets with a row for each item.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_agent::{FileFaults, attribute_key, closest};
use tablemate_sheets::Table;

use super::item::Item;
use super::item_row::ItemRow;

use crate::{AnalysisPlan, content_hash};

const COLUMNS: &[&str] = &[
    "item", "text", "type", "scale", "reversed", "options", "min", "max", "step", "left", "right",
    "required", "when", "correct",
];
const NOTE_COLUMNS: &[&str] = &["note", "notes", "comment", "comments", "source"];
const MOST_ITEMS: usize = 1000;
const OVERALL: &str = AnalysisPlan::OVERALL;

#[derive(Debug)]
pub(crate) struct Questionnaire {
    pub file: String,
    pub items: Vec<Item>,
}

impl Questionnaire {
    pub(super) fn read(bytes: &[u8], faults: &mut FileFaults) -> Option<Self> {
        let table = Table::read(faults.file(), bytes, COLUMNS)
            .map_err(|error| faults.error(error.line, error.cause))
            .ok()?;
        check_header(&table, faults)?;
        if !(1..=MOST_ITEMS).contains(&table.rows.len()) {
            faults.error(
                table.header.line,
                format!("a questionnaire has 1 to {MOST_ITEMS} items, not {}", table.rows.len()),
            );
            return None;
        }
        let mut items: Vec<Item> = Vec::new();
        for row in &table.rows {
            let Some(mut item) = (ItemRow { table: &table, row, faults }).item() else { continue };
            if let Some(first) = items.iter().find(|other| other.key() == item.key()) {
                faults.error(row.line, format!("`{}` is already the item on line {}", item.id, first.line));
            }
            // A scale keeps its first spelling, so that `Trust` and `trust` are one.
            let same_scale = |other: &&Item| {
                other.scale.as_deref().map(attribute_key) == item.scale.as_deref().map(attribute_key)
            };
            item.scale =
                items.iter().find(same_scale).map_or(item.scale.clone(), |other| other.scale.clone());
            items.push(item);
        }
        check_scales(&items, faults);
        Some(Self { file: faults.file().into(), items })
    }

    /// Indices into `items`, in the order shown. Shuffling goes by the items' ids, so that it is the
    /// same for everyone and survives rewording. An item follows those that it depends on.
    pub fn order(&self, shuffle: bool) -> Vec<usize> {
        let mut ranks: BTreeMap<String, (String, usize)> = BTreeMap::new();
        for (index, item) in self.items.iter().enumerate() {
            let needed = item.depends_on().into_iter().filter_map(|name| ranks.get(name));
            let place = needed
                .map(|(place, _)| place.clone())
                .max()
                .unwrap_or_else(|| content_hash(item.key().as_bytes()));
            ranks.insert(item.key(), (if shuffle { place } else { String::new() }, index));
        }
        ranks.into_values().sorted().map(|(_, index)| index).collect()
    }
}

fn check_header(table: &Table, faults: &mut FileFaults) -> Option<()> {
    let line = table.header.line;
    if table.column("item").is_none()
        && ["situation", "reply"].iter().any(|name| table.column(name).is_some())
    {
        faults.error(line, "this is no questionnaire but a sheet of the agent's lines, which is checked with its study's folder");
        return None;
    }
    for name in table.header.cells.iter().filter(|name| !name.is_empty()) {
        let key = attribute_key(name);
        if COLUMNS.contains(&key.as_str()) || NOTE_COLUMNS.contains(&key.as_str()) {
            continue;
        }
        // Ignoring a column such as "Reverse scored" would silently change the scores.
        let begun = ["reversed", "required"].into_iter().find(|column| key.starts_with(&column[..6]));
        match closest(&key, COLUMNS).or(begun).filter(|likely| table.column(likely).is_none()) {
            Some(likely) => faults.error(line, format!("unknown column `{name}`; did you mean `{likely}`?")),
            None => faults.warning(
                line,
                format!("the column `{name}` is not used; those that are: {}", COLUMNS.join(", ")),
            ),
        }
    }
    let missing = ["item", "text"].into_iter().filter(|name| table.column(name).is_none()).collect_vec();
    missing.iter().for_each(|name| faults.error(line, format!("there is no column `{name}`")));
    missing.is_empty().then_some(())
}

fn check_scales(items: &[Item], faults: &mut FileFaults) {
    let scales = items.iter().filter_map(|item| item.scale.as_deref()).counts();
    let established =
        items.iter().filter_map(|item| item.scale.as_deref()).filter(|scale| scales[scale] > 1).collect_vec();
    for item in items {
        let Some(scale) = item.scale.as_deref() else { continue };
        let first = items.iter().find(|other| other.scale == item.scale).unwrap_or(item);
        if first.range() != item.range() {
            faults.error(item.line, format!("this item's range differs from that of `{}`, so the mean of `{scale}` would mean nothing", first.id));
        }
        let first_scored = items.iter().find(|other| other.scale.is_some()).unwrap_or(item);
        if first.id == item.id && item.range().is_some() && first_scored.range() != item.range() {
            faults.warning(item.line, format!("`{scale}` has another range than `{}`, so this sheet's `{OVERALL}` score will mean little", first_scored.scale.as_deref().unwrap_or_default()));
        }
        if let Some(likely) = closest(scale, &established).filter(|_| scales[scale] == 1) {
            faults.warning(item.line, format!("`{scale}` has only this item; did you mean `{likely}`?"));
        }
        if scale.eq_ignore_ascii_case(OVERALL) && scales.len() > 1 {
            faults.error(
                item.line,
                format!("`{OVERALL}` is the mean of all scales; give this one another name"),
            );
        }
    }
}
