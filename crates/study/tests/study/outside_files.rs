//! The files of an outside game, and the sheet of rewordings.

use crate::harness::*;
use crate::island::{CONSENT, GAME, files};

pub const AGENT: &str = "agent.situations = \"situations.csv\"\nagent.play.program = \"pilot.abl\"\n";
pub const ROUND: &str = "[[steps]]\nround = \"cave.toml\"\n";
pub const FILES: [(&str, &str); 4] = [
    (
        "cave.toml",
        "names = \"names.csv\"
[features]
health.kind = \"number\"
foe.words = [\"Ghoul\", \"cave_bear\"]
hit = { kind = \"flag\", momentary = true }
[acts]
go = [\"home\"]
rest = []
[options]
speed = 1
map = \"cave\"",
    ),
    ("names.csv", "game,ours\nZombie,ghoul"),
    ("situations.csv", "situation,when,priority,line\nhurt,health < 30 or health != 90 and foe = none,1,I am hurt."),
    (
        "pilot.abl",
        "initial_tree { subgoal live(); }
sequential behavior live() { with (success_test { (WorldWME health == 10) }) wait; act go(\"home\"); act rest(); }",
    ),
];

#[track_caller]
fn assert_refused(changed: &[(&str, &str)], overrides: &[&str], expected: &[(&str, &str)]) {
    assert_faults(
        check(&format!("{AGENT}{CONSENT}{ROUND}"), &[&FILES, changed].concat(), overrides),
        expected,
    );
}

#[test]
fn every_fault_of_a_games_file_is_reported_at_once() {
    let more = "[features]\nBoss.kind = \"flag\"\nplan.kind = \"flag\"\nspeed.kind = \"nubmer\"\nmood.words = [\"yes\"]\n\
                size = 3\nage = { kind = \"number\", range = [5, 1] }\ncolor.meaning = \"A color.\"";
    assert_refused(
        &[(
            "cave.toml",
            &FILES[0].1.replace("[features]", more).replace("rest = []", "rest = []\nintend = []"),
        )],
        &[],
        &[
            ("cave.toml:3", "small letters"),
            ("cave.toml:4", "the agent's own"),
            ("cave.toml:5", "did you mean `number`"),
            ("cave.toml:6", "would not read `yes` as a word"),
            ("cave.toml:7", "write a feature as"),
            ("cave.toml:8", "the least and the most"),
            ("cave.toml:9", "either a `kind`"),
            ("cave.toml:16", "the agent's own"),
        ],
    );
}

#[test]
fn lines_programs_and_names_are_checked_against_what_the_game_declares() {
    assert_refused(
        &[
            ("names.csv", "Our table\n\nGAME;Ours\nzombie;ghuol\nbear;Cave bear\nBear;ghoul\nbat;"),
            ("situations.csv", "situation,when,line\nhurt,sanity < 30,I am hurt."),
            ("pilot.abl", "initial_tree { act gather(\"wood\"); }"),
        ],
        &[],
        &[
            ("names.csv:4", "did you mean `ghoul`"),
            ("names.csv:6", "already stands for `cave_bear`"),
            ("names.csv:7", "needs both"),
            ("pilot.abl:1", "unknown act `gather`"),
            ("situations.csv:2", "unknown feature `sanity`"),
        ],
    );
}

#[test]
fn a_setting_that_the_game_would_never_hear_of_is_refused() {
    for (setting, cause) in [
        ("game.danger=2", "is for Campfire"),
        ("game.lit_camp=true", "is for Campfire"),
        ("game.options.sped=2", "did you mean `speed`"),
        ("game.options.speed=fast", "the same kind as its default, 1"),
        ("game.if_partner_leaves=agent", "cannot take over"),
    ] {
        assert_refused(&[], &[setting], &[(&format!("--set {setting}"), cause)]);
    }
    let campfire = format!("{GAME}{CONSENT}{}", crate::island::ROUND);
    let checked =
        check(&campfire, &files("situation,when,line\na,day = 1,A."), &["agent.play.by=confederate"]);
    assert_faults(checked, &[("--set agent.play.by=confederate", "\"wizard\" or \"nobody\"")]);
}

#[test]
fn rewordings_replace_or_leave_out_a_category_and_keep_when_it_is_said_and_what_it_promises() {
    let situations = "situation,when,priority,line\nday/first,day = 1,1,Old.\nday/gone,day = 1,1,Untrue.";
    let study = |rewordings| {
        let sheets = [&files(situations)[..], &[("rewordings.csv", rewordings)]].concat();
        check(
            &format!("{GAME}agent.rewordings = \"rewordings.csv\"\n{CONSENT}{}", crate::island::ROUND),
            &sheets,
            &[],
        )
    };
    assert_faults(
        study("category,line\nday/frist,New."),
        &[("rewordings.csv:2", "did you mean `day/first`")],
    );
    let mut run = Run::new(
        &study("category,line\nDay > First,New.\nday/gone,\nrequest,Fetching.").value.unwrap().into(),
    );
    run.agree();
    run.act(tablemate_study::Action::Ready);
    run.play_until(15);
    run.type_in("get some wood");
    run.play_until(20);
    let said = [tablemate_study::LineSource::Situation, tablemate_study::LineSource::Reply]
        .map(|source| run.texts(source));
    assert_eq!(said, [["New."], ["Fetching."]]);
    assert!(run.logged(&tablemate_study::Event::Undertook { request: "wood".into(), was_asked: true }));
}
