//! The report. `findings` gathers numbers from one session at a time, and `page` only presents them.

mod findings;
mod page;

use std::collections::BTreeMap;

use tablemate_store::Store;

use self::findings::Findings;
use crate::Error;
use crate::session::Archive;

/// One self-contained HTML page. `study` limits it to the sessions with that study name.
pub async fn report(store: &Store, study: Option<&str>) -> Result<String, Error> {
    let archive = Archive::open(store, study).await?;
    let mut sections = BTreeMap::new();
    let mut sessions = archive.sessions();
    while let Some(session) = sessions.next().await? {
        let section = sections.entry((session.record.study_name.clone(), session.record.kind));
        section
            .or_insert_with(|| Findings::new(&session, archive.declared(&session.record).clone()))
            .add(&session);
    }
    for erased in &archive.erased {
        sections
            .entry((erased.study_name.clone(), erased.kind))
            .and_modify(|section| section.flow.erased += 1);
    }
    Ok(page::render(&sections.into_values().collect::<Vec<_>>(), study)?.into_string())
}
