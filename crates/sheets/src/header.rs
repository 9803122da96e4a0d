//! Finds the row that names the columns.

use std::collections::BTreeSet;

use crate::{Error, Row};

/// How many rows with something in them are searched.
pub(crate) const SEARCHED_ROWS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Header {
    pub index: usize,
    /// A row with two known names is surely the header. A row with one may be a title.
    pub sure: bool,
}

/// What is left of a column's name when case and the kind of gap between words are ignored.
pub(crate) fn key(name: &str) -> String {
    let words = name.split(|sign: char| sign.is_whitespace() || sign == '_' || sign == '-');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}

pub(crate) fn find(rows: &[Row], known_columns: &[&str]) -> Option<Header> {
    if known_columns.is_empty() {
        return find_by_shape(&rows[..rows.len().min(SEARCHED_ROWS)]);
    }
    let known = keys(known_columns);
    let first_with = |count: usize| {
        let names_enough = |row: &Row| keys(&row.cells).intersection(&known).count() >= count;
        rows.iter().take(SEARCHED_ROWS).position(names_enough).map(|index| Header { index, sure: count > 1 })
    };
    first_with(2).or_else(|| first_with(1))
}

/// A title is narrower than the table under it. A column of row numbers may lack its name.
fn find_by_shape(rows: &[Row]) -> Option<Header> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let width = rows
        .iter()
        .map(filled)
        .max_by_key(|&width| (rows.iter().filter(|row| filled(row) == width).count(), width))?;
    let is_wide =
        |row: &Row| filled(row) >= width || width > 2 && filled(row) + 1 == width && row.cells[0].is_empty();
    rows.iter().position(is_wide).map(|index| Header { index, sure: width > 1 })
}

pub(crate) fn missing(known_columns: &[&str]) -> Error {
    if known_columns.is_empty() {
        return Error::new("the table is empty");
    }
    Error::new(format!(
        "found no header: one of the first {SEARCHED_ROWS} rows must name the columns, such as {}",
        known_columns.join(", ")
    ))
}

/// Only one of two columns with the same name would be read.
pub(crate) fn refuse_repeats(header: &Row, known_columns: &[&str]) -> Result<(), Error> {
    let known = keys(known_columns);
    let mut seen = BTreeSet::new();
    match header.cells.iter().find(|name| known.contains(&key(name)) && !seen.insert(key(name))) {
        Some(name) => {
            Err(Error::at(header.line, format!("two columns are named `{name}`; remove or rename one")))
        }
        None => Ok(()),
    }
}

fn keys(names: &[impl AsRef<str>]) -> BTreeSet<String> {
    names.iter().map(|name| key(name.as_ref())).filter(|key| !key.is_empty()).collect()
}
