//! The expected statistics are scipy's.

use itertools::Itertools;
use serde_json::json;
use tablemate_analysis::report;
use tablemate_store::SessionKind;
use tablemate_study::{Control, Outline};

use crate::logs::{Data, Log, outline};

const FUN: [(&str, Option<&str>); 1] = [("x", Some("fun"))];

pub async fn page(data: &Data) -> String {
    let store = data.store.clone();
    // Spawned, as a server would, which needs the future to be `Send`.
    tokio::spawn(async move { report(&store, None).await }).await.unwrap().unwrap()
}

/// What a reader sees, with a space for each run of tags.
pub fn words(html: &str) -> String {
    let body = html.split_once("</style>").map_or(html, |(_, body)| body);
    body.split('<')
        .filter_map(|tagged| tagged.split_once('>'))
        .flat_map(|(_, text)| text.split_whitespace())
        .join(" ")
}

#[track_caller]
pub fn assert_shows(html: &str, expected: &[&str]) {
    let text = words(html);
    for expected in expected {
        assert!(text.contains(expected), "`{expected}` is missing from: {text}");
    }
}

fn rated(log: Log, levels: &[(&str, &str)], position: Option<u32>, score: i32) -> Log {
    log.sheet(levels, position).answer("x", json!(score)).submit()
}

fn once(score: i32) -> Log {
    rated(Log::new(), &[], None, score).end("complete")
}

fn within(scores: &[(&str, i32)]) -> Log {
    let log = Log::new().assigned(&[], &scores.iter().map(|(name, _)| *name).collect_vec());
    let rate = |log, (&(name, score), position)| rated(log, &[("condition", name)], Some(position), score);
    scores.iter().zip(1..).fold(log, rate)
}

#[tokio::test]
async fn conditions_within_subjects_get_paired_tests_on_completed_sessions() {
    let (data, study) = (Data::new().await, outline(&[("condition", true, &["on", "off", "half"])], &FUN));
    for (turn, [on, off, half]) in
        [[6, 4, 5], [5, 4, 5], [7, 4, 4], [6, 5, 6], [4, 3, 5]].into_iter().enumerate()
    {
        let mut scores = [("on", on), ("off", off), ("half", half)];
        scores.rotate_left(turn % 3);
        data.add(&study, within(&scores).end("complete")).await;
    }
    data.add(&study, within(&[("on", 1), ("off", 7), ("half", 1)]).end("withdrawn")).await;
    data.add(&study, Log::starting(Some("on")).end("complete")).await;
    assert_shows(
        &page(&data).await,
        &[
            "Only completed sessions are analysed: 5 of 7",
            "Withdrew 1 14%",
            "Preview of one condition 1",
            "on › off › half 3 2",
            "Scale on off half fun 5.60 (1.14) n = 5 4.00 (0.71) n = 5 5.00 (0.71) n = 5",
            "on − off 5 1.60 [0.49, 2.71] 4.00 4 .016 .048 1.79",
            "on − half 5 0.60 [−1.28, 2.48] 0.88 4 .426 .426 0.40",
            "off − half 5 −1.00 [−1.88, −0.12] −3.16 4 .034 .068 −1.41",
        ],
    );
}

#[tokio::test]
async fn a_mixed_design_is_tested_as_a_whole_and_one_way_at_a_time() {
    let study = outline(&[("group", false, &["a", "b"]), ("voice", true, &["on", "off"])], &FUN);
    let data = Data::new().await;
    for (group, on) in [("a", 6), ("a", 5), ("a", 7), ("b", 2), ("b", 3), ("b", 5)] {
        let log = Log::new().assigned(&[("group", group)], &[]);
        let log = rated(log, &[("group", group), ("voice", "on")], Some(1), on);
        data.add(&study, rated(log, &[("group", group), ("voice", "off")], Some(2), 4).end("complete")).await;
    }
    let html = page(&data).await;
    assert_shows(
        &html,
        &[
            "All groups together Scale on off fun 4.67 (1.86) n = 6 4.00 (0.00) n = 6 By group Scale a_",
            "on − off 6 0.67 [−1.29, 2.62] 0.88 5 .421 .421 0.36",
            "Mixed ANOVA",
            "voice × group 6 6.40 1, 4",
            "a_on − a_off 3 2.00",
            "b_on − b_off 3 −0.67",
            "Welch's t -tests n Difference 95% CI t df p p Holm d Wilcoxon p Holm a_on − b_on 6 2.67 [−0.45, 5.79] 2.53 3.45 .075",
            "a_off − b_off 6 Not computed: no variance in either group.",
        ],
    );
    assert_eq!(words(&html).matches(" − b_").count(), 3);
}

#[tokio::test]
async fn one_participant_is_described_and_not_tested() {
    let (data, study) = (Data::new().await, outline(&[("condition", true, &["on", "off"])], &FUN));
    data.add(&study, within(&[("on", 6), ("off", 2)]).end("complete")).await;
    assert_shows(&page(&data).await, &["fun 6.00 (–) n = 1", "Not computed: fewer than two participants"]);
}

#[tokio::test]
async fn a_scale_asked_at_several_points_is_reported_at_each() {
    let (data, mut study) = (Data::new().await, outline(&[], &FUN));
    study.questionnaires.push(study.questionnaires[0].clone());
    study.questionnaires[1].file = "other.csv".into();
    for (before, after) in [(1, 6), (2, 7)] {
        let log = rated(rated(Log::new(), &[], None, before), &[], None, after);
        let log = log.step("questionnaire", "other.csv", &[], None).answer("x", json!(3)).submit();
        data.add(&study, log.end("complete")).await;
    }
    data.add(&study, once(5)).await;
    let html = page(&data).await;
    let points = words(&html).split("Questionnaire ").skip(1).map(str::to_owned).collect_vec();
    let expected = [
        ("q.csv, showing 1 of 2", "fun 1.50 (0.71) n = 2"),
        ("q.csv, showing 2 of 2", "fun 6.50 (0.71) n = 2"),
        ("other.csv", "fun 3.00 (0.00) n = 2"),
        ("q.csv, asked once", "fun 5.00 (–) n = 1"),
    ];
    for (text, (name, scores)) in points.iter().zip_eq(expected) {
        assert!(text.starts_with(name) && text.contains(scores) && text.contains("another point"), "{text}");
    }
    assert!(!html.contains("-tests"));
}

#[tokio::test]
async fn studies_and_kinds_of_session_are_never_pooled() {
    let (data, study) = (Data::new().await, outline(&[], &FUN));
    data.add_to("first", SessionKind::Simulated, &study, once(1)).await;
    data.add_to("first", SessionKind::Pilot, &study, once(2)).await;
    data.add_to("first", SessionKind::Real, &study, once(3)).await;
    data.add_to("second", SessionKind::Real, &study, once(4)).await;
    let html = page(&data).await;
    let sections = html.split("<section id").skip(1).collect_vec();
    for (section, score) in sections.iter().zip_eq([3, 2, 1, 4]) {
        assert_shows(section, &[&format!("fun {score}.00 (–) n = 1")]);
        let plot = section.split_once("<svg").unwrap().1;
        assert_eq!((plot.contains("SIMULATED DATA"), plot.contains("PILOT DATA")), (score == 1, score == 2));
    }
    let limited = report(&data.store, Some("second")).await.unwrap();
    assert_shows(&limited, &["fun 4.00"]);
    assert!(!limited.contains("fun 3.00") && !words(&limited).to_lowercase().contains("simulated"));
}

#[tokio::test]
async fn no_sessions_give_a_page_that_says_so() {
    let data = Data::new().await;
    assert_shows(&page(&data).await, &["No sessions yet"]);
    assert_shows(&report(&data.store, Some("typo")).await.unwrap(), &["of a study named typo"]);
    data.add(&outline(&[], &FUN), Log::new()).await;
    assert_shows(&page(&data).await, &["0 of 1", "no results to show yet"]);
}

#[tokio::test]
async fn rounds_are_summed_up_and_faults_and_versions_are_warned_of() {
    let (data, study) = (Data::new().await, outline(&[], &[]));
    let ended = |outcome| json!({ "type": "round_ended", "outcome": outcome });
    let won = Log::new().round().said("agent", "Hi", 1).said("agent", "Ho", 1).said("participant", "Hm", 0);
    let won = won.reported(json!({ "type": "speech_failed", "timeline": "Hi" }), 0);
    data.add(&study, won.at(60_000).event(ended("participant")).end("complete")).await;
    let stopped = Log::new().round().at(180_000).event(json!({ "type": "stop_offered" }));
    let stopped = stopped.event(json!({ "type": "stop_answered", "move_on": true })).event(ended("stopped"));
    data.add(&study, stopped.end("complete")).await;
    let revised = Outline { report_note: Some("Our own wording.".into()), ..study };
    data.add(&revised, Log::new().round().reported(json!({ "type": "body_failed" }), 0)).await;
    assert_shows(
        &page(&data).await,
        &[
            "Our own wording.",
            "ran on 2 versions of the study",
            "speech failed to play in 1 session (1 analysed",
            "could not be drawn in 1 session (0 analysed",
            "Rounds played 2 Participant won 1 50% Agent won 0 0% Draw 0 0% Stopped before the end 1 50%",
            "Offered to stop 1 Chose to continue 0 0% Chose to move on 1 100%",
            "Minutes a round, mean (SD) 2.0 (1.4) Agent's lines a round, mean (SD) 1.0 (1.4)",
        ],
    );
}

#[tokio::test]
async fn an_aborted_game_is_warned_of_and_counted() {
    let data = Data::new().await;
    let log = Log::new().round().event(json!({ "type": "round_ended", "outcome": "aborted" }));
    data.add(&outline(&[], &[]), log.end("complete")).await;
    assert_shows(&page(&data).await, &["A game failed and was aborted in 1 session", "Aborted 1 100%"]);
}

#[tokio::test]
async fn single_items_are_summarised_and_free_text_is_only_counted() {
    let (data, mut study) = (Data::new().await, outline(&[], &[("age", None), ("pet", None), ("why", None)]));
    let items = &mut study.questionnaires[0].items;
    items[0].control = Control::Number { min: None, max: None, step: None };
    items[1].control = Control::Choice { options: vec!["Cat".into(), "Dog".into()] };
    items[2].control = Control::Text { max_length: 99 };
    for age in [20, 30] {
        let log = Log::new().sheet(&[], None).answer("age", json!(age)).answer("pet", json!("Dog"));
        data.add(&study, log.answer("why", json!("a secret")).submit().end("complete")).await;
    }
    let html = page(&data).await;
    assert_shows(&html, &["25.00 (7.07) n = 2", "Cat 0 0% Dog 2 100%", "2 answers"]);
    assert!(!html.contains("a secret"));
}

#[tokio::test]
async fn a_plot_spans_the_range_of_its_items() {
    let slider =
        Control::Slider { min: -50.0, max: 50.0, step: 1.0, left: String::new(), right: String::new() };
    let choice = Control::Choice { options: ["Never", "Rarely", "Often", "Always"].map(Into::into).into() };
    for (control, axis) in [(slider, "−50 −40 −30 −20 −10 0 10 20 30 40 50"), (choice, "1 2 3 4")] {
        let (data, mut study) = (Data::new().await, outline(&[], &FUN));
        study.questionnaires[0].items[0].control = control;
        data.add(&study, once(2)).await;
        assert_shows(&page(&data).await, &[&format!("q.csv {axis} Everyone")]);
    }
}

#[tokio::test]
async fn a_scale_without_bounds_is_reported_whatever_was_typed() {
    let mut study = outline(&[], &FUN);
    study.questionnaires[0].items[0].control = Control::Number { min: None, max: None, step: None };
    for values in
        [[3.0, 3.0], [0.0, 0.0], [1e308, -1e308], [1e308, 1e308], [1e17, 1e17 + 16.0], [0.0, 1e-300]]
    {
        let data = Data::new().await;
        for value in values {
            data.add(&study, Log::new().sheet(&[], None).answer("x", json!(value)).submit().end("complete"))
                .await;
        }
        let text = words(&page(&data).await);
        assert!(text.contains("n = 2") && !text.contains("NaN") && !text.contains(" inf"), "{text}");
    }
}

#[tokio::test]
async fn the_words_of_a_study_stay_text_in_the_page_and_in_plots() {
    const MARKUP: &str = "\"><img src=x>";
    let mut study = outline(&[(MARKUP, true, &[MARKUP, "b"])], &[("x", Some(MARKUP)), (MARKUP, None)]);
    (study.title, study.report_note) = (MARKUP.into(), Some(MARKUP.into()));
    study.questionnaires[0].items[1].control = Control::Choice { options: vec![MARKUP.into()] };
    let log = Log::new().assigned(&[], &[MARKUP, "b"]).sheet(&[(MARKUP, MARKUP)], Some(1));
    let log = log.answer("x", json!(4)).answer(MARKUP, json!(MARKUP)).submit().end("complete");
    let data = Data::new().await;
    data.add_to(MARKUP, SessionKind::Real, &study, log).await;
    let html = page(&data).await;
    let plot = html.split_once("<svg").unwrap().1.split_once("</svg>").unwrap().0;
    assert!(plot.contains("&quot;&gt;&lt;img src=x&gt;") && !html.contains("<img"));
}

#[tokio::test]
async fn problems_in_the_browser_are_counted_among_the_rounds_that_it_reported_on() {
    let data = Data::new().await;
    let study = outline(&[], &[]);
    data.add(&study, Log::new().round().end("complete")).await;
    assert!(!page(&data).await.contains("Problems in the browser"));

    let slow = json!({ "type": "frames", "count": 100, "over": 10_000, "longest_gap": 200 });
    for report in [slow, json!({ "type": "tab", "hidden": true })] {
        data.add(&study, Log::new().round().reported(report, 0).at(10_000).end("complete")).await;
    }
    let expected =
        ["fidelity.csv 2", "out of sight for over 5 s 1 50%", "blocked for over 5 s 0 0%", "a second 1 50%"];
    assert_shows(&page(&data).await, &expected);
    assert_shows(
        &page(&data).await,
        &["For 2 participants", "s2 Under 15 frames a second s3 Page out of sight"],
    );
}

#[tokio::test]
async fn what_the_agent_said_and_held_back_at_a_table_is_averaged_over_rounds() {
    let (data, study) = (Data::new().await, outline(&[], &[]));
    let held = |reason| json!({ "type": "suppressed", "line": "a.xml:1", "text": "No", "reason": reason, "category": "" });
    let talkative =
        Log::new().round().said("agent", "Hi", 1).said("agent", "Ho", 1).said("participant", "Hm", 1);
    let talkative =
        talkative.said("agent", "Ha", 1).event(held("stale")).event(held("threshold")).event(held("stale"));
    data.add(&study, talkative.end("complete")).await;
    data.add(&study, Log::new().round().end("complete")).await;
    assert_shows(
        &page(&data).await,
        &[
            "Said, by source 1.50 Comments on a move 1.50 Said, by category 1.50 checkers/capture 1.50",
            "Held back, by reason 1.50 Its moment had passed 1.00 Priority above the threshold 0.50",
        ],
    );
}

#[tokio::test]
async fn scores_are_split_by_game_result_and_language_and_the_method_follows_from_the_design() {
    let (data, study) = (Data::new().await, outline(&[], &FUN));
    for (game, outcome, language, score) in [
        ("checkers", "participant", "en", 7),
        ("checkers", "agent", "ko", 4),
        ("rummy", "participant", "ko", 5),
        ("rummy", "agent", "en", 1),
    ] {
        let log = Log::new().event(json!({ "type": "session_started", "language": language, "seats": [] }));
        let log = log.round_of(game, &[], None).event(json!({ "type": "round_ended", "outcome": outcome }));
        data.add(&study, rated(log, &[], None, score).end("complete")).await;
    }
    assert_shows(
        &page(&data).await,
        &[
            "checkers 5.50 (2.12)",
            "rummy 3.00 (2.83)",
            "won 6.00 (1.41)",
            "lost 2.50 (2.12)",
            "en 4.00 (4.24)",
            "ko 4.50 (0.71)",
            "We pooled its languages: 2 in “en” and 2 in “ko”. The game “checkers” was played 2 times.",
            "We scored fun (1 item, 1 to 7) as the mean",
        ],
    );
}
