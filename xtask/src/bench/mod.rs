//! Speed and playing strength, measured on a release build and compared with their targets.

mod analysis;
mod feed;
mod field;
mod hearing;
mod served;
mod sheet;
mod survival;

use std::ffi::OsStr;
use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sheet::{Sheet, Target};

use crate::shell::{binary, cargo, command, npm, output, root, run};
use crate::voices;

const PACKAGES: &str = "--package tablemate --package tablemate-abl --package tablemate-agent --package tablemate-bml --package tablemate-campfire --package tablemate-speech";
const SESSIONS: u32 = 100;
const RUNS: usize = 3;
const PERFT_DEPTH: u32 = 12;
const LEVELS: [&str; 5] = ["random", "greedy", "easy", "medium", "strong"];
/// Each game, with the length of a match, the lowest level that differs from the next, and what
/// `strong` must score against `greedy`.
const MATCHES: [(&str, u32, usize, f64); 2] = [("checkers", 100, 1, 95.0), ("rummy", 4000, 0, 60.0)];

type Part = fn(&mut Sheet) -> Result<()>;
const PARTS: [(&str, Part); 16] = [
    ("simulation", simulations),
    ("synthesis", synthesis),
    ("body", body),
    ("planner", planner),
    ("wizard", wizard),
    ("survival", survival::everything),
    ("feed", feed::everything),
    ("throughput", field::throughput),
    ("crowd", field::crowd),
    ("start", field::start),
    ("kills", field::kills),
    ("analysis", analysis::few),
    ("analysis-large", analysis::many),
    ("hearing", hearing::everything),
    ("engines", engines),
    ("matches", matches),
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

fn synthesis(sheet: &mut Sheet) -> Result<()> {
    let factor = |voice| {
        median(|| {
            number(
                &output(example("real_time_factor").arg(voice).env(voices::SETTING, voices::provide()?))?,
                "real_time_factor",
            )
        })
    };
    sheet.note("synthesis, real-time factor", factor("piper:en_US-ljspeech-medium")?, Target::AtMost(0.1));
    sheet.mention("the same with Kokoro", factor("kokoro:af_heart")?);
    Ok(())
}

fn planner(sheet: &mut Sheet) -> Result<()> {
    let microseconds = median(|| number(&output(&mut example("step_time"))?, "microseconds"))?;
    sheet.note("a planner step, mean µs", microseconds, Target::AtMost(50.0));
    Ok(())
}

fn wizard(sheet: &mut Sheet) -> Result<()> {
    let mut timer = cargo(&format!("bench --locked --quiet {PACKAGES} --bench wizard_time"));
    let delays: Vec<f64> = serde_json::from_str(&output(&mut timer)?)?;
    sheet.note(
        "from a wizard's order to a stored line's start, median ms",
        quantile(delays.clone(), 0.5),
        Target::AtMost(100.0),
    );
    sheet.mention("the same, 90th percentile", quantile(delays, 0.9));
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

/// The whole command, into a new data folder.
fn simulation_seconds(template: &OsStr, participants: u32) -> Result<f64> {
    // The system's temporary folder may be in memory, where fsync costs nothing.
    let scratch = tempfile::tempdir_in(binary("release").with_file_name(""))?;
    output(tablemate("new").arg(template).arg("study").current_dir(&scratch))?;
    let started = Instant::now();
    output(
        tablemate(&format!("simulate study --participants {participants} --data data")).current_dir(&scratch),
    )?;
    Ok(started.elapsed().as_secs_f64())
}

/// Each bundled study. A Lua game would only time its script, and a real-time game has a part of its own.
fn simulations(sheet: &mut Sheet) -> Result<()> {
    let mut studies = fs::read_dir(root().join("studies"))?.collect::<Result<Vec<_>, _>>()?;
    studies.sort_by_key(fs::DirEntry::file_name);
    for study in studies {
        let (name, manifest) = (study.file_name(), fs::read_to_string(study.path().join("study.toml"))?);
        if [".lua\"", "round = \"campfire\""].iter().any(|game| manifest.contains(game)) {
            continue;
        }
        let seconds = median(|| simulation_seconds(&name, SESSIONS))?;
        sheet.note(
            &format!("{SESSIONS} simulated sessions of {}, seconds", name.display()),
            seconds,
            Target::AtMost(20.0),
        );
    }
    Ok(())
}

fn body(sheet: &mut Sheet) -> Result<()> {
    let microseconds = median(|| number(&output(&mut example("schedule_time"))?, "microseconds"))?;
    sheet.note("a BML block parsed and scheduled, mean µs", microseconds, Target::AtMost(100.0));
    if !root().join("web/node_modules").exists() {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    let milliseconds = median(|| number(&output(&mut npm("run --silent pose-time"))?, "ms"))?;
    sheet.note("a pose computed, mean ms", milliseconds, Target::AtMost(1.0));
    Ok(())
}

fn engines(sheet: &mut Sheet) -> Result<()> {
    let speed = median(|| {
        let started = Instant::now();
        let leaves =
            number(&output(&mut tablemate(&format!("game perft checkers {PERFT_DEPTH} --json")))?, "leaves")?;
        Ok(leaves / started.elapsed().as_secs_f64() / 1e6)
    })?;
    sheet.note(
        &format!("perft {PERFT_DEPTH} on one core, million leaves a second"),
        speed,
        Target::AtLeast(50.0),
    );
    for (game, ..) in MATCHES {
        let milliseconds = median(|| {
            let printed = output(&mut example("move_time"))?;
            Ok(printed
                .lines()
                .find_map(|line| line.strip_prefix(game))
                .context("no such game")?
                .trim()
                .parse()?)
        })?;
        sheet.note(
            &format!("{game}: a medium move chosen and annotated, mean ms"),
            milliseconds,
            Target::AtMost(2.0),
        );
    }
    Ok(())
}

fn matches(sheet: &mut Sheet) -> Result<()> {
    for (game, games, lowest, against_greedy) in MATCHES {
        let steps = LEVELS[lowest..].windows(2).map(|pair| (pair[1], pair[0], Target::Above(50.0)));
        for (player, opponent, target) in steps.chain([("strong", "greedy", Target::AtLeast(against_greedy))])
        {
            let arguments = format!(
                "game match {game} --player {player} --opponent {opponent} --games {games} --seed 1 --json"
            );
            let score = 100.0 * number(&output(&mut tablemate(&arguments))?, "score")?;
            sheet.note(
                &format!("{game}: {player} against {opponent}, % of the points in {games} games"),
                score,
                target,
            );
        }
    }
    Ok(())
}
