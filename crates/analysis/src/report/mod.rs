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
    for record in &archive.records {
        let (session, _) = archive.read(record).await?;
        let section = sections.entry((&record.study_name, record.kind));
        section.or_insert_with(|| Findings::new(&session)).add(&session);
    }
    Ok(page::render(&sections.into_values().collect::<Vec<_>>(), study)?.into_string())
}
