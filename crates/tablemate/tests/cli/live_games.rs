//! Real-time games and pairs, on a real server and in the simulator.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::client::{Browser, Server};
use crate::harness::Lab;

fn pair_study(wait: &str) -> Lab {
    let lab = Lab::new();
    let study = format!(
        "format = 1\ntitle = \"Pair\"\nagent.play.by = \"nobody\"\n[[steps]]\nlobby = 2\nwait = \"{wait}\"\n\
         [[steps]]\nround = \"campfire\"\n[[steps]]\npage = \"debriefing.md\""
    );
    fs::create_dir(lab.path("study")).unwrap();
    fs::write(lab.path("study/study.toml"), study).unwrap();
    fs::write(lab.path("study/debriefing.md"), "# About").unwrap();
    lab
}

/// Follows the seat from session to session, as a browser does, until it has this screen.
async fn reach(server: &Server, token: &str, screen: &str) -> Browser {
    let mut browser = server.connect(token).await;
    while browser.view["screen"]["type"] != screen {
        if browser.next(&["view", "moved"]).await["type"] != "view" {
            browser = server.connect(token).await;
        }
    }
    browser
}

async fn act(browser: &mut Browser, id: &str, action: Value) {
    let step = browser.view["step"].as_u64().unwrap() as u32;
    assert_eq!(browser.input(id, step, action).await, "ack");
}

async fn into_game(server: &Server, tokens: &[String; 2], id: &str) -> [Browser; 2] {
    let (first, second) =
        tokio::join!(reach(server, &tokens[0], "survival"), reach(server, &tokens[1], "survival"));
    let mut browsers = [first, second];
    for (number, browser) in browsers.iter_mut().enumerate() {
        act(browser, &format!("{id}{number}"), json!({ "type": "ready" })).await;
    }
    browsers
}

async fn frame_where(browser: &mut Browser, wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        let frame = browser.next(&["frame"]).await["frame"].take();
        assert!(!frame.is_null(), "the socket closed");
        if wanted(&frame) {
            return frame;
        }
    }
}

#[tokio::test]
async fn a_pair_sees_one_world_which_outlives_a_crash_and_is_exported_as_one_session() {
    let lab = pair_study("2m");
    let server = Server::serve(&lab);
    let tokens = [(); 2].map(|()| server.join("study", "{}"));
    let [mut first, mut second] = into_game(&server, &tokens, "ready").await;
    let walker = first.view["screen"]["you"].as_u64().unwrap() as usize;
    let walk = |number: u32, dx: f64| json!({ "type": "play", "number": number, "order": { "type": "walk", "dx": dx, "dy": 0 } });
    act(&mut first, "east", walk(1, 1.0)).await;
    frame_where(&mut second, |frame| frame["players"][walker]["x"].as_f64() > Some(4.0)).await;
    act(&mut first, "stop", walk(2, 0.0)).await;
    let before = frame_where(&mut first, |frame| frame["heeded"][0] == 2).await;
    drop(server);

    let server = Server::serve(&lab);
    let [mut first, mut second] = into_game(&server, &tokens, "again").await;
    let after = frame_where(&mut second, |frame| frame["tick"].as_u64() > before["tick"].as_u64()).await;
    assert_eq!(after["players"][walker]["x"], before["players"][walker]["x"]);
    act(&mut first, "leave", json!({ "type": "stop", "move_on": true })).await;
    reach(&server, &tokens[0], "page").await;
    frame_where(&mut second, |frame| frame["players"].as_array().unwrap().len() == 1).await;
    drop(server);

    assert_eq!(lab.ask("replay --data data --verify")["identical"], 3);
    let people = lab.export().table("sessions");
    assert_eq!((people.len(), &people[0]["session"]), (2, &people[1]["session"]));
}

#[tokio::test]
async fn someone_who_waits_alone_is_timed_out() {
    let lab = pair_study("1s");
    let server = Server::serve(&lab);
    reach(&server, &server.join("study", "{}"), "end").await;
    assert_eq!(lab.export().table("sessions")[0]["status"], "no_partner");
}

#[test]
fn simulate_pairs_people_and_leaves_the_odd_one_out() {
    let lab = Lab::with("campfire-pair");
    lab.run("simulate study --participants 5 --data data --set game.length=20s");
    let people = lab.export().table("sessions");
    let with = |status: &str| people.iter().filter(|person| person["status"] == status).collect::<Vec<_>>();
    let pairs: BTreeSet<_> = with("complete").iter().map(|person| &person["session"]).collect();
    assert_eq!((with("complete").len(), pairs.len(), with("no_partner").len()), (4, 2, 1));
    assert_eq!(lab.table("world").len(), 4 * 40);
}

#[test]
fn simulate_prints_each_conditions_speech_rate_and_warns_when_two_barely_differ() {
    let lab = Lab::with("campfire");
    let conditions = "[conditions]\nquiet = { agent.speech.threshold = 1 }\ntwin = { agent.speech.threshold = 1 }\n\
                      loud = { agent.speech.threshold = 3, agent.speech.once = false }\n[text]";
    lab.edit("study/study.toml", "[text]", conditions);
    let output = lab.attempt("simulate study --participants 3 --data data --set game.length=1m --set senses.chat=false --set agent.replies.enabled=false");
    let [printed, warned] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    let rate = |name: &str| -> f64 {
        let row =
            printed.lines().find(|row| row.trim().starts_with(name)).unwrap_or_else(|| panic!("{printed}"));
        row.split_whitespace().nth(2).unwrap().parse().unwrap()
    };
    assert!(rate("loud") > 2.0 * rate("quiet"), "{printed}");
    assert!(
        warned.contains("`quiet` barely differs in speech rate from `twin`") && !warned.contains("loud"),
        "{warned}"
    );
    assert_eq!(lab.ask("replay --data data --verify")["identical"], 3);
}
