use tablemate_study::*;

use crate::harness::*;

const STUDY: &str = r#"[[steps]]
consent = "consent.md"
[[steps]]
devices.camera = "required"
[[steps]]
round = "checkers"
senses = "camera"
"#;

fn seated(seed: u64, files: &[(&str, &str)], overrides: &[&str]) -> Run {
    let mut run =
        Run::from(&load(STUDY, files, overrides), start_of(seed, &[Role::Participant, Role::Agent], None), 0);
    run.agree();
    run.allow(&[Device::Camera]);
    run
}

fn sample(at: Millis, happy: u16) -> Action {
    let face = Face {
        expressions: [0, 0, 0, happy, 0, 0, 1000 - happy],
        x: 500,
        y: 500,
        size: 400,
        yaw: 0,
        pitch: 0,
    };
    Action::Face { sample: FaceSample { at, frames: vec![CameraFrame { after: 0, face: Some(face) }] } }
}

fn show(run: &mut Run, happy: u16, seconds: u32) {
    for _ in 0..2 * seconds {
        run.act_as(ONE, 500, sample(run.session.now(), happy)).unwrap();
    }
}

fn nod(run: &mut Run) {
    let start = run.session.now();
    run.act_as(ONE, 500, Action::Head { gesture: HeadGesture::Nod, start, end: start + Millis(500) })
        .unwrap();
}

fn count(run: &Run, behavior: &str) -> usize {
    run.events().filter(|(_, event)| matches!(event, Event::Behaved { name, .. } if name == behavior)).count()
}

#[test]
fn samples_are_logged_by_the_studys_threshold_and_the_last_second_is_labelled_in_its_own_step() {
    let mut run = seated(1, &[], &["senses.face.smile_above=80"]);
    show(&mut run, 750, 1);
    run.act_as(ONE, 500, sample(Millis(1000), 900)).unwrap();
    assert_eq!(run.act_as(ONE, 0, sample(Millis(1000), 900)), Err(Refusal::Stale));
    assert_eq!(
        run.act_as(ONE, 0, sample(Millis(9000), 900)),
        Err(Refusal::Unexpected),
        "that time has not come"
    );
    run.act(Action::Withdraw);
    let story: Vec<String> = run
        .events()
        .filter_map(|(_, event)| match event {
            Event::FaceSampled { happiness, smiling, .. } => {
                Some(format!("{} {smiling}", happiness.unwrap()))
            }
            Event::ExpressionLabelled { at, expression, .. } => {
                Some(format!("{} {}", at.0, expression.unwrap().name()))
            }
            Event::StepEntered { kind: StepKind::End, .. } => Some("end".into()),
            _ => None,
        })
        .collect();
    assert_eq!(story, ["75 false", "75 false", "0 happy", "90 true", "1000 happy", "end"]);
}

#[test]
fn the_agent_smiles_back_once_for_each_smile_and_only_if_asked_to() {
    for (overrides, smiles) in [
        (&["agent.smile_back=true"][..], 2),
        (&[], 0),
        (&["agent.smile_back=true", "agent.reactions.smile=''"], 0),
        (&["agent.smile_back=true", "agent.visible=false"], 0),
    ] {
        let mut run = seated(1, &[], overrides);
        for (happy, seconds) in [(100, 2), (900, 12), (100, 2), (900, 1), (100, 2), (900, 1)] {
            show(&mut run, happy, seconds);
        }
        assert_eq!(count(&run, "smile"), smiles, "the third comes too soon");
    }
    let mut run = seated(1, &[], &["agent.smile_back=true"]);
    show(&mut run, 900, 1);
    assert!(run.round().agent.unwrap().timelines.iter().any(|timeline| timeline.id.contains("reaction")));
}

#[test]
fn a_cue_can_bring_a_movement_or_a_line() {
    let overrides = ["agent.reactions.nod='<head lexeme=\"tilt\"/>'", "agent.replies.libraries=seen.csv"];
    let mut run =
        seated(1, &[("seen.csv", "keywords,reply\n@Nod | @shake,I see that you agree.")], &overrides);
    show(&mut run, 900, 1);
    assert!(run.said(LineSource::Reaction).is_empty());
    nod(&mut run);
    run.wait();
    assert_eq!(
        (count(&run, "tilt"), &*run.said(LineSource::Reaction)[0].1.text),
        (1, "I see that you agree.")
    );
}

#[test]
fn a_comment_can_depend_on_the_face() {
    let library = r#"<comment madeBy="agent" tags="seesSmile"><content>Why the smile?</content></comment>"#;
    let comments = |happy| {
        let made = (1..=6).map(|seed| {
            let mut run = seated(
                seed,
                &[("seen.xml", library)],
                &["agent.comments.libraries=seen.xml", "agent.comments.quiet=0"],
            );
            show(&mut run, 900, 1);
            show(&mut run, happy, 2);
            run.act(run.first_legal_move());
            run.wait();
            run.said(LineSource::Comment).len()
        });
        made.sum::<usize>()
    };
    assert!(comments(900) > 0 && comments(100) == 0);
}

#[test]
fn following_a_face_needs_a_camera_that_everyone_has() {
    assert!(seated(1, &[], &["agent.follow_face=true"]).round().agent.unwrap().follows_face);
    assert!(!seated(1, &[], &[]).round().agent.unwrap().follows_face);
    let (follow, smile) = (["agent.follow_face=true"], ["agent.smile_back=true"]);
    let optional = STUDY.replace("required", "optional");
    for study in [optional.clone(), format!("{STUDY}[[steps]]\nround = 'rummy'")] {
        assert_faults(
            check(&study, &[], &follow),
            &[("--set agent.follow_face=true", "error: `follow_face` needs")],
        );
    }
    assert_faults(
        check(&optional, &[], &smile),
        &[("--set agent.smile_back=true", "warning: this depends on the camera, which is optional")],
    );
}

#[test]
fn slips_in_the_settings_for_faces_are_named() {
    for (setting, cause) in [
        ("senses.face.criterion=6", "1, 2, 3, 4 or 5"),
        ("senses.face.criterion=5", "needs `senses.face.model`"),
        ("senses.face.threshold=0.7", "scale of 100"),
        ("senses.face.base_rates.happy=1", "also needs angry"),
        ("agent.reactions.smiel='<head lexeme=\"nod\"/>'", "did you mean `smile`"),
        ("agent.reactions.smile='<head lexeme=\"nodd\"/>'", "nodd"),
        ("agent.reactions.smile=nod", "no behavior here"),
        ("agent.reactions.smile='<speech><text>Hi</text></speech>'", "can only move"),
    ] {
        assert_faults(check(STUDY, &[], &[setting]), &[(&format!("--set {setting}"), cause)]);
    }
    let sheet = [("seen.csv", "keywords,reply\n@smile + hello,Hi.\n@smle,Hi.")];
    assert_faults(
        check(STUDY, &sheet, &["agent.replies.libraries=seen.csv"]),
        &[("seen.csv:2", "a row of its own"), ("seen.csv:3", "did you mean `smile`")],
    );
}

#[test]
fn a_face_that_nothing_reacts_to_changes_neither_the_game_nor_its_timing() {
    let course = |with_camera: bool| {
        let mut run = seated(3, &[], &["agent.comments.libraries=lines.xml"]);
        for _ in 0..200 {
            let at = run.session.now();
            let idle = Action::Report { report: Report::StepShown, at };
            run.act_as(ONE, 500, if with_camera { sample(at, 900) } else { idle }).unwrap();
            match run.round() {
                RoundView { turn: Turn::Yours, .. } if at.0.is_multiple_of(3000) => {
                    run.act(run.first_legal_move())
                }
                RoundView { menu: Some(menu), .. } => run.act(Action::Say { menu: menu.id, option: Some(0) }),
                _ => {}
            }
        }
        let seen = |event: &Event| {
            matches!(event, Event::MovePlayed { .. } | Event::Said(_) | Event::Behaved { .. })
        };
        run.events()
            .filter(|(_, event)| seen(event))
            .map(|(at, event)| (at, event.clone()))
            .collect::<Vec<_>>()
    };
    assert!(course(true).len() > 40 && course(true) == course(false));
}

#[test]
fn a_line_about_a_face_gives_way_to_what_is_said_of_a_move() {
    let overrides =
        ["agent.replies.libraries=seen.csv", "agent.comments.libraries=lines.xml", "agent.comments.quiet=0"];
    for smiles_first in [true, false] {
        let mut run = seated(1, &[("seen.csv", "keywords,reply\n@smile,You look pleased.")], &overrides);
        let mut actions = [sample(Millis(0), 900), run.first_legal_move()];
        actions.rotate_left(usize::from(!smiles_first));
        for action in actions {
            run.give(Millis(500), Input::Act { seat: ONE, step: 3, action }).unwrap();
        }
        run.settle();
        run.wait();
        assert!(run.round().menu.is_some() && run.said(LineSource::Reaction).is_empty());
        assert!(run.events().any(
            |(_, event)| matches!(event, Event::Suppressed { text, .. } if text == "You look pleased.")
        ));
    }
}

#[test]
fn what_a_condition_senses_is_checked_for_that_condition() {
    let study = |b: &str, rounds: &str| {
        let steps = STUDY.replace("senses = \"camera\"\n", rounds);
        format!("[conditions]\na = {{}}\nb = {{ {b} }}\n{steps}")
    };
    let apart =
        "when = 'condition = a'\n[[steps]]\nround = 'rummy'\nwhen = 'condition = b'\nsenses = 'camera'";
    assert_faults(check(&study("agent.follow_face = true", apart), &[], &[]), &[]);
    for (b, cause) in [
        ("agent.follow_face = true, senses.face.enabled = false", "`senses.face.enabled` is false"),
        ("agent.smile_back = true, senses.face.enabled = false", "no round of `b` uses"),
    ] {
        assert_faults(check(&study(b, "senses = 'camera'"), &[], &[]), &[("study.toml:5", cause)]);
    }
    assert_faults(
        check(&study("senses.face.smile_above = 70", ""), &[], &[]),
        &[("study.toml:5", "changes nothing"), ("study.toml:9", "never used")],
    );
}
