//! The tables of speech, from logs in which another agent's has been put.

use std::path::Path;

use tablemate_store::Store;

use super::shared_columns::Factors;
use super::staging::Staging;
use super::table_file::TableFile;
use super::talk_tables;
use crate::Error;
use crate::session::{Archive, Rewrite};

pub(super) const NOTE: &str = "what-if.txt";

/// Nothing else is written, since nobody answered a questionnaire about this agent. `note` says what was changed.
/// Gives the number of sessions.
pub async fn export_what_if(store: &Store, rewrite: Rewrite, note: &str, out: &Path) -> Result<usize, Error> {
    if out.join("utterances.csv").exists() && !out.join(NOTE).exists() {
        return Err(Error::OtherTables(out.into()));
    }
    let (archive, mut staging) = (Archive::rewritten(store, None, Some(rewrite)).await?, Staging::new(out)?);
    let factors = Factors::of(&archive);
    let tables = [talk_tables::utterances(&factors), talk_tables::suppressed(&factors)];
    let files = tables.into_iter().map(|table| TableFile::create(table, &mut staging));
    let mut files = files.collect::<Result<Vec<_>, _>>().map_err(Error::writing(out))?;
    let (mut unread, mut sessions) = (archive.sessions(), 0);
    while let Some(session) = unread.next().await? {
        files.iter_mut().try_for_each(|file| file.add(&session)).map_err(Error::writing(out))?;
        sessions += 1;
    }
    files.into_iter().try_for_each(|file| file.finish().map(drop)).map_err(Error::writing(out))?;
    staging.put(NOTE, note).map_err(Error::writing(out))?;
    staging.publish()?;
    Ok(sessions)
}
