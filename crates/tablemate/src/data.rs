//! The commands that fill or read a data folder.

use std::path::Path;

use anyhow::Result;
use serde_json::json;
use tablemate_analysis::ExportScope;

use crate::location::Location;
use crate::{Outcome, checking, counted, progress_bar, speech_rates, write_file};

pub async fn simulate(
    study: &Path,
    participants: u32,
    seed: u64,
    location: &Location,
    overrides: &[String],
) -> Result<Outcome> {
    let (name, study) = checking::load(study, overrides)?;
    let store = location.create().await?;
    let bar = progress_bar("Simulating", participants as usize);
    let speech = tablemate_runner::simulate(&store, &name, &study, participants, seed, || bar.inc(1)).await?;
    bar.finish_and_clear();
    store.close().await;
    let warnings = speech_rates::warnings(&speech);
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let added = counted(
        participants as usize,
        if study.group_size() > 1 { "simulated participant" } else { "simulated session" },
    );
    let text = format!("Added {added} to {}.{}", location.data.display(), speech_rates::table(&speech));
    Ok(Outcome::done(
        text,
        json!({ "sessions": participants, "speech": speech_rates::json(&speech), "warnings": warnings }),
    ))
}

pub async fn export(location: &Location, out: &Path, external_ids: bool) -> Result<Outcome> {
    let store = location.open().await?;
    let sessions = tablemate_analysis::export_scope(&store, ExportScope { study: None, external_ids }, out)
        .await?
        .sessions;
    store.close().await;
    Ok(Outcome::done(
        format!("Exported {} to {}.", counted(sessions, "session"), out.display()),
        json!({ "sessions": sessions }),
    ))
}

pub async fn report(location: &Location, out: &Path) -> Result<Outcome> {
    let store = location.open().await?;
    let html = tablemate_analysis::report(&store, None).await?;
    store.close().await;
    write_file(out, html)?;
    Ok(Outcome::done(format!("Wrote {}.", out.display()), json!({ "file": out })))
}

pub async fn backup(location: &Location, out: &Path) -> Result<Outcome> {
    let store = location.open().await?;
    store.back_up(out).await?;
    store.close().await;
    Ok(Outcome::done(
        format!("{} is a whole copy. Give it as --data to any command.", out.display()),
        json!({ "folder": out }),
    ))
}
