//! Voices, recordings and characters, from a study's files to a browser.

use std::process::Command;

use serde_json::{Value, json};

use crate::client::Server;
use crate::harness::Lab;

const GAME: &str = r#"format = 1
title = "A game"
text.contact = "us"
agent.comments = { libraries = ["lines.xml"], quiet = 0 }
game = { pause = "0s", thinking = "10ms" }
[[steps]]
round = "checkers""#;
const LINES: &str = r#"<comment madeBy="agent"><content>Good day.</content></comment>"#;

fn game_lab() -> Lab {
    let lab = Lab::with("survey");
    std::fs::write(lab.path("study/study.toml"), GAME).unwrap();
    std::fs::write(lab.path("study/lines.xml"), LINES).unwrap();
    lab
}

/// With an empty cache, and both download hosts at a loopback port that hangs up on everyone.
fn offline(mut command: Command, lab: &Lab) -> Command {
    let hub = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", hub.local_addr().unwrap());
    command.env("HF_ENDPOINT", &address).env("TABLEMATE_GITHUB", &address);
    std::thread::spawn(move || hub.incoming().take(100).for_each(drop));
    command.env("TABLEMATE_CACHE", lab.path("cache")).env_remove("TABLEMATE_ASSETS");
    command
}

#[tokio::test]
async fn lines_are_recorded_ahead_and_kept_with_the_data() {
    let lab = game_lab();
    let hear = async |server: Server| {
        let speech = server.connect(&server.join("study", "{}")).await.play_until_spoken_to().await;
        assert!(!speech["visemes"].as_array().unwrap().is_empty());
        server.get(&format!("/media/{}", speech["audio"].as_str().unwrap())).1
    };
    let first = hear(Server::serve(&lab)).await;
    assert!(first.starts_with(b"RIFF") && first.len() > 10_000);
    // Another machine, with no voice to be had, plays the very same audio from the data folder.
    assert_eq!(hear(Server::start(offline(lab.command("serve study"), &lab))).await, first);
}

#[tokio::test]
async fn without_its_voice_serve_refuses_and_demo_says_so_and_plays_on() {
    let lab = game_lab();
    let refused = offline(lab.command("serve study --data unused --port 0"), &lab).output().unwrap();
    assert!(
        !refused.status.success()
            && String::from_utf8_lossy(&refused.stderr).contains("en_US-ljspeech-medium")
    );

    let server = Server::start(offline(lab.command("demo --no-open"), &lab));
    let gallery: Value = serde_json::from_slice(&server.get("/api/gallery").1).unwrap();
    let checkers =
        gallery.as_array().unwrap().iter().find(|study| study["name"] == "sociable-checkers").unwrap();
    assert_eq!(checkers["previews"], json!(["no_agent", "gaze_only", "gaze_comment"]));
    assert_eq!(server.try_join("sociable-checkers", r#"{"preview":"other"}"#).0, 400);
    let mut browser =
        server.connect(&server.join("sociable-checkers", r#"{"preview":"gaze_comment"}"#)).await;
    assert_eq!(browser.play_until_spoken_to().await["audio"], Value::Null);
    assert!(browser.notice.as_str().unwrap().contains("subtitles"));
    assert_eq!(lab.export().table("sessions")[0]["pilot"], "true");
}

#[test]
fn without_her_file_a_human_is_refused_by_serve_and_replaced_in_demo() {
    let lab = game_lab();
    let settings = "--set agent.voice.en=none --set agent.character=valid:Black_M_3_Busi";
    let refused = offline(lab.command(&format!("serve study --data unused --port 0 {settings}")), &lab)
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(!refused.status.success() && said.contains("/avatars/Black/Black_M_3_Busi.glb"), "{said}");

    let server = Server::start(offline(lab.command("demo --no-open"), &lab));
    let gallery: Value = serde_json::from_slice(&server.get("/api/gallery").1).unwrap();
    let listing =
        |name: &str| gallery.as_array().unwrap().iter().find(|study| study["name"] == name).unwrap();
    assert!(listing("sociable-games")["notice"].as_str().unwrap().contains("robots stand in"));
    assert_eq!(listing("sociable-checkers")["notice"], Value::Null);
    assert_eq!(listing("sociable-checkers")["languages"], json!(["en", "ko"]));
    let entrance: Value = serde_json::from_slice(&server.get("/api/study/survey").1).unwrap();
    assert_eq!((&entrance["languages"], &entrance["needs_webgl"]), (&json!(["en"]), &json!(false)));
    assert_eq!(server.try_join("survey", r#"{"language":"ko"}"#).0, 400);
}

#[tokio::test]
async fn a_researchers_recording_is_played_with_its_own_word_times_and_needs_no_voice() {
    let lab = game_lab();
    lab.run("say Good --out study/good.wav");
    lab.edit("study/lines.xml", "<content>Good day.", r#"<content recording="good.wav">Go od."#);
    std::fs::write(lab.path("study/good.txt"), "0.05\t0.1\tgo\n0.15\t0.2\tad\n").unwrap();
    assert!(lab.refusal("check study").contains("lines.xml:1: error: `good.wav` cannot be used"));
    lab.edit("study/good.txt", "ad", "od");

    let server = Server::start(offline(lab.command("serve study --set agent.voice.en=recordings"), &lab));
    let speech = server.connect(&server.join("study", "{}")).await.play_until_spoken_to().await;
    assert_eq!(speech["words"][1], json!({ "text": "od.", "start": 150, "end": 200 }));
    assert!(server.get(&format!("/media/{}", speech["audio"].as_str().unwrap())).1.starts_with(b"RIFF"));

    let block = r#"<speech id="s" ref="good">Go <mark name="m"/>od.</speech>"#;
    std::fs::write(lab.path("study/block.xml"), block).unwrap();
    assert_eq!(lab.ask("bml study/block.xml")["sync"]["s:m"], 0.15);
}

#[test]
fn bml_prints_sync_points_and_warnings_and_names_the_line_of_a_fault() {
    let lab = Lab::new();
    let block = r#"<bml id="b" xmlns="http://www.bml-initiative.org/bml/bml-1.0">
<gesture id="g" lexeme="WAVE" stroke="2"/><locomotion id="walk" target="door"/></bml>"#;
    std::fs::write(lab.path("block.xml"), block).unwrap();
    let scheduled = lab.ask("bml block.xml");
    assert_eq!(scheduled["sync"]["g:stroke"], 2.0);
    assert_eq!(scheduled["warnings"][0]["type"], "BEHAVIOR_TYPE_NOT_SUPPORTED");
    assert!(lab.run("bml block.xml").contains("2.000  g:stroke\n"));
    lab.edit("block.xml", "stroke=\"2\"", "stroke=2");
    assert!(lab.refusal("bml block.xml").contains("block.xml:2: "));
}

#[test]
fn check_names_a_file_that_is_no_character() {
    let lab = Lab::new();
    std::fs::write(lab.path("me.glb"), "<html>Not found</html>").unwrap();
    assert!(lab.refusal("check me.glb").starts_with("me.glb: error: "));
}

#[test]
fn what_is_said_is_heard_without_its_markup() {
    let lab = game_lab();
    let line = r#"Where <gesture lexeme="shrug"/>should we go now?"#;
    assert!(lab.command("say --out line.wav").arg(line).output().unwrap().status.success());
    let heard: Value = serde_json::from_str(&lab.run("hear line.wav --json")).unwrap();
    let text = heard["text"].as_str().unwrap();
    assert!(text.contains("go now") && text.split(' ').count() <= 6, "{text}");
    assert_eq!(heard["utterances"][0]["text"], text);
    assert!(lab.refusal("hear study/lines.xml").contains("lines.xml: it cannot be read as WAV"));
}
