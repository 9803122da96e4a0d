use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::json;
use tablemate_store::{Entry, Store};
use tablemate_study::Event;

use crate::harness::{Lab, Row};

fn column<'r>(rows: &'r [Row], name: &str) -> Vec<&'r str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[test]
fn the_checkers_study_goes_from_template_to_tidy_data() {
    let lab = Lab::with("sociable-checkers");
    lab.run("simulate study --participants 6 --seed 4 --data data");
    assert_eq!(lab.ask("replay --data data --verify"), json!({ "sessions": 6, "identical": 6 }));

    let sessions = lab.export().table("sessions");
    assert_eq!(column(&sessions, "status"), ["complete"; 6]);
    assert_eq!(BTreeSet::from_iter(column(&sessions, "order")).len(), 6);
    for table in ["sessions", "rounds", "moves", "utterances", "behaviors", "answers", "scales"] {
        assert_eq!(BTreeSet::from_iter(column(&lab.table(table), "simulated")), ["true"].into(), "{table}");
    }

    let mut items: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut reversed = BTreeSet::new();
    for answer in lab.table("answers").into_iter().filter(|answer| !answer["scale"].is_empty()) {
        reversed.extend((answer["score"] != answer["value"]).then(|| answer["item"].clone()));
        items.entry(answer["scale"].clone()).or_default().insert(answer["item"].clone());
    }
    let sizes: Vec<(&str, usize)> =
        items.iter().map(|(scale, items)| (scale.as_str(), items.len())).collect();
    assert_eq!(
        sizes,
        [("adoption", 5), ("alliance", 6), ("enjoyable", 5), ("human_like", 3), ("sociable", 5)]
    );
    assert_eq!(reversed.len(), 2);

    let moves = lab.table("moves");
    let utterances = lab.table("utterances");
    assert_eq!(BTreeSet::from_iter(column(&utterances, "condition")), ["gaze_comment"].into());
    for line in &utterances {
        let about = |played: &&Row| ["session", "step", "ply"].iter().all(|key| played[*key] == line[*key]);
        let fact = line["category"].split_once('/').unwrap().1;
        assert!(fact == "any" || moves.iter().find(about).unwrap()["tags"].contains(fact), "{line:?}");
    }
}

#[test]
fn a_seed_gives_the_same_sessions_and_a_second_run_adds_new_ones() {
    let simulate = |runs: &[&str]| {
        let lab = Lab::with("sociable-checkers");
        runs.iter().for_each(|run| {
            drop(lab.run(&format!("simulate study --data data --set game.offer_stop_after=40s {run}")))
        });
        ["moves", "utterances", "answers"].map(|table| lab.export().table(table))
    };
    let together = simulate(&["--participants 2 --seed 1"]);
    assert_eq!(together, simulate(&["--participants 1 --seed 1", "--participants 1 --seed 1"]));
    assert_ne!(together, simulate(&["--participants 2 --seed 2"]));
}

#[test]
fn answers_depend_on_the_condition_only_where_the_study_says_so() {
    let scores = |conditions: &str| {
        let lab = Lab::with("sociable-checkers");
        lab.edit("study/study.toml", "gaze_comment = {}", conditions);
        lab.run("simulate study --participants 6 --data data --set game.offer_stop_after=20s");
        lab.export().table("scales")
    };
    let plain = scores("gaze_comment = {}");
    assert_eq!(plain, scores("gaze_comment = { game.level = \"random\", agent.visible = false }"));

    let planted = scores("gaze_comment = { simulation.shift.alliance = 1 }");
    let mut shift = 0.0;
    for (before, after) in plain.iter().zip(&planted).filter(|(row, _)| row["scale"] != "overall") {
        if before["condition"] == "gaze_comment" && before["scale"] == "alliance" {
            shift += (after["score"].parse::<f64>().unwrap() - before["score"].parse::<f64>().unwrap()) / 6.0;
        } else {
            assert_eq!(before, after);
        }
    }
    assert!((0.8..1.01).contains(&shift), "{shift}");
}

#[tokio::test]
async fn replay_needs_no_study_folder_and_notices_an_event_that_does_not_follow() {
    let lab = Lab::with("survey");
    lab.run("simulate study --participants 2 --data data");
    fs::remove_dir_all(lab.path("study")).unwrap();
    lab.run("replay --data data --verify");

    let store = Store::open(&lab.path("data")).await.unwrap();
    let number = store.sessions().await.unwrap()[1].number;
    let last = store.entries(number).await.unwrap().pop().unwrap();
    let input = tablemate_study::Input::Connect { seat: tablemate_study::Seat(0) };
    let forged = Entry {
        sequence: last.sequence + 1,
        input_id: "forged".into(),
        input,
        events: vec![Event::StopOffered],
        ..last
    };
    store.append(number, &[forged]).await.unwrap();
    assert!(
        lab.refusal("replay --data data --verify")
            .contains("simulated-00002 departs from its log at input forged")
    );
}

#[test]
fn the_two_games_are_assigned_evenly_and_checkers_is_exported_as_pdn() {
    let lab = Lab::with("sociable-games");
    assert!(lab.ask("check study/rummy.xml")["counts"]["comments"].as_u64() >= Some(60));
    lab.run("simulate study --participants 4 --data data");
    lab.run("replay --data data --verify");
    let rounds = lab.export().table("rounds");
    assert_eq!(column(&rounds, "game").into_iter().filter(|&game| game == "rummy").count(), 6);
    assert_eq!(column(&rounds, "level"), ["greedy"; 12]);
    assert_eq!(lab.ask("check out/games.pdn")["counts"], json!({ "games": 6, "legal": 6 }));
    assert!(lab.table("utterances").iter().any(|line| line["category"].starts_with("rummy/")));
}

#[test]
fn a_scripted_game_gets_comments_gaze_scenarios_and_replay() {
    let lab = Lab::with("own-game");
    lab.run("new sociable-checkers other");
    fs::copy(lab.path("other/scenarios.toml"), lab.path("study/plans.toml")).unwrap();
    lab.run("simulate study --participants 2 --data data --set agent.scenarios=plans.toml --set agent.scenario=confidence");
    fs::remove_dir_all(lab.path("study")).unwrap();
    lab.run("replay --data data --verify");
    let rounds = lab.export().table("rounds");
    assert!(
        rounds.iter().all(|round| round["game"] == "four-in-a-row" && round["scenario"] == "confidence"),
        "{rounds:?}"
    );
    assert!(lab.table("utterances").iter().any(|line| line["category"].starts_with("four-in-a-row/")));
    assert!(column(&lab.table("behaviors"), "name").contains(&"thinking"));
    lab.run("report --data data --out report.html");
    assert!(lab.read("report.html").contains("Steered by a scenario"));
}
