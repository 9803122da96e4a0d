//! Tables as people save them, in and out.

mod data;
mod delimited;
mod error;
mod form;
mod header;
mod limits;
mod number;
mod qualtrics;
mod table;
mod workbook;
mod writer;

pub use data::{Data, is_missing};
pub use error::Error;
pub use form::Form;
pub use limits::{MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS};
pub use number::parse_number;
pub use table::{Row, Table, read_rows};
pub use writer::{Cell, Writer, end_line, unguarded};
