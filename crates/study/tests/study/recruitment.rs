//! `[recruitment]`, attention checks and the ethics sheet.

use std::collections::BTreeMap;

use tablemate_study::*;

use crate::harness::*;

const STEPS: &str =
    r#"steps = [{ consent = "consent.md" }, { questionnaire = "about.csv" }, { page = "page.md" }]"#;
const ABOUT: (&str, &str) = ("about.csv", "item,text,type,min,max\nage,Age,number,18,99");

fn recruiting(settings: &str) -> String {
    format!("{STEPS}\n[recruitment]\n{settings}")
}

fn identify(settings: &str, query: &str) -> Result<Option<(String, Option<String>)>, Rebuff> {
    let query: BTreeMap<_, _> =
        query.split('&').filter_map(|pair| pair.split_once('=')).map(|(a, b)| (a.into(), b.into())).collect();
    let study = load(&recruiting(&format!("{settings}\nexits.complete = \"C0DE\"")), &[ABOUT], &[]);
    study.recruitment().identify(&query).map(|found| found.map(|it| (it.id, it.submission)))
}

#[test]
fn each_recruiters_link_says_who_comes() {
    let known = |id: &str, submission: Option<&str>| Ok(Some((id.into(), submission.map(String::from))));
    for (settings, query, expected) in [
        ("", "PROLIFIC_PID=5f", Ok(None)),
        ("id_parameter = 'pid'", "PID= kim@lab ", known("kim@lab", None)),
        ("links = 'Prolific'", "prolific_pid=5f&STUDY_ID=1&SESSION_ID=9a", known("5f", Some("9a"))),
        ("links = 'prolific'", "PROLIFIC_PID={{%PROLIFIC_PID%}}", Err(Rebuff::NoId)),
        ("links = 'prolific'", "PROLIFIC_PID==cmd", Err(Rebuff::NoId)),
        ("links = 'prolific'", "", Err(Rebuff::NoId)),
        ("links = 'sona'\nid_parameter = 'code'", "code=12345", known("12345", None)),
        ("links = 'sona'", "id=12345678", Err(Rebuff::NoId)),
        ("links = 'mturk'", "workerId=A1&assignmentId=3B&hitId=2", known("A1", Some("3B"))),
        ("links = 'mturk'", "assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE&hitId=2", Err(Rebuff::NotAccepted)),
        ("links = 'kiosk'", "id=7", Err(Rebuff::Kiosk)),
    ] {
        assert_eq!(identify(settings, query), expected, "{settings} with {query}");
    }
}

#[test]
fn a_setting_that_would_cost_a_participant_their_pay_or_place_is_refused() {
    for (settings, line, cause) in [
        ("links = 'prolific'", 4, "could not show that they took part"),
        (
            "links = 'sona'\nexits.complete = 'https://x.sona-systems.com/c?survey_code=XXXX'",
            6,
            "survey_code={{id}}",
        ),
        ("exits.complete = { redirect = 'javascript:alert(1)' }", 5, "begins with https://"),
        ("exits.complete = 'https://example.org/?who={{id}}'", 5, "name its `id_parameter`"),
        ("exits.complete = 'A CODE'", 5, "only letters"),
        ("exits.completed = 'A'", 5, "did you mean `complete`"),
        ("places = 2.5", 5, "whole number"),
        ("strata.older = 'agee >= 65'", 5, "did you mean `age`"),
        ("strata.korean = 'language = ko'", 5, "`ko`"),
        ("attention_failures_allowed = 1", 5, "no item is an attention check"),
        ("id_parameter = 'pid'\n[link]\npid = { min = 1, max = 9 }", 4, "identifies a person"),
    ] {
        assert_faults(check(&recruiting(settings), &[ABOUT], &[]), &[(&format!("study.toml:{line}"), cause)]);
    }
    let late =
        recruiting("strata.older = 'age >= 65'\n[conditions]\na = { text.x = 'a' }\nb = { text.x = 'b' }");
    assert_faults(
        check(&late, &[ABOUT, ("consent.md", "{{x}}")], &[]),
        &[("study.toml:5", "cannot decide a stratum")],
    );
}

fn end(run: &Run) -> (Option<String>, Option<Exit>) {
    let Screen::End { html, exit, .. } = run.screen() else { panic!("{:?}", run.screen()) };
    (html, exit)
}

#[test]
fn each_outcome_has_its_own_code_and_none_is_in_an_earlier_view() {
    let exits = "links = 'prolific'\nexits = { complete = 'DONE', declined = 'NO', otherwise = 'OTHER' }";
    let study = load(&recruiting(exits), &[ABOUT], &[]);
    let code = |actions: &[Action]| {
        let mut run = Run::new(&study);
        for action in actions {
            assert!(!serde_json::to_string(&run.screen()).unwrap().contains("DONE"));
            run.act(action.clone());
        }
        end(&run).1.unwrap()
    };
    let (agree, age) =
        (Action::Consent { agree: true }, Action::Answer { item: 0, value: Some(Answer::Number(30.0)) });
    let done = code(&[agree.clone(), age, Action::Continue, Action::Continue]);
    assert_eq!(done.url.unwrap(), "https://app.prolific.com/submissions/complete?cc=DONE");
    assert_eq!(code(&[Action::Consent { agree: false }]).code.unwrap(), "NO");
    assert_eq!(code(&[agree, Action::Withdraw]).code.unwrap(), "OTHER");
}

#[test]
fn a_place_is_claimed_once_the_stratum_is_known_and_a_full_study_says_so() {
    let settings = "places = 9\nclosing = 'closed.md'\nstrata.older = { when = 'age >= 65 and language = en', places = 4 }";
    let study = load(&recruiting(settings), &[ABOUT, ("closed.md", "We have enough.")], &[]);
    let arrive = |age| {
        let mut run = Run::new(&study);
        run.agree();
        run.answer("Age", age).unwrap();
        run.give(Millis(1), Input::Act { seat: ONE, step: 2, action: Action::Continue }).unwrap();
        assert!(run.session.awaits_assignment());
        run
    };
    let (mut older, mut younger) = (arrive("70"), arrive("30"));
    let claim = older.session.claim();
    assert_eq!((&*claim.stratum, claim.places, claim.places_in_stratum), ("older", Some(9), Some(4)));
    older.give(Millis(2), Input::Full).unwrap();
    assert_eq!(end(&older).0.unwrap(), "<p>We have enough.</p>\n");
    younger.settle();
    assert!(
        younger.logged(&Event::Stratified { stratum: "others".into() }) && younger.html().contains("A page")
    );
}

#[test]
fn a_screen_that_is_too_small_or_slow_ends_the_session_before_anything_is_asked() {
    let study = load(&recruiting("screen = { width = 1024, frame_rate = 20 }"), &[ABOUT], &[]);
    let is_turned_away = |width, frame_rate| {
        let start = Start {
            display: Some(Display { width, height: 1, frame_rate }),
            ..start_of(1, &[Role::Participant], None)
        };
        Run::from(&study, start, 0).logged(&Event::SessionEnded { status: Status::NoDevice })
    };
    assert_eq!(
        [is_turned_away(1024, 20), is_turned_away(1023, 60), is_turned_away(2000, 19)],
        [false, true, true]
    );
}

#[test]
fn one_failed_attention_check_too_many_ends_the_study() {
    let sheet = "item,text,type,options,correct\na,A,likert,,strongly DISAGREE\nb,B,choice,Red | Blue,blue\nc,C,text,,Apple";
    let study = load(&recruiting("attention_failures_allowed = 1"), &[("about.csv", sheet)], &[]);
    let is_sent_away = |answers: [&str; 3]| {
        let mut run = Run::new(&study);
        run.agree();
        ["A", "B", "C"].into_iter().zip(answers).for_each(|(item, value)| run.answer(item, value).unwrap());
        run.act(Action::Continue);
        run.logged(&Event::SessionEnded { status: Status::FailedAttention })
    };
    assert!(
        !is_sent_away(["1", "Red", " apple "])
            && is_sent_away(["2", "Red", "Apple"])
            && is_sent_away(["1", "Red", ""])
    );
    let korean = format!("languages = ['en', 'ko']\n{STEPS}");
    assert!(
        check(&korean, &[("about.csv", sheet)], &[])
            .faults
            .iter()
            .any(|it| it.message.contains("not translated"))
    );
    let faulty = [("about.csv", "item,text,correct\na,A,9")];
    assert_faults(check(STEPS, &faulty, &[]), &[("about.csv:2", "no answer that this item takes")]);
}

#[test]
fn the_ethics_sheet_follows_the_settings() {
    let plain = load(STEPS, &[ABOUT], &[]).ethics_sheet();
    assert!(["wizard", "camera", "Prolific"].iter().all(|word| !plain.contains(word)), "{plain}");
    let steps = r#"steps = [{ devices = { camera_recording = "required" } }, { consent = "consent.md" }, { page = "page.md", senses = ["camera_recording"] }]"#;
    let sheet =
        load(&format!("{steps}\nrecruitment = {{ links = 'prolific', exits.complete = 'C' }}"), &[], &[])
            .ethics_sheet();
    for words in [
        "recording of the camera,** which can identify the person. It is required",
        "The Prolific id",
        "not asked for until step 2",
    ] {
        assert!(sheet.contains(words), "{words} in {sheet}");
    }
}

#[test]
fn the_ethics_sheet_names_hidden_help_in_a_game() {
    let game = "agent.play.by = 'nobody'\ngame.health_floor = 0.1\nsteps = [{ round = 'campfire' }]";
    assert!(load(game, &[], &[]).ethics_sheet().contains("health cannot fall to nothing"));
}
