//! Opening a data folder, and the little in which its two databases differ.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, Transaction};

use crate::Error;
use crate::log_text::Scanners;
use crate::writer::Writer;

pub(crate) const FILE_NAME: &str = "tablemate.sqlite";
/// Tells commands that are given the folder alone where its log is.
const ELSEWHERE: &str = "log-is-in-postgresql.txt";
const ELSEWHERE_TEXT: &str = "This folder holds recordings alone. Give every command --database.\n";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    /// The schema's version is the number of these that have been applied.
    fn migrations(self) -> &'static [&'static str] {
        match self {
            Self::Sqlite => &[
                include_str!("../migrations/sqlite/0001_initial.sql"),
                include_str!("../migrations/sqlite/0002_console.sql"),
                include_str!("../migrations/sqlite/0003_groups.sql"),
                include_str!("../migrations/sqlite/0004_field.sql"),
            ],
            Self::Postgres => &[include_str!("../migrations/postgres/0001_initial.sql")],
        }
    }

    fn connection_settings(self) -> &'static str {
        match self {
            // On macOS a plain fsync stops at the drive's cache. Without `secure_delete`, what is erased stays in the file.
            Self::Sqlite => {
                "PRAGMA busy_timeout = 30000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                 PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 10000"
            }
            // A server that hangs in a transaction must not keep its locks from the one that takes over.
            Self::Postgres => {
                "SET idle_in_transaction_session_timeout = '10s'; SET client_min_messages = warning"
            }
        }
    }

    /// Takes the one write lock at once, so that what the transaction reads still holds when it writes.
    fn begin_alone(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN IMMEDIATE",
            Self::Postgres => "BEGIN; SELECT pg_advisory_xact_lock(8400)",
        }
    }
}

#[derive(Clone)]
pub(crate) struct Writes {
    pub engine: Engine,
    /// For SQLite it has one connection, so that this process's writes queue here and not on the file's lock.
    pub pool: AnyPool,
    /// Where other servers reach this one, once it shares the database with them.
    pub address: Arc<OnceLock<String>>,
}

impl Writes {
    pub async fn begin(&self) -> Result<Transaction<'static, Any>, Error> {
        Ok(self.pool.begin_with(self.engine.begin_alone()).await?)
    }
}

#[derive(Clone)]
pub struct Store {
    pub(crate) folder: Arc<Path>,
    pub(crate) readers: AnyPool,
    pub(crate) scanners: Scanners,
    pub(crate) writes: Writes,
    pub(crate) writer: Writer,
}

impl Store {
    /// Opens a data folder, making it first if need be.
    pub async fn create(folder: &Path) -> Result<Self, Error> {
        Self::create_with(folder, None).await
    }

    /// Opens a data folder that must exist, so that a mistyped path is no empty export.
    pub async fn open(folder: &Path) -> Result<Self, Error> {
        Self::open_with(folder, None).await
    }

    /// With the URL of a PostgreSQL database, the log is kept there and the folder holds only recordings.
    pub async fn create_with(folder: &Path, database: Option<&str>) -> Result<Self, Error> {
        let failed = |error: std::io::Error| Error::Open {
            place: folder.display().to_string(),
            cause: error.to_string(),
        };
        std::fs::create_dir_all(folder).map_err(failed)?;
        let store = Self::connect(folder, database, true).await?;
        if database.is_some() {
            std::fs::write(folder.join(ELSEWHERE), ELSEWHERE_TEXT).map_err(failed)?;
        }
        Ok(store)
    }

    pub async fn open_with(folder: &Path, database: Option<&str>) -> Result<Self, Error> {
        if ![FILE_NAME, ELSEWHERE].iter().any(|name| folder.join(name).is_file()) {
            return Err(Error::NoData(folder.into()));
        }
        Self::connect(folder, database, false).await
    }

    async fn connect(folder: &Path, database: Option<&str>, may_be_new: bool) -> Result<Self, Error> {
        let file = folder.join(FILE_NAME);
        // A URL may hold a password.
        let place =
            if database.is_some() { "the PostgreSQL database".into() } else { file.display().to_string() };
        let failed =
            |cause: &dyn std::fmt::Display| Error::Open { place: place.clone(), cause: cause.to_string() };
        let (engine, url) = match database {
            None if folder.join(ELSEWHERE).exists() => return Err(Error::LogElsewhere(folder.into())),
            None => (Engine::Sqlite, sqlite_url(&file).map_err(|error| failed(&error))?),
            Some(_) if file.exists() => return Err(Error::LogHere(folder.into())),
            Some(url) if url.starts_with("postgres") => (Engine::Postgres, url.into()),
            Some(_) => return Err(failed(&"its URL must begin with postgres://")),
        };
        sqlx::any::install_default_drivers();
        // A pool would try again for half a minute, and then not say what was wrong.
        let mut first = AnyConnection::connect(&url).await.map_err(|error| failed(&error))?;
        let version = migrate(&mut first, engine, may_be_new).await.map_err(|error| failed(&error))?;
        first.close().await?;
        if version > engine.migrations().len() {
            return Err(failed(&"it was written by a newer version of Tablemate"));
        } else if version == 0 && !may_be_new {
            return Err(failed(&"it holds no Tablemate data"));
        }
        let pool = |size| {
            let options =
                AnyPoolOptions::new().max_connections(size).acquire_timeout(Duration::from_secs(60));
            let options = if engine == Engine::Sqlite {
                options.idle_timeout(None).max_lifetime(None)
            } else {
                options
            };
            let options = options.test_before_acquire(false).after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(engine.connection_settings()).await.map(drop) })
            });
            options.connect_lazy(&url)
        };
        let writes = Writes {
            engine,
            pool: pool(if engine == Engine::Sqlite { 1 } else { 4 })?,
            address: Arc::default(),
        };
        // While one connection is open, the write-ahead log stays, and reading needs no free space.
        drop(writes.pool.acquire().await?);
        let readers = pool(4)?;
        Ok(Self {
            folder: folder.into(),
            writer: Writer::start(writes.clone(), readers.clone()),
            readers,
            scanners: Scanners::default(),
            writes,
        })
    }

    /// Folds the write-ahead log into the database file, so that the file alone is a whole copy.
    pub async fn close(self) {
        self.scanners.close();
        self.readers.close().await;
        self.writes.pool.close().await;
    }
}

fn sqlite_url(file: &Path) -> std::io::Result<String> {
    let path = std::path::absolute(file)?;
    let text = path.to_str().ok_or_else(|| std::io::Error::other("its path is not UTF-8"))?;
    Ok(format!("sqlite:{}?mode=rwc", utf8_percent_encode(text, NON_ALPHANUMERIC)))
}

/// Brings the schema up to date, and gives the version that it had.
async fn migrate(
    connection: &mut AnyConnection,
    engine: Engine,
    may_be_new: bool,
) -> Result<usize, sqlx::Error> {
    connection.execute(engine.connection_settings()).await?;
    let mut transaction = connection.begin_with(engine.begin_alone()).await?;
    let (read, write) = match engine {
        Engine::Sqlite => ("PRAGMA user_version", "PRAGMA user_version = {}"),
        Engine::Postgres => {
            transaction.execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)").await?;
            ("SELECT COUNT(*) FROM migrations", "INSERT INTO migrations VALUES ({})")
        }
    };
    let version = sqlx::query_scalar::<_, i64>(read).fetch_one(&mut *transaction).await? as usize;
    if version == 0 && !may_be_new {
        return Ok(0);
    }
    for (index, migration) in engine.migrations().iter().enumerate().skip(version) {
        let script = format!("{migration}\n{};", write.replace("{}", &(index + 1).to_string()));
        transaction.execute(AssertSqlSafe(script)).await?;
    }
    transaction.commit().await?;
    Ok(version)
}
