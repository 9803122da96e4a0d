//! Speed and playing strength, measured on a release build and compared with their targets.

mod agent;
mod analysis;
mod feed;
mod field;
mod games;
mod hearing;
mod served;
mod sheet;
mod simulation;
mod survival;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sheet::Sheet;

use crate::shell::{binary, cargo, command, run};

const PACKAGES: &str = "--package tablemate --package tablemate-abl --package tablemate-agent --package tablemate-bml --package tablemate-campfire --package tablemate-speech";
const RUNS: usize = 3;

type Part = fn(&mut Sheet) -> Result<()>;
const PARTS: [(&str, Part); 16] = [
    ("simulation", simulation::simulations),
    ("synthesis", agent::synthesis),
    ("body", agent::body),
    ("planner", agent::planner),
    ("wizard", agent::wizard),
    ("survival", survival::everything),
    ("feed", feed::everything),
    ("throughput", field::throughput),
    ("crowd", field::crowd),
    ("start", field::start),
    ("kills", field::kills),
    ("analysis", analysis::few),
    ("analysis-large", analysis::many),
    ("hearing", hearing::everything),
    ("engines", games::engines),
    ("matches", games::matches),
];

/// Without names, every part.
pub fn parts(names: &[&str]) -> Result<()> {
    let known = PARTS.map(|(name, _)| name);
    ensure!(names.iter().all(|name| known.contains(name)), "the parts are {}", known.join(", "));
    run(&mut cargo(&format!("build --locked --release {PACKAGES} --bins --examples")))?;
    println!("\nOn {} cores.", std::thread::available_parallelism()?);
    let mut sheet = Sheet::default();
    for (_, measure) in PARTS.iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        measure(&mut sheet)?;
    }
    ensure!(sheet.missed == 0, "{} missed", sheet.missed);
    Ok(())
}

fn tablemate(arguments: &str) -> Command {
    command(binary("release"), arguments)
}

fn example(name: &str) -> Command {
    command(binary("release").with_file_name("examples").join(name), "")
}

fn number(json: &str, key: &str) -> Result<f64> {
    serde_json::from_str::<Value>(json)?[key].as_f64().with_context(|| format!("no `{key}` in {json}"))
}

fn median(measure: impl Fn() -> Result<f64>) -> Result<f64> {
    Ok(quantile((0..RUNS).map(|_| measure()).collect::<Result<_>>()?, 0.5))
}

fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() as f64 * share) as usize]
}

/// The system's temporary folder may be in memory, where fsync costs nothing.
fn scratch() -> std::io::Result<tempfile::TempDir> {
    tempfile::tempdir_in(binary("release").with_file_name(""))
}
