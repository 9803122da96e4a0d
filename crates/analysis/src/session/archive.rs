//! The sessions of a store, read on every core and handed over in order. A group and its members are one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::{Entry, SessionKind, SessionRecord, Store};
use tablemate_study::{Outline, Seat};
use tokio::runtime::Handle;
use tokio::task::{JoinHandle, spawn_blocking};

use super::seating::reseat;
use super::{Declared, Log, Session};
use crate::Error;

/// Each holds a whole session in memory.
const MOST_AT_ONCE: usize = 8;

/// Changes a log before it is read, or says why it cannot.
pub type Rewrite = Box<dyn Fn(&SessionRecord, Vec<Entry>) -> Result<Vec<Entry>, String> + Send + Sync>;

/// Holds the sessions that existed when it was opened, whatever a server adds meanwhile.
pub struct Archive {
    store: Store,
    records: Vec<SessionRecord>,
    pub erased: Vec<SessionRecord>,
    /// Each record's index, by its id.
    places: BTreeMap<String, usize>,
    outlines: BTreeMap<String, Arc<Outline>>,
    /// For each study and kind of session.
    declared: BTreeMap<(String, SessionKind), Declared>,
    rewrite: Option<Rewrite>,
}

/// A pass through an archive. A group comes at the place of the member who began first.
pub struct Sessions<T> {
    unread: std::ops::Range<usize>,
    read: Arc<dyn Fn(usize) -> Result<Option<T>, Error> + Send + Sync>,
    ahead: VecDeque<JoinHandle<Result<Option<T>, Error>>>,
    at_once: usize,
}

impl Archive {
    pub async fn open(store: &Store, study: Option<&str>) -> Result<Arc<Self>, Error> {
        Self::rewritten(store, study, None).await
    }

    pub async fn rewritten(
        store: &Store,
        study: Option<&str>,
        rewrite: Option<Rewrite>,
    ) -> Result<Arc<Self>, Error> {
        let (mut records, mut erased) = (store.sessions().await?, store.erased_sessions().await?);
        for list in [&mut records, &mut erased] {
            list.retain(|record| study.is_none_or(|name| record.study_name == name));
        }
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
        Ok(Arc::new(Self { store: store.clone(), records, erased, places, outlines, declared, rewrite }))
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

    pub fn sessions(self: &Arc<Self>) -> Sessions<Session> {
        self.pass(false, |session, _| session)
    }

    /// Gives what `prepare` makes of each session and its logs. Those are fetched once, so all that is made of them
    /// agrees even while the session goes on.
    pub fn prepared<T>(
        self: &Arc<Self>,
        prepare: impl Fn(Session, Vec<Log>) -> T + Send + Sync + 'static,
    ) -> Sessions<T> {
        self.pass(true, prepare)
    }

    fn pass<T>(
        self: &Arc<Self>,
        with_inputs: bool,
        prepare: impl Fn(Session, Vec<Log>) -> T + Send + Sync + 'static,
    ) -> Sessions<T> {
        let archive = Arc::clone(self);
        let read = move |place: usize| {
            let read = Handle::current().block_on(archive.read(&archive.records[place], with_inputs))?;
            Ok(read.map(|(mut session, logs)| {
                archive.declared(&session.record).apply(&mut session);
                prepare(session, logs)
            }))
        };
        let at_once = (3 * std::thread::available_parallelism().map_or(1, usize::from)).min(MOST_AT_ONCE);
        Sessions { unread: 0..self.records.len(), read: Arc::new(read), ahead: VecDeque::new(), at_once }
    }

    fn named(&self, id: &str) -> Option<&SessionRecord> {
        self.places.get(id).map(|&place| &self.records[place])
    }

    /// Nothing for a log that is read with another, or has been erased meanwhile.
    async fn read(
        &self,
        record: &SessionRecord,
        with_inputs: bool,
    ) -> Result<Option<(Session, Vec<Log>)>, Error> {
        let (first, outline) =
            (self.log(record, with_inputs).await?, self.outlines[&record.study_hash].clone());
        if first.entries.is_empty()
            || first.members().iter().any(|member| self.named(&member.session).is_some())
        {
            return Ok(None);
        }
        let Some(group) = self.group_of(&first).await? else {
            let mut session = Session::alone(&first, outline);
            if self.erased.iter().any(|erased| first.group() == Some(&erased.id)) {
                session.people[0].excluded.get_or_insert("their group's log was erased".into());
            }
            return Ok(Some((session, vec![first])));
        };
        let (shared, mut logs) = (self.log(group, with_inputs).await?, Vec::new());
        let seats = (0..=u8::MAX).map(Seat).zip(shared.members());
        let members =
            seats.filter_map(|(seat, member)| Some((seat, self.named(&member.session)?))).collect_vec();
        if members.is_empty() {
            return Ok(Some((Session::alone(&first, outline), vec![first])));
        } else if members.iter().any(|(_, own)| own.number < record.number) {
            return Ok(None);
        }
        for (seat, own) in members {
            let mut entries = self.entries(own).await?;
            reseat(&mut entries, seat, shared.members());
            let mut log = Log::of(own.clone(), &entries).map_err(unreadable(own))?;
            log.owner = Some(seat);
            logs.push(log);
        }
        let session = Session::together(&shared, &logs, outline);
        logs.push(shared);
        Ok(Some((session, logs)))
    }

    async fn log(&self, record: &SessionRecord, with_inputs: bool) -> Result<Log, Error> {
        let log = match self.rewrite {
            Some(_) => Log::of(record.clone(), &self.entries(record).await?),
            None => self
                .store
                .log_text(record.number, with_inputs)
                .await
                .and_then(|text| Log::read(record.clone(), text)),
        };
        log.map_err(unreadable(record))
    }

    async fn entries(&self, record: &SessionRecord) -> Result<Vec<Entry>, Error> {
        let entries = self.store.entries(record.number).await.map_err(unreadable(record))?;
        let Some(rewrite) = &self.rewrite else { return Ok(entries) };
        let mut entries =
            rewrite(record, entries).map_err(|cause| Error::Replay { session: record.id.clone(), cause })?;
        (0..).zip(&mut entries).for_each(|(sequence, entry)| entry.sequence = sequence);
        Ok(entries)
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

impl<T: Send + 'static> Sessions<T> {
    pub async fn next(&mut self) -> Result<Option<T>, Error> {
        loop {
            for place in self.unread.by_ref().take(self.at_once - self.ahead.len()) {
                let read = Arc::clone(&self.read);
                self.ahead.push_back(spawn_blocking(move || read(place)));
            }
            let Some(reading) = self.ahead.pop_front() else { return Ok(None) };
            let read = reading.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))?;
            if read.is_some() {
                return Ok(read);
            }
        }
    }
}

fn unreadable(record: &SessionRecord) -> impl FnOnce(tablemate_store::Error) -> Error {
    |cause| Error::Session { session: record.id.clone(), cause }
}
