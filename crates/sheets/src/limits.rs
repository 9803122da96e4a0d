//! How large a table may be.

use crate::Error;

pub const MAX_BYTES: usize = 10_000_000;
/// Rows with something in them, other than the header.
pub const MAX_ROWS: usize = 100_000;
/// As many as Excel has.
pub const MAX_COLUMNS: usize = 16_384;
/// Rows times columns, which a small file can make very large.
pub const MAX_CELLS: usize = 5_000_000;
/// The text of all cells together. A workbook is compressed, and stores a repeated text only once.
const MAX_TEXT_BYTES: usize = 10 * MAX_BYTES;

/// Counts what has been read, so that reading stops as soon as a limit is passed.
#[derive(Default)]
pub(crate) struct Tally {
    rows: usize,
    columns: usize,
    text_bytes: usize,
}

impl Tally {
    pub fn add_row(&mut self) {
        self.rows += 1;
    }

    pub fn add_cell(&mut self, line: usize, column: usize, text: &str) -> Result<(), Error> {
        self.columns = self.columns.max(column + 1);
        self.text_bytes += text.len();
        let counts = [
            (self.rows.saturating_sub(1), MAX_ROWS, "rows"),
            (self.columns, MAX_COLUMNS, "columns"),
            (self.rows * self.columns, MAX_CELLS, "cells"),
            (self.text_bytes, MAX_TEXT_BYTES, "bytes of text"),
        ];
        match counts.into_iter().find(|(count, limit, _)| count > limit) {
            Some((_, limit, unit)) => {
                Err(Error::at(line, format!("a table may have at most {limit} {unit}")))
            }
            None => Ok(()),
        }
    }
}
