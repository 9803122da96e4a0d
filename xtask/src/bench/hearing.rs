//! Recognition against faster-whisper, the delay of a reply, and how well the Korean voice is understood.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use super::sheet::{Sheet, Target};
use super::{PACKAGES, example, quantile, tablemate};
use crate::shell::{cargo, command, output, run, target};
use crate::voices;

const ENGLISH: &str = include_str!("../../lines/en.txt");
const KOREAN: &str = include_str!("../../lines/ko.txt");
const REPLIES: usize = 21;
/// An interpreter that has the packages below, in place of the one that would be set up.
const PYTHON_SETTING: &str = "TABLEMATE_BENCH_PYTHON";
const PYTHON_PACKAGES: &str = "faster-whisper==1.2.1 transformers torch";
/// Converts the very weights that Tablemate uses, and runs them in faster-whisper's fastest way on a CPU.
const PEER: &str = r#"
import json, os, sys, time
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel, decode_audio
folder, results = sys.argv[1], []
if not os.path.exists(folder + "/model.bin"):
    TransformersConverter("openai/whisper-base", copy_files=["tokenizer.json"]).convert(folder, force=True)
model = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=os.cpu_count())
for audio in map(decode_audio, sys.argv[2:]):
    start = time.perf_counter()
    text = "".join(part.text for part in model.transcribe(audio, language="en", beam_size=1, without_timestamps=True)[0])
    results.append({"text": text, "seconds": time.perf_counter() - start})
print(json.dumps(results))
"#;

pub fn everything(sheet: &mut Sheet) -> Result<()> {
    let voices = ["piper:en_US-ljspeech-medium", "piper:en_US-john-medium"];
    let (clips, lengths) = record(ENGLISH, "en", &voices)?;
    sheet.mention("the English lines, median seconds", quantile(lengths, 0.5));
    let (ours, our_seconds) =
        transcripts(&output(example("hearing_time").args(["base", "en"]).args(&clips))?)?;
    let model = target().join("bench/faster-whisper-base");
    let (theirs, their_seconds) =
        transcripts(&output(command(python()?, "-c").arg(PEER).arg(model).args(&clips))?)?;
    sheet.mention("one transcribed by faster-whisper base, median seconds", their_seconds);
    sheet.note(
        "one transcribed by Tablemate, median seconds",
        our_seconds,
        Target::AtMost(their_seconds / 2.0),
    );
    let their_errors = error_rate(ENGLISH, &theirs, words);
    sheet.mention("faster-whisper's word errors, %", their_errors);
    sheet.note("Tablemate's word errors, %", error_rate(ENGLISH, &ours, words), Target::AtMost(their_errors));

    let mut timer = cargo(&format!("bench --locked --quiet {PACKAGES} --bench reply_time --"));
    let delays: Vec<f64> = serde_json::from_str(&output(timer.args(&clips[..REPLIES]))?)?;
    sheet.note(
        "from the end of speech to the reply, median ms",
        quantile(delays.clone(), 0.5),
        Target::AtMost(800.0),
    );
    sheet.mention("the same, 90th percentile", quantile(delays, 0.9));

    let (clips, _) = record(KOREAN, "ko", &["kokoro:jf_alpha"])?;
    let (base, _) = transcripts(&output(example("hearing_time").args(["base", "ko"]).args(&clips))?)?;
    sheet.mention(
        "the Korean voice through whisper-base, character errors, %",
        error_rate(KOREAN, &base, letters),
    );
    let (small, seconds) = transcripts(&output(example("hearing_time").args(["small", "ko"]).args(&clips))?)?;
    sheet.note("the same through whisper-small", error_rate(KOREAN, &small, letters), Target::AtMost(20.0));
    sheet.mention("one transcribed by whisper-small, median seconds", seconds);
    Ok(())
}

/// Gives each line's file, and its length in seconds. The voices take turns.
fn record(lines: &str, language: &str, voices: &[&str]) -> Result<(Vec<PathBuf>, Vec<f64>)> {
    let (folder, assets) = (target().join("bench"), voices::provide()?);
    fs::create_dir_all(&folder)?;
    let record = |(index, line): (usize, &str)| {
        let (file, voice) = (folder.join(format!("{language}{index}.wav")), voices[index % voices.len()]);
        let mut say = tablemate(&format!("say --json --lang {language} --voice {voice} --out"));
        let seconds =
            super::number(&output(say.arg(&file).arg(line).env(voices::SETTING, &assets))?, "seconds")?;
        Ok((file, seconds))
    };
    lines.lines().enumerate().map(record).collect()
}

fn python() -> Result<PathBuf> {
    if let Some(own) = env::var_os(PYTHON_SETTING) {
        return Ok(own.into());
    }
    let environment = target().join("bench/python");
    let python = environment.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    run(command("python3", "-m venv").arg(&environment))?;
    run(&mut command(&python, &format!("-m pip install --quiet {PYTHON_PACKAGES}")))?;
    Ok(python)
}

/// Gives the texts, and the median of their times.
fn transcripts(json: &str) -> Result<(Vec<String>, f64)> {
    let read = |result: &Value| Some((result["text"].as_str()?.to_owned(), result["seconds"].as_f64()?));
    let results: Option<(Vec<String>, Vec<f64>)> =
        serde_json::from_str::<Vec<Value>>(json)?.iter().map(read).collect();
    let (texts, seconds) = results.with_context(|| format!("these are no transcripts: {json}"))?;
    Ok((texts, quantile(seconds, 0.5)))
}

fn letters(text: &str) -> Vec<String> {
    text.chars().filter(|sign| sign.is_alphanumeric()).map(|sign| sign.to_lowercase().collect()).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| letters(word).concat()).filter(|word| !word.is_empty()).collect()
}

fn error_rate(lines: &str, heard: &[String], units: fn(&str) -> Vec<String>) -> f64 {
    let errors = lines
        .lines()
        .zip(heard)
        .map(|(line, heard)| strsim::generic_levenshtein(&units(line), &units(heard)));
    100.0 * errors.sum::<usize>() as f64 / units(lines).len() as f64
}
