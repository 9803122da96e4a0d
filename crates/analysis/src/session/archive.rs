//! The sessions of a store, to be read one at a time. A group and its members are one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::{Entry, SessionKind, SessionNumber, SessionRecord, Store};
use tablemate_study::{Outline, Seat};
use tokio::task::JoinHandle;

use super::{Declared, Log, Session};
use crate::Error;

/// Changes a log before it is read, or says why it cannot.
pub type Rewrite<'a> = &'a (dyn Fn(&SessionRecord, Vec<Entry>) -> Result<Vec<Entry>, String> + Sync);

/// Holds the sessions that existed when it was opened, whatever a server adds meanwhile.
pub struct Archive<'a> {
    store: &'a Store,
    records: Vec<SessionRecord>,
    /// Each record's index, by its id.
    places: BTreeMap<String, usize>,
    outlines: BTreeMap<String, Arc<Outline>>,
    /// For each study and kind of session.
    declared: BTreeMap<(String, SessionKind), Declared>,
    rewrite: Option<Rewrite<'a>>,
}

/// A pass through an archive. A group comes at the place of the member who began first.
pub struct Sessions<'a> {
    archive: &'a Archive<'a>,
    records: std::slice::Iter<'a, SessionRecord>,
    read_with_group: BTreeSet<SessionNumber>,
    /// The logs of the next few records, which are fetched and decoded on other cores meanwhile.
    ahead: VecDeque<JoinHandle<Fetched>>,
}

type Fetched = Result<Vec<Entry>, tablemate_store::Error>;
const READ_AHEAD: usize = 3;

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
        let places = records.iter().map(|record| record.id.clone()).zip(0..).collect();
        let mut declared = BTreeMap::<_, Declared>::new();
        for record in &records {
            declared
                .entry((record.study_name.clone(), record.kind))
                .or_default()
                .meet(&outlines[&record.study_hash].analysis);
        }
        Ok(Self { store, records, places, outlines, declared, rewrite: None })
    }

    pub fn rewritten(self, rewrite: Rewrite<'a>) -> Self {
        Self { rewrite: Some(rewrite), ..self }
    }

    pub fn declared(&self, record: &SessionRecord) -> &Declared {
        &self.declared[&(record.study_name.clone(), record.kind)]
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

    pub fn sessions(&self) -> Sessions<'_> {
        Sessions {
            archive: self,
            records: self.records.iter(),
            read_with_group: BTreeSet::new(),
            ahead: VecDeque::new(),
        }
    }

    fn named(&self, id: &str) -> Option<&SessionRecord> {
        self.places.get(id).map(|&place| &self.records[place])
    }

    async fn log(&self, record: &SessionRecord) -> Result<Log, Error> {
        self.log_of(record, self.store.entries(record.number).await)
    }

    fn log_of(&self, record: &SessionRecord, fetched: Fetched) -> Result<Log, Error> {
        let mut entries = fetched.map_err(unreadable(record))?;
        if let Some(rewrite) = self.rewrite {
            entries = rewrite(record, entries)
                .map_err(|cause| Error::Replay { session: record.id.clone(), cause })?;
        }
        Ok(Log { record: record.clone(), owner: None, entries })
    }

    async fn group_of(&self, log: &Log) -> Result<Option<&SessionRecord>, Error> {
        if let Some(id) = log.group() {
            return Ok(self.named(id));
        }
        if !log.ends_in_lobby() {
            return Ok(None);
        }
        // Someone who left just as they were grouped never learnt of it.
        let membership = self.store.membership(log.record.number).await.map_err(unreadable(&log.record))?;
        Ok(membership.and_then(|membership| self.named(&membership.group.id)))
    }
}

impl Sessions<'_> {
    /// The logs are fetched once, so all that is made of them agrees even while the session goes on.
    pub async fn next(&mut self) -> Result<Option<(Session, Vec<Log>)>, Error> {
        let mut read = self.read_next().await?;
        if let Some((session, _)) = &mut read {
            self.archive.declared(&session.record).apply(session);
        }
        Ok(read)
    }

    async fn read_next(&mut self) -> Result<Option<(Session, Vec<Log>)>, Error> {
        let archive = self.archive;
        let (record, fetching) = loop {
            for record in self.records.clone().take(READ_AHEAD).skip(self.ahead.len()) {
                let (store, number) = (archive.store.clone(), record.number);
                self.ahead.push_back(tokio::spawn(async move { store.entries(number).await }));
            }
            let Some((record, fetching)) = self.records.next().zip(self.ahead.pop_front()) else {
                return Ok(None);
            };
            if !self.read_with_group.contains(&record.number) {
                break (record, fetching);
            }
        };
        let first = archive.log_of(record, fetching.await.expect("fetching a log does not panic"))?;
        let outline = archive.outlines[&record.study_hash].clone();
        let Some(group) = archive.group_of(&first).await? else {
            return Ok(Some((Session::alone(&first, outline), vec![first])));
        };
        let (shared, mut logs) = (archive.log(group).await?, Vec::new());
        for (seat, member) in (0..=u8::MAX).map(Seat).zip(shared.members()) {
            let Some(own) = archive.named(&member.session) else { continue };
            logs.push(archive.log(own).await?.seated(seat, shared.members()));
        }
        let session = Session::together(&shared, &logs, outline);
        logs.push(shared);
        self.read_with_group.extend(logs.iter().map(|log| log.record.number));
        Ok(Some((session, logs)))
    }
}

fn unreadable(record: &SessionRecord) -> impl FnOnce(tablemate_store::Error) -> Error {
    |cause| Error::Session { session: record.id.clone(), cause }
}
