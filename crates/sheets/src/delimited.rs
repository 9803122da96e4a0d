//! CSV and TSV.

use std::cmp::Reverse;

use crate::limits::Tally;
use crate::table::{clean, unix_line_ends};
use crate::{Error, Row, header};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The rows that have something in them, each without its trailing empty cells.
pub(crate) fn rows(bytes: &[u8], known_columns: &[&str]) -> Result<Vec<Row>, Error> {
    let text = decode(bytes)?;
    let separator = match declared_separator(&text) {
        Some(separator) => separator,
        None => separator_of_header(&text, known_columns)?,
    };
    Rows::new(&text, separator).collect()
}

/// Every line of the result ends in a plain line feed.
fn decode(bytes: &[u8]) -> Result<String, Error> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = unix_line_ends(&text) + "\n";
    match text.find(|sign| sign == '\0' || (malformed && sign == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(Error::at(
            text[..at].matches('\n').count() + 1,
            "this is not UTF-8 text; save the file as \"CSV UTF-8\" or as .xlsx",
        )),
        None => Ok(text),
    }
}

/// Excel's first line `sep=;`, which is later passed over like any title.
fn declared_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator] if separator.is_ascii() => Some(*separator),
        _ => None,
    }
}

fn separator_of_header(text: &str, known_columns: &[&str]) -> Result<u8, Error> {
    let mut fault = None;
    let candidates = SEPARATORS.into_iter().filter_map(|separator| {
        let readable =
            Rows::new(text, separator).map_while(|row| row.map_err(|error| fault = Some(error)).ok());
        let rows: Vec<Row> = readable.take(header::SEARCHED_ROWS).collect();
        let found = header::find(&rows, known_columns)?;
        let row = &rows[found.index];
        // Split at its decimal commas, a table with semicolons looks like a table too.
        let is_mixed = |row: &&Row| row.cells.iter().any(|cell| cell.contains([';', '\t']));
        let is_misread =
            known_columns.is_empty() && 5 * rows.iter().filter(is_mixed).count() >= 4 * rows.len();
        Some(((!found.sure, is_misread, row.line, Reverse(row.cells.len())), separator))
    });
    let best = candidates.min_by_key(|&(rank, _)| rank).map(|(_, separator)| separator);
    best.ok_or_else(|| fault.unwrap_or_else(|| header::missing(known_columns)))
}

/// The CSV parser forgives any quoting and skips blank lines, so this follows it through the text,
/// to count lines and to see how each cell was written.
struct Rows<'a> {
    reader: csv::Reader<&'a [u8]>,
    record: csv::StringRecord,
    cell_ends: [char; 2],
    unread: &'a str,
    line: usize,
    tally: Tally,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        Self {
            reader: builder
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes()),
            record: csv::StringRecord::new(),
            cell_ends: [separator.into(), '\n'],
            unread: text,
            line: 1,
            tally: Tally::default(),
        }
    }

    fn next_row(&mut self) -> Result<Option<Row>, Error> {
        while self
            .reader
            .read_record(&mut self.record)
            .map_err(|error| Error::at(self.line, error.to_string()))?
        {
            let row = self.follow_record()?;
            if !row.cells.is_empty() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn follow_record(&mut self) -> Result<Row, Error> {
        let after_blank_lines = self.unread.trim_start_matches('\n');
        self.line += self.unread.len() - after_blank_lines.len();
        self.unread = after_blank_lines;

        let mut row = Row { line: self.line, cells: Vec::new() };
        for (column, parsed) in self.record.iter().enumerate() {
            let end = self.unread.match_indices(self.cell_ends).nth(parsed.matches(self.cell_ends).count());
            let written = &self.unread[..end.map_or(self.unread.len(), |(at, _)| at)];
            self.unread = self.unread.get(written.len() + 1..).unwrap_or_default();
            let text = if is_quoted(written) {
                clean(parsed)
            } else if written.contains('\n') {
                let cause = "a cell opens a quotation mark (\") that is never closed; close or remove it";
                return Err(Error::at(self.line, cause));
            } else {
                // Keeps the quotation marks of: "Fun" is the word
                clean(written)
            };
            if !text.is_empty() {
                if row.cells.is_empty() {
                    self.tally.add_row();
                }
                self.tally.add_cell(self.line, column, &text)?;
                row.cells.resize(column, String::new());
                row.cells.push(text);
            }
            self.line += written.matches('\n').count();
        }
        self.line += 1;
        Ok(row)
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

fn is_quoted(written: &str) -> bool {
    let inside = written.trim_end().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
}
