//! `predict table`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::json;
use tablemate_learning::{Example, Model, cross_validate};
use tablemate_sheets::{Data, Row};

use super::{Folds, scores_as_json};
use crate::stats::code;
use crate::{Outcome, counted, read_table};

const MOST_WORDS: usize = 30;
const MOST_INPUTS: usize = 1000;

#[derive(Args)]
pub struct TableArguments {
    /// CSV, TSV or a workbook, with a row for each example.
    file: PathBuf,
    /// The column to predict, which has two values.
    #[arg(long, value_name = "COLUMN")]
    target: String,
    /// Rows with the same value here are never split between training and testing.
    #[arg(long, value_name = "COLUMN")]
    group: String,
    /// The columns to predict from. Without it, all the others.
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    columns: Vec<String>,
    #[command(flatten)]
    folds: Folds,
}

pub fn validate(arguments: &TableArguments) -> Result<Outcome> {
    let (file, bytes) = (arguments.file.display().to_string(), read_table(&arguments.file)?);
    Data::read(&file, &bytes)
        .map_err(Into::into)
        .and_then(|data| on(&data, arguments))
        .map_err(|error| anyhow!("{file}: {error}"))
}

fn on(data: &Data, arguments: &TableArguments) -> Result<Outcome> {
    let (target, group) = (data.column(&arguments.target)?, data.column(&arguments.group)?);
    let mut columns: Vec<_> = arguments.columns.iter().map(|name| data.column(name.trim())).try_collect()?;
    if columns.is_empty() {
        columns.extend((0..data.table.header.cells.len()).filter(|&column| !data.name(column).is_empty()));
    }
    columns.retain(|column| ![target, group].contains(column));
    let is_complete =
        |row: &&Row| columns.iter().chain([&target, &group]).all(|&column| data.text(row, column).is_some());
    let rows = data.table.rows.iter().filter(is_complete).collect_vec();
    ensure!(!rows.is_empty(), "no row has every value");
    let codes = |column| rows.iter().filter_map(|row| code(data, row, column)).collect_vec();
    let (answers, groups) = (codes(target), codes(group));
    let Some((_, yes)) = answers.iter().sorted().dedup().collect_tuple() else {
        bail!(
            "`{}` must have two values, and has {}",
            data.name(target),
            answers.iter().unique().take(10).join(", ")
        );
    };
    let inputs: Vec<Vec<f64>> =
        columns.iter().map(|&column| inputs(data, &rows, column)).flatten_ok().try_collect()?;
    ensure!((1..=MOST_INPUTS).contains(&inputs.len()), "it takes from 1 to {MOST_INPUTS} features");
    let known = groups.iter().sorted().dedup().collect_vec();
    let example = |(row, own): (usize, &String)| Example {
        group: known.partition_point(|other| *other < own),
        averages: inputs.iter().map(|input| input[row]).collect(),
        sequence: Vec::new(),
    };
    let (examples, answers) = (
        groups.iter().enumerate().map(example).collect_vec(),
        answers.iter().map(|it| it == yes).collect_vec(),
    );
    let found = cross_validate(&examples, &answers, &Model::ON_AVERAGES, arguments.folds.plan())
        .map_err(|cause| anyhow!("`{}` cannot be learnt: {cause}", data.name(target)))?;
    let lines = Model::ON_AVERAGES
        .iter()
        .zip(&found.scores)
        .map(|(model, it)| format!("{:<9} accuracy {:.2}, AUC {:.2}", model.name(), it.accuracy, it.auc));
    let (names, dropped) =
        (columns.iter().map(|&column| data.name(column)).collect_vec(), data.table.rows.len() - rows.len());
    Ok(Outcome::done(
        format!(
            "{}\nThe base rate of `{yes}` is {:.2}. From {} in {} and {}; {dropped} dropped as incomplete.\nFeatures: {}",
            lines.format("\n"),
            found.base_rate,
            counted(rows.len(), "row"),
            counted(known.len(), "group"),
            counted(found.folds, "fold"),
            names.join(", ")
        ),
        json!({ "models": scores_as_json(&Model::ON_AVERAGES, &found.scores), "base_rate": found.base_rate, "n": rows.len(), "dropped": dropped, "columns": names }),
    ))
}

/// A column that is mostly numbers is one input. Any other is one for each of its words.
fn inputs(data: &Data, rows: &[&Row], column: usize) -> Result<Vec<Vec<f64>>> {
    let numbers =
        rows.iter().map(|row| data.number(row, column).map(Option::unwrap_or_default)).collect_vec();
    if 2 * numbers.iter().flatten().count() > rows.len() {
        return Ok(vec![numbers.into_iter().try_collect()?]);
    }
    let words = rows.iter().map(|row| code(data, row, column)).collect_vec();
    let known = words.iter().sorted().dedup().collect_vec();
    ensure!(
        known.len() <= MOST_WORDS,
        "`{}` has over {MOST_WORDS} different words; leave it out with --columns",
        data.name(column)
    );
    Ok(known.into_iter().map(|word| words.iter().map(|own| f64::from(own == word)).collect()).collect())
}
