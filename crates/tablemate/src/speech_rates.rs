//! What `simulate` says of how much the agent talked.

use itertools::Itertools;
use serde_json::{Value, json};
use tablemate_runner::{SpeechRates, Talkativeness};

const COLUMNS: [&str; 5] = ["lines", "replies", "repeats", "stale", "obeyed"];

fn rates(tally: &Talkativeness) -> [f64; 5] {
    [tally.lines, tally.replies, tally.repeats, tally.stale, tally.obeyed]
        .map(|count| tally.per_minute(count))
}

/// Empty for a study without a real-time game.
pub fn table(speech: &SpeechRates) -> String {
    let Some(longest) = speech.0.keys().map(|name| name.chars().count()).max() else { return String::new() };
    let width = longest.max("condition".len());
    let header =
        format!("  {:width$}  games{}", "condition", COLUMNS.map(|name| format!("{name:>9}")).concat());
    let rows = speech.0.iter().map(|(name, tally)| {
        let name = if name.is_empty() { "all" } else { name };
        format!(
            "  {name:width$}  {:5}{}",
            tally.games,
            rates(tally).map(|rate| format!("{rate:9.2}")).concat()
        )
    });
    format!(
        "\nThe agent's speech with simulated participants, per minute of play:\n{header}\n{}",
        rows.format("\n")
    )
}

pub fn warnings(speech: &SpeechRates) -> Vec<String> {
    let warning = |(name, others): (&str, Vec<&str>)| {
        let others = others.iter().map(|other| format!("`{other}`")).join(", ");
        format!(
            "`{name}` barely differs in speech rate from {others}; unless another column tells them apart, participants may not either"
        )
    };
    speech.alike().into_iter().map(warning).collect()
}

pub fn json(speech: &SpeechRates) -> Value {
    let row = |tally: &Talkativeness| {
        let rates =
            COLUMNS.iter().zip(rates(tally)).map(|(name, rate)| (format!("{name}_per_minute"), json!(rate)));
        Value::Object(rates.chain([("games".into(), json!(tally.games))]).collect())
    };
    Value::Object(speech.0.iter().map(|(name, tally)| (name.clone(), row(tally))).collect())
}
