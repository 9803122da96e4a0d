//! `replay`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args};
use itertools::Itertools;
use serde_json::json;
use tablemate_runner::{DiskFolder, restore_study, what_if};
use tablemate_store::{SessionRecord, Store};
use tablemate_study::{Study, StudySource};

use crate::location::Location;
use crate::{Outcome, checking, counted};

/// These stay as they were recorded.
const OF_PLAY: [&str; 4] = ["agent.mannerisms", "agent.play.by", "agent.play.program", "agent.scenario"];

#[derive(Args)]
#[command(group(ArgGroup::new("what").required(true).multiple(true)))]
pub struct ReplayArguments {
    #[command(flatten)]
    location: Location,
    /// Compare each replay with its log.
    #[arg(long, group = "what", conflicts_with_all = ["set", "study", "out"])]
    verify: bool,
    /// Hold the play fixed, and export what the agent would have said with this setting in every condition.
    #[arg(long, value_name = "KEY=VALUE", group = "what", requires = "out")]
    set: Vec<String>,
    /// The same, with the agent of this edited copy of the study.
    #[arg(long, value_name = "DIR", group = "what", requires = "out")]
    study: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub async fn run(arguments: &ReplayArguments) -> Result<Outcome> {
    let store = arguments.location.open().await?;
    let outcome = match &arguments.out {
        Some(out) => retake(&store, arguments, out).await,
        None => verify(&store).await,
    };
    store.close().await;
    outcome
}

async fn verify(store: &Store) -> Result<Outcome> {
    let verification = tablemate_runner::verify(store).await?;
    for difference in &verification.differences {
        eprintln!(
            "error: session {} departs from its log at input {}",
            difference.session, difference.input_id
        );
    }
    let (sessions, identical) =
        (verification.sessions, verification.sessions - verification.differences.len());
    Ok(Outcome {
        text: format!("{identical} of {} replay identically.", counted(sessions, "session")),
        json: json!({ "sessions": sessions, "identical": identical }),
        succeeded: identical == sessions,
    })
}

async fn retake(store: &Store, arguments: &ReplayArguments, out: &Path) -> Result<Outcome> {
    for key in arguments.set.iter().map(|setting| key_of(setting)) {
        ensure!(
            is_of_talk(key),
            "--set {key}: the play is held fixed, so only what the agent says can be changed"
        );
    }
    let mut studies = BTreeMap::new();
    for record in store.sessions().await?.iter().unique_by(|record| &record.study_hash) {
        let recorded = restore_study(store, &record.study_hash).await?;
        let other = other_study(&recorded, arguments)?;
        if let Some(cause) = other.misfit_with(&recorded) {
            bail!("--study does not fit the sessions of {}: {cause}", record.study_name);
        }
        studies.insert(record.study_hash.clone(), (recorded, other));
    }
    ensure!(
        studies.values().any(|(recorded, _)| recorded.has_games()),
        "these sessions have no games, and in a scene the agent's lines are the play itself"
    );
    let rewrite = move |record: &SessionRecord, entries| {
        let (recorded, other) =
            studies.get(&record.study_hash).ok_or("it began meanwhile, on another study")?;
        what_if(recorded, other, entries).map_err(|error| error.to_string())
    };
    let changes = arguments
        .study
        .iter()
        .map(|folder| format!("the study in {}", folder.display()))
        .chain(arguments.set.clone());
    let note = format!(
        "These tables have what the agent would have said in each game, and not what it did say. Only scenes are as recorded. The play was held fixed, with:\n{}\n",
        changes.format("\n")
    );
    let sessions = tablemate_analysis::export_what_if(store, Box::new(rewrite), &note, out).await?;
    let text = format!(
        "Wrote what the agent would have said in {} to {}.",
        counted(sessions, "session"),
        out.display()
    );
    Ok(Outcome::done(text, json!({ "sessions": sessions })))
}

fn is_of_talk(key: &str) -> bool {
    key.starts_with("agent.") && !OF_PLAY.iter().any(|own| key.starts_with(own))
}

fn key_of(setting: &str) -> &str {
    setting.split('=').next().unwrap_or_default().trim()
}

fn other_study(recorded: &Study, arguments: &ReplayArguments) -> Result<Arc<Study>> {
    // An edited study speaks for its own agent.
    let is_edited = |key: &str| arguments.study.is_some() && is_of_talk(key);
    let is_kept =
        |old: &&String| !is_edited(key_of(old)) && arguments.set.iter().all(|new| key_of(new) != key_of(old));
    let overrides =
        recorded.source().overrides.iter().filter(is_kept).chain(&arguments.set).cloned().collect_vec();
    match &arguments.study {
        Some(path) => {
            let folder = checking::study_folder(path)?;
            checking::accept(checking::read(&DiskFolder(folder.into()), &overrides), folder)
        }
        None => {
            let source = StudySource { overrides, files: recorded.source().files.clone() };
            checking::accept(Study::restore(&source), Path::new("the stored study"))
        }
    }
}
