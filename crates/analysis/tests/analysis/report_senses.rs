use serde_json::json;

use crate::logs::{Data, Log, outline};
use crate::report::{assert_shows, page, words};

/// A game of 2 s in each of the conditions `a` and `b`, with the samples that `Log::faces` takes.
fn games(log: Log, game: &str, between: &[(&str, &str)], samples: [&str; 2]) -> Log {
    let rounds = ["a", "b"].into_iter().zip(samples).zip(0..);
    let log = rounds.fold(log.assigned(between, &["a", "b"]), |log, ((level, samples), index)| {
        let levels = [between, &[("talk", level)]].concat();
        let (log, start) = (log.round_of(game, &levels, Some(index + 1)), 2000 * u64::from(index));
        log.capture("camera").at(start + 2000).faces(start, samples).outcome()
    });
    log.end("complete")
}

fn checked(state: &str) -> Log {
    Log::new().step("devices", "devices", &[], None).device("camera", state)
}

#[tokio::test]
async fn smiles_are_compared_among_those_whose_face_was_found() {
    let (data, outline) = (Data::new().await, outline(&[("talk", true, &["a", "b"])], &[]));
    for samples in [["SSSS", "Snnn"], ["SS--", "nnnn"], ["SSnn", "Sn--"], ["Snnn", "----"]] {
        data.add(&outline, games(checked("working"), "checkers", &[], samples)).await;
    }
    data.add(&outline, checked("declined").end("no_device")).await;
    data.add(&outline, checked("working").device("camera", "blocked").end("no_device")).await;
    data.add(
        &outline,
        checked("working").round().capture("camera").faces(0, "SS").device("camera", "declined"),
    )
    .await;
    assert_shows(
        &page(&data).await,
        &[
            "Lacked a device 2 29%",
            "Camera 7 6 86% 5 71% 1 4",
            "h 2.25 (1.26) n = 4 0.67 (0.58) n = 3",
            "h per minute 82.50 (45.00) n = 4 30.00 (30.00) n = 3",
            // The differences are 3, 2 and 1, so t = 2 / (1 / √3).
            "a − b 3 2.00 [−0.48, 4.48] 3.46 2 .074",
            "Rounds with the camera on 4 4 A face was found 4 100% 3 75%",
            "with a face, mean (SD) 87.5 (25.0) 62.5 (47.9)",
            "not calibrated to SHORE's",
            // Each smile has a happiness of 90.5.
            "5 2.2 0.7 .074 10 2.2 0.7 .074",
            "90 2.2 0.7 .074 95 0.0 0.0",
        ],
    );
}

#[tokio::test]
async fn smiles_are_pooled_over_games_that_are_a_factor() {
    let factors: [(&str, bool, &[&str]); 2] =
        [("game", false, &["checkers", "rummy"]), ("talk", true, &["a", "b"])];
    let data = Data::new().await;
    for (game, samples) in
        [("checkers", ["SSSS", "Snnn"]), ("rummy", ["SSnn", "nnnn"]), ("rummy", ["SSnn", "Snnn"])]
    {
        data.add(&outline(&factors, &[]), games(Log::new(), game, &[("game", game)], samples)).await;
    }
    assert_shows(
        &page(&data).await,
        &[
            "Smiles checkers or rummy, in each condition",
            "All groups together Measure a b h 2.67 (1.15) n = 3",
            "a − b 3 2.00",
        ],
    );
}

#[tokio::test]
async fn what_was_heard_is_counted_with_what_was_not() {
    let log = Log::new().round().capture("microphone").at(900).words("Hi", json!({ "start": 100 }));
    let log = log.words("typed", json!({})).unheard(1, 1, "noise", None).unheard(1, 2, "overload", None);
    let data = Data::new().await;
    data.add(&outline(&[], &[]), log.outcome().end("complete").unheard(1, 3, "late", Some("Secret"))).await;
    let html = page(&data).await;
    assert_shows(
        &html,
        &["taken for a voice 4 Heard by the agent 1 25%", "overloaded 1 25%", "for the round 1 25%"],
    );
    assert!(!html.contains("Secret") && !html.contains("Smiles"));
}

#[tokio::test]
async fn a_study_without_senses_has_no_word_of_them() {
    let data = Data::new().await;
    let log = Log::new().round().at(5).outcome().sheet(&[], None).answer("x", json!(3)).submit();
    data.add(&outline(&[], &[("x", Some("fun"))]), log.end("complete")).await;
    let text = words(&page(&data).await).to_lowercase();
    for word in ["device", "camera", "microphone", "smile", "shore"] {
        assert!(!text.contains(word), "{word}");
    }
}
