use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, from_str, json};
use tablemate_analysis::export;
use tablemate_store::SessionKind;
use tablemate_study::content_hash;

use crate::logs::{Data, Log, outline, table};

async fn add_one(data: &Data) {
    let log = Log::new().round().said("agent", "Two\nlines, \"quoted\"", 5).at(9).sheet(&[], None);
    let log = log.answer("x", json!(3)).submit().end("complete");
    data.add_to("study", SessionKind::Simulated, &outline(&[], &[("x", Some("fun"))]), log).await;
}

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .sorted()
        .collect()
}

#[tokio::test]
async fn the_codebook_matches_every_file() {
    let data = Data::new().await;
    add_one(&data).await;
    let out = data.export().await;
    let package: Value = from_str(&fs::read_to_string(out.join("datapackage.json")).unwrap()).unwrap();
    let resources = package["resources"].as_array().unwrap();
    assert_eq!(resources.len() + 1, names(&out).len());
    for resource in resources {
        let text = fs::read_to_string(out.join(resource["path"].as_str().unwrap())).unwrap();
        assert_eq!(resource["bytes"], text.len());
        assert_eq!(resource["hash"], format!("sha256:{}", content_hash(text.as_bytes())));
        let Some(fields) = resource["schema"]["fields"].as_array() else {
            match resource["format"].as_str() {
                Some("pdn") => assert_eq!(resource["games"], text.matches("[Event ").count()),
                _ => assert_eq!(resource["lines"], text.lines().count()),
            }
            continue;
        };
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let header = fields.iter().map(|field| field["name"].as_str().unwrap()).collect_vec();
        assert_eq!(*reader.headers().unwrap(), header);
        assert!(header.iter().all_unique() && header.contains(&"simulated") && header.contains(&"pilot"));
        assert!(fields.iter().all(|field| field["description"].as_str().unwrap().ends_with('.')));
        assert_eq!(resource["rows"], reader.records().count());
    }
    assert_eq!(package["studies"][0]["questionnaires"][0]["items"][0]["text"], "Wording of x");
}

#[tokio::test]
async fn the_log_has_a_flagged_line_for_each_input_with_its_events() {
    let data = Data::new().await;
    add_one(&data).await;
    let log = fs::read_to_string(data.export().await.join("events.jsonl")).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["session"] == "s1" && line["simulated"] == true));
    let told = |line: &Value| {
        let events = line["events"].as_array().unwrap().iter().map(|event| &event["type"]).join(" ");
        format!("{} {} {}: {events}", line["input_id"], line["t_ms"], line["input"]["type"]).replace('"', "")
    };
    assert_eq!(
        lines.iter().map(told).collect_vec(),
        [
            "i0 0 start: session_started step_entered round_started said",
            "i1 9 deadline: step_entered answered step_completed step_entered session_ended"
        ]
    );
}

#[tokio::test]
async fn exporting_again_replaces_its_own_files_alone() {
    let data = Data::new().await;
    let out = data.export().await;
    assert!(table(&out, "sessions", "session").is_empty());
    fs::write(out.join("notes.txt"), "mine").unwrap();
    let before = names(&out);
    add_one(&data).await;
    let summary = export(&data.store, &out).await.unwrap();
    assert_eq!((summary.sessions, summary.simulated, summary.files.len()), (1, 1, 30));
    assert_eq!(table(&out, "scales", "session,scale,score"), ["s1,fun,3"]);
    assert_eq!(names(&out), before);
}

#[tokio::test]
async fn a_failed_export_names_the_file_and_leaves_no_codebook_to_vouch_for_it() {
    let data = Data::new().await;
    let out = data.export().await;
    fs::remove_file(out.join("moves.csv")).unwrap();
    fs::create_dir(out.join("moves.csv")).unwrap();
    let error = export(&data.store, &out).await.unwrap_err().to_string();
    assert!(error.contains("moves.csv"), "{error}");
    assert!(names(&out).iter().all(|name| name != "datapackage.json" && !name.starts_with('.')));
}
