//! Shows that the stored events follow from the stored inputs.

use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_store::{Entry, Store};
use tablemate_study::{Input, Session, Study};

use crate::Error;

#[derive(Debug, Default)]
pub struct Verification {
    pub sessions: usize,
    pub differences: Vec<Difference>,
}

/// The first entry at which a session's replay departs from its log.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub session: String,
    pub input_id: String,
}

pub async fn restore_study(store: &Store, hash: &str) -> Result<Arc<Study>, Error> {
    let checked = Study::restore(&store.study_source(hash).await?);
    let faults = || checked.faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    checked.value.map(Arc::new).ok_or_else(|| Error::StoredStudy(faults()))
}

/// Runs every session again, on the study that is stored with it. No engine or voice is needed.
pub async fn verify(store: &Store) -> Result<Verification, Error> {
    let (mut verification, mut studies) = (Verification::default(), BTreeMap::new());
    for record in store.sessions().await? {
        if !studies.contains_key(&record.study_hash) {
            studies.insert(record.study_hash.clone(), restore_study(store, &record.study_hash).await?);
        }
        let entries = store.entries(record.number).await?;
        verification.sessions += 1;
        if let Some(entry) = first_difference(&studies[&record.study_hash], &entries) {
            verification
                .differences
                .push(Difference { session: record.id, input_id: entry.input_id.clone() });
        }
    }
    Ok(verification)
}

/// Gives the session a logged input again.
pub(crate) fn goes_as_logged(session: &mut Session, entry: &Entry) -> bool {
    session.handle(entry.at, &entry.input).is_ok_and(|handled| handled.events == entry.events)
}

fn first_difference<'e>(study: &Arc<Study>, entries: &'e [Entry]) -> Option<&'e Entry> {
    let mut session: Option<Session> = None;
    entries.iter().find(|entry| {
        let handled = match (&mut session, &entry.input) {
            (Some(session), input) => session.handle(entry.at, input).ok(),
            (None, Input::Start(start)) => {
                Session::start(Arc::clone(study), start).ok().map(|(started, handled)| {
                    session = Some(started);
                    handled
                })
            }
            (None, _) => None,
        };
        handled.is_none_or(|handled| handled.events != entry.events || handled.checkpoint != entry.checkpoint)
    })
}
