use std::fs;

use serde_json::{Value, json};

use crate::harness::Lab;

#[test]
fn every_bundled_study_passes_with_no_warning_but_that_of_an_unreviewed_translation() {
    let studies = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../studies")).unwrap();
    let names: Vec<String> = studies.map(|study| study.unwrap().file_name().into_string().unwrap()).collect();
    assert!(names.len() >= 2);
    for name in names {
        let checked = Lab::with(&name).ask("check study");
        let mut warnings = checked["warnings"].as_array().unwrap().clone();
        warnings.retain(|warning| !warning.to_string().contains("await a native speaker"));
        assert_eq!((&checked["errors"], warnings), (&json!([]), Vec::new()), "{name}");
    }
}

#[test]
fn the_bundled_libraries_are_large_enough_and_the_report_says_whose_wording_it_is() {
    let lab = Lab::with("sociable-checkers");
    for library in ["generic", "checkers"] {
        let counts = &lab.ask(&format!("check study/{library}.xml"))["counts"];
        assert!(
            counts["comments"].as_u64() >= Some(60) && counts["responses"].as_u64() >= Some(180),
            "{counts}"
        );
    }
    lab.run("simulate study --participants 3 --data data");
    lab.run("report --data data --out reports/first.html");
    let report = lab.read("reports/first.html");
    assert!(report.contains("not their wording") && report.contains("<svg") && report.contains("imulated"));
}

#[test]
fn new_overwrites_nothing() {
    let lab = Lab::with("survey");
    lab.edit("study/study.toml", "A few questions", "Mine");
    assert!(lab.refusal("new survey study").contains("already has"));
    assert!(lab.read("study/study.toml").contains("Mine"));
    assert!(lab.refusal("new surevy other").contains("similar value exists: 'survey'"));
}

#[test]
fn a_faulty_study_is_described_and_never_run() {
    let lab = Lab::with("survey");
    lab.edit("study/questions.csv", ",slider,", ",slidr,");
    let output = lab.attempt("check study/study.toml --json");
    let checked: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(!output.status.success());
    assert_eq!((&checked["errors"][0]["line"], checked["errors"].as_array().unwrap().len()), (&json!(10), 1));
    for command in ["serve study --data data --port 0", "simulate study --participants 1 --data data"] {
        assert!(lab.refusal(command).contains("questions.csv:10: error: unknown type `slidr`"));
    }
    assert!(!lab.path("data").exists());
}

#[test]
fn a_line_that_the_voice_cannot_say_is_found_by_check() {
    let lab = Lab::with("sociable-checkers");
    fs::write(
        lab.path("study/generic.xml"),
        "\n<comment madeBy=\"agent\"><content>좋아요</content></comment>",
    )
    .unwrap();
    assert!(lab.refusal("check study").contains("generic.xml:2: error: the voice cannot say"));
}

#[test]
fn a_questionnaire_can_be_an_excel_workbook() {
    let lab = Lab::with("survey");
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "My questionnaire").unwrap();
    sheet.write_row(2, 1, ["Item", "Text", "Scale", "Reversed", "Max"]).unwrap();
    for (row, reversed) in [(3, false), (5, true)] {
        sheet.write_row(row, 1, [format!("q{row}"), "=Agree?".into(), "mood".into()]).unwrap();
        sheet.write(row, 4, reversed).unwrap().write(row, 5, 5.0).unwrap();
    }
    workbook.save(lab.path("study/questions.xlsx")).unwrap();
    lab.edit("study/study.toml", "questions.csv", "questions.xlsx");
    lab.run("simulate study --participants 4 --data data");

    let answers = lab.export().table("answers");
    assert_eq!(answers.len(), 8);
    for answer in answers {
        let value: u8 = answer["value"].parse().unwrap();
        assert_eq!(answer["score"], if answer["item"] == "q5" { 6 - value } else { value }.to_string());
    }
}

#[test]
fn wrong_paths_are_named() {
    let lab = Lab::new();
    assert!(lab.refusal("check nowhere").contains("nowhere does not exist"));
    assert!(lab.refusal("check .").contains("no file `study.toml`"));
    assert!(lab.refusal("export --data typo --out out").contains("typo holds no Tablemate data"));
    assert!(!lab.path("typo").exists() && !lab.path("out").exists());
}

#[test]
fn perft_prints_the_count_alone() {
    let lab = Lab::new();
    assert_eq!(lab.run("game perft checkers 6"), "36768\n");
    assert_eq!(lab.run("game perft checkers 1 --fen B:W14,15,22,23:BK10"), "2\n");
    assert!(lab.refusal("game perft checkers 1 --fen B:W40").contains("`40` is not a square"));
}

#[test]
fn say_writes_audio_with_a_time_for_each_word() {
    let lab = Lab::new();
    let output =
        lab.command("say --lang en --out line.wav --json").arg("Your move, friend.").output().unwrap();
    let speech: Value = serde_json::from_slice(&output.stdout).unwrap();
    let words: Vec<&str> =
        speech["words"].as_array().unwrap().iter().map(|word| word["text"].as_str().unwrap()).collect();
    assert_eq!(words, ["Your", "move,", "friend."]);
    let seconds = (fs::metadata(lab.path("line.wav")).unwrap().len() - 44) as f64 / 2.0 / 22_050.0;
    assert!((speech["seconds"].as_f64().unwrap() - seconds).abs() < 0.01);
}

#[test]
fn match_plays_built_in_and_scripted_games() {
    let lab = Lab::with("own-game");
    for game in ["checkers", "rummy", "study/four-in-a-row.lua"] {
        let tally = lab.ask(&format!("game match {game} --player easy --opponent random --games 6 --seed 1"));
        let [wins, losses, draws] = ["wins", "losses", "draws"].map(|key| tally[key].as_u64().unwrap());
        assert!(wins >= 4 && wins + losses + draws == 6, "{game}: {tally}");
    }
    assert!(
        lab.refusal("game match chess --player easy --opponent easy --games 1").contains("checkers, rummy")
    );
}

#[test]
fn a_scripts_fault_is_reported_with_its_line() {
    let lab = Lab::with("own-game");
    lab.run("check study/four-in-a-row.lua");
    let script = lab.read("study/four-in-a-row.lua");
    fs::write(lab.path("study/four-in-a-row.lua"), format!("\n\nos.execute('ls')\n{script}")).unwrap();
    for path in ["study", "study/four-in-a-row.lua"] {
        assert!(lab.refusal(&format!("check {path}")).contains("four-in-a-row.lua:3: error"));
    }
}

#[test]
fn a_wrong_move_in_a_pdn_file_is_a_warning() {
    let lab = Lab::new();
    fs::write(
        lab.path("games.pdn"),
        "[Event \"a\"]\n1. 11-15 22-18 *\n\n[Event \"b\"]\n1. 11-15 22-18\n2. 9-13 *\n",
    )
    .unwrap();
    let checked = lab.ask("check games.pdn");
    assert_eq!(checked["counts"], json!({ "games": 2, "legal": 1 }));
    assert_eq!(checked["warnings"][0]["line"], 6);
    assert!(checked["warnings"][0]["message"].as_str().unwrap().contains("9-13"));
}

#[test]
fn an_abl_program_is_checked_to_the_line() {
    let lab = Lab::new();
    let program =
        "\u{feff}sequential behavior greet() {\r\n  act wave();\r\n}\r\ninitial_tree { subgoal greet(); }";
    std::fs::write(lab.path("host.ABL"), program).unwrap();
    assert_eq!(lab.ask("check host.ABL")["counts"]["behaviors"], 1);
    lab.edit("host.ABL", "act wave", "subgoal gret");
    let output = lab.attempt("check host.ABL");
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        !output.status.success() && said.contains("host.ABL:2: error: there is no behavior `gret`"),
        "{said}"
    );
}
