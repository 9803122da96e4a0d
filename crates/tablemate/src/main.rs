//! The `tablemate` command.

mod annotating;
mod arguments;
mod checking;
mod data;
mod learning;
mod load;
mod location;
mod password;
mod people;
mod power;
mod preparing;
mod relaying;
mod replaying;
mod scheduling;
mod serving;
mod speech_rates;
mod stats;
mod templates;
mod tools;
mod translating;

use std::fs::{self, File};
use std::io::{IsTerminal, Read};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use arguments::{Arguments, Command, GameCommand};
use clap::{CommandFactory, Parser};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// A session makes and drops many small values, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// What a command prints on standard output: for people, or with `--json` for scripts.
struct Outcome {
    text: String,
    json: serde_json::Value,
    succeeded: bool,
}

impl Outcome {
    fn done(text: impl Into<String>, json: serde_json::Value) -> Self {
        Self { text: text.into(), json, succeeded: true }
    }
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    // The audio decoders remark on every file that they read.
    let shown = Targets::new().with_default(LevelFilter::INFO).with_target("symphonia", LevelFilter::OFF);
    // Reading a long log is slow by the database driver's measure, and no cause for alarm.
    let shown = shown.with_target("sqlx::query", LevelFilter::ERROR);
    let lines =
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    lines.with_target(false).finish().with(shown).init();
    // Each participant takes a socket, and the usual limit is 1,024.
    let _ = rlimit::increase_nofile_limit(1 << 16);
    let outcome = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(run(command));
        // Ctrl-C should not wait for a download to finish.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(outcome) => {
            println!("{}", if json { outcome.json.to_string() } else { outcome.text });
            if outcome.succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(command: Command) -> Result<Outcome> {
    match command {
        Command::Demo { port, no_open, data } => serving::demo(port, !no_open, data).await,
        Command::New { template, folder } => templates::copy(&template, &folder),
        Command::Check { path, rig, settings } => checking::check(&path, rig.as_deref(), &settings.set),
        Command::Translate { study, lang, sheet } => translating::translate(&study, &lang, sheet.as_deref()),
        Command::Bml { file, voice, lang } => scheduling::schedule(&file, voice.as_deref(), &lang).await,
        Command::Assets { study, settings } => preparing::assets(&study, &settings.set).await,
        Command::Serve(arguments) => serving::serve(arguments).await,
        Command::Links { study, count, address, location, out } => {
            people::links(&study, (count, &address), &location, &out).await
        }
        Command::Ethics { study, out, settings } => people::ethics(&study, &settings.set, out.as_deref()),
        Command::Bonus { location, study, per_unit, per_win, out } => {
            people::bonus(&location, study, (per_unit, per_win), &out).await
        }
        Command::Erase { id, location, yes } => people::erase(&location, &id, yes).await,
        Command::Backup { location, out } => data::backup(&location, &out).await,
        Command::Load(arguments) => load::run(arguments).await,
        Command::Completions { shell } => Ok(completions(shell)),
        Command::Relay { url, port } => relaying::relay(&url, port).await,
        Command::Password { location } => password::renew(&location).await,
        Command::Simulate { study, participants, seed, location, settings } => {
            data::simulate(&study, participants, seed, &location, &settings.set).await
        }
        Command::Export { location, out, external_ids } => data::export(&location, &out, external_ids).await,
        Command::Report { location, out } => data::report(&location, &out).await,
        Command::Elan(command) => annotating::run(command).await,
        Command::Predict(command) => learning::predict(command).await,
        Command::Author(command) => learning::author(command).await,
        Command::Stats(arguments) => stats::run(&arguments),
        Command::Power(arguments) => power::estimate(&arguments),
        Command::Replay(arguments) => replaying::run(&arguments).await,
        Command::Game(GameCommand::Perft { game, depth, fen }) => tools::perft(game, depth, fen.as_deref()),
        Command::Game(GameCommand::Match { game, player, opponent, games, seed }) => {
            tools::play_match(&game, [player, opponent], games, seed)
        }
        Command::Say { text, lang, out, voice } => tools::say(&text, &lang, &out, voice.as_deref()),
        Command::Hear { file, lang, model, pause } => tools::hear(&file, &lang, model, pause),
        Command::Voices { lang } => Ok(tools::voices(&lang)),
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tablemate", &mut script);
    let script = String::from_utf8_lossy(&script);
    Outcome::done(script.clone(), serde_json::json!({ "script": script }))
}

fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.map_err(|error| anyhow!("cannot write {}: {error}", path.display()))
}

/// "1 session", "2 sessions".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// No more of it than shows that it is past the limit, which the table's reader then states.
fn read_table(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, tablemate_sheets::MAX_BYTES as u64 + 1)
        .map_err(|error| anyhow!("cannot read {}: {error}", path.display()))
}

fn read_at_most(path: &Path, limit: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn progress_bar(what: &'static str, length: usize) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} ({eta} left)");
    indicatif::ProgressBar::new(length as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(what)
}
