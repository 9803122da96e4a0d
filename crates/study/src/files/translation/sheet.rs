//! A translation sheet, as it comes back.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_sheets::{Table, unguarded};

use crate::files::loader::Loader;
use crate::files::node::Place;

pub(super) const COLUMNS: [&str; 8] =
    ["where", "kind", "context", "source", "translation", "written_by", "reviewed_by", "recording"];
/// Words that people write under `reviewed_by` for "not yet", or for what is no native speaker.
const NOBODY: &[&str] = &[
    "no",
    "not",
    "false",
    "none",
    "nobody",
    "na",
    "todo",
    "tbd",
    "tba",
    "pending",
    "waiting",
    "unreviewed",
    "unchecked",
    "needs",
    "needed",
    "model",
    "machine",
    "auto",
    "gpt",
    "chatgpt",
    "deepl",
    "google",
    "papago",
    "아니요",
    "아니오",
    "미검토",
    "미정",
    "없음",
    "대기",
    "예정",
];
const SPREADSHEET_ERRORS: &[&str] =
    &["#N/A", "#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#DIV/0!", "#NUM!", "#SPILL!"];

#[derive(Debug)]
pub(crate) struct Sheet {
    pub file: String,
    pub(super) table: Table,
    /// One for each of the table's rows.
    pub(super) entries: Vec<Entry>,
    /// Indices into `entries`.
    by_source: BTreeMap<String, Vec<usize>>,
}

#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub place: Place,
    pub source: String,
    context: String,
    /// Empty until it is translated.
    pub translation: String,
    pub by_model: bool,
    pub reviewed: bool,
    pub recording: Option<String>,
}

/// Line breaks and runs of spaces do not survive every spreadsheet.
pub(super) fn key(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// The `{{...}}` tags of a text, in an order that ignores its grammar.
pub(super) fn placeholders(text: &str) -> Vec<String> {
    let tags = text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    tags.map(|tag| format!("{{{{{}}}}}", key(tag).to_lowercase())).sorted().collect()
}

/// The XML elements that a line opens, likewise.
pub(super) fn elements(text: &str) -> Vec<String> {
    let tags = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let opening = tags.filter(|tag| tag.starts_with(|first: char| first.is_ascii_alphabetic()));
    opening.map(|tag| format!("<{}>", key(tag).replace('\'', "\"").replace(" /", "/"))).sorted().collect()
}

fn names_a_reviewer(cell: &str) -> bool {
    let cell = cell.to_lowercase().replace("n/a", "na");
    let mut words = cell.split(|sign: char| !sign.is_alphabetic());
    // A lone x is a tick to some and a refusal to others.
    cell.chars().filter(|sign| sign.is_alphabetic()).count() > 1 && !words.any(|word| NOBODY.contains(&word))
}

impl Sheet {
    pub(in crate::files) fn read(written: &str, named_at: &Place, loader: &mut Loader) -> Option<Self> {
        let (file, table) = loader.table(written, named_at, &COLUMNS)?;
        let mut faults = loader.in_file(&file);
        if let Some(missing) = ["source", "translation"].into_iter().find(|name| table.column(name).is_none())
        {
            faults.error(table.header.line, format!("there is no column `{missing}`"));
            return None;
        }
        let columns = COLUMNS.map(|name| table.column(name));
        let (mut entries, mut by_source) = (Vec::<Entry>::new(), BTreeMap::<String, Vec<usize>>::new());
        for row in &table.rows {
            if let Some(stray) = row.cells[table.header.cells.len()..].iter().find(|cell| !cell.is_empty()) {
                faults.error(
                    row.line,
                    format!(
                        "`{stray}` is under no column; if a cell has a comma in it, put the cell in quotes"
                    ),
                );
            }
            let [_, _, context, source, translation, written_by, reviewed_by, recording] =
                columns.map(|index| index.map_or("", |index| unguarded(&row.cells[index])));
            if SPREADSHEET_ERRORS.contains(&translation) {
                faults.error(
                    row.line,
                    format!("the translation is `{translation}`, a formula's error; paste the text itself"),
                );
            }
            let entry = Entry {
                place: Place::at(&file, row.line),
                source: key(source),
                context: key(context),
                translation: translation.into(),
                by_model: written_by.to_lowercase().contains("model"),
                reviewed: names_a_reviewer(reviewed_by),
                recording: Some(recording.to_owned()).filter(|path| !path.is_empty()),
            };
            let same_source = by_source.entry(entry.source.clone()).or_default();
            let differs = |other: &&Entry| {
                other.context == entry.context
                    && other.is_done()
                    && entry.is_done()
                    && other.translation != entry.translation
            };
            if let Some(line) = same_source
                .iter()
                .map(|&index| &entries[index])
                .find(differs)
                .and_then(|other| other.place.line)
            {
                faults.error(
                    row.line,
                    format!("row {line} translates the same text in another way; keep one of them"),
                );
            }
            same_source.push(entries.len());
            entries.push(entry);
        }
        Some(Self { file, table, entries, by_source })
    }

    /// The index of the row for this very context, even if it is blank.
    pub(super) fn own_row(&self, source: &str, context: &str) -> Option<usize> {
        let (rows, context) = (self.by_source.get(&key(source))?, key(context));
        let own = rows.iter().copied().filter(|&index| self.entries[index].context == context);
        own.min_by_key(|&index| !self.entries[index].is_done())
    }

    /// The index of the row for this very context or, failing that, of another with the same source.
    pub(super) fn find(&self, source: &str, context: &str) -> Option<usize> {
        let context = key(context);
        let rank = |index: &usize| (!self.entries[*index].is_done(), self.entries[*index].context != context);
        self.by_source.get(&key(source))?.iter().copied().min_by_key(rank)
    }
}

impl Entry {
    pub fn is_done(&self) -> bool {
        !self.source.is_empty() && !self.translation.is_empty()
    }
}
