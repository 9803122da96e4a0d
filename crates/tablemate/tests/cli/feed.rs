//! The feed over HTTP, its relay, its example client and its simulation.

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::Server;
use crate::harness::Lab;
use crate::outside::{Window, post};

fn dive(settings: &str) -> (Lab, Server, Window) {
    let lab = Lab::with_round_alone("outside-game", "dive.toml");
    let server = Server::start(lab.command(&format!("serve study --set agent.voice.en=none {settings}")));
    let window = Window::open(&server, "en");
    (lab, server, window)
}

fn frame(t: f64, air: serde_json::Value) -> String {
    json!({ "run": "a", "frames": [{ "t": t, "players": { "participant": { "air": air } } }] }).to_string()
}

#[test]
fn a_bad_post_is_refused_with_its_cause_and_loses_nothing_else() {
    let (lab, server, window) = dive("");
    let path = format!("/feed/v1/{}", window.code());
    assert_eq!(post(&server.address, &path, frame(0.0, 90.into())).1["state"], "running");
    assert_eq!(post(&server.address, &path, frame(0.5, 80.into())).0, 200);
    for (path, body, status, cause) in [
        (&*path, "".into(), 400, "not the feed's JSON"),
        (&path, "7".into(), 400, "an object with `run`"),
        (&path, "[".repeat(10_000), 400, "not the feed's JSON"),
        (&path, r#"{"run":"a","frames":[{"t":inf}]}"#.into(), 400, "line 1 column 27"),
        (
            &path,
            r#"{"run":"a","frames":[{"t":1,"players":[]}]}"#.into(),
            400,
            "frames[0].players: invalid type",
        ),
        (&path, r#"{"run":"a","frame":[]}"#.into(), 400, "unknown field `frame`"),
        (&path, frame(-1.0, 1.into()), 400, "`t` is in seconds"),
        (&path, frame(1.0, "low".into()), 400, "`air` must be a number"),
        (&path, frame(1.0, "x".repeat(70_000).into()), 413, "at most 64 kB"),
        ("/feed/v1/00000-00000", frame(1.0, 1.into()), 404, "no session has this code"),
        ("/feed/v1/nonsense", frame(1.0, 1.into()), 404, "ten digits"),
        (&path.replace("v1", "v2"), frame(1.0, 1.into()), 404, "version 1"),
    ] {
        let (found, reply) = post(&server.address, path, body);
        assert!(
            found == status && reply["error"].as_str().unwrap().contains(cause),
            "{cause}: {found} {reply}"
        );
    }
    assert_eq!(server.get(&path).0, 404);
    assert_eq!(
        post(
            &server.address,
            &path.replace('-', ""),
            format!("\u{feff}{}", frame(1.0, 70.into()).replace("\"t\"", "\"events\":null,\"t\""))
        )
        .0,
        200
    );
    drop(server);
    let airs: Vec<String> = lab.export().table("world").iter().map(|row| row["air"].clone()).collect();
    assert_eq!(airs, ["80", "70"]);
}

#[test]
fn what_comes_after_a_silence_is_exported_at_the_time_when_it_happened() {
    let (lab, server, window) = dive("--set senses.chat=true");
    let path = format!("/feed/v1/{}", window.code());
    [0.0, 0.5].into_iter().for_each(|t| _ = post(&server.address, &path, frame(t, 90.into())));
    let silent_from = Instant::now();
    window.until(|screen| screen["has_begun"] == true && screen["hold"]["type"] == "game");
    std::thread::sleep(Duration::from_millis(1100));
    let late = |number: u32| {
        let (t, chat) =
            (f64::from(number) / 2.0, json!({ "kind": "chat", "player": "participant", "what": "Hello" }));
        let age = silent_from.elapsed().as_secs_f64() - (t - 0.5);
        json!({ "t": t, "age": age, "players": { "participant": {} }, "events": (number == 3).then_some([chat]) })
    };
    post(
        &server.address,
        &path,
        json!({ "run": "a", "frames": (2..=9).map(late).collect::<Vec<_>>() }).to_string(),
    );
    drop(server);
    let (world, line) = (lab.export().table("world"), &lab.table("utterances")[0]);
    assert_eq!((&line["t_ms"], &*line["game_ms"]), (&world[2]["t_ms"], "1500"));
    let [first, last] = [0, 8].map(|row| world[row]["t_ms"].parse::<f64>().unwrap());
    let [duration, held] = [&lab.table("sessions")[0]["duration_s"], &lab.table("rounds")[0]["held_s"]]
        .map(|cell| cell.parse::<f64>().unwrap());
    assert!(
        last - first >= 3999.0 && 1000.0 * (duration - held) + 2.0 >= last - first,
        "{first} {last} {duration} {held}"
    );
}

#[test]
fn the_example_client_plays_a_round_through_the_relay_and_is_warned() {
    let (lab, server, window) = dive("--set game.length=5s --set game.options.air_a_second=50");
    let relay =
        Server::run(lab.command(&format!("relay http://{}/s/study?lang=en --port 0", server.address)));
    let mut client = Command::new("node");
    client.arg(lab.path("study/client.mjs")).arg(window.code()).arg(format!("http://{}", relay.address));
    let printed = String::from_utf8(client.output().unwrap().stdout).unwrap();
    assert!(
        printed.lines().any(|line| line.starts_with("The agent says: ") && line.contains("air")),
        "{printed}"
    );
    window.until(|screen| screen["ending"] == "time_is_up");
    assert_eq!(lab.export().table("world").len(), 10);

    assert_eq!(relay.get("/s/study").0, 404);
    let (status, reply) = post(&relay.address, "/feed/v1/..%2F..%2Fapi%2Fjoin%2Fstudy", "{}");
    assert!(status == 404 && reply["error"].as_str().unwrap().contains("ten digits"), "{reply}");
    drop(server);
    let (status, reply) = post(&relay.address, &format!("/feed/v1/{}", window.code()), "{}");
    assert!(status == 502 && reply["error"].as_str().unwrap().contains("cannot be reached"), "{reply}");
    assert!(lab.refusal("relay lab.example/s/study").contains("from http:// or https:// on"));
}

#[test]
fn simulate_stands_in_for_an_outside_game() {
    for (template, settings, players) in
        [("outside-game", "", 1), ("dont-starve", "--set game.start=researcher", 2)]
    {
        let lab = Lab::with(template);
        lab.run(&format!("simulate study --participants 2 --data data --set game.length=1m {settings}"));
        assert_eq!(lab.export().table("world").len(), 2 * 120 * players);
        assert!(
            lab.table("rounds").iter().all(|round| round["played_s"] == "60" && round["missing_s"] == "0")
        );
        assert!(lab.table("utterances").iter().any(|line| line["source"] == "situation"));
        assert_eq!(lab.ask("replay --data data --verify")["identical"], 2);
        lab.run("report --data data --out report.html");
    }
}
