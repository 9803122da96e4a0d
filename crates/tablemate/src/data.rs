//! The commands that fill or read a data folder.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;
use tablemate_store::Store;

use crate::{Outcome, checking, counted, progress_bar, speech_rates};

pub async fn simulate(
    study: &Path,
    participants: u32,
    seed: u64,
    data: &Path,
    overrides: &[String],
) -> Result<Outcome> {
    let (name, study) = checking::load(study, overrides)?;
    let store = Store::create(data).await?;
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
    let text = format!("Added {added} to {}.{}", data.display(), speech_rates::table(&speech));
    Ok(Outcome::done(
        text,
        json!({ "sessions": participants, "speech": speech_rates::json(&speech), "warnings": warnings }),
    ))
}

pub async fn export(data: &Path, out: &Path) -> Result<Outcome> {
    let store = Store::open(data).await?;
    let sessions = tablemate_analysis::export(&store, out).await?.sessions;
    store.close().await;
    Ok(Outcome::done(
        format!("Exported {} to {}.", counted(sessions, "session"), out.display()),
        json!({ "sessions": sessions }),
    ))
}

pub async fn report(data: &Path, out: &Path) -> Result<Outcome> {
    let store = Store::open(data).await?;
    let html = tablemate_analysis::report(&store, None).await?;
    store.close().await;
    let written = out.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(out, html));
    written.map_err(|error| anyhow!("cannot write {}: {error}", out.display()))?;
    Ok(Outcome::done(format!("Wrote {}.", out.display()), json!({ "file": out })))
}
