use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::client::Server;
use crate::harness::Lab;

fn agree() -> Value {
    json!({ "type": "consent", "agree": true })
}

fn days(count: i32) -> Value {
    json!({ "type": "answer", "item": 0, "value": count })
}

#[tokio::test]
async fn bad_messages_harm_nothing_and_a_repeated_one_is_applied_once() {
    let lab = Lab::with("survey");
    let server = Server::serve(&lab);
    let token = server.join("study", "{}");
    let mut browser = server.connect(&token).await;
    assert_eq!(browser.screen().await["type"], "consent");

    let bad_id = json!({ "type": "input", "id": "#1", "step": 1, "action": agree() }).to_string();
    for malformed in
        [Message::text("{"), Message::text("[]"), Message::binary(vec![1]), Message::text(bad_id)]
    {
        browser.send(malformed).await;
        assert_eq!(browser.next(&["ack", "refused"]).await["type"], "refused");
    }
    assert_eq!(browser.input("a", 1, json!({ "type": "deadline" })).await, "refused");
    assert_eq!(browser.input("b", 1, json!({ "type": "continue" })).await, "refused");
    assert_eq!(browser.input("c", 1, agree()).await, "ack");
    assert_eq!(browser.input("d", 1, agree()).await, "refused");
    assert_eq!(browser.input("e", 2, days(99)).await, "refused");
    assert_eq!(browser.input("f", 2, days(3)).await, "ack");
    assert_eq!(browser.input("g", 2, days(4)).await, "ack");
    assert_eq!(browser.input("f", 2, days(3)).await, "ack");

    let _ = browser.socket.send(Message::text("x".repeat(100_000))).await;
    // The refusal is lost if the socket is reset while the message is still being sent.
    while let Some(reason) = browser.next(&["ack", "refused"]).await.get("reason") {
        assert!(reason.as_str().unwrap().contains("at most 65536 bytes"));
    }
    assert_eq!(server.connect(&token).await.screen().await["items"][0]["answer"], 4.0);

    let log = lab.export().read("out/events.jsonl");
    let ids = log.lines().filter_map(|line| {
        Some(serde_json::from_str::<Value>(line).unwrap()["input_id"].as_str()?.to_owned())
    });
    assert_eq!(ids.filter(|id| !id.starts_with('#')).collect::<Vec<_>>(), ["c", "f", "g"]);
    assert!(!log.contains(&token));
}

#[tokio::test]
async fn a_session_survives_a_kill_and_finishes_on_the_study_that_it_began_on() {
    let lab = Lab::with("survey");
    let server = Server::serve(&lab);
    let token = server.join("study", "{}");
    let mut browser = server.connect(&token).await;
    browser.input("a", 1, agree()).await;
    browser.input("b", 2, days(3)).await;
    browser.input("c", 2, days(5)).await;
    drop(server);

    lab.edit("study/study.toml", "A few questions", "Reworded");
    let server = Server::serve(&lab);
    let mut back = server.connect(&token).await;
    assert_eq!(back.input("b", 2, days(3)).await, "ack");
    assert_eq!(back.view, browser.view);

    let mut newcomer = server.connect(&server.join("study", "{}")).await;
    newcomer.input("a", 1, agree()).await;
    assert_eq!(newcomer.view["screen"]["title"], "Reworded");
    assert_eq!(lab.ask("replay --data data --verify")["identical"], 2);
}

#[tokio::test]
async fn a_second_tab_takes_over_and_an_unknown_token_opens_nothing() {
    let lab = Lab::with("survey");
    let server = Server::serve(&lab);
    let token = server.join("study", "{}");
    let mut first = server.connect(&token).await;
    first.screen().await;
    let mut second = server.connect(&token).await;
    assert_eq!(first.next(&["replaced"]).await["type"], "replaced");
    assert_eq!(second.input("a", 1, agree()).await, "ack");
    assert_eq!(server.connect("guess").await.next(&["view", "unknown_token"]).await["type"], "unknown_token");
}

#[test]
fn serve_has_no_gallery_previews_or_reports_and_a_visit_alone_starts_no_session() {
    let lab = Lab::with("survey");
    let server = Server::serve(&lab);
    for (path, status) in [
        ("/health", 200),
        ("/s/study", 200),
        ("/s/other", 404),
        ("/", 404),
        ("/api/gallery", 404),
        ("/demo/report/study", 404),
    ] {
        assert_eq!(server.get(path).0, status, "{path}");
    }
    assert_eq!(server.try_join("study", r#"{"preview":"a"}"#).0, 403);
    assert_eq!(server.try_join("other", "{}").0, 404);
    assert!(lab.export().table("sessions").is_empty());
}

#[test]
fn a_links_declared_parameters_are_logged_and_a_pilot_is_flagged() {
    let lab = Lab::with("survey");
    lab.edit("study/study.toml", "[text]", "link.site = [\"lab\", \"home\"]\n[text]");
    let server = Server::start(lab.command("serve study --pilot"));
    let (status, message) = server.try_join("study", r#"{"parameters":{"site":"moon"}}"#);
    assert!(status == 400 && message.contains("`site`"), "{message}");
    server.join("study", r#"{"parameters":{"site":"Lab","PROLIFIC_PID":"abc123"}}"#);

    let sessions = lab.export().table("sessions");
    assert_eq!(
        (sessions.len(), sessions[0]["link_site"].as_str(), sessions[0]["pilot"].as_str()),
        (1, "lab", "true")
    );
    assert!(!lab.read("out/events.jsonl").contains("abc123"));
}
