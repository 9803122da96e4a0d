//! What the agent says in a real-time game, and each of its switches.

use itertools::Itertools;
use tablemate_study::*;

use crate::harness::*;
use crate::island::*;

const AGENT: Seat = Seat(1);
const LONG: &str =
    "This is a rather long remark that goes on for a good many seconds before it ends at last.";
const LASTING: &str = "sky,day = 1,2,,,,One.\n,,,,,,Two.\n,,,,,,Three.";

fn after(seconds: u64, situations: &str, overrides: &[&str]) -> Run {
    let mut run = playing(situations, overrides);
    run.play_until(seconds);
    run
}

#[test]
fn lines_at_or_below_the_threshold_are_spoken_the_most_pressing_first() {
    let sheet = "c,day = 1,3,,,,Three.\nb,day = 1,2.5,,,,More.\na,day = 1,2,,,,Two.\nhi,day = 1,1,,,,One.";
    let all = ["One.", "Two.", "More.", "Three."];
    for (threshold, count) in [("1", 1), ("2", 2), ("2.49", 2), ("2.5", 3), ("3", 4)] {
        let run = after(30, sheet, &[&format!("agent.speech.threshold={threshold}"), "agent.speech.gap_s=0"]);
        assert_eq!(run.texts(LineSource::Situation), all[..count]);
        assert_eq!(run.withheld(Suppression::Threshold).len(), 4 - count);
    }
}

#[test]
fn a_situation_inherits_the_rules_and_priority_of_those_above_it() {
    let sheet =
        "early,dawn_in_s > 295,1.5,,,,\nearly/day,phase = day,,,,,Yes.\nearly/late,dawn_in_s < 290,,,,,No.";
    let run = after(20, sheet, &[]);
    let said = run.said(LineSource::Situation);
    assert_eq!(
        said.iter().map(|(_, line)| (&*line.category, line.priority)).collect_vec(),
        [("early/day", 1.5)]
    );
}

#[test]
fn a_top_level_category_is_silent_from_the_end_of_its_line_while_others_speak() {
    let sheet = "sky/a,day = 1,1,,,,First.\nsky/b,day = 1,1.5,,,,Second.\nsea,day = 1,2,,,,Other.";
    let run = after(30, sheet, &["agent.speech.inhibition_s=10"]);
    assert_eq!(run.texts(LineSource::Situation), ["First.", "Other.", "Second."]);
    let said = run.said(LineSource::Situation);
    let silence = said[2].0.since(said[0].1.end).0;
    assert!((10_000..11_500).contains(&silence), "{silence}");

    let run = after(30, sheet, &["agent.speech.inhibition_s=10", "agent.speech.inhibition=false"]);
    assert_eq!(run.texts(LineSource::Situation), ["First.", "Second.", "Other."]);
}

#[test]
fn a_lasting_situation_is_announced_once_and_no_wording_returns_while_another_is_unused() {
    assert_eq!(after(200, LASTING, &[]).texts(LineSource::Situation).len(), 1);

    let run = after(60, LASTING, &["agent.speech.once=false"]);
    let texts = run.texts(LineSource::Situation);
    assert!(texts.len() >= 9 && texts[..3].iter().all_unique(), "{texts:?}");
    assert!(texts.iter().tuple_windows().all(|(one, next)| one != next), "{texts:?}");

    let run = after(60, LASTING, &["agent.speech.once=false", "agent.speech.vary=false"]);
    assert_eq!(run.texts(LineSource::Situation).into_iter().dedup().collect_vec(), ["One."]);
}

#[test]
fn a_situation_that_returns_is_news_again_after_its_rest() {
    let thrice = "dawn_in_s > 295 or dawn_in_s < 285 and dawn_in_s > 280 or dawn_in_s < 260";
    let run = after(60, &format!("sky,{thrice},2,,30s,,Again."), &[]);
    let seconds = run.said(LineSource::Situation).iter().map(|(at, _)| at.0 / 10_000 * 10).collect_vec();
    assert_eq!((seconds, run.withheld(Suppression::Repeated)), (vec![0, 40], vec!["sky"]));
}

#[test]
fn a_remark_that_went_stale_is_dropped_or_else_marked() {
    let sheet = format!("talk,day = 1,1,,,,{LONG}\nbrief,dawn_in_s < 299 and dawn_in_s > 296,2,,,,Look!");
    let run = after(20, &sheet, &[]);
    assert_eq!(
        (run.texts(LineSource::Situation), run.withheld(Suppression::Stale)),
        (vec![LONG], vec!["brief"])
    );

    let run = after(20, &sheet, &["agent.speech.drop_stale=false"]);
    let said = run.said(LineSource::Situation);
    assert_eq!(
        said.iter().map(|(_, line)| line.attributes.contains_key("stale")).collect_vec(),
        [false, true]
    );
}

#[test]
fn a_stale_offer_displaces_no_open_request() {
    // This program never settles a request to rest.
    let sheet =
        format!("talk,day = 1,1,,,resting,{LONG}\noffer,dawn_in_s < 299 and dawn_in_s > 296,2,,,wood,Wood!");
    let run = after(20, &sheet, &["agent.speech.drop_stale=false"]);
    assert_eq!(run.texts(LineSource::Situation), [LONG, "Wood!"]);
    assert!(!run.logged(&Event::Undertook { request: "wood".into(), was_asked: false }));
}

#[test]
fn urgent_speech_cuts_in_and_other_speech_waits() {
    for (urgent, cuts_in) in [("yes", true), ("no", false)] {
        let run =
            after(20, &format!("talk,day = 1,2,,,,{LONG}\nalarm,dawn_in_s < 298,1.5,{urgent},,,Run!"), &[]);
        let said = run.said(LineSource::Situation);
        assert_eq!((&*said[1].1.text, said[1].0 < said[0].1.end), ("Run!", cuts_in));
        assert_eq!(run.events().any(|(_, event)| matches!(event, Event::Interrupted { .. })), cuts_in);
    }
}

#[test]
fn every_question_gets_an_answer_that_is_true_when_it_is_said() {
    let mut run =
        after(7, &format!("alarm,dawn_in_s < 295,1.5,yes,,,{LONG}"), &["agent.speech.inhibition_s=60"]);
    ["What time is it?", "Do you have wood?", "hello"].iter().for_each(|question| run.type_in(question));
    run.play_until(30);
    assert_eq!(run.texts(LineSource::Reply), ["It is later.", "I have plenty.", "Hello to you."]);

    let mut run = after(1, LASTING, &["game.advanced_start=false", "agent.speech.threshold=1"]);
    ["What time is it?", "Do you have wood?"].iter().for_each(|question| run.type_in(question));
    run.play_until(30);
    assert_eq!(run.texts(LineSource::Reply), ["It is early.", "I have none."]);
}

#[test]
fn replying_and_obeying_switch_off_independently() {
    for (replies, obeys, answer) in [
        (true, true, Some("On my way.")),
        (true, false, Some("I would rather not.")),
        (false, true, None),
        (false, false, None),
    ] {
        let switches = [format!("agent.replies.enabled={replies}"), format!("agent.play.obeys={obeys}")];
        let mut run = after(5, LASTING, &[&switches[0], &switches[1]]);
        run.type_in("Please get some wood");
        run.play_until(40);
        assert_eq!(run.texts(LineSource::Reply), Vec::from_iter(answer), "{switches:?}");
        let wood = run.sampled(AGENT, "wood");
        assert_eq!(wood.last().unwrap().1 > wood[0].1, obeys, "{switches:?}");
        assert_eq!(run.logged(&Event::RequestSettled { request: "wood".into(), succeeded: true }), obeys);
    }
}

#[test]
fn it_does_what_it_says_it_will_and_can_speak_of_its_plan() {
    let run = after(40, "offer,day = 1,2,,,wood,I will get wood.\ndone,plan = resting,2,,,,Done.", &[]);
    assert_eq!(run.texts(LineSource::Situation), ["I will get wood.", "Done."]);
    assert!(run.logged(&Event::Undertook { request: "wood".into(), was_asked: false }));
    let wood = run.sampled(AGENT, "wood");
    assert!(wood.last().unwrap().1 > wood[0].1);
}

#[test]
fn it_remarks_on_a_gift() {
    let mut run = after(1, "thanks,received = wood,1,,,,Thank you.", &[]);
    let order = tablemate_campfire::Order::Give { item: tablemate_campfire::Item::Wood, player: 1 };
    run.act(Action::Play { number: 1, order });
    run.play_until(10);
    assert_eq!(run.texts(LineSource::Situation), ["Thank you."]);
}

#[test]
fn check_names_every_fault_of_a_sheet_with_its_row() {
    let sheet = "situation,when,priority,does,line
a,helth < 10,,,One.
b,phase = nite,,,Two.
c,health = low,,,Three.
d,phase > day,,,Four.
e,day = 1,,wod,Five.
f,plan = fetchin,,,Six.";
    assert_faults(
        check(&format!("{GAME}{CONSENT}{ROUND}"), &files(sheet), &[]),
        &[
            ("situations.csv:2", "did you mean `health`?"),
            ("situations.csv:3", "use one of: day, dusk, night"),
            ("situations.csv:4", "`health` is a number"),
            ("situations.csv:5", "compare it with = or !="),
            ("situations.csv:6", "did you mean `wood`?"),
            ("situations.csv:7", "did you mean `fetching`?"),
        ],
    );
    let sheet =
        "situation,when,priority,rest,line\na,day = 1,4,,One.\nb,day = 1,,90,Two.\nb,day = 2,,,Three.";
    assert_faults(
        check(&format!("{GAME}{CONSENT}{ROUND}"), &files(sheet), &[]),
        &[
            ("situations.csv:2", "1 to 3"),
            ("situations.csv:3", "with its unit"),
            ("situations.csv:4", "another `when`"),
        ],
    );
}

#[test]
fn a_sheet_saved_another_way_says_the_same() {
    let clean =
        "situation,when,priority,urgent,rest,line\nsky/a,day = 1,1.5,yes,2m,One.\nsea,phase = day,2,,,Two.";
    let saved = "\u{feff}My situations;;;;;\r\n;;;;;\r\n Situation ;WHEN;Priority;Urgent;Rest;Line\r\n\
                 Sky / A;Day = 1;1,5;TRUE;2 min;One.\r\n;;;;;\r\nSea;Phase = Day;2;;;Two.\r\n";
    let [clean, saved] = [clean, saved].map(|sheet| {
        let mut run = Run::new(&load(&format!("{GAME}{ROUND}"), &files(sheet), &[]));
        run.act(Action::Ready);
        run.play_until(10);
        let said = run.said(LineSource::Situation).into_iter();
        said.map(|(at, line)| (at, line.category.clone(), line.priority, line.text.clone())).collect_vec()
    });
    assert_eq!((clean.len(), &clean), (2, &saved));
}

#[test]
fn a_sheet_of_lines_that_is_checked_alone_is_not_taken_for_a_faulty_questionnaire() {
    for sheet in ["situations.csv", "replies.csv"] {
        let faults =
            check_questionnaire(&folder("", &files("situation,when,line\na,day = 1,One.")), sheet).faults;
        assert!(
            matches!(&faults[..], [fault] if fault.to_string().contains("its study's folder")),
            "{faults:?}"
        );
    }
}
