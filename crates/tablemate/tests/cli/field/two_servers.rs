//! Two servers on one PostgreSQL database. Which of them a request goes to is chosen as badly as a load balancer might.

use std::time::Duration;

use serde_json::{Value, json};
use sqlx::{Connection, Executor, PgConnection};

use super::postgres::new_database;
use super::{CHECKERS, SHORT, id, lab};
use crate::client::Browser;
use crate::console::support::{Console, Program};
use crate::harness::Lab;
use crate::wizard_page::wizard_study;

async fn two_servers(lab: &Lab) -> ([Program; 2], String) {
    let database = format!("--database {}", new_database().await);
    let start = |_| {
        Console::launch(lab.command(&format!("serve study --data data --port 0 {database}"))).into_program()
    };
    ([0, 1].map(start), database)
}

/// As the page does, which connects again whenever its socket closes.
async fn reach(server: &Program, seat: &Value, screen: &str) -> Browser {
    for _ in 0..600 {
        let mut browser = Browser::connect(&server.console.address, seat["token"].as_str().unwrap()).await;
        while browser.next(&["view", "moved"]).await["type"] == "view" {
            if browser.view["screen"]["type"] == screen {
                return browser;
            }
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("no {screen}");
}

#[tokio::test]
async fn a_pair_meets_across_two_servers_and_plays_on_when_the_one_that_runs_it_is_killed() {
    let lab =
        lab("agent.play.by = 'nobody'\nsteps = [{ lobby = 2 }, { round = 'campfire', length = '10m' }]");
    let ([first, second], database) = two_servers(&lab).await;
    let seats = [first.join(json!({})).1, second.join(json!({})).1];
    // The first to come back from the lobby makes its server the group's.
    let (mut one, waiting) = tokio::join!(reach(&first, &seats[0], "survival"), second.open(&seats[1]));
    drop(waiting);
    let mut other = reach(&second, &seats[1], "survival").await;
    for browser in [&mut one, &mut other] {
        browser.act(json!({ "type": "ready" })).await;
    }
    while other.next(&["frame"]).await["frame"]["tick"].as_u64().unwrap() < 30 {}
    let games = second.request("games", None).json();
    assert_eq!(second.request(&format!("games/{}/pause", id(&games[0])), Some(json!({}))).status, 204);
    assert_eq!(second.request(&format!("games/{}/run", id(&games[0])), Some(json!({}))).status, 204);

    drop(first);
    let mut browsers =
        [reach(&second, &seats[0], "survival").await, reach(&second, &seats[1], "survival").await];
    assert!(browsers[0].next(&["frame"]).await["frame"]["tick"].as_u64().unwrap() >= 30);
    for browser in &mut browsers {
        browser.act(json!({ "type": "ready" })).await;
    }
    while browsers[1].next(&["frame"]).await["frame"]["tick"].as_u64().unwrap() < 60 {}
    assert_eq!(lab.ask(&format!("replay --data data --verify {database}"))["identical"], 3);
    lab.run(&format!("export --data data --out out {database}"));
    assert_eq!(
        [lab.column("sessions", "group_size"), lab.column("sessions", "restarts")],
        [["2", "2"], ["0", "0"]]
    );
}

#[tokio::test]
async fn the_console_and_a_wizard_reach_a_session_that_the_other_server_runs() {
    let lab =
        wizard_study(&format!("agent.voice.en = 'none'\n{}", CHECKERS.replace(", { page = 'page.md' }", "")));
    let ([first, second], _) = two_servers(&lab).await;
    let seat = second.join(json!({})).1;
    let mut browser = first.open(&seat).await;
    assert_eq!(second.request("sessions", None).json()["sessions"][0]["is_connected"], true);
    let mut list = second.socket("wizard/sessions").await.unwrap();
    while list.next("sessions").await["sessions"][0]["session"] != seat["session"] {}
    let mut wizard = second.socket(&format!("wizard/sessions/{}?name=Oz", id(&seat))).await.unwrap();
    assert!(wizard.next("view").await["view"]["desk"].is_object());
    second.socket(&format!("sessions/{}/watch", id(&seat))).await.unwrap().next("view").await;
    assert_eq!(second.oversee(&seat, json!({ "type": "exclude", "reason": "test" })), 204);
    while browser.screen().await["type"] != "end" {}
}

#[tokio::test]
async fn a_picture_of_a_version_that_only_the_other_server_has_loaded_is_served() {
    let lab = lab("steps = [{ page = 'page.md' }]");
    let ([first, second], _) = two_servers(&lab).await;
    std::fs::write(lab.path("study/dot.svg"), "<svg xmlns='http://www.w3.org/2000/svg'/>").unwrap();
    lab.edit("study/page.md", "page.md", "![A dot](dot.svg)");
    let alone = [("authorization", &*format!("Bearer {}", first.key)), ("tablemate-passed-on", "1")];
    first.console.request("/api/console/studies/study/publish", &alone, Some(json!({})));
    let html = first.open(&first.join(json!({})).1).await.view["screen"]["html"].as_str().unwrap().to_owned();
    assert_eq!(second.console.request(html.split('"').nth(1).unwrap(), &[], None).status, 200);
    assert_eq!(first.request("studies/study/publish", Some(json!({}))).json()["servers_behind"], 0);
}

/// Triggers that raise PostgreSQL's own error for it stand in for the disk.
#[tokio::test]
async fn a_database_that_takes_no_more_pauses_sessions_until_it_does() {
    let lab = lab(SHORT);
    let ([server, _], option) = two_servers(&lab).await;
    let mut database = PgConnection::connect(option.trim_start_matches("--database ")).await.unwrap();
    let (present, arriving) = (server.join(json!({})).1, server.join(json!({})).1);
    let mut browser = server.open(&present).await;
    let fill = "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'; \
        CREATE TRIGGER no_room BEFORE INSERT ON log EXECUTE FUNCTION refuse(); \
        CREATE TRIGGER no_room BEFORE INSERT ON leases EXECUTE FUNCTION refuse()";
    database.execute(fill).await.unwrap();
    let agree =
        json!({ "type": "input", "id": "agree", "step": 1, "action": { "type": "consent", "agree": true } });
    browser.send(agree.to_string()).await;
    let late = Browser::connect(&server.console.address, arriving["token"].as_str().unwrap()).await;
    for mut browser in [browser, late] {
        assert_eq!(
            browser.next(&["paused", "ack", "view"]).await,
            json!({ "type": "paused", "cause": "storage" })
        );
    }
    assert!(server.state()["storage_trouble"].as_str().unwrap().contains("disk_full"));

    database.execute("DROP FUNCTION refuse CASCADE").await.unwrap();
    assert_eq!(reach(&server, &present, "consent").await.finish("whole").await["type"], "end");
}
