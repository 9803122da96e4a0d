//! Watching stored sessions again.

use serde_json::Value;

use super::support::{Console, Program};
use crate::harness::Lab;

/// The server has another study, so the session's own comes from the data folder.
fn watch(lab: &Lab) -> (Program, String, Value) {
    lab.run("new survey other");
    let program = Console::launch(lab.command("serve other --data data --port 0")).into_program();
    let page = program.request("sessions?kind=simulated", None).json();
    let path = format!("sessions/{}", page["sessions"][0]["id"].as_str().unwrap());
    let programme = program.request(&path, None).json();
    (program, path, programme)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_game_is_shown_again_with_the_reason_for_every_line() {
    let lab = Lab::with("campfire");
    lab.run("simulate study --participants 1 --data data --set game.length=2m");
    let (program, path, programme) = watch(&lab);
    assert_eq!(programme["session"]["status"], "complete");
    assert_eq!(program.request("sessions?kind=real", None).json()["total"], 0);

    let lines = list(&programme["lines"]);
    let (unsaid, said): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line["suppressed"].is_string());
    assert_eq!(said.len(), lab.export().table("utterances").len());
    assert_eq!(unsaid.len(), lab.table("suppressed").len());
    assert!(unsaid.iter().any(|line| line["causes"][0].to_string().contains("Its situation held: ")));

    let reel = |from: u64| program.request(&format!("{path}/reel?from={from}"), None).json();
    let line = said.iter().rfind(|line| line["source"] == "situation").unwrap();
    let at = line["at"].as_u64().unwrap();
    let sought = reel(at);
    assert!(sought["views"][0].to_string().contains(&line["text"].to_string()));
    assert!(list(&sought["frames"]).len() > 1 && sought["departure"].is_null());
    assert_eq!(reel(at - 10_000)["until"], at);
    assert_eq!(reel(at), sought, "playing up to a moment and jumping to it show the same");

    assert_eq!(program.request(&format!("{path}/reel?from=0&seat=1"), None).status, 404);
    for path in ["sessions", &path, &format!("{path}/reel?from=0"), &format!("{path}/takes/0/a")] {
        assert_eq!(program.console.request(&format!("/api/console/{path}"), &[], None).status, 401);
    }
}

#[tokio::test]
async fn a_rerun_that_departs_from_the_log_says_when() {
    let lab = Lab::with("survey");
    lab.run("simulate study --participants 1 --data data");
    let store = tablemate_store::Store::open(&lab.path("data")).await.unwrap();
    let number = store.sessions().await.unwrap()[0].number;
    let mut entry = store.entries(number).await.unwrap().pop().unwrap();
    (entry.sequence, entry.input_id, entry.checkpoint) = (entry.sequence + 1, "again".into(), None);
    store.append(number, std::slice::from_ref(&entry)).await.unwrap();

    let (program, path, _) = watch(&lab);
    let departure =
        |from| program.request(&format!("{path}/reel?from={from}"), None).json()["departure"].take();
    assert_eq!((departure(0), departure(entry.at.0)), (Value::Null, entry.at.0.into()));
}
