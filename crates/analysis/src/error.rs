use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] tablemate_store::Error),
    #[error("cannot read session {session}: {cause}")]
    Session { session: String, cause: tablemate_store::Error },
    #[error("cannot write {path}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
    #[error("{0} exists, and may have been annotated; export to another folder")]
    Exists(PathBuf),
    #[error("there is no session {0} in the data folder")]
    NoSession(String),
    #[error("{0}: cannot tell which session this is of and when it begins; give --session and --zero")]
    Unaligned(String),
    #[error("cannot replay session {session}: {cause}")]
    Replay { session: String, cause: String },
    #[error("{0} holds tables of another kind, which would be overwritten; choose another folder")]
    OtherTables(PathBuf),
    #[error("the data folder has several studies; give --study one of: {0}")]
    SeveralStudies(String),
    #[error("the data folder has no such sessions")]
    NoSuchSessions,
    #[error("cannot draw a plot: {0}")]
    Plot(String),
}

impl Error {
    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.into(), cause }
    }
}
