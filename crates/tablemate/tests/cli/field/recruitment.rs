use futures_util::future::join_all;
use serde_json::json;

use super::{SHORT, id, lab, serve};

#[tokio::test]
async fn a_prolific_participant_resumes_on_another_device_gets_the_code_and_stays_out_of_the_export() {
    let lab = lab(&format!("{SHORT}\nrecruitment = {{ links = 'prolific', exits.complete = 'C0DE' }}"));
    let server = serve(&lab);
    let link = |submission| json!({ "parameters": { "PROLIFIC_PID": "5f00cafe", "SESSION_ID": submission } });
    assert_eq!(server.join(json!({})).1["rebuff"], "no_id");
    let (phone, laptop) = (server.join(link("one")).1, server.join(link("one")).1);
    assert_eq!((id(&phone), &server.join(link("two")).1["rebuff"]), (id(&laptop), &json!("took_part")));
    let mut first = server.open(&phone).await;
    let mut second = server.open(&laptop).await;
    assert_eq!(first.next(&["replaced"]).await["type"], "replaced");
    assert_eq!(second.finish("my secret").await["exit"]["code"], "C0DE");

    assert_eq!(server.join(json!({ "simulated": true })).0, 403);
    let key = [("authorization", &*format!("Bearer {}", server.key))];
    let script = server.console.request("/api/join/study", &key, Some(json!({ "simulated": true }))).json();
    assert!(server.open(&script).await.finish("beep").await["exit"].is_null());

    lab.run("export --data data --out out --external-ids");
    assert_eq!(lab.column("identities", "external_id"), ["5f00cafe", ""]);
    assert!(!lab.export().has_in("out", "5f00cafe"));

    assert!(lab.refusal("erase 5F00CAFE --data data").contains("--yes") && lab.has_in("data", "my secret"));
    lab.run("erase 5F00CAFE --data data --yes");
    lab.export().run("report --data data --out out/report.html");
    assert!(
        ["data", "out"]
            .iter()
            .all(|folder| !lab.has_in(folder, "my secret") && !lab.has_in(folder, "5f00cafe"))
    );
    assert!(lab.read("out/datapackage.json").contains(id(&phone)));
}

#[tokio::test]
async fn sona_is_told_whom_to_credit_and_a_single_use_link_starts_one_session() {
    let sona = lab(&format!(
        "{SHORT}\nrecruitment = {{ links = 'sona', exits.complete = 'https://example.org/c?survey_code={{{{id}}}}' }}"
    ));
    let server = serve(&sona);
    let seat = server.join(json!({ "parameters": { "id": "4711" } })).1;
    assert_eq!(
        server.open(&seat).await.finish("x").await["exit"]["url"],
        "https://example.org/c?survey_code=4711"
    );

    let lab = lab(&format!("{SHORT}\nrecruitment.links = 'single_use'"));
    lab.run("links study --count 2 --address https://example.org/ --data data --out out/links.csv");
    let (server, links) = (serve(&lab), lab.column("links", "link"));
    let come = |key: &str| server.join(json!({ "parameters": { "key": key } })).1;
    let key = links[1].strip_prefix("https://example.org/s/study?key=").unwrap();
    assert_eq!((id(&come(key)), &come("guessed")["rebuff"]), (id(&come(key)), &json!("unknown_link")));
    let all = server.request("studies/study/invitations", Some(json!({ "count": 1 }))).json();
    assert_eq!(
        all.as_array().unwrap().iter().map(|it| it["session"].is_string()).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[tokio::test]
async fn a_quota_holds_against_a_crowd_and_a_dropouts_place_is_filled() {
    let quota = "conditions = { a = {}, b = {} }\nrecruitment = { places = 10, closing = 'closed.md', exits.full = 'FULL' }";
    let lab = lab(&format!("{SHORT}\n{quota}"));
    let server = serve(&lab);
    let seats: Vec<_> = (0..30).map(|_| server.join(json!({})).1).collect();
    let agree = async |seat| {
        let mut browser = server.open(seat).await;
        browser.act(json!({ "type": "consent", "agree": true })).await;
        browser
    };
    let mut crowd = join_all(seats.iter().map(agree)).await;
    crowd.retain(|browser| browser.view["screen"]["exit"]["code"] != "FULL");
    let running = || {
        server.state()["strata"][0]["cells"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell["running"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!((crowd.len(), running()), (10, vec![json!(5); 2]));
    assert_eq!(server.join(json!({})).1["html"], "<p>closed.md</p>\n");

    crowd[0].act(json!({ "type": "withdraw" })).await;
    let late = server.join(json!({})).1;
    agree(&late).await;
    assert_eq!(running(), [5, 5]);
}

#[tokio::test]
async fn a_kiosk_takes_an_id_and_scores_and_the_bonus_file_has_what_was_earned() {
    let lab = lab(
        "conditions = { a = {}, b = {} }\nlink.moca = { min = 0, max = 30 }\nrecruitment.links = 'kiosk'\nsteps = [\
         { end = 'nobody.md', status = 'screened_out', when = 'moca < 26' }, { choice = 'page.md', name = 'pick', pays = 12.5 }, \
         { each_condition = 'fixed', steps = [{ page = 'page.md' }] }]",
    );
    let server = serve(&lab);
    let seat = |id, moca| {
        server.request("studies/study/seats", Some(json!({ "id": id, "parameters": { "moca": moca } })))
    };
    assert_eq!((&server.join(json!({})).1["rebuff"], seat("P1", "31").status), (&json!("kiosk"), 400));
    assert_eq!(server.open(&seat("P1", "20").json()).await.view["screen"]["type"], "end");
    let mut browser = server.open(&seat("P2", "28").json()).await;
    for action in [
        json!({ "type": "choose", "option": 0 }),
        json!({ "type": "continue" }),
        json!({ "type": "continue" }),
    ] {
        browser.act(action).await;
    }
    assert_eq!(seat("p2", "29").json()["is_known"], true);
    assert_eq!(lab.ask("bonus --data data --per-unit 0.1 --out out/bonus.csv")["total"], 1.25);
    assert_eq!([lab.column("bonus", "external_id"), lab.column("bonus", "amount")], [["P2"], ["1.25"]]);
}

#[test]
fn the_partner_of_someone_erased_keeps_their_answers_and_leaves_the_report() {
    let steps =
        "steps = [{ lobby = 2 }, { round = 'campfire', length = '10s' }, { questionnaire = 'about.csv' }]";
    let lab = lab(&format!("agent.play.by = 'nobody'\n{steps}"));
    lab.run("simulate study --participants 4 --data data");
    assert_eq!(lab.ask("erase simulated-00001 --data data --yes")["erased"].as_array().unwrap().len(), 2);
    assert_eq!(lab.export().column("sessions", "excluded"), ["their group's log was erased", "", ""]);
    assert_eq!(lab.table("answers").len(), 3);
    lab.run("erase simulated-00003 --data data --yes");
    assert_eq!(lab.ask("simulate study --participants 2 --data data")["sessions"], 2);
}
