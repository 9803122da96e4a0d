use std::collections::BTreeMap;
use std::fs;

use itertools::Itertools;
use serde_json::{Value, from_str, json};
use tablemate_study::{Member, Millis, Queueing};

use crate::group_logs::study;
use crate::logs::{Data, Log, table};

const PEOPLE: &str =
    "session,seat,participant,group_size,status,parting,condition,lobby_wait_s,duration_s,reconnects";

/// `s1` completes, `s2` finds nobody, and `s3` withdraws during the game of `s4` and never comes back.
pub async fn mixed_fortunes() -> Data {
    let data = Data::new().await;
    data.add(&study(), Log::queueing(1).at(9000).grouped("s4", 0).returned(40_000, "b", 6)).await;
    data.add(&study(), Log::queueing(2).at(61_000).end("no_partner")).await;
    let hide = |hidden| json!({ "type": "tab", "hidden": hidden });
    let glance = Log::queueing(3).at(1900).report_of(0, hide(true), 1200).report_of(0, hide(false), 1700);
    data.add(&study(), glance.at(2000).grouped("s4", 1)).await;
    let group = (Log::pair(["s1", "s3"], [9000, 2000], "b").at(10_000).ran().connect(1))
        .report_of(0, json!({ "type": "call", "player": 1, "state": "connected" }), 10_000)
        .report_of(1, hide(true), 10_000)
        .at(13_000)
        .report_of(1, hide(false), 13_000)
        .event(json!({ "type": "muted", "seat": 1, "muted": true }))
        .words("Over here", json!({ "seat": 1, "start": 11_000, "end": 12_500 }))
        .sampled(0, 3000, json!([80]))
        .sampled(1, 3000, json!([81]))
        .at(20_000)
        .parted(1, "withdrew")
        .event(json!({ "type": "agent_stood_in", "seat": 1 }))
        .sampled(2, 10_000, json!([82]))
        .at(40_000)
        .time_is_up();
    data.add(&study(), group.parted(0, "finished").end("complete")).await;
    data
}

#[tokio::test]
async fn a_pair_is_one_session_with_a_row_for_each_person() {
    let data = mixed_fortunes().await;
    let out = data.export().await;
    assert_eq!(
        table(&out, "sessions", PEOPLE),
        [
            "s4,0,s1,2,complete,finished,b,8,41,0",
            "s4,1,s3,2,withdrawn,withdrew,b,1,13,1",
            "s2,0,s2,1,no_partner,,,60,61,0",
        ]
    );
    assert_eq!(
        table(&out, "answers", "session,seat,status,condition,step,showing,t_ms,value"),
        [
            "s4,0,complete,b,1,1,1000,1",
            "s4,1,withdrawn,b,1,1,8000,3",
            "s4,0,complete,b,4,2,41000,6",
            "s2,0,no_partner,,1,1,1000,2",
        ]
    );
    assert_eq!(tablemate_analysis::export(&data.store, &out).await.unwrap().sessions, 2);
}

#[tokio::test]
async fn the_member_who_began_later_is_put_on_the_groups_clock() {
    let data = mixed_fortunes().await;
    let out = data.export().await;
    assert_eq!(table(&out, "sessions", "participant,began_ms"), ["s1,0", "s3,7000", "s2,0"]);
    assert_eq!(
        table(&out, "answers", "step,step_seat,t_ms"),
        ["1,0,1000", "1,1,8000", "4,0,41000", "1,,1000"]
    );
    let log = fs::read_to_string(out.join("events.jsonl")).unwrap();
    let lines = log.lines().map(|line| from_str::<Value>(line).unwrap());
    let own = lines.filter(|line| line["participant"] == "s3").collect_vec();
    let events =
        own.iter().flat_map(|line| line["events"].as_array().unwrap().iter().map(move |event| (line, event)));
    let reports = events.filter(|(_, event)| event["type"] == "reported");
    assert_eq!(
        reports.map(|(line, event)| format!("{} {}", line["t_ms"], event["at"])).collect_vec(),
        ["8900 8200", "8900 8700"]
    );
}

#[tokio::test]
async fn the_rows_of_a_shared_game_keep_its_people_apart() {
    let data = mixed_fortunes().await;
    let out = data.export().await;
    assert_eq!(
        table(&out, "rounds", "session,status,seat,people,driver,agent_stood_in,played_s"),
        ["s4,complete,,2,nobody,true,30"]
    );
    assert_eq!(
        table(&out, "world", "seat,player,status,health"),
        ["0,participant,complete,80", "1,participant,withdrawn,81", "2,agent,complete,82"]
    );
    assert_eq!(
        table(&out, "happenings", "game_ms,seat,kind,what,to_seat")[2..],
        [
            "0,0,call,connected,1",
            "3000,1,muted,,",
            "10000,1,parted,withdrew,",
            "10000,2,stood_in,,1",
            "30000,0,parted,finished,"
        ]
    );
    assert_eq!(
        table(&out, "utterances", "seat,status,t_ms,game_ms,mode,text"),
        ["1,withdrawn,11000,1000,spoken,Over here"]
    );
    assert_eq!(table(&out, "fidelity", "seat,step_s,hidden_s"), ["0,31,0", "1,11,3"]);
    assert_eq!(table(&out, "sessions", "hidden_s"), ["0", "3.5", ""]);
}

#[tokio::test]
async fn the_logs_of_a_group_are_merged_by_time_with_distinct_input_ids() {
    let data = mixed_fortunes().await;
    let log = fs::read_to_string(data.export().await.join("events.jsonl")).unwrap();
    let lines =
        log.lines().map(|line| from_str::<Value>(line).unwrap()).filter(|line| line["session"] == "s4");
    let lines = lines.collect_vec();
    assert!(lines.iter().map(|line| line["t_ms"].as_u64()).is_sorted());
    let ids = lines.iter().filter_map(|line| line["input_id"].as_str()).collect_vec();
    assert!(ids.iter().all_unique() && ["s1/i0", "s3/i0", "i0"].iter().all(|id| ids.contains(id)));
    let events = || {
        lines
            .iter()
            .flat_map(|line| line["events"].as_array().unwrap().iter().map(move |event| (line, event)))
    };
    let kinds = events().filter_map(|(_, event)| event["type"].as_str());
    assert_eq!(
        kinds.filter(|kind| ["grouped", "round_started", "parted", "returned"].contains(kind)).collect_vec(),
        ["grouped", "grouped", "round_started", "parted", "parted", "returned"]
    );
    let answers = events().filter(|(_, event)| event["type"] == "answered");
    assert_eq!(
        answers.map(|(line, event)| format!("{} {}", line["participant"], event["seat"])).collect_vec(),
        [r#""s1" 0"#, r#""s3" 1"#, r#""s1" 0"#]
    );
}

#[tokio::test]
async fn someone_who_never_learnt_of_their_group_still_belongs_to_it() {
    let data = Data::new().await;
    data.add(&study(), Log::queueing(1)).await;
    data.add(&study(), Log::queueing(2).at(3000).grouped("g", 1)).await;
    for (record, at) in data.store.sessions().await.unwrap().iter().zip([5000, 3000]) {
        let (answers, devices) = (BTreeMap::new(), BTreeMap::new());
        let member = Member { session: record.id.clone(), at: Millis(at), step: 2, answers, devices };
        let group =
            Log::pair(["s1", "s2"], [5000, 3000], "a").at(125_000).parted(0, "dropped_out").at(130_000);
        let found = |_| Ok::<_, tablemate_store::Error>(("g".to_owned(), group.entries));
        let queueing = Queueing { size: 2, until: Millis(9000), member };
        data.store.queue(record, ("en", &queueing), 0, found).await.unwrap();
    }
    assert_eq!(
        table(&data.export().await, "sessions", PEOPLE),
        ["g,0,s1,2,dropped_out,dropped_out,a,4,125,0", "g,1,s2,2,unfinished,,a,2,128,0"]
    );
}
