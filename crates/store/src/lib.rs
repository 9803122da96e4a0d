//! The log of every session, in SQLite or PostgreSQL, and participants' recordings beside it.
//! Whatever a call reports as done is on disk.

mod access;
mod backup;
mod browsing;
mod bulk;
mod database;
mod erasure;
mod groups;
mod identities;
mod leases;
mod log;
mod log_text;
mod places;
mod recordings;
mod sessions;
mod studies;
mod takes;
mod writer;

use std::path::PathBuf;

pub use access::{Access, Ticket};
pub use browsing::{SessionFilter, SessionSummary};
pub use database::Store;
pub use groups::Membership;
pub use identities::{Admits, Enrolment, Invitation};
pub use leases::SIGN_OF_LIFE_EVERY;
pub use log::Entry;
pub use log_text::{EntryText, LogText};
pub use places::CellCount;
pub use sessions::{NewSession, Seating, SessionKind, SessionNumber, SessionRecord};
pub use takes::{Announced, ChunkLabel, Kept, MOST_BYTES_A_SEAT, StoredChunk, TakeFiles};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} holds no Tablemate data; give the folder that `serve` or `simulate` wrote to")]
    NoData(PathBuf),
    #[error("cannot open {place}: {cause}")]
    Open { place: String, cause: String },
    #[error("the log of {0} is in PostgreSQL; give its URL as --database")]
    LogElsewhere(PathBuf),
    #[error("{0} has its log in SQLite; leave out --database, or give another folder")]
    LogHere(PathBuf),
    #[error("cannot write {path}: {cause}")]
    File { path: PathBuf, cause: std::io::Error },
    #[error("{0} is a group; name one of its people")]
    NoPerson(String),
    #[error(
        "others are still playing in this person's group; try again when it is over, or has been silent for an hour"
    )]
    StillPlaying,
    #[error(
        "the session is erased, but something is reading the data, such as a backup, so its bytes stay on disk until the server is stopped"
    )]
    Lingering,
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database could not be read: {0}")]
    Scan(#[from] rusqlite::Error),
    #[error("the database holds a record that this version cannot read: {0}")]
    Record(#[from] serde_json::Error),
    #[error("this session was erased, or another server has taken it over")]
    Conflict,
    #[error("the database's writer has stopped")]
    WriterStopped,
}

impl Error {
    /// The store has been closed, and nothing is wrong with it.
    pub fn is_from_stopping(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::PoolClosed))
    }
}
