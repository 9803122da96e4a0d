//! `world.csv`, whose columns are not known until the logs have been read.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::shared_columns::Factors;
use super::staging::Staging;
use super::table_file::TableFile;
use super::world_tables::{Features, world, world_of};
use crate::Error;
use crate::session::{Archive, Session};

/// It is written as the sessions come, with the features of the first game. If a later one has others, it is
/// written again at the end, so that no samples need be kept.
#[derive(Default)]
pub struct WorldFile {
    features: Features,
    /// Nothing before the first game, and once its columns have been outgrown.
    file: Option<TableFile>,
}

impl WorldFile {
    pub fn add(&mut self, session: &Session, factors: &Factors, staging: &mut Staging) -> io::Result<()> {
        let mut worlds = session.steps.iter().filter_map(world_of).peekable();
        if worlds.peek().is_none() {
            return Ok(());
        }
        let before = self.features.clone();
        worlds.for_each(|world| self.features.add(&world.features));
        if self.features != before {
            let table = before.is_empty().then(|| world(factors, &self.features));
            self.file = table.map(|table| TableFile::create(table, staging)).transpose()?;
        }
        self.file.as_mut().map_or(Ok(()), |file| file.add(session))
    }

    pub async fn finish(
        self,
        archive: &Arc<Archive>,
        factors: &Factors,
        (staging, out): (&mut Staging, &Path),
    ) -> Result<TableFile, Error> {
        if let Some(file) = self.file {
            return Ok(file);
        }
        let mut file =
            TableFile::create(world(factors, &self.features), staging).map_err(Error::writing(out))?;
        if !self.features.is_empty() {
            let mut sessions = archive.sessions();
            while let Some(session) = sessions.next().await? {
                file.add(&session).map_err(Error::writing(out))?;
            }
        }
        Ok(file)
    }
}
