use std::collections::BTreeMap;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use super::{CHECKERS, SHORT, id, lab, serve, tamper};
use crate::client::{Browser, Server};
use crate::harness::Lab;

/// `cargo xtask bench kills` does this a hundred times.
#[test]
fn kills_under_load_lose_no_acknowledged_input_and_apply_none_twice() {
    let lab = Lab::with("survey");
    let mut server = Server::serve(&lab);
    let address = server.address.clone();
    let command =
        format!("load http://{address}/s/study --participants 20 --seconds 4 --pace max --acks acks.tsv");
    let mut load = lab.command(&command).stdout(Stdio::null()).spawn().unwrap();
    for _ in 0..3 {
        std::thread::sleep(Duration::from_millis(900));
        drop(server);
        server = Server::start_on(lab.command("serve study"), address.rsplit_once(':').unwrap().1);
    }
    lab.run("backup --data data --out copy");
    assert!(load.wait().unwrap().success());

    let mut stored = BTreeMap::<String, u32>::new();
    for line in
        lab.export().read("out/events.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        line["input_id"]
            .as_str()
            .into_iter()
            .for_each(|input| *stored.entry(format!("{}\t{input}", id(&line))).or_default() += 1);
    }
    assert!(lab.read("acks.tsv").lines().all(|ack| stored.get(ack) == Some(&1)));
    assert!(lab.table("sessions").iter().all(|row| row["restarts"] == "0" && row["simulated"] == "true"));
    lab.run("replay --data copy --verify");
}

#[tokio::test]
async fn a_step_that_no_longer_replays_is_begun_again_and_flagged() {
    let lab = lab(CHECKERS);
    let server = serve(&lab);
    let seat = server.join(json!({})).1;
    server.open(&seat).await.exchange_moves().await;
    drop(server);
    // As if an earlier version had numbered moves otherwise.
    tamper(
        &lab,
        r#"UPDATE log SET events = replace(events, '"ply":1', '"ply":7') WHERE events LIKE '%move_played%'"#,
    )
    .await;

    let server = serve(&lab);
    let mut browser = server.open(&seat).await;
    assert_eq!((&browser.view["step"], &browser.view["screen"]["ply"]), (&json!(2), &json!(0)));
    browser.exchange_moves().await;
    drop(server);
    assert_eq!(serve(&lab).open(&seat).await.view["screen"]["ply"], 2);
    assert_eq!(lab.export().column("sessions", "restarts"), ["1"]);
    assert_eq!(
        [lab.column("rounds", "restarted"), lab.column("rounds", "showing")],
        [["true", "false"], ["1", "1"]]
    );
}

#[tokio::test]
async fn a_panic_in_one_session_harms_no_other() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let (broken, sound) = (server.join(json!({})).1, server.join(json!({})).1);
    let mut other = server.open(&sound).await;
    tamper(
        &lab,
        r#"UPDATE log SET checkpoint = replace(checkpoint, '"cursor":0', '"cursor":99') WHERE session = 1"#,
    )
    .await;
    for _ in 0..3 {
        let mut browser = Browser::connect(&server.console.address, broken["token"].as_str().unwrap()).await;
        assert!(browser.next(&["view"]).await.is_null());
    }
    assert_eq!(other.finish("fine").await["type"], "end");
}

/// A limit on the size of files stands in for the disk, since only root could make a small one.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_that_takes_no_more_pauses_sessions_until_it_does() {
    use crate::console::support::Console;

    let lab = lab(SHORT);
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_tablemate")])
        .current_dir(lab.path(""));
    let server = Console::start(command).into_program();
    let limit = |bytes| {
        rlimit::prlimit(
            server.console.process.id() as i32,
            rlimit::Resource::FSIZE,
            Some((bytes, rlimit::INFINITY)),
            None,
        )
    };
    let seat = server.join(json!({})).1;
    let mut browser = server.open(&seat).await;
    limit(0).unwrap();
    let agree =
        json!({ "type": "input", "id": "agree", "step": 1, "action": { "type": "consent", "agree": true } });
    browser.send(agree.to_string()).await;
    assert_eq!(
        browser.next(&["paused", "ack", "view"]).await,
        json!({ "type": "paused", "cause": "storage" })
    );
    assert_eq!(server.join(json!({})).0, 500);
    assert!(server.state()["storage_trouble"].as_str().unwrap().contains("free some space"));

    limit(rlimit::INFINITY).unwrap();
    assert_eq!(server.open(&seat).await.finish("whole").await["type"], "end");
    assert_eq!(lab.export().column("answers", "value"), ["whole"]);
}

#[test]
fn the_load_clients_participants_get_past_a_sound_check_and_show_their_faces_at_the_board() {
    let devices = "{ devices = { sound = 'optional', camera = 'optional' } }";
    let lab = lab(&format!("steps = [{devices}, {{ round = 'checkers', senses = ['camera'] }}]"));
    let server = Server::serve(&lab);
    let figures =
        lab.ask(&format!("load http://{}/s/study --participants 3 --seconds 6 --pace max", server.address));
    assert_eq!(figures["errors"], 0);
    assert!(!lab.export().table("moves").is_empty() && !lab.table("faces").is_empty());
}
