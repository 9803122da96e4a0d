//! What all spreadsheets of the agent's lines have in common.

use tablemate_agent::{Attribute, Line, Party, Personality, Rule, closest};
use tablemate_sheets::{Row, Table, parse_number, unguarded};

use super::loader::Loader;
use super::node::Place;
use super::translation;

const LINE_COLUMNS: [&str; 5] = ["recording", "mood", "action", "warmth", "competence"];

pub(super) struct LineSheet {
    file: String,
    table: Table,
}

impl LineSheet {
    /// `rows` says what its rows are, for a sheet that has none.
    pub fn read(
        (written, named_at): (&str, &Place),
        needed: &[&str],
        optional: &[&str],
        rows: &str,
        loader: &mut Loader,
    ) -> Option<Self> {
        let columns = [needed, optional, &LINE_COLUMNS].concat();
        let (file, table) = loader.table(written, named_at, &columns)?;
        let at = Place::at(&file, table.header.line);
        for name in &table.header.cells {
            if let Some(meant) = closest(name, &columns).filter(|meant| table.column(meant).is_none()) {
                loader.error(&at, format!("the column `{name}` is not used; did you mean `{meant}`?"));
            }
        }
        if let Some(missing) = needed.iter().find(|name| table.column(name).is_none()) {
            loader.error(&at, format!("there is no column `{missing}`"));
            return None;
        }
        if table.rows.is_empty() {
            loader.error(&at, format!("there are no {rows} under this header"));
        }
        Some(Self { file, table })
    }

    pub fn rows(&self) -> &[Row] {
        &self.table.rows
    }

    pub fn place(&self, row: &Row) -> Place {
        Place::at(&self.file, row.line)
    }

    pub fn cell<'r>(&self, row: &'r Row, column: &str) -> &'r str {
        self.table.column(column).map_or("", |index| unguarded(&row.cells[index]))
    }

    /// Nothing for an empty cell, or for one whose fault has been reported.
    pub fn parsed<T>(
        &self,
        row: &Row,
        column: &str,
        loader: &mut Loader,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        let cell = Some(self.cell(row, column)).filter(|cell| !cell.is_empty())?;
        parse(cell).map_err(|cause| loader.error(&self.place(row), format!("`{column}`: {cause}"))).ok()
    }

    pub fn rule(&self, row: &Row, loader: &mut Loader) -> Option<Rule> {
        self.parsed(row, "when", loader, Rule::parse)
    }

    pub fn priority(&self, row: &Row, loader: &mut Loader) -> Option<f64> {
        self.parsed(row, "priority", loader, |cell| {
            match parse_number(cell).map_err(|cause| cause.to_string())? {
                priority @ 1.0..=3.0 => Ok(priority),
                _ => Err(format!("it is from 1 to 3, and this is {cell}")),
            }
        })
    }

    pub fn request(&self, row: &Row) -> Option<String> {
        Some(self.cell(row, "does").to_lowercase().replace(' ', "_")).filter(|request| !request.is_empty())
    }

    /// `context` shows a translator what the words are for.
    pub fn line(&self, row: &Row, column: &str, category: &str, context: &str, loader: &mut Loader) -> Line {
        let at = self.place(row);
        if let Some(stray) = row.cells[self.table.header.cells.len()..].iter().find(|cell| !cell.is_empty()) {
            loader.error(
                &at,
                format!("`{stray}` is under no column; if a cell has a comma in it, put the cell in quotes"),
            );
        }
        let filled = |column| Some(self.cell(row, column)).filter(|cell| !cell.is_empty());
        let mut line = Line {
            file: self.file.clone(),
            number: row.line,
            category: category.into(),
            priority: 1.0,
            recording: filled("recording").map(String::from),
            mood: filled("mood").map(str::to_lowercase),
            action: filled("action").map(|action| action.to_lowercase().replace(' ', "_")),
            ..Line::default()
        };
        for (name, cell) in Personality::TRAITS.into_iter().filter_map(|name| Some((name, filled(name)?))) {
            match parse_number(cell) {
                Ok(rated @ 0.0..=1.0) => _ = line.attributes.insert(name.into(), Attribute::Number(rated)),
                Ok(_) => loader.error(&at, format!("`{name}` is from 0 to 1, and this is {cell}")),
                Err(cause) => loader.error(&at, format!("`{name}`: {cause}")),
            }
        }
        let words = self.cell(row, column);
        line.word(words, translation::has_markup(words))
            .into_iter()
            .for_each(|cause| loader.error(&at, cause));
        translation::line(&mut line, Party::Agent, context, loader);
        line
    }
}
