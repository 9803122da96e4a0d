//! `elan export` and `elan import`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Subcommand;
use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::{Imported, Placement};
use tablemate_elan::{Document, MAX_BYTES};
use tablemate_study::{Checked, Fault, Severity};

use crate::location::Location;
use crate::{Outcome, counted, read_at_most};

#[derive(Subcommand)]
pub enum ElanCommand {
    /// Write sessions as ELAN files, with their recordings. It overwrites no ELAN file.
    Export {
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Only these, and not all.
        #[arg(long, value_name = "ID")]
        session: Vec<String>,
    },
    /// Write annotations.csv, in session time, from .eaf files or ELAN's tab-delimited text.
    Import {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        location: Location,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// The session, for a file that does not tell.
        #[arg(long, value_name = "ID")]
        session: Option<String>,
        /// The session time at which the file's own time begins, in ms.
        #[arg(long, value_name = "MS", allow_negative_numbers = true)]
        zero: Option<i64>,
    },
}

pub async fn run(command: ElanCommand) -> Result<Outcome> {
    match command {
        ElanCommand::Export { location, out, session } => {
            let store = location.open().await?;
            let files = tablemate_analysis::export_elan(&store, &session, &out).await?;
            store.close().await;
            let text = format!("Wrote {} to {}.", counted(files.len(), "ELAN file"), out.display());
            Ok(Outcome::done(text, json!({ "files": files })))
        }
        ElanCommand::Import { files, location, out, session, zero } => {
            import(&files, &location, &out, &Placement { session, zero }).await
        }
    }
}

async fn import(
    files: &[PathBuf],
    location: &Location,
    out: &Path,
    placement: &Placement,
) -> Result<Outcome> {
    let named = |path: &PathBuf| {
        read(path)
            .map(|it| (path.display().to_string(), it))
            .map_err(|error| anyhow!("{}: {error}", path.display()))
    };
    let documents: Vec<_> = files.iter().unique().map(named).try_collect()?;
    let store = location.open().await?;
    let imported = tablemate_analysis::import_elan(&store, &documents, placement, out).await?;
    store.close().await;
    for Imported { file, outside, .. } in imported.iter().filter(|it| it.outside > 0) {
        eprintln!(
            "warning: {file}: {} outside the session, so check --zero",
            counted(*outside, "annotation")
        );
    }
    let mut lines = imported.iter().map(|it| {
        format!(
            "{}: {} of session {}, from {} ms",
            it.file,
            counted(it.annotations, "annotation"),
            it.session,
            it.zero
        )
    });
    let json = imported.iter().map(|it| {
        json!({ "file": it.file, "session": it.session, "zero_ms": it.zero, "annotations": it.annotations, "outside": it.outside })
    });
    Ok(Outcome::done(
        format!("{}\nWrote {}.", lines.join("\n"), out.join("annotations.csv").display()),
        json!({ "files": json.collect_vec() }),
    ))
}

fn read(path: &Path) -> Result<Document, tablemate_elan::Error> {
    let bytes = read_at_most(path, MAX_BYTES as u64 + 1)
        .map_err(|error| tablemate_elan::Error { line: None, cause: format!("cannot be read: {error}") })?;
    Document::read(&path.to_string_lossy(), &bytes)
}

pub fn check(path: &Path, name: &str) -> Checked<Document> {
    match read(path) {
        Ok(document) => Checked { value: Some(document), faults: Vec::new() },
        Err(error) => {
            let fault = Fault {
                severity: Severity::Error,
                file: name.into(),
                line: error.line,
                message: error.cause,
            };
            Checked { value: None, faults: vec![fault] }
        }
    }
}
