//! A column is defined once, and both the CSV and the codebook are made from that definition.

use jiff::Timestamp;
use tablemate_sheets::Cell;
use tablemate_study::{Answer, Millis, Seat};

use crate::session::{Session, Step};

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

/// The column's type is that of the value, so the two cannot disagree.
pub fn column<Row, V: Value>(
    name: &str,
    description: &str,
    value: impl Fn(&Row) -> V + Send + Sync + 'static,
) -> Column<Row> {
    let field = Field { name: name.into(), r#type: V::TYPE, description: description.into() };
    Column { field, cell: Box::new(move |row| value(row).cell()) }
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

type Rows = Box<dyn Fn(&Session) -> Vec<Vec<Cell>> + Send + Sync>;

pub struct Table {
    pub name: &'static str,
    pub description: &'static str,
    pub fields: Vec<Field>,
    pub rows: Rows,
}

impl Table {
    pub fn of_sessions(name: &'static str, description: &'static str, columns: Vec<Column<Session>>) -> Self {
        let fields = fields(&columns).collect();
        Self {
            name,
            description,
            fields,
            rows: Box::new(move |session| vec![cells(&columns, session).collect()]),
        }
    }

    /// Each row has the columns of its session, then those of its step, then its own.
    pub fn of_steps<Row: 'static>(
        name: &'static str,
        description: &'static str,
        (of_session, of_step): (Vec<Column<Session>>, Vec<Column<Step>>),
        rows_of: fn(&Step) -> &[Row],
        own: Vec<Column<Row>>,
    ) -> Self {
        let fields = fields(&of_session).chain(fields(&of_step)).chain(fields(&own)).collect();
        let rows = move |session: &Session| {
            let rows = session.steps.iter().flat_map(|step| rows_of(step).iter().map(move |row| (step, row)));
            rows.map(|(step, row)| {
                cells(&of_session, session).chain(cells(&of_step, step)).chain(cells(&own, row)).collect()
            })
            .collect()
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

fn cells<Row>(columns: &[Column<Row>], row: &Row) -> impl Iterator<Item = Cell> {
    columns.iter().map(move |column| (column.cell)(row))
}
