//! `predict` and `author`, which learn from recorded sessions.

mod agreeing;
mod authoring;
mod events;
mod expressions;
mod table;

use std::path::Path;

use anyhow::{Result, anyhow};
pub use authoring::{AuthorCommand, author};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::{Value, json};
use tablemate_analysis::{Corpus, Observed};
use tablemate_learning::{Annotations, Model, Plan, Score};
use tablemate_store::SessionKind;

use crate::location::Location;
use crate::{Outcome, read_table, write_file as write};

#[derive(Subcommand)]
pub enum PredictCommand {
    /// Learn to foresee events in a real-time game, and write a model that the agent can speak ahead by.
    Train(events::TrainArguments),
    /// Cross-validate the same models on any table of features.
    Table(table::TableArguments),
    /// Score the criteria for expressions against annotations, and write a model for criterion 5.
    Expressions(expressions::ExpressionsArguments),
}

pub async fn predict(command: PredictCommand) -> Result<Outcome> {
    match command {
        PredictCommand::Train(arguments) => events::train(&arguments).await,
        PredictCommand::Table(arguments) => table::validate(&arguments),
        PredictCommand::Expressions(arguments) => expressions::score(&arguments).await,
    }
}

#[derive(Args)]
pub struct Sessions {
    #[command(flatten)]
    location: Location,
    /// If the data folder has several.
    #[arg(long, value_name = "NAME")]
    study: Option<String>,
    /// Kinds are never mixed. Without this, it is the first of these that there is.
    #[arg(long)]
    kind: Option<Kind>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Real,
    Pilot,
    Simulated,
}

impl Sessions {
    async fn observe(&self, visit: impl FnMut(Observed)) -> Result<Corpus> {
        let store = self.location.open().await?;
        let kind = self.kind.map(|kind| SessionKind::ALL[kind as usize]);
        let corpus = Corpus::choose(&store, self.study.as_deref(), kind).await?;
        corpus.observe(&store, visit).await?;
        store.close().await;
        Ok(corpus)
    }
}

#[derive(Args)]
struct Folds {
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=50))]
    folds: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Folds {
    fn plan(&self) -> Plan {
        Plan { folds: self.folds.into(), seed: self.seed }
    }
}

fn read_annotations(path: &Path, tier: Option<&str>) -> Result<Annotations> {
    let file = path.display().to_string();
    let mut annotations =
        Annotations::read(&file, &read_table(path)?).map_err(|error| anyhow!("{file}: {error}"))?;
    if let Some(tier) = tier {
        annotations.keep_tier(tier).map_err(|error| anyhow!("{file}: {error}"))?;
    }
    Ok(annotations)
}

fn scores_as_json(models: &[Model], scores: &[Score]) -> Value {
    let named = models
        .iter()
        .zip(scores)
        .map(|(model, it)| (model.name().into(), json!({ "accuracy": it.accuracy, "auc": it.auc })));
    Value::Object(named.collect())
}
