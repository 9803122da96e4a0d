//! A study in the field: recruited for, overseen, and outlasting what can go wrong with a server.

mod durability;
mod fixture;
mod guards;
mod oversight;
#[path = "../../../../store/tests/store/postgres.rs"]
mod postgres;
mod recruitment;
mod two_servers;

use std::fs;

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::client::Browser;
use crate::console::support::{Console, Program};
use crate::harness::Lab;

const SHORT: &str =
    r#"steps = [{ consent = "consent.md" }, { questionnaire = "about.csv" }, { page = "page.md" }]"#;
const CHECKERS: &str = "game.first = 'participant'\nsteps = [{ round = 'checkers' }, { page = 'page.md' }]";

fn lab(manifest: &str) -> Lab {
    let lab = Lab::new();
    fs::create_dir(lab.path("study")).unwrap();
    let manifest = format!("format = 1\ntitle = 'Field'\n{manifest}");
    let pages = ["consent.md", "page.md", "debriefing.md", "closed.md", "nobody.md", "after.md"]
        .map(|name| (name, name));
    for (name, text) in
        pages.into_iter().chain([("study.toml", &*manifest), ("about.csv", "item,text,type\nwords,Say,text")])
    {
        fs::write(lab.path("study").join(name), text).unwrap();
    }
    lab
}

fn serve(lab: &Lab) -> Program {
    Console::start(lab.command("")).into_program()
}

async fn tamper(lab: &Lab, statement: &'static str) {
    let url = format!("sqlite:{}", lab.path("data/tablemate.sqlite").display());
    let mut connection = SqliteConnection::connect(&url).await.unwrap();
    assert!(sqlx::query(statement).execute(&mut connection).await.unwrap().rows_affected() > 0);
    connection.close().await.unwrap();
}

impl Program {
    /// Gives the status, and the seat or the reason why there is none.
    fn join(&self, request: Value) -> (u16, Value) {
        let answer = self.console.request("/api/join/study", &[], Some(request));
        (answer.status, serde_json::from_slice(&answer.body).unwrap_or_else(|_| answer.text().into()))
    }

    async fn open(&self, seat: &Value) -> Browser {
        let mut browser = Browser::connect(&self.console.address, seat["token"].as_str().unwrap()).await;
        browser.next(&["view"]).await;
        browser
    }

    fn oversee(&self, seat: &Value, order: Value) -> u16 {
        self.request(&format!("sessions/{}/oversee", id(seat)), Some(order)).status
    }

    fn state(&self) -> Value {
        self.request("studies/study", None).json()
    }
}

fn id(seat: &Value) -> &str {
    seat["session"].as_str().unwrap()
}

impl Browser {
    async fn act(&mut self, action: Value) {
        let name = format!("t{}", std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos());
        assert_eq!(self.input(&name, self.view["step"].as_u64().unwrap() as u32, action).await, "ack");
    }

    /// From the start of [`SHORT`]. Gives the last screen.
    async fn finish(&mut self, words: &str) -> Value {
        self.act(json!({ "type": "consent", "agree": true })).await;
        self.act(json!({ "type": "answer", "item": 0, "value": words })).await;
        while self.view["screen"]["type"] != "end" {
            self.act(json!({ "type": "continue" })).await;
        }
        self.view["screen"].clone()
    }

    /// Plays a move of checkers, and waits for the agent's.
    async fn exchange_moves(&mut self) {
        let round = self.view["screen"].clone();
        self.act(json!({ "type": "move", "ply": round["ply"], "notation": round["board"]["legal"][0]["notation"] })).await;
        while self.view["screen"]["turn"] != "yours" {
            self.screen().await;
        }
    }
}

impl Lab {
    fn has_in(&self, folder: &str, text: &str) -> bool {
        let mut files =
            fs::read_dir(self.path(folder)).unwrap().flat_map(|entry| fs::read(entry.unwrap().path()));
        files.any(|file| file.windows(text.len()).any(|bytes| bytes == text.as_bytes()))
    }

    fn column(&self, table: &str, name: &str) -> Vec<String> {
        self.table(table).iter().map(|row| row[name].clone()).collect()
    }
}
