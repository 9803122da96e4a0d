//! A copy of one moment, made while servers go on writing. It is a data folder with SQLite, whichever database it came from.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::{Arguments, AssertSqlSafe, Executor, Row};

use crate::database::{Engine, FILE_NAME};
use crate::{Error, Store, bulk, takes};

const ROWS_AT_ONCE: usize = 128;

impl Store {
    /// `out` must not exist. It appears only once it is whole and on disk.
    pub async fn back_up(&self, out: &Path) -> Result<(), Error> {
        let failed = |cause| Error::File { path: out.into(), cause };
        if out.exists() {
            return Err(failed(io::Error::other("it exists, and a backup overwrites nothing")));
        }
        let out_of_here = std::path::absolute(out).map_err(failed)?;
        let beside = out_of_here.parent().unwrap_or(&out_of_here);
        fs::create_dir_all(beside).map_err(failed)?;
        let staging = tempfile::TempDir::with_prefix_in(".unfinished-backup-", beside).map_err(failed)?;
        let file = staging.path().join(FILE_NAME);
        match self.writes.engine {
            Engine::Sqlite => {
                _ = sqlx::query("VACUUM INTO $1")
                    .bind(&*file.to_string_lossy())
                    .execute(&self.readers)
                    .await?
            }
            Engine::Postgres => self.copy_tables(staging.path()).await?,
        }
        let copy = || {
            File::options().write(true).open(&file)?.sync_all()?;
            copy_takes(&self.folder.join(takes::FOLDER), &staging.path().join(takes::FOLDER))?;
            takes::sync_folder(staging.path())?;
            fs::rename(staging.path(), out)?;
            takes::sync_folder(beside)
        };
        copy().map_err(failed)
    }

    async fn copy_tables(&self, folder: &Path) -> Result<(), Error> {
        let copy = Self::create(folder).await?;
        let mut source = self.readers.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        source.execute("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        let mut target = copy.writes.begin().await?;
        // In the order of their making, so that a row comes after those that it refers to.
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid");
        let tables: Vec<String> = tables.fetch_all(&mut *target).await?;
        for table in tables {
            let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1)").bind(&table);
            let columns: Vec<(String, String)> = columns.fetch_all(&mut *target).await?;
            let names = columns.iter().map(|(name, _)| name).join(", ");
            let head = format!("{table} ({names})");
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).fetch(&mut *source);
            let mut chunks = rows.try_chunks(ROWS_AT_ONCE);
            while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
                let statement = (&*head, columns.len(), "");
                bulk::insert((&mut target, Engine::Sqlite), statement, &rows, |row, values| {
                    bind(row, &columns, values)
                })
                .await?;
            }
        }
        target.commit().await?;
        copy.close().await;
        Ok(())
    }
}

fn bind(row: &AnyRow, columns: &[(String, String)], values: &mut AnyArguments) -> Result<(), BoxDynError> {
    columns.iter().enumerate().try_for_each(|(index, (_, kind))| match kind.as_str() {
        "INTEGER" => values.add(row.try_get::<Option<i64>, _>(index)?),
        "BLOB" => values.add(row.try_get::<Option<Vec<u8>>, _>(index)?),
        _ => values.add(row.try_get::<Option<String>, _>(index)?),
    })
}

/// In order of their names, which puts each index before its media: whatever the index lists is in the media by then.
fn copy_takes(from: &Path, to: &Path) -> io::Result<()> {
    let paths: Vec<PathBuf> = match fs::read_dir(from) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        entries => entries?.map_ok(|entry| entry.path()).try_collect()?,
    };
    fs::create_dir(to)?;
    for path in paths.into_iter().sorted() {
        let copy = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_takes(&path, &copy)?;
        } else {
            fs::copy(&path, &copy)?;
            File::options().write(true).open(&copy)?.sync_all()?;
        }
    }
    takes::sync_folder(to)
}
