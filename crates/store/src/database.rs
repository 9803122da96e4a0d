//! Opening a data folder.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqlitePool, Transaction};

use crate::Error;
use crate::writer::Writer;

const FILE_NAME: &str = "tablemate.sqlite";
/// The schema's version is the number of these that have been applied.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/0001_initial.sql"),
    include_str!("../migrations/0002_console.sql"),
    include_str!("../migrations/0003_groups.sql"),
];

#[derive(Clone)]
pub struct Store {
    pub(crate) folder: Arc<Path>,
    pub(crate) readers: SqlitePool,
    /// One connection, so that this process's writes queue here and not on SQLite's lock.
    pub(crate) writes: SqlitePool,
    pub(crate) writer: Writer,
}

impl Store {
    /// Opens a data folder, making it first if need be.
    pub async fn create(folder: &Path) -> Result<Self, Error> {
        let failed = |cause: String| Error::Open { path: folder.into(), cause };
        std::fs::create_dir_all(folder).map_err(|error| failed(error.to_string()))?;
        Self::connect(folder).await
    }

    /// Opens a data folder that must exist, so that a mistyped path is no empty export.
    pub async fn open(folder: &Path) -> Result<Self, Error> {
        if folder.join(FILE_NAME).is_file() {
            Self::connect(folder).await
        } else {
            Err(Error::NoData(folder.into()))
        }
    }

    async fn connect(folder: &Path) -> Result<Self, Error> {
        let path = &folder.join(FILE_NAME);
        let failed = |cause: String| Error::Open { path: path.into(), cause };
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync stops at the drive's cache.
            .pragma("fullfsync", "ON")
            .busy_timeout(Duration::from_secs(30));
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writes =
            pool(1).connect_with(options.clone()).await.map_err(|error| failed(error.to_string()))?;
        let version = migrate(&writes).await.map_err(|error| failed(error.to_string()))?;
        if version > MIGRATIONS.len() {
            return Err(failed("it was written by a newer version of Tablemate".into()));
        }
        let readers = pool(4).connect_lazy_with(options);
        Ok(Self { folder: folder.into(), readers, writer: Writer::start(writes.clone()), writes })
    }

    /// Folds the write-ahead log into the database file, so that the file alone is a whole copy.
    pub async fn close(self) {
        self.readers.close().await;
        self.writes.close().await;
    }
}

/// Takes the write lock at once, so that what the transaction reads still holds when it writes.
pub(crate) async fn begin(pool: &SqlitePool) -> Result<Transaction<'static, Sqlite>, sqlx::Error> {
    pool.begin_with("BEGIN IMMEDIATE").await
}

/// Brings the schema up to date, and gives the version that it had.
async fn migrate(pool: &SqlitePool) -> Result<usize, sqlx::Error> {
    let mut transaction = begin(pool).await?;
    let version: u32 = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *transaction).await?;
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(version as usize) {
        let script = format!("{migration}\nPRAGMA user_version = {};", index + 1);
        sqlx::raw_sql(sqlx::AssertSqlSafe(script)).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(version as usize)
}
