//! `author agree`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::apa;
use tablemate_learning::{Agreement, CodedItem, Coding, agree};
use tablemate_sheets::Form;
use toml_edit::{DocumentMut, Item, Table, value};

use super::authoring::{form, refuse_overwriting, save};
use super::write;
use crate::{Outcome, checking, counted, read_table};

const PRIORITIES: &str = "priorities.csv";

#[derive(Args)]
pub struct AgreeArguments {
    /// One for each coder.
    #[arg(required = true, num_args = 2..)]
    sheets: Vec<PathBuf>,
    /// Write every coder's answers side by side, with their mean and median or the commonest category.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write priorities.csv into this study, and make it use that.
    #[arg(long, value_name = "STUDY")]
    apply: Option<PathBuf>,
    #[arg(long = "use", default_value = "median", requires = "apply")]
    average: Average,
}

#[derive(Clone, Copy, ValueEnum)]
enum Average {
    Mean,
    Median,
}

pub fn run(arguments: &AgreeArguments) -> Result<Outcome> {
    arguments.out.as_deref().map(refuse_overwriting).transpose()?;
    let names = arguments.sheets.iter().map(|path| path.display().to_string()).collect_vec();
    ensure!(names.iter().all_unique(), "a sheet is named twice");
    let read = |(path, name): (&PathBuf, &String)| {
        Coding::read(name, &read_table(path)?).map_err(|error| anyhow!("{name}: {error}"))
    };
    let codings: Vec<_> = arguments.sheets.iter().zip(&names).map(read).try_collect()?;
    let Ok(is_of_priorities) = codings.iter().map(|it| it.is_of_priorities).all_equal_value() else {
        bail!("some of these sheets are of priorities, and others of categories");
    };
    let Agreement { items, complete, kappa, alpha } = agree(&codings);
    let mut lines = vec![format!(
        "{} coded {complete} of {} items in common.",
        counted(names.len(), "coder"),
        items.len()
    )];
    lines.push(kappa.as_ref().map_or_else(|reason| format!("No kappa: {reason}."), apa::kappa));
    lines.extend(
        alpha.iter().map(|it| it.as_ref().map_or_else(|reason| format!("No alpha: {reason}."), apa::alpha)),
    );
    if let Some(study) = &arguments.apply {
        ensure!(
            is_of_priorities,
            "only priorities can be applied; put agreed categories in the sheet of situations yourself"
        );
        lines.push(apply(&items, study, arguments.average)?);
    }
    if let Some(out) = &arguments.out {
        save(&side_by_side(&items, &names, is_of_priorities), out)?;
    }
    let (kappa, alpha) = (kappa.ok(), alpha.and_then(Result::ok));
    let each = items.iter().map(
        |it| json!({ "item": it.item, "mean": it.mean, "median": it.median, "commonest": it.commonest }),
    );
    Ok(Outcome::done(
        lines.join("\n"),
        json!({
            "n": complete, "cohen_mean": kappa.map(|it| it.cohen_mean), "fleiss": kappa.map(|it| it.fleiss),
            "alpha": alpha.map(|it| it.alpha), "items": each.collect_vec(),
        }),
    ))
}

fn side_by_side(items: &[CodedItem], coders: &[String], is_of_priorities: bool) -> Form {
    let (first, last): (_, &[&str]) =
        if is_of_priorities { ("category", &["mean", "median"]) } else { ("utterance", &["commonest"]) };
    let row = |it: &CodedItem| {
        let averages = [it.mean, it.median].map(|average| average.map(apa::short).unwrap_or_default());
        let summary =
            if is_of_priorities { averages.into() } else { vec![it.commonest.clone().unwrap_or_default()] };
        [vec![it.item.clone()], it.codes.clone(), summary].concat()
    };
    let header = [first].into_iter().chain(coders.iter().map(String::as_str)).chain(last.iter().copied());
    Form { header: header.map(String::from).collect(), rows: items.iter().map(row).collect() }
}

/// The study's own sheets stay as they are, so that removing one setting undoes this.
fn apply(items: &[CodedItem], study: &Path, average: Average) -> Result<String> {
    let (folder, (_, loaded)) = (checking::study_folder(study)?, checking::load(study, &[])?);
    let known = loaded.edition(None).map(|edition| edition.categories()).unwrap_or_default();
    let coded = items
        .iter()
        .filter_map(|it| Some((it.item.to_lowercase(), [it.mean, it.median][average as usize]?)))
        .collect_vec();
    if let Some((stray, _)) =
        coded.iter().find(|(item, _)| known.iter().all(|category| category.name != *item))
    {
        bail!("{} has no category `{stray}`, so nothing was applied", folder.display());
    }
    let (manifest, sheet) = (folder.join("study.toml"), folder.join(PRIORITIES));
    let mut settings: DocumentMut = fs::read_to_string(&manifest)?.trim_start_matches('\u{feff}').parse()?;
    let agent = settings.entry("agent").or_insert(Item::Table(Table::new()));
    let is_ours = agent.get("priorities").and_then(Item::as_str) == Some(PRIORITIES);
    ensure!(
        is_ours || !sheet.exists(),
        "{} exists, and the study does not use it; move it away first",
        sheet.display()
    );
    agent["priorities"] = value(PRIORITIES);
    save(
        &form(
            ["category", "priority"],
            coded.iter().map(|(item, priority)| [item.clone(), apa::short(*priority)]),
        ),
        &sheet,
    )?;
    write(&manifest, settings.to_string())?;
    Ok(format!(
        "Gave {} of the study's {} categories their priorities, in {}.",
        coded.len(),
        known.len(),
        sheet.display()
    ))
}
