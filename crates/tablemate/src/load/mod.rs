//! `load`: simulated participants over the real protocol.

mod tally;
mod visit;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use serde_json::json;
use tally::Tally;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};
use visit::{Door, visit};

use crate::Outcome;

/// People do not all come in the same instant.
const ARRIVALS: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct LoadArguments {
    /// A study's link, on a server of your own.
    url: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=20_000))]
    participants: u32,
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u32).range(1..=86_400))]
    seconds: u32,
    #[arg(long, default_value = "human")]
    pace: Pace,
    /// Write a line with the session and the input's id for each acknowledgement.
    #[arg(long, value_name = "FILE")]
    acks: Option<PathBuf>,
    /// The key that the console shows, for a study whose link is not open to everyone.
    #[arg(long, env = "TABLEMATE_KEY", hide_env_values = true)]
    key: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Pace {
    /// They read and think as `simulate`'s do.
    Human,
    /// They act as soon as their last input is acknowledged.
    Max,
}

pub async fn run(arguments: LoadArguments) -> Result<Outcome> {
    let LoadArguments { url, participants, seconds, pace, acks, key } = arguments;
    let door = Arc::new(Door::at(&url, key)?);
    door.knock().await?;
    let tally = Arc::new(Tally::new(acks.as_deref())?);
    let (began, length) = (Instant::now(), Duration::from_secs(seconds.into()));
    let arrivals = if pace == Pace::Human { ARRIVALS.min(length / 4) } else { Duration::ZERO };
    let mut crowd = JoinSet::new();
    for number in 0..participants {
        let (door, tally) = (Arc::clone(&door), Arc::clone(&tally));
        crowd.spawn(timeout_at(began + length, async move {
            sleep(arrivals * number / participants).await;
            for seed in (u64::from(number)..).step_by(participants as usize) {
                visit(&door, seed, pace == Pace::Human, &tally).await;
            }
        }));
    }
    tokio::select! {
        _ = crowd.join_all() => {}
        signal = tokio::signal::ctrl_c() => signal?,
    }
    let figures = tally.finish(began.elapsed()).map_err(|error| anyhow!("cannot write --acks: {error}"))?;
    let last_error =
        figures.last_error.as_ref().map(|error| format!(" The last error: {error}")).unwrap_or_default();
    ensure!(figures.inputs > 0, "no input was acknowledged.{last_error}");
    let text = format!(
        "{:.0} inputs a second, answered in a median of {:.1} ms and 99% within {:.1} ms. {} sessions finished. {} errors.{last_error}",
        figures.inputs_per_s, figures.p50_ms, figures.p99_ms, figures.finished, figures.errors
    );
    Ok(Outcome::done(text, json!(figures)))
}
