//! The sessions of a store, to be read one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::{Entry, SessionRecord, Store};
use tablemate_study::Outline;

use super::Session;
use crate::Error;

/// Holds the sessions that existed when it was opened, whatever a server adds meanwhile.
pub struct Archive<'a> {
    store: &'a Store,
    pub records: Vec<SessionRecord>,
    outlines: BTreeMap<String, Arc<Outline>>,
}

impl<'a> Archive<'a> {
    pub async fn open(store: &'a Store, study: Option<&str>) -> Result<Self, Error> {
        let mut records = store.sessions().await?;
        records.retain(|record| study.is_none_or(|name| record.study_name == name));
        let mut outlines = BTreeMap::new();
        for record in &records {
            if !outlines.contains_key(&record.study_hash) {
                let outline = store.outline(&record.study_hash).await.map_err(unreadable(record))?;
                outlines.insert(record.study_hash.clone(), Arc::new(outline));
            }
        }
        Ok(Self { store, records, outlines })
    }

    /// Each version of each study, with the first session that ran on it.
    pub fn versions(&self) -> impl Iterator<Item = (&SessionRecord, &Outline)> {
        let firsts = self.records.iter().unique_by(|record| (&record.study_name, &record.study_hash));
        firsts.map(|record| (record, &*self.outlines[&record.study_hash]))
    }

    /// The link parameters that any version of any study declares.
    pub fn parameter_names(&self) -> BTreeSet<String> {
        self.outlines.values().flat_map(|outline| outline.link_parameters.clone()).collect()
    }

    /// The log is fetched once, so all that is made of it agrees even while the session goes on.
    pub async fn read(&self, record: &SessionRecord) -> Result<(Session, Vec<Entry>), Error> {
        let entries = self.store.entries(record.number).await.map_err(unreadable(record))?;
        let outline = self.outlines[&record.study_hash].clone();
        Ok((Session::read(record.clone(), outline, &entries), entries))
    }
}

fn unreadable(record: &SessionRecord) -> impl FnOnce(tablemate_store::Error) -> Error {
    |cause| Error::Session { session: record.id.clone(), cause }
}
