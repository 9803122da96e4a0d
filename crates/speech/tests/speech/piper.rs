//! The real voice, downloaded on first use.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tablemate_bml::{Millis, Viseme};
use tablemate_speech::{Error, Voice};
use tempfile::TempDir;

use crate::support::{VOICE, assert_whole, decibels, samples, shapes};

#[test]
fn every_written_word_is_timed_in_order() {
    let text = "— Uh-oh… that’s 127  points,\nZorblax — isn't it?";
    let recording = VOICE.synthesize(text).unwrap();
    let timing = &recording.timing;
    assert_whole(timing, text);
    assert!(timing.words.iter().all(|word| (word.start < word.end) == (word.text != "—")));
    assert!(timing.words[3].end.since(timing.words[3].start) > Millis(700), "127 is five words long");

    assert_eq!(timing.duration.0, samples(&recording).0.len() as u64 * 1000 / 22050);
    assert_eq!(timing.audio, Some(hex::encode(Sha256::digest(&recording.wav))));
}

#[test]
fn a_line_sounds_the_same_each_time() {
    for text in ["Oh.", &"the board looks just as it did before and ".repeat(5)] {
        assert_eq!(VOICE.synthesize(text).unwrap().timing, VOICE.synthesize(text).unwrap().timing);
    }
}

#[test]
fn the_mouth_follows_the_sounds() {
    use Viseme::*;
    let timing = VOICE.synthesize("My five moves.").unwrap().timing;
    assert_eq!(shapes(&timing), [Pp, Aa, Ih, Ff, Aa, Ih, Ff, Pp, Ou, Ff, Ss]);
}

#[test]
fn the_times_match_the_audio() {
    let recording = VOICE.synthesize("That was a clever move. I never saw it coming.").unwrap();
    let timing = &recording.timing;
    let (pause_start, pause_end) = (timing.words[4].end, timing.words[5].start);
    assert!(decibels(&recording, pause_start + Millis(100), pause_end.since(Millis(100))) < -40.0);
    let is_the_pause = |start, end| (start, end) == (pause_start, pause_end);
    assert!(
        timing
            .visemes
            .iter()
            .any(|shape| shape.viseme == Viseme::Sil && is_the_pause(shape.start, shape.end))
    );
    // A word as short as "a" can be little more than the closure of the next sound.
    for word in timing.words.iter().filter(|word| word.text.len() > 2) {
        assert!(decibels(&recording, word.start, word.end) > -38.0, "{word:?} is silent");
    }
}

#[test]
fn lines_start_at_once_and_are_equally_loud_without_clipping() {
    for text in ["Oops!", "Hmm, let me see.", "Wow, what a wonderful double jump that was!"] {
        let recording = VOICE.synthesize(text).unwrap();
        let (samples, timing) = (samples(&recording).0, &recording.timing);
        let loudness = decibels(&recording, Millis::ZERO, timing.duration);
        assert!((-26.0..-20.0).contains(&loudness), "{text}: {loudness} dB");
        assert!(samples.iter().all(|sample| sample.abs() < 0.96), "{text}");
        assert!(timing.words[0].start < Millis(200), "{text}: {:?}", timing.words[0]);
    }
}

#[test]
fn text_that_cannot_be_said_is_refused() {
    assert!(matches!(VOICE.synthesize(" … "), Err(Error::NothingToSay)));
    assert!(matches!(VOICE.synthesize(&"é".repeat(1001)), Err(Error::TooLong(1001))));
}

/// A folder with the real model as `mine.onnx`, and its settings with some changes.
fn own_voice(changes: Value) -> TempDir {
    std::sync::LazyLock::force(&VOICE);
    let cached = tablemate_assets::cache_dir().join("voices/en_US-ljspeech-medium.onnx");
    let mut settings: Value =
        serde_json::from_slice(&fs::read(cached.with_added_extension("json")).unwrap()).unwrap();
    settings.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let folder = TempDir::new().unwrap();
    fs::copy(cached, folder.path().join("mine.onnx")).unwrap();
    fs::write(folder.path().join("mine.onnx.json"), settings.to_string()).unwrap();
    folder
}

#[test]
fn a_voice_by_path_reads_in_the_way_that_it_was_trained() {
    use Viseme::*;
    for (changes, language, text, expected) in [
        (
            json!({ "espeak": { "voice": "de" } }),
            "de",
            "Ich weiß, 5!",
            &[Ih, Ff, Aa, Ih, Ss, Ff, Ou, Nn, Ff][..],
        ),
        (json!({ "espeak": { "voice": "en-us" } }), "en", "More butter", &[Pp, Oh, Rr, Pp, Aa, Dd, Rr]),
        (json!({ "phoneme_type": "text" }), "it", "Mamma, no", &[Pp, Aa, Pp, Aa, Nn, Oh]),
    ] {
        let voice = Voice::load("piper:mine.onnx", language, own_voice(changes).path()).unwrap();
        let timing = voice.synthesize(text).unwrap().timing;
        assert_whole(&timing, text);
        assert!(timing.words.iter().all(|word| word.start < word.end));
        assert_eq!(shapes(&timing), expected, "{text}");
    }
}

#[test]
fn what_is_wrong_with_a_voice_by_path_is_named() {
    let refusal = |name, folder: &TempDir| Voice::load(name, "en", folder.path()).err().unwrap().to_string();
    let folder = own_voice(json!({ "speaker_id_map": { "ann": 0, "bo": 1 } }));
    assert!(
        refusal("piper:mine.onnx#cy", &folder).contains("no speaker `cy`; among its speakers are ann, bo")
    );
    assert!(refusal("piper:other.onnx", &folder).contains("other.onnx.json cannot be used as a voice"));
    fs::write(folder.path().join("mine.onnx"), "not a model").unwrap();
    assert!(refusal("piper:mine.onnx#Bo", &folder).contains("mine.onnx cannot be used as a voice"));
    assert!(refusal("piper:mine.onnx", &own_voice(json!({ "phoneme_type": "pinyin" }))).contains("`pinyin`"));
}
