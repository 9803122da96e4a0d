//! Commands that try one part on its own.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;
use tablemate_games::checkers::Position;
use tablemate_speech::Voice;
use tablemate_study::default_voice;

use crate::Outcome;
use crate::arguments::PerftGame;

pub fn perft(PerftGame::Checkers: PerftGame, depth: u32, fen: Option<&str>) -> Result<Outcome> {
    let position = fen.map_or(Ok(Position::START), str::parse).map_err(|error| anyhow!("--fen: {error}"))?;
    let leaves = position.perft(depth);
    Ok(Outcome::done(leaves.to_string(), json!({ "leaves": leaves })))
}

pub fn say(text: &str, language: &str, out: &Path, voice: Option<&str>) -> Result<Outcome> {
    let usual = default_voice(language)
        .ok_or_else(|| anyhow!("there is no voice for `{language}`, only for `en`"))?;
    let recording = Voice::load(voice.unwrap_or(usual))?.synthesize(text)?;
    fs::write(out, &recording.wav).map_err(|error| anyhow!("cannot write {}: {error}", out.display()))?;
    let seconds = recording.timing.duration.seconds();
    let words = recording.timing.words.iter();
    let words: Vec<_> = words
        .map(|word| json!({ "text": word.text, "start": word.start.seconds(), "end": word.end.seconds() }))
        .collect();
    Ok(Outcome::done(
        format!("Wrote {seconds:.1} s to {}.", out.display()),
        json!({ "seconds": seconds, "words": words }),
    ))
}
