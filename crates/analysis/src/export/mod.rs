//! Tidy tables, the whole log, participants' recordings, and their codebook.

mod answer_tables;
mod choice_table;
mod codebook;
mod column;
mod device_tables;
mod elan;
mod events;
mod face_tables;
mod fidelity_table;
mod games;
mod identities;
mod play_tables;
pub(crate) mod recordings;
mod scene_tables;
mod session_table;
mod shared_columns;
mod staging;
mod table_file;
mod tables;
mod talk_tables;
mod what_if;
mod world_file;
mod world_tables;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tablemate_store::{SessionKind, Store};

use self::column::{Lines, Table};
pub use self::elan::{Imported, Placement, export_elan, import_elan};
pub use self::identities::{BonusRates, Bonuses, bonuses};
use self::shared_columns::Factors;
use self::staging::{StagedFile, Staging};
use self::table_file::TableFile;
pub use self::what_if::export_what_if;
use self::world_file::WorldFile;
use crate::Error;
use crate::session::{Archive, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExportSummary {
    /// A group is one.
    pub sessions: usize,
    /// How many of the sessions are simulated.
    pub simulated: usize,
    pub files: Vec<PathBuf>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct ExportScope<'a> {
    /// Without one, every study.
    pub study: Option<&'a str>,
    pub external_ids: bool,
}

/// Writes every session into the folder `out`, replacing an earlier export there.
pub async fn export(store: &Store, out: &Path) -> Result<ExportSummary, Error> {
    export_scope(store, ExportScope::default(), out).await
}

pub async fn export_scope(store: &Store, scope: ExportScope<'_>, out: &Path) -> Result<ExportSummary, Error> {
    if out.join(what_if::NOTE).exists() {
        return Err(Error::OtherTables(out.into()));
    }
    let archive = Archive::open(store, scope.study).await?;
    let mut staging = Staging::new(out)?;
    let factors = Factors::of(&archive);
    let mut tables = tables::all(&factors, &archive.parameter_names());
    if scope.external_ids {
        tables.push(identities::table(store.identities().await?));
    }
    let mut files = Files::create(tables, &mut staging).map_err(Error::writing(out))?;
    let tables: Vec<Arc<Table>> = files.tables.iter().map(|file| Arc::clone(&file.table)).collect();
    let mut unread = archive.prepared(move |session, logs| {
        // What became of a recording is known only once it has been written.
        let rows =
            tables.iter().map(|table| (table.name != recordings::FOLDER).then(|| (table.rows)(&session)));
        (rows.collect::<Vec<_>>(), events::lines(&session.record, &logs), session)
    });
    let (mut sessions, mut simulated, mut world) = (0, 0, WorldFile::default());
    while let Some((rows, log, mut session)) = unread.next().await? {
        let takes = recordings::write(store, &mut session, &mut staging).map_err(Error::writing(out))?;
        files.recordings.extend(takes);
        files.add(&session, &rows, &log).map_err(Error::writing(out))?;
        world.add(&session, &factors, &mut staging).map_err(Error::writing(out))?;
        sessions += 1;
        simulated += usize::from(session.record.kind == SessionKind::Simulated);
    }
    files.tables.push(world.finish(&archive, &factors, (&mut staging, out)).await?);
    files.finish(&archive, &mut staging).map_err(Error::writing(out))?;
    remove_outdated(&archive, out).map_err(Error::writing(out))?;
    Ok(ExportSummary { sessions, simulated, files: staging.publish()? })
}

/// What an earlier export in this folder has, and this one must not.
fn remove_outdated(archive: &Archive, out: &Path) -> io::Result<()> {
    let takes = archive.erased.iter().map(|session| out.join(recordings::FOLDER).join(&session.id));
    takes.filter(|folder| folder.exists()).try_for_each(std::fs::remove_dir_all)?;
    Some(out.join(identities::FILE_NAME)).filter(|file| file.exists()).map_or(Ok(()), std::fs::remove_file)
}

struct Files {
    tables: Vec<TableFile>,
    log: BufWriter<StagedFile>,
    log_lines: usize,
    pdn: BufWriter<StagedFile>,
    pdn_games: usize,
    /// Their entries in the codebook.
    recordings: Vec<serde_json::Value>,
}

impl Files {
    fn create(tables: Vec<Table>, staging: &mut Staging) -> io::Result<Self> {
        let tables =
            tables.into_iter().map(|table| TableFile::create(table, staging)).collect::<io::Result<_>>()?;
        let log = BufWriter::new(staging.create(events::FILE_NAME)?);
        let pdn = BufWriter::new(staging.create(games::FILE_NAME)?);
        Ok(Self { tables, log, log_lines: 0, pdn, pdn_games: 0, recordings: Vec::new() })
    }

    fn add(&mut self, session: &Session, rows: &[Option<Lines>], log: &Lines) -> io::Result<()> {
        for (file, rows) in self.tables.iter_mut().zip(rows) {
            match rows {
                Some(rows) => file.append(rows)?,
                None => file.add(session)?,
            }
        }
        self.log.write_all(&log.bytes)?;
        self.log_lines += log.count;
        self.pdn_games += games::write(&mut self.pdn, session)?;
        Ok(())
    }

    fn finish(self, archive: &Archive, staging: &mut Staging) -> io::Result<()> {
        let mut resources = self.tables.into_iter().map(TableFile::finish).collect::<io::Result<Vec<_>>>()?;
        resources.push(codebook::log(self.log_lines, &self.log.into_inner()?.finish()?));
        resources.push(codebook::pdn(self.pdn_games, &self.pdn.into_inner()?.finish()?));
        resources.extend(self.recordings);
        staging.put(codebook::FILE_NAME, &format!("{:#}\n", codebook::package(archive, &resources)))
    }
}
