//! Tidy UTF-8 CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// A cell's text without the apostrophe that [`Writer`] put before it.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Integer(i64),
    /// Written as an empty cell unless it is finite.
    Number(f64),
    Bool(bool),
}

impl Cell {
    /// Adds it to a line of CSV, with the comma that follows it.
    pub fn append_to(&self, line: &mut Vec<u8>) {
        match self {
            Self::Text(text) => {
                // The apostrophe stops a spreadsheet from running the text as a formula.
                let guard = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
                if text.bytes().any(|byte| matches!(byte, b',' | b'"' | b'\r' | b'\n')) {
                    line.extend(format!("\"{guard}{}\"", text.replace('"', "\"\"")).as_bytes());
                } else {
                    line.extend(guard.as_bytes());
                    line.extend(text.as_bytes());
                }
            }
            Self::Integer(number) => line.extend(itoa::Buffer::new().format(*number).as_bytes()),
            Self::Number(number) if number.is_finite() => append_number(*number, line),
            Self::Number(_) | Self::Empty => {}
            Self::Bool(value) => line.extend(if *value { "true" } else { "false" }.as_bytes()),
        }
        line.push(b',');
    }
}

/// The digits of `to_string`, which is several times slower. Most numbers of an export are shares in thousandths.
fn append_number(number: f64, line: &mut Vec<u8>) {
    if let Some(count) = thousandths(number) {
        let digit = |place: u32| b'0' + (count / place % 10) as u8;
        line.extend([b'0', b'.', digit(100), digit(10), digit(1)]);
        line.truncate(line.len() - usize::from(count % 10 == 0) - usize::from(count % 100 == 0));
    } else if (1e-4..1e15).contains(&number.abs()) {
        let mut buffer = zmij::Buffer::new();
        let digits = buffer.format_finite(number).as_bytes();
        line.extend(digits.strip_suffix(b".0").unwrap_or(digits));
    } else {
        line.extend(number.to_string().as_bytes());
    }
}

/// Of a number between 0 and 1 that has at most three decimals.
fn thousandths(number: f64) -> Option<u32> {
    let count = (number * 1000.0 + 0.5) as u32;
    ((1..1000).contains(&count) && f64::from(count) / 1000.0 == number).then_some(count)
}

/// Ends a line to which at least one cell has been appended.
pub fn end_line(lines: &mut Vec<u8>) {
    lines.pop();
    // A reader would skip a line with nothing on it.
    if matches!(lines.last(), None | Some(b'\n')) {
        lines.extend(b"\"\"");
    }
    lines.push(b'\n');
}

macro_rules! cell_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Cell {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

cell_from!(&str => Text, String => Text, i64 => Integer, u32 => Integer, f64 => Number, bool => Bool);

impl From<u64> for Cell {
    /// A value past `i64::MAX`, such as a seed, keeps all its digits as text.
    fn from(value: u64) -> Self {
        i64::try_from(value).map_or_else(|_| Self::Text(value.to_string()), Self::Integer)
    }
}

impl From<usize> for Cell {
    fn from(value: usize) -> Self {
        Self::from(value as u64)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

pub struct Writer<W: Write> {
    out: io::BufWriter<W>,
    width: usize,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, header: &[&str]) -> io::Result<Self> {
        let mut writer = Self { out: io::BufWriter::new(out), width: header.len() };
        writer.row(&header.iter().map(|&name| name.into()).collect::<Vec<_>>())?;
        Ok(writer)
    }

    /// Refuses a row that is not as wide as the header, and writes none of it.
    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        if cells.len() != self.width {
            let cause = format!("a row has {} cells, but the header has {}", cells.len(), self.width);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        let mut line = Vec::new();
        cells.iter().for_each(|cell| cell.append_to(&mut line));
        end_line(&mut line);
        self.out.write_all(&line)
    }

    pub fn finish(self) -> io::Result<W> {
        self.out.into_inner().map_err(io::IntoInnerError::into_error)
    }
}
