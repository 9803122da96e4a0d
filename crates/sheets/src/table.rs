//! A header and its rows, whatever kind of file they came from.

use crate::{Error, MAX_BYTES, delimited, header, qualtrics, workbook};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub header: Row,
    /// Empty rows are left out.
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The line of the text file on which the row begins, or its number in the spreadsheet, from 1.
    pub line: usize,
    /// Trimmed, and at least as many as the header has. More only if there is text past its last column.
    pub cells: Vec<String>,
}

impl Table {
    /// Reads CSV, TSV, xlsx, xls or ods, going by the content, since files are often misnamed.
    ///
    /// The header is the first row that names two of `known_columns`, or failing that, one.
    /// Without any, it is the first that is as wide as most. Rows above it are ignored, and so are Qualtrics' below it.
    pub fn read(name: &str, bytes: &[u8], known_columns: &[&str]) -> Result<Self, Error> {
        if name.to_lowercase().ends_with(".numbers") {
            return Err(Error::new("Numbers' own files cannot be read; use File > Export To > Excel or CSV"));
        }
        let mut rows = rows(bytes, known_columns)?;
        let found = header::find(&rows, known_columns).ok_or_else(|| header::missing(known_columns))?;
        rows.drain(..found.index);
        drop_empty_leading_columns(&mut rows);

        let mut header = rows.remove(0);
        qualtrics::drop_extra_headers(&mut header, &mut rows);
        header::refuse_repeats(&header, known_columns)?;
        for row in &mut rows {
            row.cells.resize(row.cells.len().max(header.cells.len()), String::new());
        }
        Ok(Self { header, rows })
    }

    /// Ignores case, and treats spaces, `_` and `-` alike.
    pub fn column(&self, name: &str) -> Option<usize> {
        let wanted = header::key(name);
        self.header.cells.iter().position(|cell| !cell.is_empty() && header::key(cell) == wanted)
    }
}

/// For a file that may have no header: the rows with something in them, without their trailing empty cells.
pub fn read_rows(bytes: &[u8]) -> Result<Vec<Row>, Error> {
    let mut rows = rows(bytes, &[])?;
    drop_empty_leading_columns(&mut rows);
    Ok(rows)
}

fn rows(bytes: &[u8], known_columns: &[&str]) -> Result<Vec<Row>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(format!("a table's file may be at most {} MB", MAX_BYTES / 1_000_000)));
    }
    if workbook::is_workbook(bytes) {
        workbook::rows(bytes, known_columns)
    } else {
        delimited::rows(bytes, known_columns)
    }
}

fn drop_empty_leading_columns(rows: &mut [Row]) {
    let indents = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    let margin = indents.min().unwrap_or(0);
    for row in rows {
        row.cells.drain(..margin);
    }
}

/// Makes cells that look the same on screen equal.
pub(crate) fn clean(cell: &str) -> String {
    let invisible = |sign: char| sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{feff}');
    unix_line_ends(cell.trim_matches(invisible)).replace(['\u{a0}', '\u{202f}'], " ")
}

pub(crate) fn unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
