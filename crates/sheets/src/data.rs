//! A table of data, whose columns are not known beforehand and whose cells may be missing.

use crate::{Error, Row, Table, header, parse_number, unguarded};

/// As R, pandas, Stata, SPSS and Excel write it.
const MISSING: [&str; 10] = ["", "na", "n/a", "#n/a", "<na>", "nan", "null", "#null!", ".", "-"];

/// A row of these under a table would pass for one more person.
const SUMMARIES: [&str; 9] =
    ["total", "totals", "grand total", "sum", "mean", "average", "median", "sd", "stdev"];

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

pub struct Data {
    pub table: Table,
    /// Whether some number shows that a comma is its decimal sign.
    has_decimal_commas: bool,
}

impl Data {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let mut table = Table::read(name, bytes, &[])?;
        let names = &table.header.cells;
        if names.iter().all(|name| name.is_empty() || parse_number(name).is_ok()) {
            return Err(Error::at(
                table.header.line,
                "these are numbers; put a row with the columns' names above them",
            ));
        }
        // Tables that were pasted together repeat it.
        table.rows.retain(|row| row.cells != *names);
        if let Some(row) = table.rows.iter().find(|row| row.cells.len() > names.len()) {
            let cause = "this row has more cells than the header has names; if a cell has a comma in it, put the cell in quotes";
            return Err(Error::at(row.line, cause));
        }
        if let Some(row) = summary_row(&table.rows) {
            return Err(Error::at(
                row.line,
                format!("the row `{}` seems to sum up the others; remove it", row.cells[0]),
            ));
        }
        let mut cells = table.rows.iter().flat_map(|row| &row.cells);
        let has_decimal_commas = cells.any(|cell| cell.contains(',') && parse_number(cell).is_ok());
        Ok(Self { table, has_decimal_commas })
    }

    pub fn name(&self, column: usize) -> &str {
        &self.table.header.cells[column]
    }

    /// Ignores case, and treats spaces, `_` and `-` alike, unless a name is exactly this.
    pub fn column(&self, name: &str) -> Result<usize, Error> {
        let names = &self.table.header.cells;
        let like = |is_it: &dyn Fn(&str) -> bool| {
            (0..names.len()).filter(|&column| is_it(&names[column])).collect::<Vec<_>>()
        };
        let exact = like(&|own| own == name);
        let found = if exact.is_empty() { like(&|own| header::key(own) == header::key(name)) } else { exact };
        let cause = match found[..] {
            [column] => return Ok(column),
            [] => format!(
                "there is no column `{name}`; the columns are {}",
                names.iter().take(40).cloned().collect::<Vec<_>>().join(", ")
            ),
            _ => format!("two columns are named `{name}`; remove or rename one"),
        };
        Err(Error::at(self.table.header.line, cause))
    }

    /// Nothing if it is missing.
    pub fn text<'r>(&self, row: &'r Row, column: usize) -> Option<&'r str> {
        Some(unguarded(&row.cells[column])).filter(|cell| !is_missing(cell))
    }

    /// Nothing if it is missing.
    pub fn number(&self, row: &Row, column: usize) -> Result<Option<f64>, Error> {
        let Some(cell) = self.text(row, column) else { return Ok(None) };
        let swapped = cell.replace('.', ",");
        let number = match self.has_decimal_commas {
            true if swapped == cell => {
                parse_number(cell).or_else(|cause| parse_number(&cell.replace(',', ".")).map_err(|_| cause))
            }
            // Beside decimal commas, 1.250 may well be a thousand and more.
            true if parse_number(&swapped).is_err() && parse_number(cell).is_ok() => Err(format!(
                "`{cell}` could mean {} or {swapped}, since other numbers have decimal commas",
                cell.replace('.', "")
            )),
            _ => parse_number(cell),
        };
        number.map(Some).map_err(|cause| Error::at(row.line, format!("`{}`: {cause}", self.name(column))))
    }
}

fn summary_row(rows: &[Row]) -> Option<&Row> {
    let label = |row: &Row| row.cells[0].trim_end_matches(':').to_lowercase();
    let is_alone = |row: &Row| rows.iter().filter(|other| other.cells[0] == row.cells[0]).count() == 1;
    rows.iter()
        .rev()
        .take(SUMMARIES.len())
        .find(|row| SUMMARIES.contains(&label(row).as_str()) && is_alone(row))
}
