//! A table on its way to disk.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use serde_json::Value;
use tablemate_sheets::Writer;

use super::codebook;
use super::column::{Lines, Table};
use super::staging::{StagedFile, Staging};
use crate::session::Session;

pub struct TableFile {
    pub table: Arc<Table>,
    out: BufWriter<StagedFile>,
    rows: usize,
}

impl TableFile {
    pub fn create(table: Table, staging: &mut Staging) -> io::Result<Self> {
        let header: Vec<_> = table.fields.iter().map(|field| field.name.as_str()).collect();
        let out = BufWriter::new(Writer::new(staging.create(&table.file_name())?, &header)?.finish()?);
        Ok(Self { table: table.into(), out, rows: 0 })
    }

    pub fn add(&mut self, session: &Session) -> io::Result<()> {
        self.append(&(self.table.rows)(session))
    }

    pub fn append(&mut self, lines: &Lines) -> io::Result<()> {
        self.rows += lines.count;
        self.out.write_all(&lines.bytes)
    }

    /// Gives its entry in the codebook.
    pub fn finish(self) -> io::Result<Value> {
        Ok(codebook::table(&self.table, self.rows, &self.out.into_inner()?.finish()?))
    }
}
