//! Tidy tables, the whole log, participants' recordings, and their codebook.

mod choice_table;
mod codebook;
mod column;
mod device_tables;
mod elan;
mod events;
mod face_tables;
mod fidelity_table;
mod games;
mod play_tables;
pub(crate) mod recordings;
mod scene_tables;
mod shared_columns;
mod staging;
mod table_file;
mod tables;
mod talk_tables;
mod what_if;
mod world_file;
mod world_tables;

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tablemate_store::{SessionKind, Store};

pub use self::elan::{Imported, Placement, export_elan, import_elan};
use self::shared_columns::Factors;
use self::staging::{StagedFile, Staging};
use self::table_file::TableFile;
pub use self::what_if::export_what_if;
use self::world_file::WorldFile;
use crate::Error;
use crate::session::{Archive, Log, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExportSummary {
    /// A group is one.
    pub sessions: usize,
    /// How many of the sessions are simulated.
    pub simulated: usize,
    pub files: Vec<PathBuf>,
}

/// Writes every session into the folder `out`, replacing an earlier export there.
pub async fn export(store: &Store, out: &Path) -> Result<ExportSummary, Error> {
    if out.join(what_if::NOTE).exists() {
        return Err(Error::OtherTables(out.into()));
    }
    let archive = Archive::open(store, None).await?;
    let parameters = archive.parameter_names();
    let mut staging = Staging::new(out)?;
    let factors = Factors::of(archive.versions().map(|(_, outline)| outline));
    let mut files = Files::create(&factors, &parameters, &mut staging).map_err(Error::writing(out))?;
    let (mut unread, mut world) = (archive.sessions(), WorldFile::default());
    let (mut sessions, mut simulated) = (0, 0);
    while let Some((mut session, logs)) = unread.next().await? {
        files
            .recordings
            .extend(recordings::write(store, &mut session, &mut staging).map_err(Error::writing(out))?);
        files.add(&session, &logs).map_err(Error::writing(out))?;
        world.add(&session, &factors, &mut staging).map_err(Error::writing(out))?;
        sessions += 1;
        simulated += usize::from(session.record.kind == SessionKind::Simulated);
    }
    files.tables.push(world.finish(&archive, &factors, (&mut staging, out)).await?);
    files.finish(&archive, &mut staging).map_err(Error::writing(out))?;
    Ok(ExportSummary { sessions, simulated, files: staging.publish()? })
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
    fn create(factors: &Factors, parameters: &BTreeSet<String>, staging: &mut Staging) -> io::Result<Self> {
        let tables =
            tables::all(factors, parameters).into_iter().map(|table| TableFile::create(table, staging));
        let tables = tables.collect::<io::Result<_>>()?;
        let log = BufWriter::new(staging.create(events::FILE_NAME)?);
        let pdn = BufWriter::new(staging.create(games::FILE_NAME)?);
        Ok(Self { tables, log, log_lines: 0, pdn, pdn_games: 0, recordings: Vec::new() })
    }

    fn add(&mut self, session: &Session, logs: &[Log]) -> io::Result<()> {
        self.tables.iter_mut().try_for_each(|file| file.add(session))?;
        self.log_lines += events::write(&mut self.log, &session.record, logs)?;
        self.pdn_games += games::write(&mut self.pdn, session)?;
        Ok(())
    }

    fn finish(self, archive: &Archive, staging: &mut Staging) -> io::Result<()> {
        let mut resources = self.tables.into_iter().map(TableFile::finish).collect::<io::Result<Vec<_>>>()?;
        resources.push(codebook::log(self.log_lines, &self.log.into_inner()?.finish()?));
        resources.push(codebook::pdn(self.pdn_games, &self.pdn.into_inner()?.finish()?));
        resources.extend(self.recordings);
        let mut file = staging.create(codebook::FILE_NAME)?;
        file.write_all(format!("{:#}\n", codebook::package(archive, &resources)).as_bytes())?;
        file.finish().map(drop)
    }
}
