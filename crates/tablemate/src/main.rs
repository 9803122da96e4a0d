//! The `tablemate` command.

mod annotating;
mod arguments;
mod checking;
mod data;
mod learning;
mod password;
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

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use arguments::{Arguments, Command, GameCommand};
use clap::Parser;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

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
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).finish().with(shown).init();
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
        Command::Serve { studies, data, host, port, pilot, settings } => {
            serving::serve(&studies, &data, (&host, port), pilot, &settings.set).await
        }
        Command::Relay { url, port } => relaying::relay(&url, port).await,
        Command::Password { data } => password::renew(&data).await,
        Command::Simulate { study, participants, seed, data, settings } => {
            data::simulate(&study, participants, seed, &data, &settings.set).await
        }
        Command::Export { data, out } => data::export(&data, &out).await,
        Command::Report { data, out } => data::report(&data, &out).await,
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

/// "1 session", "2 sessions".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// No more of it than shows that it is past the limit, which the table's reader then states.
fn read_table(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), tablemate_sheets::MAX_BYTES as u64 + 1);
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| anyhow!("cannot read {}: {error}", path.display()))
}

fn progress_bar(what: &'static str, length: usize) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} ({eta} left)");
    indicatif::ProgressBar::new(length as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(what)
}
