//! `predict expressions`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use itertools::Itertools;
use serde_json::json;
use tablemate_learning::Seconds;

use super::{Folds, Sessions, read_annotations, write};
use crate::{Outcome, counted};

#[derive(Args)]
pub struct ExpressionsArguments {
    #[command(flatten)]
    sessions: Sessions,
    /// A table of `elan import`.
    #[arg(long, value_name = "FILE")]
    annotations: PathBuf,
    /// The tier on which a coder marked expressions.
    #[arg(long, value_name = "NAME")]
    tier: String,
    /// Gets expressions.json.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    folds: Folds,
}

pub async fn score(arguments: &ExpressionsArguments) -> Result<Outcome> {
    let annotations = read_annotations(&arguments.annotations, Some(&arguments.tier))?;
    let (mut seconds, mut fault) = (Seconds::default(), None);
    let add = |observed: tablemate_analysis::Observed| {
        fault = fault.take().or(seconds.add(&observed, annotations.of(&observed.session)).err())
    };
    let corpus = arguments.sessions.observe(add).await?;
    fault.map_or(Ok(()), |fault| Err(anyhow!("{}: {fault}", arguments.annotations.display())))?;
    let table = seconds
        .score(arguments.folds.plan())
        .map_err(|cause| anyhow!("the criteria cannot be scored: {cause}"))?;
    let people = counted(seconds.people, &format!("{} participant", corpus.kind.name()));
    let trained_on = format!("{} of {people} in {}", counted(seconds.count(), "second"), corpus.study);
    let file = arguments.out.join("expressions.json");
    write(&file, serde_json::to_string(&seconds.model(trained_on.clone(), arguments.folds.seed)?)? + "\n")?;

    let row = |name: &str, weighted: &str, threshold: &str, accuracy: f64| {
        format!("{name:<16}{weighted:<10}{threshold:<11}{:>7.1}%", 100.0 * accuracy)
    };
    let (rows, json): (Vec<_>, Vec<_>) = (table.criteria.iter())
        .map(|(it, accuracy)| {
            let (is_weighted, threshold) = (it.base_rates.is_some(), it.number.is_multiple_of(2).then_some(it.threshold));
            (
                row(&it.number.to_string(), if is_weighted { "yes" } else { "no" }, &threshold.iter().join(""), *accuracy),
                json!({ "criterion": it.number, "weighted": is_weighted, "threshold": threshold, "accuracy": accuracy }),
            )
        })
        .unzip();
    Ok(Outcome::done(
        format!(
            "From {trained_on}.\n\ncriterion       weighted  threshold  accuracy\n{}\n{}\n{}\n\nWrote criterion 5 to {}.",
            rows.join("\n"),
            row("5", "", "", table.combined),
            row("always neutral", "", "", table.always_neutral),
            file.display()
        ),
        json!({ "trained_on": trained_on, "criteria": json, "combined": table.combined, "always_neutral": table.always_neutral }),
    ))
}
