//! `predict train`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::json;
use tablemate_agent::{Foresight, Rule, is_name};
use tablemate_learning::{EventKind, Model, Score, Validated, Windows, cross_validate};

use super::{Folds, Sessions, read_annotations, scores_as_json, write};
use crate::{Outcome, progress_bar};

#[derive(Args)]
pub struct TrainArguments {
    #[command(flatten)]
    sessions: Sessions,
    /// Gets foresight.json and scores.txt.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The seconds of world state that a model sees.
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=i64::from(Foresight::LONGEST_WINDOW_S)))]
    window: u32,
    /// Within how many seconds after that an event must begin.
    #[arg(long, value_name = "S", default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=600))]
    horizon: u32,
    /// An event of your own, such as "hungry: fullness < 30". Those given take the place of the usual six.
    #[arg(long = "event", value_name = "NAME: RULE")]
    events: Vec<String>,
    /// Take the events from this table of `elan import`, and not from the log.
    #[arg(long, value_name = "FILE")]
    annotations: Option<PathBuf>,
    #[command(flatten)]
    folds: Folds,
}

fn kinds(written: &[String]) -> Result<Vec<EventKind>> {
    let kind = |text: &String| match text
        .split_once(':')
        .map(|(name, rule)| (name.trim().to_lowercase(), Rule::parse(rule)))
    {
        Some((name, Ok(rule))) if is_name(&name) => Ok(EventKind { name, rule }),
        Some((_, Err(cause))) => bail!("--event {text}: {cause}"),
        _ => bail!("--event {text}: write a name of letters, digits and _, a colon, and a rule"),
    };
    let kinds: Vec<_> = written.iter().map(kind).try_collect()?;
    ensure!(kinds.iter().map(|kind| &kind.name).all_unique(), "two of --event have one name");
    Ok(if kinds.is_empty() { EventKind::usual() } else { kinds })
}

pub async fn train(arguments: &TrainArguments) -> Result<Outcome> {
    let annotations = arguments.annotations.as_ref().map(|path| read_annotations(path, None)).transpose()?;
    let mut windows = Windows::new(kinds(&arguments.events)?, arguments.window, arguments.horizon);
    let add = |observed: tablemate_analysis::Observed| {
        windows.add(&observed, annotations.as_ref().map(|all| all.of(&observed.session)))
    };
    let trained_on = arguments.sessions.observe(add).await?.describe(windows.sessions);
    let which = if annotations.is_some() { "annotated " } else { "" };
    ensure!(
        windows.sessions > 1,
        "it takes two {which}sessions with a real-time game longer than the window and the horizon"
    );
    if windows.other_games > 0 {
        eprintln!(
            "warning: {} players' games have other features than the first, and are left out",
            windows.other_games
        );
    }
    for kind in windows.kinds.iter().filter(|_| annotations.is_none()) {
        let unknown = windows.unknown_names(kind).join(", ");
        ensure!(
            unknown.is_empty() || arguments.events.is_empty(),
            "--event {}: the game has no feature {unknown}",
            kind.name
        );
    }
    let (bar, mut found, mut skipped) =
        (progress_bar("Training", windows.kinds.len()), Vec::new(), BTreeMap::new());
    for (kind, answers) in bar.wrap_iter(windows.kinds.iter().zip(&windows.answers)) {
        match cross_validate(&windows.examples, answers, &Model::ALL, arguments.folds.plan()) {
            Ok(validated) => found.push((kind.name.as_str(), validated)),
            Err(cause) => _ = skipped.insert(&kind.name, cause.to_string()),
        }
    }
    bar.finish_and_clear();
    let reasons = skipped.iter().map(|(name, cause)| format!("\n{name}: not learnt, as {cause}.")).join("");
    ensure!(!found.is_empty(), "no event can be learnt; name your game's own with --event{reasons}");
    let mut model = windows.foresight(trained_on.clone(), arguments.folds.seed)?;
    model.events.retain(|name, _| !skipped.contains_key(name));
    let text = format!(
        "From {trained_on}: {} windows of {} s, and events within {} s after them, labelled from {}.\n\n{}{reasons}",
        windows.examples.len(),
        arguments.window,
        arguments.horizon,
        if annotations.is_some() { "annotations" } else { "the log" },
        table(&found),
    );
    let file = arguments.out.join("foresight.json");
    write(&file, serde_json::to_string(&model)? + "\n")?;
    write(&arguments.out.join("scores.txt"), format!("{text}\n"))?;
    let targets: BTreeMap<_, _> =
        found.iter().map(|(name, it)| (name, scores_as_json(&Model::ALL, &it.scores))).collect();
    let base_rates: BTreeMap<_, _> = found.iter().map(|(name, it)| (name, it.base_rate)).collect();
    Ok(Outcome::done(
        format!("{text}\nWrote the boosting model to {}.", file.display()),
        json!({ "trained_on": trained_on, "windows": windows.examples.len(), "targets": targets, "base_rates": base_rates, "skipped": skipped }),
    ))
}

/// The paper's Table 2, with what always giving the commoner answer would score.
fn table(found: &[(&str, Validated)]) -> String {
    let cells =
        |scores: &[Score]| scores.iter().map(|it| format!("{:>8.2}{:>6.2}", it.accuracy, it.auc)).join("");
    let mean =
        |of: &dyn Fn(&Validated) -> f64| found.iter().map(|(_, it)| of(it)).sum::<f64>() / found.len() as f64;
    let guess = |it: &Validated| it.base_rate.max(1.0 - it.base_rate);
    let means = (0..Model::ALL.len()).map(|model| Score {
        accuracy: mean(&|it| it.scores[model].accuracy),
        auc: mean(&|it| it.scores[model].auc),
    });
    let rows = found.iter().map(|(name, it)| {
        format!("{name:<12}{:>5}{:>6.2}{:>7.2}{}\n", it.folds, it.base_rate, guess(it), cells(&it.scores))
    });
    format!(
        "{:>23}{:>7}{}\n{:<12}folds  rate   acc.{}\n{}{:<23}{:>7.2}{}\n",
        "base",
        "guess",
        Model::ALL.map(|model| format!("{:>14}", model.name())).join(""),
        "event",
        "    acc.   AUC".repeat(Model::ALL.len()),
        rows.collect::<String>(),
        "mean",
        mean(&guess),
        cells(&means.collect_vec()),
    )
}
