//! The log of every session, in SQLite, and participants' recordings beside it.
//! Whatever a call reports as done is on disk.

mod access;
mod browsing;
mod database;
mod groups;
mod log;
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
pub use log::Entry;
pub use sessions::{NewSession, SessionKind, SessionNumber, SessionRecord};
pub use takes::{Announced, ChunkLabel, Kept, MOST_BYTES_A_SEAT, StoredChunk, TakeFiles};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} holds no Tablemate data; give the folder that `serve` or `simulate` wrote to")]
    NoData(PathBuf),
    #[error("cannot open {path}: {cause}")]
    Open { path: PathBuf, cause: String },
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database holds a record that this version cannot read: {0}")]
    Record(#[from] serde_json::Error),
    #[error("another process has written to this session")]
    Conflict,
    #[error("the database's writer has stopped")]
    WriterStopped,
}
