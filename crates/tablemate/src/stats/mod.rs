//! `stats`: the report's tests on any table.

mod arguments;
mod results;
mod selection;

use anyhow::{Result, anyhow};
pub use arguments::StatsArguments;
use arguments::Test;
use selection::Selection;
pub use selection::code;
use serde_json::json;
use tablemate_sheets::Data;

use crate::{Outcome, counted, read_table};

pub fn run(arguments: &StatsArguments) -> Result<Outcome> {
    let file = arguments.file.display().to_string();
    let bytes = read_table(&arguments.file)?;
    compute(arguments, &file, &bytes).map_err(|error| anyhow!("{file}: {error}"))
}

fn compute(arguments: &StatsArguments, file: &str, bytes: &[u8]) -> Result<Outcome> {
    let data = Data::read(file, bytes)?;
    let mut selection = Selection::new(&data, arguments)?;
    let (text, mut json) = match arguments.test {
        Test::Describe => results::describe(&mut selection),
        Test::Paired => results::paired(&mut selection),
        Test::Welch => results::welch(&mut selection),
        Test::Wilcoxon => results::wilcoxon(&mut selection),
        Test::Anova => results::anova(&mut selection, arguments.sums),
        Test::Alpha => results::alpha(&mut selection),
        Test::Kappa => results::kappa(&mut selection),
        Test::Logit => results::logit(&mut selection),
    }?;
    let Selection { names, used, dropped, .. } = selection;
    (json["columns"], json["n"], json["dropped"]) = (json!(names), json!(used), json!(dropped));
    let unit = if arguments.id.is_empty() { "row" } else { "id" };
    let footing =
        format!("From {} of {}; {dropped} dropped as incomplete.", counted(used, unit), names.join(", "));
    Ok(Outcome::done(format!("{text}\n{footing}"), json))
}
