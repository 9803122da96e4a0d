//! Synthesizing a study's lines ahead.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use tablemate_runner::Studio;
use tablemate_speech::RecordingCache;
use tablemate_store::Store;
use tablemate_study::SpokenLine;

use crate::{Outcome, checking, counted, progress_bar};

pub fn studio() -> Studio {
    Studio::new(RecordingCache::of_this_machine())
}

pub async fn assets(study: &Path, overrides: &[String]) -> Result<Outcome> {
    let lines = checking::load(study, overrides)?.1.spoken_lines();
    prepare(&studio(), None, &lines, || ()).await?;
    Ok(Outcome::done(format!("{} ready.", counted(lines.len(), "line")), json!({ "lines": lines.len() })))
}

/// Gets every line into this machine's cache and, if there is one, into the store.
pub async fn prepare(
    studio: &Studio,
    store: Option<&Store>,
    lines: &BTreeSet<SpokenLine>,
    after_each: impl Fn(),
) -> Result<()> {
    let bar = progress_bar("Recording the agent's lines", lines.len());
    if bar.is_hidden() && !lines.is_empty() {
        eprintln!("Preparing {}; the first time takes a few minutes.", counted(lines.len(), "spoken line"));
    }
    for line in lines {
        match store {
            Some(store) => drop(studio.record(store, line).await?),
            None => drop(studio.recording(line).await?),
        }
        bar.inc(1);
        after_each();
    }
    bar.finish_and_clear();
    Ok(())
}
