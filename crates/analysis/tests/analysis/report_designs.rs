//! The analyses that follow from a design, and from what a study declares. The expected statistics are pingouin's.

use itertools::Itertools;
use serde_json::json;
use tablemate_store::SessionKind;
use tablemate_study::{AnalysisPlan, NamedRule, Outline};

use crate::logs::{Data, Log, outline, table};
use crate::report::{assert_shows, page, words};
use crate::scene_logs::{cast, crossed};
use crate::stats_designs::{CHOSEN, RATINGS};

const CONDITIONS: [&str; 4] = ["a", "b", "c", "d"];

fn study(analysis: AnalysisPlan) -> Outline {
    let items = [("x", Some("fun")), ("y", Some("ease")), ("age", None)];
    Outline { analysis, ..outline(&[("condition", true, &CONDITIONS)], &items) }
}

fn rule(name: &str, rule: &str) -> NamedRule {
    NamedRule { name: name.into(), rule: rule.into() }
}

/// The first four are 70 years old, and the order rotates.
fn session(person: usize) -> Log {
    let order = (0..4).sorted_by_key(|condition| (person + condition) % 4).collect_vec();
    let log = Log::new().assigned(&[], &order.iter().map(|&it| CONDITIONS[it]).collect_vec());
    let log = log.sheet(&[], None).answer("age", json!(if person < 4 { 70 } else { 30 })).submit();
    let rate = |log: Log, (condition, place): (usize, u32)| {
        let log = log.sheet(&[("condition", CONDITIONS[condition])], Some(place));
        log.answer("x", json!(RATINGS[person][condition])).answer("y", json!(4)).submit()
    };
    order.into_iter().zip(1..).fold(log, rate).end("complete")
}

async fn collected(study_of: impl Fn(usize) -> Outline) -> Data {
    let data = Data::new().await;
    for person in 0..RATINGS.len() {
        data.add(&study_of(person), session(person)).await;
    }
    data
}

#[tokio::test]
async fn repeated_measures_get_an_anova_an_order_effect_and_sentences() {
    let html = page(&collected(|_| study(AnalysisPlan::default())).await).await;
    assert_shows(
        &html,
        &[
            "condition 11 8.18 2.01, 20.1 .67 .002 .45",
            "place, allowing for condition 11 1.32 3, 27",
            "First rounds alone",
            "The effect of condition on fun was significant, F (2.01, 20.1) = 8.18, p = .002",
            "The effect of condition on ease could not be tested",
        ],
    );
    assert!(!words(&html).contains("xploratory"));
}

#[tokio::test]
async fn declared_outcomes_lead_and_groups_are_one_more_factor() {
    let plan = AnalysisPlan {
        outcomes: vec!["fun".into()],
        sample_size: Some(40),
        groups: vec![("age".into(), vec![rule("older", "age >= 60"), rule("younger", "age < 60")])],
        ..AnalysisPlan::default()
    };
    let data = collected(|_| study(plan.clone())).await;
    assert_shows(
        &page(&data).await,
        &[
            "11 participants are analysed, and 40 were declared",
            "Sample size: 40. The effect of condition on fun was significant",
            "fun declared outcome",
            "ease exploratory",
            "age 11 3.03 1, 9",
            "condition × age 11 0.18",
        ],
    );
    assert_eq!(table(&data.export().await, "sessions", "subgroups")[3..5], ["age=older", "age=younger"]);
}

#[tokio::test]
async fn the_first_declaration_holds_and_its_exclusions_are_counted_and_exported() {
    let excluding = |text| AnalysisPlan { exclusions: vec![rule("bored", text)], ..AnalysisPlan::default() };
    let plans = [AnalysisPlan::default(), excluding("fun <= 1"), excluding("fun <= 3")];
    let data = collected(|person| study(plans[person.div_ceil(5)].clone())).await;
    assert_shows(
        &page(&data).await,
        &[
            "declared after 1 session had begun",
            "A later version of the study declares something else",
            "11 completed 8 analysed",
            "Excluded as bored if fun &lt;= 1",
        ],
    );
    let excluded = table(&data.export().await, "sessions", "excluded");
    assert_eq!(excluded.iter().positions(|it| it == "bored").collect_vec(), [2, 7, 8]);
}

#[tokio::test]
async fn a_pilots_declaration_does_not_bind_the_real_sessions() {
    let (data, plan) = (
        Data::new().await,
        AnalysisPlan { exclusions: vec![rule("old", "age > 1")], ..AnalysisPlan::default() },
    );
    data.add_to("study", SessionKind::Pilot, &study(plan), session(0)).await;
    data.add(&study(AnalysisPlan::default()), session(1)).await;
    assert_eq!(table(&data.export().await, "sessions", "pilot,excluded"), ["true,old", "false,"]);
}

#[tokio::test]
async fn a_scale_has_its_reliability() {
    let items = CONDITIONS.map(|item| (item, Some("fun")));
    let (data, study) = (Data::new().await, outline(&[], &items));
    for row in RATINGS {
        let answer = |log: Log, (item, score)| log.answer(item, json!(score));
        let log = CONDITIONS.into_iter().zip(row).fold(Log::new().sheet(&[], None), answer);
        data.add(&study, log.submit().end("complete")).await;
    }
    assert_shows(&page(&data).await, &[".77 [.42, .93]"]);
}

#[tokio::test]
async fn a_choice_has_a_conditional_logit() {
    let (data, mut study) = (Data::new().await, crossed(true));
    study.rotations.clear();
    for chosen in CHOSEN {
        data.add(
            &study,
            Log::new().step("choice", "c.md", &[], None).chose("invest", &cast(0), chosen).end("complete"),
        )
        .await;
    }
    // 10 of 14 chose a warm one and 9 an able one, and the two traits are crossed.
    assert_shows(
        &page(&data).await,
        &["manner: warm against cold 14 2.50", "skill: able against weak 14 1.80"],
    );
}
