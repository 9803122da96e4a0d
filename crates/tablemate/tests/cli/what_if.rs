//! `replay --set`.

use crate::harness::Lab;

/// The agent's lines in the table of this folder.
fn lines(lab: &Lab, folder: &str) -> Vec<String> {
    let table = lab.read(&format!("{folder}/utterances.csv"));
    table.lines().filter(|row| row.contains(",agent,")).map(String::from).collect()
}

fn others(lab: &Lab, folder: &str) -> usize {
    lab.read(&format!("{folder}/utterances.csv")).lines().count() - lines(lab, folder).len()
}

#[track_caller]
fn assert_same_settings_change_nothing(lab: &Lab, settings: &str) {
    lab.export().run(&format!("replay --data data --study study --out same {settings}"));
    assert!(lines(lab, "out").len() > 5);
    assert_eq!(lines(lab, "same"), lines(lab, "out"));
    assert_eq!(lab.read("same/suppressed.csv"), lab.read("out/suppressed.csv"));
}

#[test]
fn a_quieter_agent_says_less_about_the_same_survival() {
    let lab = Lab::with("campfire");
    lab.run(
        "simulate study --participants 2 --data data --set game.length=6m --set agent.speech.threshold=3",
    );
    assert_same_settings_change_nothing(&lab, "--set agent.speech.threshold=3");

    lab.run("replay --data data --set agent.speech.threshold=1 --out quiet");
    assert!((1..lines(&lab, "out").len()).contains(&lines(&lab, "quiet").len()));
    assert!(
        !lab.read("out/suppressed.csv").contains("threshold")
            && lab.read("quiet/suppressed.csv").contains("threshold")
    );
    assert_eq!(others(&lab, "quiet"), others(&lab, "out"));
    assert!(lab.read("quiet/what-if.txt").contains("threshold=1") && !lab.path("quiet/answers.csv").exists());

    assert!(lab.refusal("replay --data data --set game.length=1m --out x").contains("held fixed"));
    assert!(lab.refusal("replay --data data --set agent.speech.treshold=1 --out x").contains("`threshold`"));
    assert!(
        lab.refusal("replay --data data --set agent.speech.threshold=2 --out out").contains("another kind")
    );
    assert!(lab.refusal("export --data data --out quiet").contains("another kind"));
    lab.run("new survey other");
    assert!(
        !lab.attempt("replay --data data --study other --out x").status.success() && !lab.path("x").exists()
    );
}

#[test]
fn a_silent_agent_can_be_given_its_say_about_the_same_moves() {
    let lab = Lab::with("sociable-games");
    lab.run("simulate study --participants 2 --data data");
    assert_same_settings_change_nothing(&lab, "");

    let silent = |folder| lines(&lab, folder).iter().filter(|row| row.contains("gaze_only")).count();
    lab.run("replay --data data --set agent.comments.enabled=true --out chatty");
    assert!(silent("out") == 0 && silent("chatty") > 5);
}
