//! `bml`: schedules one block.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use serde_json::json;
use tablemate_bml::{Block, Millis, Realizer, Scene, Speech, SpeechTiming};
use tablemate_runner::DiskFolder;
use tablemate_study::{Sound, SpokenLine, read_recording};

use crate::{Outcome, checking, preparing, read_at_most};

/// Well past the longest block, which the parser then refuses.
const MOST_BYTES_READ: u64 = 1_000_000;

pub async fn schedule(path: &Path, voice: Option<&str>, language: &str) -> Result<Outcome> {
    let shown = path.display();
    let bytes =
        read_at_most(path, MOST_BYTES_READ).map_err(|error| anyhow!("cannot read {shown}: {error}"))?;
    let (xml, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    anyhow::ensure!(!malformed, "{shown} is not UTF-8 text; save the file as UTF-8");
    let block = Block::parse_block_or_line(&xml)
        .map_err(|error| anyhow!("{shown}:{}: {}", error.line, error.cause))?;

    let (studio, mut timings) = (preparing::studio(), Vec::new());
    for speech in block.speeches() {
        let timing = match sound_of(&speech, path, voice, language)? {
            Some(line) => studio.recording(&line).await?.timing,
            None => SpeechTiming::estimate(&speech.text),
        };
        timings.push((speech, timing));
    }
    let mut realizer = Realizer::new(Scene::any());
    let feedback = realizer.perform(&block, Millis::ZERO, &|wanted| {
        let found = timings.iter().find(|(speech, _)| speech == wanted);
        found.map(|(_, timing)| timing.clone()).ok_or_else(|| "its speech has no times".into())
    });
    let warnings: Vec<_> = feedback.iter().filter_map(|feedback| feedback.warning()).collect();
    warnings.iter().for_each(|warning| eprintln!("{shown}: warning: {warning}"));

    let (mut sync, mut rows) = (BTreeMap::new(), Vec::new());
    for timeline in realizer.timelines() {
        for behavior in &timeline.behaviors {
            let points = behavior.sync.iter().map(|(point, &at)| (timeline.start + at, point));
            for (at, point) in points {
                let name = format!("{}:{point}", behavior.id);
                rows.push((at, place_among_equals(point), format!("{:8.3}  {name}", at.seconds())));
                sync.insert(name, at.seconds());
            }
        }
    }
    rows.sort();
    let text = rows.into_iter().map(|(.., row)| row).collect::<Vec<_>>().join("\n");
    let warnings: Vec<_> = warnings
        .iter()
        .map(|warning| json!({ "type": warning.kind.name(), "behavior": warning.behavior, "cause": warning.cause }))
        .collect();
    Ok(Outcome::done(
        if text.is_empty() { "Nothing is performed.".into() } else { text },
        json!({ "sync": sync, "warnings": warnings, "timelines": realizer.timelines() }),
    ))
}

/// Points at the same time are listed in the order in which a behavior passes them.
fn place_among_equals(point: &str) -> usize {
    const ORDER: [&str; 7] = ["start", "ready", "strokeStart", "stroke", "strokeEnd", "relax", "end"];
    ORDER.iter().position(|known| *known == point).unwrap_or(1)
}

/// A speech's `ref` names an audio file beside the block, with or without `.wav`.
fn sound_of(
    speech: &Speech,
    block: &Path,
    voice: Option<&str>,
    language: &str,
) -> Result<Option<SpokenLine>> {
    let folder = checking::parent(block);
    if let Some(name) = &speech.recording {
        let names = [name.clone(), format!("{name}.wav")];
        if let Some(name) = names.iter().find(|name| folder.join(name).is_file()) {
            let own = checking::accept(read_recording(&DiskFolder(folder.into()), name), block)?;
            let sound = Sound::Recording(Arc::clone(&own));
            return Ok(Some(SpokenLine { language: language.into(), sound, text: speech.text.clone() }));
        }
        eprintln!(
            "note: there is no {name} or {name}.wav beside the block, so its speech is timed from its text"
        );
    }
    Ok(voice.map(|voice| SpokenLine::new(voice, language, &speech.text)))
}
