//! People who meet in a lobby, over real sockets.

use std::collections::BTreeMap;
use std::fs;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::client::{Browser, Server};
use crate::harness::Lab;

const STUDY: &str = r#"
format = 1
title = "Together"
agent.play.by = "nobody"
steps = [
  { devices = { microphone_call = "optional" } },
  { lobby = 2, wait = "WAIT", otherwise = "nobody.md" },
  { round = "campfire", length = "10m", senses = ["microphone_call"] },
  { page = "after.md" },
]
"#;

fn lab(wait: &str) -> Lab {
    let lab = Lab::new();
    fs::create_dir(lab.path("study")).unwrap();
    let study = STUDY.replace("WAIT", wait);
    let pages = [("nobody.md", "Nobody came."), ("after.md", "After."), ("debriefing.md", "About")];
    for (name, text) in pages.into_iter().chain([("study.toml", study.as_str())]) {
        fs::write(lab.path("study").join(name), text).unwrap();
    }
    lab
}

/// Follows its seat from one session to the next, as the page does.
struct Person {
    token: String,
    browser: Browser,
    inputs: u32,
}

impl Person {
    async fn arrive(server: &Server) -> Self {
        let token = server.join("study", "{}");
        let mut person = Self { browser: server.connect(&token).await, token, inputs: 0 };
        person.sees(server, |screen| screen["type"] == "devices").await;
        person.act(json!({ "type": "device", "device": "microphone_call", "state": "working" })).await;
        person.act(json!({ "type": "continue" })).await;
        person
    }

    async fn act(&mut self, action: Value) {
        self.inputs += 1;
        let (id, step) = (format!("{}-{}", self.token, self.inputs), &self.browser.view["step"]);
        assert_eq!(self.browser.input(&id, step.as_u64().unwrap() as u32, action).await, "ack");
    }

    async fn sees(&mut self, server: &Server, wanted: impl Fn(&Value) -> bool) -> Value {
        while !wanted(&self.browser.view["screen"]) {
            if self.browser.next(&["view", "moved"]).await["type"] != "view" {
                self.browser = server.connect(&self.token).await;
            }
        }
        self.browser.view["screen"].clone()
    }
}

#[tokio::test]
async fn a_crowd_that_arrives_at_once_is_paired_off_and_each_signal_reaches_the_partner_alone() {
    let lab = lab("10m");
    let server = Server::serve(&lab);
    let mut people = join_all((0..8).map(|_| Person::arrive(&server))).await;
    for person in &mut people {
        person.sees(&server, |screen| screen["type"] == "survival").await;
    }
    for person in &mut people {
        person.sees(&server, |screen| screen["call"]["peers"] != json!([])).await;
    }

    for (index, person) in people.iter_mut().enumerate() {
        let own = person.browser.view["screen"]["you"].as_u64().unwrap();
        for (to, signal) in [(own, "self".into()), (9, "nobody".into()), (1 - own, index.to_string())] {
            person.browser.send(json!({ "type": "call", "to": to, "signal": signal }).to_string()).await;
        }
    }
    let mut partners = BTreeMap::new();
    for (index, person) in people.iter_mut().enumerate() {
        let heard = person.browser.next(&["call"]).await;
        partners.insert(index, heard["signal"].as_str().unwrap().parse::<usize>().unwrap());
    }
    assert!(partners.iter().all(|(own, other)| own != other && partners[other] == *own), "{partners:?}");
}

#[tokio::test]
async fn someone_who_has_left_the_lobby_is_not_paired_and_the_wait_ends_on_its_page() {
    let lab = lab("2s");
    let server = Server::serve(&lab);
    let mut first = Person::arrive(&server).await;
    // On a slow machine its wait may be over already, and this is refused.
    first.browser.input("leave", 0, json!({ "type": "withdraw" })).await;
    let mut second = Person::arrive(&server).await;
    let end = second.sees(&server, |screen| screen["type"] != "lobby").await;
    assert_eq!(end["html"], "<p>Nobody came.</p>\n");
}

#[tokio::test]
async fn a_partner_who_drops_out_is_waited_for_and_then_told_so() {
    let lab = lab("10m");
    let server = Server::start(lab.command("serve study --set game.partner_wait=1s"));
    let [mut stays, mut goes] = [Person::arrive(&server).await, Person::arrive(&server).await];
    goes.sees(&server, |screen| screen["type"] == "survival").await;
    drop(goes.browser);
    stays.sees(&server, |screen| screen["type"] == "survival").await;
    stays.act(json!({ "type": "ready" })).await;
    let game = stays.sees(&server, |screen| screen["hold"].is_null()).await;
    assert_eq!(game["call"]["peers"], json!([]));

    goes.browser = server.connect(&goes.token).await;
    assert_eq!(goes.sees(&server, |screen| screen["type"] == "end").await["dropped_out"], true);
    stays.act(json!({ "type": "stop", "move_on": true })).await;
    stays.sees(&server, |screen| screen["type"] == "page").await;
}
