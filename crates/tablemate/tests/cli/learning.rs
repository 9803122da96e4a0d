//! `predict`, `author` and `elan`, from sessions to a study that uses what was learnt.

use std::fs;

use crate::harness::Lab;

#[test]
fn a_trained_model_makes_the_agent_speak_before_the_event() {
    let lab = Lab::with("campfire");
    let short = "--set game.length=4m --set game.day=2m";
    lab.run(&format!("simulate study --participants 2 --data first {short}"));
    let mut train = lab.command("predict train --data first --out study --window 1 --horizon 15");
    let printed =
        String::from_utf8(train.args(["--event", "dark: phase = night"]).output().unwrap().stdout).unwrap();
    assert!(
        printed.starts_with("From 2 simulated sessions of study") && printed.contains("\ndark "),
        "{printed}"
    );
    assert!(lab.refusal("check study").contains("unknown feature `foresees_night`"));

    fs::write(
        lab.path("study/planned.csv"),
        "situation,when,priority,rest,line\nsoon,foresees_dark > 0.5,1,30s,Dusk. Best not to wander far.",
    )
    .unwrap();
    lab.run(&format!("simulate study --participants 1 --seed 2 --data data {short}"));
    let at = |row: &crate::harness::Row| row["game_ms"].parse::<i64>().unwrap();
    let nights: Vec<_> =
        lab.export().table("happenings").iter().filter(|row| row["what"] == "night").map(at).collect();
    let planned: Vec<_> =
        lab.table("utterances").iter().filter(|row| row["source"] == "planned").map(at).collect();
    assert!(
        !planned.is_empty()
            && planned.iter().all(|said| nights.iter().any(|night| (0..20_000).contains(&(night - said)))),
        "{planned:?} {nights:?}"
    );

    lab.run("replay --data data --set agent.speech.ahead=false --out unplanned");
    assert!(!lab.read("unplanned/utterances.csv").contains(",planned,"));
    assert!(lab.ask("author draft --data first --out draft")["utterances"].as_u64() > Some(0));
    lab.edit("study/foresight.json", "\"health\"", "\"mana\"");
    assert!(lab.refusal("check study").contains("trained on another game"));
    lab.edit("study/foresight.json", "\"window_s\":1", "\"window_s\":0");
    assert!(lab.refusal("check study").contains("foresight.json: error: this is no model"));
}

#[test]
fn annotated_expressions_give_a_fifth_criterion_that_runs_live() {
    let lab = Lab::with("sociable-checkers");
    let brief = "--set game.offer_stop_after=20s";
    lab.run(&format!("simulate study --participants 2 --data first {brief}"));
    let files = lab.ask("elan export --data first --out elan")["files"].clone();
    assert!(
        lab.ask(&format!("check {}", files[0].as_str().unwrap()))["counts"]["annotations"].as_u64()
            > Some(10)
    );
    for session in [1, 2] {
        fs::write(lab.path(&format!("simulated-0000{session}.txt")), "face\t\t0.0\t9000.0\tSad").unwrap();
    }
    lab.run("elan import simulated-00001.txt simulated-00002.txt --data first --out coded");
    let command = "predict expressions --data first --annotations coded/annotations.csv --out study --tier";
    assert!(lab.refusal(&format!("{command} mood")).contains("the tiers are face"));
    let scores = lab.ask(&format!("{command} Face"));
    assert_eq!((&scores["always_neutral"], &scores["combined"]), (&0.0.into(), &1.0.into()));

    assert!(lab.refusal("check study --set senses.face.criterion=5").contains("needs `senses.face.model`"));
    lab.run(&format!("simulate study --participants 1 --data data {brief} --set senses.face.criterion=5 --set senses.face.model=expressions.json"));
    let seen: Vec<_> =
        lab.export().table("expressions").into_iter().filter(|row| !row["expression"].is_empty()).collect();
    assert!(!seen.is_empty() && seen.iter().all(|row| row["expression"] == "sad"));
}

#[test]
fn any_table_of_features_is_cross_validated() {
    let lab = Lab::new();
    let rows = (0..90).map(|n| {
        format!(
            "p{};{},5;{};{}\n",
            n % 3,
            n % 7,
            ["Red", "blue"][n % 2],
            if n % 2 == 0 { "Yes" } else { "no" }
        )
    });
    fs::write(lab.path("t.csv"), format!("who;size;colour;won\n{}p0;NA;red;yes", rows.collect::<String>()))
        .unwrap();
    let found = lab.ask("predict table t.csv --target won --group who");
    assert_eq!((&found["dropped"], &found["base_rate"]), (&1.into(), &0.5.into()));
    assert!(
        ["forest", "boosting", "svm"].iter().all(|model| found["models"][model]["auc"].as_f64() > Some(0.95)),
        "{found}"
    );
    assert!(lab.refusal("predict table t.csv --target who --group won").contains("must have two values"));
}

/// The expected agreement is statsmodels' and pingouin's.
#[test]
fn coders_priorities_are_compared_and_applied() {
    let lab = Lab::with("campfire");
    lab.run("author sheet study --out sheet.csv");
    assert!(
        lab.read("sheet.csv").contains("greeting/hello,said unasked,")
            && lab.refusal("author sheet study --out sheet.csv").contains("exists")
    );
    for (coder, sheet) in [
        ("a", "category,priority\ngreeting/hello,3\nnight/dusk,1\nnight/dawn,2\nplans/wood,1\nplans/food,1"),
        (
            "b",
            "My codes\nPriority;Category\n1;Night/Dusk\n3,0;night/dawn\n3;greeting/hello\n2;plans/wood\nNA;plans/food",
        ),
        ("c", "category,priority\ngreeting/hello,2\nnight/dusk,1\nnight/dawn,3\nplans/wood,1"),
    ] {
        fs::write(lab.path(&format!("{coder}.csv")), sheet).unwrap();
    }
    let found = lab.ask("author agree a.csv b.csv c.csv --out all.csv --apply study --use mean");
    for (name, expected) in [("cohen_mean", 0.2484848), ("fleiss", 0.2340426), ("alpha", 0.9036145)] {
        assert!((found[name].as_f64().unwrap() - expected).abs() < 1e-6, "{found}");
    }
    assert!(
        lab.read("all.csv").contains("greeting/hello,3,3,2,2.67,3")
            && lab.read("study/study.toml").contains("# The chattiness dial")
    );
    lab.run("simulate study --participants 1 --data data --set game.length=30s");
    assert!(
        lab.export()
            .table("suppressed")
            .iter()
            .any(|row| row["category"] == "greeting/hello" && row["priority"] == "2.67")
    );

    assert!(lab.refusal("author agree a.csv b.csv --out ./c.csv").contains("exists"));
    lab.edit("c.csv", "dawn,3", "dawn,high");
    assert!(lab.refusal("author agree a.csv c.csv").contains("c.csv: line 4: a priority is from 1 to 3"));
    fs::write(lab.path("c.csv"), "category,priority\nnight/noon,1").unwrap();
    assert!(lab.refusal("author agree a.csv c.csv --apply study").contains("no category `night/noon`"));
}
