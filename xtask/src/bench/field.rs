//! A server under load, killed, and started on much data.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use super::served::Served;
use super::sheet::{Sheet, Target};
use super::{median, number};
use crate::postgres::Postgres;
use crate::shell::{command, output};

/// Fifty times what oTree stores and answers on two cores.
const LEAST_INPUTS_PER_S: f64 = 8000.0;
const KILLS: u64 = 100;
const STORED_SESSIONS: u32 = 10_000;

fn flat_out(options: &str) -> Result<f64> {
    let mut server = Served::new("survey", options)?;
    server.start()?;
    let figures = output(&mut server.load("--participants 200 --seconds 8 --pace max"))?;
    anyhow::ensure!(number(&figures, "errors")? == 0.0, "{figures}");
    number(&figures, "inputs_per_s")
}

pub fn throughput(sheet: &mut Sheet) -> Result<()> {
    let rate = median(|| flat_out(""))?;
    sheet.note("200 participants at the survey, inputs a second", rate, Target::AtLeast(LEAST_INPUTS_PER_S));
    let database = Postgres::start()?;
    let options = format!("--database {}/postgres", database.url);
    sheet.mention("the same with PostgreSQL on the same cores", median(|| flat_out(&options))?);
    Ok(())
}

/// Long enough for all to be at the board for its second half.
pub fn crowd(sheet: &mut Sheet) -> Result<()> {
    let mut server = Served::new("sociable-checkers", "")?;
    server.start()?;
    let figures = output(&mut server.load("--participants 2000 --seconds 300"))?;
    sheet.note(
        "2,000 participants at checkers, 99th percentile ms",
        number(&figures, "p99_ms")?,
        Target::AtMost(50.0),
    );
    sheet.mention("their median ms", number(&figures, "p50_ms")?);
    // With fewer, they would not all have been playing.
    sheet.note("their inputs a second", number(&figures, "inputs_per_s")?, Target::AtLeast(2000.0));
    sheet.note("their errors", number(&figures, "errors")?, Target::AtMost(0.0));
    sheet.note("the server's peak memory, MB", server.peak_megabytes()?, Target::AtMost(1000.0));
    Ok(())
}

pub fn start(sheet: &mut Sheet) -> Result<()> {
    let mut server = Served::new("survey", "")?;
    output(&mut server.command(&format!("simulate study --participants {STORED_SESSIONS} --data data")))?;
    sheet.note(
        "a start with 10,000 stored sessions, seconds",
        server.start()?.as_secs_f64(),
        Target::AtMost(2.0),
    );
    Ok(())
}

/// The survey gives a flood of inputs, and checkers sessions that last through every kill.
pub fn kills(sheet: &mut Sheet) -> Result<()> {
    ["survey", "sociable-checkers"].into_iter().try_for_each(|template| kill_under_load(sheet, template))
}

/// One run of `load` outlasts them all, so each of its sessions has to resume and send again what was unanswered.
fn kill_under_load(sheet: &mut Sheet, template: &str) -> Result<()> {
    let mut server = Served::new(template, "")?;
    server.start()?;
    let mut load = server.load("--participants 50 --seconds 900 --pace max --acks acks.tsv");
    let mut load = load.stdout(Stdio::null()).spawn()?;
    for kill in 0..KILLS {
        sleep(Duration::from_millis(400 + kill * 277 % 600));
        server.kill();
        server.start()?;
    }
    let acked_before = fs::metadata(server.folder.path().join("acks.tsv"))?.len() as usize;
    sleep(Duration::from_secs(8));
    output(command("sh", "-c").arg(format!("kill -INT {}", load.id())))?;
    anyhow::ensure!(load.wait()?.success(), "`load` failed");
    output(&mut server.command("export --data data --out tables"))?;

    let (mut stored, mut restarts, mut ended) = (HashMap::<String, u32>::new(), 0, HashSet::new());
    for line in BufReader::new(File::open(server.folder.path().join("tables/events.jsonl"))?).lines() {
        let line: Value = serde_json::from_str(&line?)?;
        let [session, id] = ["session", "input_id"].map(|key| line[key].as_str().context(key));
        let session = session?;
        *stored.entry(format!("{session}\t{}", id?)).or_default() += 1;
        for event in line["events"].as_array().context("events")? {
            restarts += u32::from(event["type"] == "step_restarted");
            ended.extend((event["type"] == "session_ended").then(|| session.to_owned()));
        }
    }
    let acks = fs::read_to_string(server.folder.path().join("acks.tsv"))?;
    let sessions = |acks: &str| {
        acks.lines().filter_map(|ack| Some(ack.split_once('\t')?.0.to_owned())).collect::<HashSet<_>>()
    };
    let (before, after) = acks.split_at(acks[..acked_before].rfind('\n').unwrap_or(0));
    let going_on = sessions(after);
    let stuck = sessions(before)
        .iter()
        .filter(|session| !ended.contains(*session) && !going_on.contains(*session))
        .count();
    let replay = output(&mut server.command("replay --data data --verify --json"))?;
    sheet
        .mention(&format!("{template}: inputs acknowledged over {KILLS} kills"), acks.lines().count() as f64);
    let none = || Target::AtMost(0.0);
    sheet.note(
        "of them lost or stored twice",
        acks.lines().filter(|ack| stored.get(*ack) != Some(&1)).count() as f64,
        none(),
    );
    sheet.mention("sessions, which all replay identically", number(&replay, "identical")?);
    sheet.note("of them not resumed", stuck as f64, none());
    sheet.note("steps begun again", restarts.into(), none());
    Ok(())
}
