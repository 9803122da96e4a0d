use std::io::Read;

use serde_json::json;

use super::{CHECKERS, SHORT, id, lab, serve, tamper};
use crate::client::Browser;

#[tokio::test]
async fn the_researcher_watches_pauses_advances_and_excludes() {
    let lab = lab(CHECKERS);
    let server = serve(&lab);
    let seat = server.join(json!({})).1;
    let mut watcher = server.socket(&format!("sessions/{}/watch", id(&seat))).await.unwrap();
    watcher.next("away").await;
    let mut browser = server.open(&seat).await;
    assert_eq!(watcher.next("view").await["view"]["screen"]["type"], "round");
    let listed = &server.request("sessions?unfinished=true", None).json()["sessions"][0];
    assert_eq!((&listed["step"]["name"], &listed["is_connected"]), (&json!("checkers"), &json!(true)));

    assert_eq!(server.oversee(&seat, json!({ "type": "pause" })), 204);
    browser.next(&["moved"]).await;
    browser = Browser::connect(&server.console.address, seat["token"].as_str().unwrap()).await;
    assert_eq!(browser.next(&["paused", "view"]).await["cause"], "researcher");
    assert_eq!([0, 1].map(|_| server.oversee(&seat, json!({ "type": "advance", "step": 1 }))), [204, 409]);
    assert_eq!(server.oversee(&seat, json!({ "type": "resume" })), 204);
    browser.next(&["moved"]).await;
    server.open(&seat).await.act(json!({ "type": "continue" })).await;

    assert_eq!(server.oversee(&seat, json!({ "type": "exclude", "reason": "<b>a friend</b>" })), 204);
    assert_eq!(server.request("sessions", None).json()["sessions"][0]["exclusion"], "<b>a friend</b>");
    let row = &lab.export().table("sessions")[0];
    let cells = ["status", "excluded", "pauses", "steps_skipped"].map(|name| row[name].as_str());
    assert_eq!(cells, ["complete", "by the researcher: <b>a friend</b>", "1", "1"]);
    let report = server.request("studies/study/report.html", None).text();
    assert!(report.contains("0 of 1") && report.contains("&lt;b&gt;a friend"));
    assert_eq!(lab.ask("replay --data data --verify")["identical"], 1);
}

#[tokio::test]
async fn an_edit_is_a_new_version_that_only_new_sessions_get_and_the_download_says_which() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let publish = || server.request("studies/study/publish", Some(json!({}))).json();
    let before = server.join(json!({})).1;
    assert_eq!(publish()["outcome"], "unchanged");
    lab.edit("study/about.csv", ",Say,text", ",Tell,txet");
    assert_eq!(publish()["faults"][0]["line"], 2);
    lab.edit("study/about.csv", "txet", "text");
    assert_eq!(publish()["outcome"], "published");
    for (seat, wording) in [(before, "Say"), (server.join(json!({})).1, "Tell")] {
        let mut browser = server.open(&seat).await;
        browser.act(json!({ "type": "consent", "agree": true })).await;
        assert_eq!(browser.view["screen"]["items"][0]["text"], wording);
    }

    server.request("studies/study/closed", Some(json!({ "is_closed": true })));
    assert_eq!(server.join(json!({})).1["rebuff"], "closed");
    server.open(&server.request("studies/study/seats", Some(json!({ "parameters": {} }))).json()).await;
    let state = server.state();
    assert_eq!(state["outcomes"], json!({ "unfinished": 2 }));

    let mut archive =
        zip::ZipArchive::new(std::io::Cursor::new(server.request("studies/study/export.zip", None).body))
            .unwrap();
    let mut sessions = String::new();
    archive.by_name("sessions.csv").unwrap().read_to_string(&mut sessions).unwrap();
    for (row, version) in sessions.lines().skip(1).zip([0, 1, 1]) {
        assert!(row.contains(state["versions"][version]["hash"].as_str().unwrap()), "{row}");
    }
    assert_eq!(sessions.lines().count(), 4);
}

#[tokio::test]
async fn whoever_is_away_for_longer_than_a_place_is_kept_leaves_the_list_of_those_taking_part() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let seats = [0, 1, 2].map(|_| server.join(json!({})).1);
    let _reading_slowly = server.open(&seats[1]).await;
    tamper(&lab, "UPDATE log SET wall_ms = wall_ms - 31 * 60000 WHERE session < 3").await;
    let list = server.request("sessions?study=study&unfinished=true", None).json();
    assert_eq!([&list["total"], &list["abandoned"]], [2, 1]);
    assert_eq!([0, 1].map(|row| &list["sessions"][row]["id"]), [id(&seats[2]), id(&seats[1])]);
}

#[tokio::test]
async fn a_packed_export_is_fetched_as_it_was_and_one_that_fails_says_why() {
    let lab = lab(SHORT);
    let server = serve(&lab);
    let seat = server.join(json!({})).1;
    let pack = || server.request("studies/study/export", Some(json!({})));
    let address = format!("studies/study/export.zip?parcel={}", pack().json()["parcel"].as_str().unwrap());
    tamper(&lab, "UPDATE log SET events = 'damaged'").await;
    assert_eq!([0, 1].map(|_| server.request(&address, None).status), [200, 500]);
    assert!(pack().text().starts_with("No export was made") && pack().text().contains(id(&seat)));
}
