use serde_json::json;
use tablemate_store::SessionKind;

use crate::logs::{Data, Log, outline, table};

#[tokio::test]
async fn a_session_tells_how_it_went() {
    let (data, study) = (Data::new().await, outline(&[("condition", true, &["a", "b"])], &[]));
    let consent =
        |agreed| json!({ "type": "consent_answered", "seat": 0, "agreed": agreed, "version": "v1" });
    let connect = |seat| json!({ "type": "connect", "seat": seat });
    let whole =
        Log::new().input(connect(0)).input(connect(2)).event(consent(true)).assigned(&[], &["b", "a"]);
    let whole = whole.input(connect(0)).reported(json!({ "type": "body_failed" }), 0);
    data.add(&study, whole.at(60_000).end("complete").at(99_000)).await;
    let declined = Log::new().at(500).event(consent(false)).end("declined");
    data.add_to("study", SessionKind::Pilot, &study, declined).await;
    data.add_to("study", SessionKind::Simulated, &study, Log::new().at(7000)).await;

    let out = data.export().await;
    let columns =
        "session,status,simulated,pilot,order,duration_s,consent,consent_version,reconnects,body_failed";
    assert_eq!(
        table(&out, "sessions", columns),
        [
            "s1,complete,false,false,b>a,60,true,v1,1,true",
            "s2,declined,false,true,,0.5,false,v1,0,false",
            "s3,unfinished,true,false,,7,,,0,false",
        ]
    );
    assert_eq!(
        table(&out, "sessions", "started,seed,tablemate_version,language")[0],
        "2023-11-14T22:13:20Z,s18446744073709551615,1.2.3,en"
    );
    assert!(!std::fs::read_to_string(out.join("sessions.csv")).unwrap().contains("factor_"));
}

#[tokio::test]
async fn rows_from_before_assignment_get_the_between_subjects_condition() {
    let factors: [(_, _, &[_]); 3] =
        [("warmth", false, &["warm"]), ("skill", false, &["high"]), ("voice", true, &["on", "off"])];
    let (data, study) = (Data::new().await, outline(&factors, &[("age", None)]));
    let between = [("warmth", "warm"), ("skill", "high")];
    let log = Log::new().sheet(&[], None).answer("age", json!(30)).submit();
    let log = log.assigned(&between, &["warm_high_on", "warm_high_off"]);
    data.add(&study, log.sheet(&[between[0], between[1], ("voice", "on")], Some(1)).answer("age", json!(31)))
        .await;
    data.add(&study, Log::new().sheet(&[], None).answer("age", json!(17)).end("screened_out")).await;

    let out = data.export().await;
    assert_eq!(
        table(
            &out,
            "answers",
            "value,condition,factor_warmth,factor_skill,factor_voice,position,step,showing"
        ),
        ["30,warm_high,warm,high,,,1,1", "31,warm_high_on,warm,high,on,1,2,1", "17,,,,,,1,1"]
    );
    assert_eq!(table(&out, "sessions", "condition,factor_skill,factor_voice"), ["warm_high,high,", ",,"]);
}

#[tokio::test]
async fn only_the_last_answer_of_each_seat_stands() {
    let (data, study) = (Data::new().await, outline(&[], &[("a", None), ("b", None), ("c", None)]));
    let log = (Log::new().sheet(&[], None).at(1).answer("a", json!(1)).answer("b", json!(2)))
        .event(json!({ "type": "answered", "seat": 2, "item": "a", "value": "=1+1" }))
        .at(2)
        .answer("c", json!(-3))
        .at(3)
        .answer("a", json!(4.5))
        .event(json!({ "type": "answer_cleared", "seat": 0, "item": "b" }));
    data.add(&study, log.submit()).await;
    assert_eq!(
        table(&data.export().await, "answers", "seat,t_ms,questionnaire,item,value,submitted"),
        ["2,1,q.csv,a,'=1+1,false", "0,2,q.csv,c,-3,true", "0,3,q.csv,a,4.5,true"]
    );
}

#[tokio::test]
async fn scales_are_means_of_scored_items_on_submitted_questionnaires() {
    let items = [("a1", Some("a")), ("a2", Some("a")), ("a3", Some("a")), ("b1", Some("b")), ("age", None)];
    let (data, study) = (Data::new().await, outline(&[], &items));
    let reversed =
        json!({ "type": "answered", "seat": 0, "item": "a2", "value": 2, "scale": "a", "score": 6 });
    let log = Log::new().sheet(&[], None).answer("a1", json!(5)).event(reversed).answer("b1", json!(1));
    let log = log.answer("age", json!(40)).submit().sheet(&[], None).answer("a1", json!(3)).submit();
    data.add(&study, log.sheet(&[], None).answer("a1", json!(7)).end("withdrawn")).await;
    assert_eq!(
        table(&data.export().await, "scales", "showing,scale,score,items_answered"),
        ["1,a,5.5,2", "1,b,1,1", "1,overall,4,3", "2,a,3,1", "2,overall,3,1"]
    );
}

#[tokio::test]
async fn a_lone_scale_gets_no_overall() {
    let data = Data::new().await;
    let log = Log::new().sheet(&[], None).answer("x", json!(2)).answer("y", json!(6)).submit();
    data.add(&outline(&[], &[("x", Some("a")), ("y", None)]), log).await;
    assert_eq!(table(&data.export().await, "scales", "scale,score"), ["a,2"]);
}
