//! A column is defined once, and both the CSV and the codebook are made from that definition.

use itertools::Itertools;
use jiff::Timestamp;
use tablemate_sheets::{Cell, end_line};
use tablemate_study::{Answer, Millis, Seat};

use crate::session::{Person, Session, Step};

/// What the codebook says of a column.
#[derive(Clone, serde::Serialize)]
pub struct Field {
    pub name: String,
    /// A Table Schema type.
    pub r#type: &'static str,
    pub description: String,
}

pub struct Column<Row> {
    field: Field,
    cell: Box<dyn Fn(&Row) -> Cell + Send + Sync>,
}

impl<Row> Column<Row> {
    /// For a column whose type is not known before the logs are read.
    pub fn new(field: Field, cell: impl Fn(&Row) -> Cell + Send + Sync + 'static) -> Self {
        Self { field, cell: Box::new(cell) }
    }

    pub fn name(&self) -> &str {
        &self.field.name
    }
}

/// The column's type is that of the value, so the two cannot disagree.
pub fn column<Row, V: Value>(
    name: &str,
    description: &str,
    value: impl Fn(&Row) -> V + Send + Sync + 'static,
) -> Column<Row> {
    let field = Field { name: name.into(), r#type: V::TYPE, description: description.into() };
    Column::new(field, move |row| value(row).cell())
}

pub trait Value {
    const TYPE: &'static str;
    fn cell(self) -> Cell;
}

macro_rules! values {
    ($($source:ty => $type:literal, $cell:expr;)*) => {$(
        impl Value for $source {
            const TYPE: &'static str = $type;
            fn cell(self) -> Cell {
                $cell(self)
            }
        }
    )*};
}

values! {
    String => "string", Cell::from;
    &'static str => "string", Cell::from;
    bool => "boolean", Cell::from;
    u32 => "integer", Cell::from;
    i64 => "integer", Cell::Integer;
    usize => "integer", Cell::from;
    f64 => "number", Cell::from;
    Millis => "integer", |time: Millis| time.0.into();
    Seat => "integer", |seat: Seat| u32::from(seat.0).into();
    Timestamp => "datetime", |time: Timestamp| format!("{time:.0}").into();
    Answer => "any", |answer| match answer {
        Answer::Number(number) => Cell::Number(number),
        Answer::Text(text) => Cell::Text(text),
    };
}

impl<V: Value> Value for Option<V> {
    const TYPE: &'static str = V::TYPE;
    fn cell(self) -> Cell {
        self.map_or(Cell::Empty, V::cell)
    }
}

/// One session's part of a file.
#[derive(Default)]
pub struct Lines {
    pub bytes: Vec<u8>,
    pub count: usize,
}

impl Lines {
    fn end_row(&mut self) {
        end_line(&mut self.bytes);
        self.count += 1;
    }
}

type Rows = Box<dyn Fn(&Session) -> Lines + Send + Sync>;

pub struct Table {
    pub name: &'static str,
    pub description: &'static str,
    pub fields: Vec<Field>,
    pub rows: Rows,
}

impl Table {
    pub fn of_people(name: &'static str, description: &'static str, columns: Vec<Column<Person>>) -> Self {
        let fields = fields(&columns).collect();
        let rows = move |session: &Session| {
            let mut lines = Lines::default();
            for person in &session.people {
                append(&columns, person, &mut lines.bytes);
                lines.end_row();
            }
            lines
        };
        Self { name, description, fields, rows: Box::new(rows) }
    }

    /// Each row has the columns of its person, then those of its step, then its own. In a group, its own `seat` says
    /// who that person is, and its `t_ms` puts it among the rows of the others.
    pub fn of_steps<Row: 'static>(
        name: &'static str,
        description: &'static str,
        (of_person, of_step): (Vec<Column<Person>>, Vec<Column<Step>>),
        rows_of: fn(&Step) -> &[Row],
        own: Vec<Column<Row>>,
    ) -> Self {
        let fields = fields(&of_person).chain(fields(&of_step)).chain(fields(&own)).collect();
        let rows = move |session: &Session| {
            let rows = session.steps.iter().flat_map(|step| rows_of(step).iter().map(move |row| (step, row)));
            let mut rows = rows.collect_vec();
            if session.is_group() {
                rows.sort_by_cached_key(|(_, row)| integer(&own, "t_ms", row));
            }
            // Most of a row is the same as the one before.
            let (mut lines, mut context, mut context_of) = (Lines::default(), Vec::new(), None);
            for (step, row) in rows {
                let own_seat = || integer(&own, "seat", row)?.try_into().ok().map(Seat);
                let seat = session.is_group().then(|| step.owner.or_else(own_seat)).flatten();
                if context_of.replace((std::ptr::from_ref(step), seat)) != context_of {
                    let person =
                        seat.and_then(|seat| session.person(seat)).unwrap_or_else(|| session.furthest());
                    context.clear();
                    append(&of_person, person, &mut context);
                    append(&of_step, step, &mut context);
                }
                lines.bytes.extend(&context);
                append(&own, row, &mut lines.bytes);
                lines.end_row();
            }
            lines
        };
        Self { name, description, fields, rows: Box::new(rows) }
    }

    pub fn file_name(&self) -> String {
        format!("{}.csv", self.name)
    }
}

fn fields<Row>(columns: &[Column<Row>]) -> impl Iterator<Item = Field> {
    columns.iter().map(|column| column.field.clone())
}

fn integer<Row>(columns: &[Column<Row>], name: &str, row: &Row) -> Option<i64> {
    match (columns.iter().find(|column| column.name() == name)?.cell)(row) {
        Cell::Integer(number) => Some(number),
        _ => None,
    }
}

fn append<Row>(columns: &[Column<Row>], row: &Row, line: &mut Vec<u8>) {
    columns.iter().for_each(|column| (column.cell)(row).append_to(line));
}
