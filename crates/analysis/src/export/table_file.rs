//! A table on its way to disk.

use std::io;

use serde_json::Value;
use tablemate_sheets::Writer;

use super::codebook;
use super::column::Table;
use super::staging::{StagedFile, Staging};
use crate::session::Session;

pub struct TableFile {
    table: Table,
    writer: Writer<StagedFile>,
    rows: usize,
}

impl TableFile {
    pub fn create(table: Table, staging: &mut Staging) -> io::Result<Self> {
        let header: Vec<_> = table.fields.iter().map(|field| field.name.as_str()).collect();
        let writer = Writer::new(staging.create(&table.file_name())?, &header)?;
        Ok(Self { table, writer, rows: 0 })
    }

    pub fn add(&mut self, session: &Session) -> io::Result<()> {
        (self.table.rows)(session, &mut |row| {
            self.rows += 1;
            self.writer.row(&row)
        })
    }

    /// Gives its entry in the codebook.
    pub fn finish(self) -> io::Result<Value> {
        Ok(codebook::table(&self.table, self.rows, &self.writer.finish()?.finish()?))
    }
}
