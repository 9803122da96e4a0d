//! The way through a study's steps.

use tablemate_study::*;

use crate::harness::*;

const MIXED: &str = r#"
text.opponent = "someone"
[factors.frame]
design = "between"
levels.friend = { text.opponent = "a friend" }
levels.rival = { text.opponent = "a rival" }
[factors.pace]
design = "within"
levels = ["slow", "fast"]
[[steps]]
consent = "consent.md"
version = 2
[[steps]]
questionnaire = "age.csv"
[[steps]]
end = "sorry.md"
when = "age < 18"
status = "screened_out"
[[steps]]
each_condition = "counterbalanced"
steps = [{ page = "meet.md" }, { page = "page.md", when = "condition = rival_fast" }]
[[steps]]
end = "thanks.md"
"#;
const FILES: &[(&str, &str)] = &[
    ("age.csv", "item,text,type\nage,Age,number"),
    ("sorry.md", "Sorry."),
    ("thanks.md", "Thanks."),
    ("meet.md", "{{round}}/{{rounds}}: {{opponent}}{{if pace = fast}}, quickly{{end}}"),
    ("debriefing.md", "You met {{opponent}}."),
];

fn mixed(cell: usize) -> Run {
    Run::from(&load(MIXED, FILES, &[]), start_of(1, &[Role::Participant], None), cell)
}

fn ending(html: Option<&str>, debriefing: &str) -> Screen {
    Screen::End {
        html: html.map(|text| format!("<p>{text}</p>\n")),
        debriefing: format!("<p>{debriefing}</p>\n"),
        dropped_out: false,
        full: false,
        exit: None,
    }
}

#[test]
fn factors_cross_and_each_cell_gets_its_own_pages() {
    let pages = |cell| {
        let mut run = mixed(cell);
        run.agree();
        run.answer("Age", "30").unwrap();
        run.act(Action::Continue);
        let mut pages = Vec::new();
        while !run.session.has_ended() {
            pages.push(run.html().replace("<p>", "").replace("</p>", ""));
            run.act(Action::Continue);
        }
        (pages, run)
    };
    assert_eq!(mixed(0).session.study().cells().len(), 4);
    assert_eq!(pages(0).0, ["1/2: a friend", "2/2: a friend, quickly"]);
    let (seen, run) = pages(3);
    assert_eq!(seen, ["1/2: a rival, quickly", "A page.", "2/2: a rival"]);
    let between = [("frame".to_owned(), "rival".to_owned())].into();
    assert!(run.logged(&Event::Assigned { between, order: vec!["rival_fast".into(), "rival_slow".into()] }));
    assert_eq!(run.screen(), ending(Some("Thanks."), "You met a rival."));
}

#[test]
fn every_way_out_leads_to_the_debriefing() {
    let mut declined = mixed(0);
    declined.act(Action::Consent { agree: false });
    assert!(!declined.logged(&Event::AssignmentRequested));
    let mut withdrawn = mixed(0);
    withdrawn.agree();
    withdrawn.answer("Age", "30").unwrap();
    withdrawn.act(Action::Continue);
    withdrawn.act(Action::Withdraw);
    let mut young = mixed(0);
    young.agree();
    young.answer("Age", "17").unwrap();
    young.act(Action::Continue);
    assert!(!young.logged(&Event::AssignmentRequested), "being screened out takes no cell");

    for (mut run, status, screen) in [
        (declined, Status::Declined, ending(None, "You met someone.")),
        (withdrawn, Status::Withdrawn, ending(None, "You met a friend.")),
        (young, Status::ScreenedOut, ending(Some("Sorry."), "You met someone.")),
    ] {
        assert!(run.logged(&Event::SessionEnded { status }));
        assert_eq!(run.screen(), screen);
        assert_eq!(run.act_as(ONE, 0, Action::Withdraw), Err(Refusal::Ended));
    }
}

#[test]
fn the_consent_version_follows_the_wording_alone() {
    let version = |form: &str, seed| {
        let files = [FILES, &[("consent.md", form)]].concat();
        let mut run = Run::from(&load(MIXED, &files, &[]), start_of(seed, &[Role::Participant], None), 0);
        run.agree();
        let mut events = run.events();
        events
            .find_map(|(_, event)| {
                if let Event::ConsentAnswered { version, .. } = event { Some(version.clone()) } else { None }
            })
            .unwrap()
    };
    assert!(version("Agree?", 1).starts_with("2 #"));
    assert_eq!(version("Code {{session_code}}", 1), version("Code {{session_code}}", 2));
    assert_ne!(version("Agree?", 1), version("Agree now?", 1));
}

#[test]
fn a_consent_form_that_differs_by_condition_comes_after_assignment() {
    let files = [FILES, &[("consent.md", "Meet {{opponent}}?")]].concat();
    let run = Run::from(&load(MIXED, &files, &[]), start_of(1, &[Role::Participant], None), 3);
    assert_eq!(run.html(), "<p>Meet a rival?</p>");
}

#[test]
fn a_second_click_does_not_skip_a_step() {
    let mut run = Run::new(&load("[[steps]]\npage = \"page.md\"\n[[steps]]\npage = \"page.md\"", &[], &[]));
    let click = Input::Act { seat: ONE, step: 1, action: Action::Continue };
    assert_eq!(run.give(Millis(1), click.clone()), Ok(()));
    assert_eq!(run.give(Millis(2), click), Err(Refusal::Stale));
}

#[test]
fn each_seat_has_its_own_view_and_answers() {
    let (two, agent) = (Seat(1), Seat(2));
    let manifest = "[[steps]]\nquestionnaire = \"rating.csv\"\n[[steps]]\npage = \"page.md\"\nwhen = \"fun_1 = 7\"\n[[steps]]\nround = \"checkers\"";
    let seats = [Role::Participant, Role::Participant, Role::Agent];
    let mut run = Run::from(&load(manifest, &[], &[]), start_of(1, &seats, None), 0);
    let rate = |value| Action::Answer { item: 0, value: Some(Answer::Number(value)) };

    run.act_as(two, 0, rate(7.0)).unwrap();
    assert_eq!(run.items()[0].answer, None);
    assert_eq!(run.act_as(agent, 0, rate(1.0)), Err(Refusal::NotYourSeat));
    run.act_as(two, 0, Action::Continue).unwrap();
    assert_eq!(run.session.view(two).screen, Screen::Waiting);
    run.act(rate(1.0));
    run.act(Action::Continue);

    assert_eq!(run.screen(), Screen::Waiting);
    run.act_as(two, 0, Action::Continue).unwrap();
    assert!(matches!(run.session.view(two).screen, Screen::Round(round) if round.turn == Turn::Nobody));
    assert_eq!(run.act_as(two, 0, run.first_legal_move()), Err(Refusal::NotYourSeat));
    run.act(run.first_legal_move());
}

#[test]
fn a_page_before_the_consent_form_takes_no_cell() {
    let manifest = "conditions = { a = {}, b = {} }\n[[steps]]\npage = \"page.md\"\n[[steps]]\nconsent = \"consent.md\"\n[[steps]]\npage = \"page.md\"";
    let mut run = Run::new(&load(manifest, &[], &[]));
    run.act(Action::Continue);
    assert!(!run.logged(&Event::AssignmentRequested));
    run.agree();
    assert!(run.logged(&Event::AssignmentRequested));
}

#[test]
fn an_answer_given_in_one_condition_decides_nothing_in_the_next() {
    let manifest = r#"conditions = { asked = {}, unasked = {} }
[[steps]]
each_condition = "fixed"
steps = [{ questionnaire = "rating.csv", when = "condition = asked" }, { page = "page.md", when = "fun_1 = 7" }]"#;
    let mut run = Run::new(&load(manifest, &[], &[]));
    run.answer("It was fun.", "7").unwrap();
    run.act(Action::Continue);
    run.act(Action::Continue);
    assert!(run.session.has_ended());
}
