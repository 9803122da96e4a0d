//! xlsx, xls and ods.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Sheets};

use crate::limits::Tally;
use crate::table::clean;
use crate::{Error, Row, header};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    const ZIP: &[u8] = b"PK\x03\x04";
    const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The non-empty rows of the first visible sheet that has the header.
pub(crate) fn rows(bytes: &[u8], known_columns: &[&str]) -> Result<Vec<Row>, Error> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);

    let mut doubtful = None;
    for sheet in sheets {
        let rows = sheet_rows(&mut workbook, &sheet.name)?;
        match header::find(&rows, known_columns) {
            Some(found) if found.sure => return Ok(rows),
            Some(_) => doubtful = doubtful.or(Some(rows)),
            None => {}
        }
    }
    doubtful.ok_or_else(|| header::missing(known_columns))
}

fn sheet_rows(workbook: &mut Workbook, name: &str) -> Result<Vec<Row>, Error> {
    let mut grid = Grid::default();
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, so that an oversized sheet is refused before it fills the memory.
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            grid.set(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.set(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(grid.lines.into_iter().map(|(line, cells)| Row { line, cells }).collect())
}

#[derive(Default)]
struct Grid {
    lines: BTreeMap<usize, Vec<String>>,
    tally: Tally,
}

impl Grid {
    fn set(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Error> {
        let (line, text) = (row + 1, shown(value));
        if text.is_empty() {
            return Ok(());
        }
        let cells = self.lines.entry(line).or_default();
        if cells.is_empty() {
            self.tally.add_row();
        }
        self.tally.add_cell(line, column, &text)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the noise in a sum such as 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(moment) => shown_moment(moment),
        other => clean(&other.to_string()),
    }
}

fn shown_moment(moment: &ExcelDateTime) -> String {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let seconds = (moment.as_f64().abs() * 86_400.0).round() as u64;
        let sign = if moment.as_f64() < 0.0 { "-" } else { "" };
        return format!("{sign}{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if (hour, minute, second) == (0, 0, 0) {
        date
    } else {
        format!("{date} {hour:02}:{minute:02}:{second:02}")
    }
}

fn unreadable(error: impl std::fmt::Display) -> Error {
    Error::new(format!(
        "this spreadsheet is damaged, has a password or is of an unknown kind ({error}); \
         save it again as .xlsx or \"CSV UTF-8\""
    ))
}
