//! Data folders as released versions wrote them, each with the tables that its version exported. Never rewrite one.

use std::fs::{self, File};

use crate::harness::{Lab, Row};

#[test]
fn every_kept_data_folder_opens_and_exports_whole() {
    let fixtures: Vec<_> =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap().collect();
    assert!(!fixtures.is_empty());
    for fixture in fixtures {
        let lab = Lab::new();
        zip::ZipArchive::new(File::open(fixture.unwrap().path()).unwrap())
            .unwrap()
            .extract(lab.path(""))
            .unwrap();
        lab.run("export --data data --out out --external-ids");
        lab.run("report --data data --out report.html");
        for file in fs::read_dir(lab.path("expected")).unwrap().map(|entry| entry.unwrap().path()) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let then: Vec<Row> =
                csv::Reader::from_path(&file).unwrap().deserialize().map(Result::unwrap).collect();
            let mut now = lab.table(name);
            now.iter_mut().for_each(|row| {
                row.retain(|column, _| then.first().is_none_or(|old| old.contains_key(column)))
            });
            assert_eq!(now.len(), then.len(), "{name}");
            now.iter().zip(&then).for_each(|(now, then)| assert_eq!(now, then, "{name}"));
        }
        let log = lab.read("out/events.jsonl");
        let entries = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let inputs_and_events: usize =
            entries.map(|entry| 1 + entry["events"].as_array().unwrap().len()).sum();
        assert_eq!(inputs_and_events.to_string(), lab.read("log-lines.txt").trim());
    }
}
