//! `datapackage.json`, which describes the export as a Frictionless data package.

use serde_json::{Value, json};

use super::column::Table;
use super::staging::Fingerprint;
use super::{events, games};
use crate::session::Archive;

pub const FILE_NAME: &str = "datapackage.json";

const DESCRIPTION: &str = "Rows come in the order in which sessions were created, then by time. Session time \
    counts from the session's start. A group is one session, in which `seat` tells people apart; all its rows \
    are on one clock, which counts from its earliest member's start. Text that a spreadsheet would run as a formula \
    (beginning with =, +, -, @, \
    a tab or a carriage return) has an apostrophe put before it; events.jsonl holds it unchanged. `studies` \
    gives the design and the questionnaires' items for each version of each study.";

pub fn package(archive: &Archive, resources: &[Value]) -> Value {
    let studies = archive.versions().map(|(session, outline)| {
        json!({
            "study": session.study_name,
            "study_version": session.study_hash,
            "title": outline.title,
            "note": outline.report_note,
            "factors": outline.factors,
            "rotations": outline.rotations,
            "conditions": outline.conditions,
            "questionnaires": outline.questionnaires,
        })
    });
    json!({
        "name": "tablemate-export",
        "title": "Data exported from Tablemate",
        "description": DESCRIPTION,
        "tablemate_version": env!("CARGO_PKG_VERSION"),
        "erased_sessions": archive.erased.iter().map(|session| &session.id).collect::<Vec<_>>(),
        "resources": resources,
        "studies": studies.collect::<Vec<_>>(),
    })
}

pub fn table(table: &Table, rows: usize, file: &Fingerprint) -> Value {
    json!({
        "name": table.name,
        "path": table.file_name(),
        "description": table.description,
        "profile": "tabular-data-resource",
        "format": "csv",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        // Stated, so that no reader guesses it from text full of apostrophes and bars.
        "dialect": { "delimiter": ",", "quoteChar": "\"", "doubleQuote": true, "skipInitialSpace": false },
        "rows": rows,
        "bytes": file.bytes,
        "hash": format!("sha256:{}", file.sha256),
        "schema": { "fields": table.fields },
    })
}

pub fn pdn(count: usize, file: &Fingerprint) -> Value {
    json!({
        "name": "games",
        "path": games::FILE_NAME,
        "description": games::DESCRIPTION,
        "type": "text",
        "format": "pdn",
        "mediatype": "text/plain",
        "encoding": "utf-8",
        "games": count,
        "bytes": file.bytes,
        "hash": format!("sha256:{}", file.sha256),
    })
}

pub fn log(lines: usize, file: &Fingerprint) -> Value {
    json!({
        "name": "events",
        "path": events::FILE_NAME,
        "description": events::DESCRIPTION,
        // Its lines differ in shape, so it is no table.
        "type": "text",
        "format": "jsonl",
        "mediatype": "application/jsonl",
        "encoding": "utf-8",
        "lines": lines,
        "bytes": file.bytes,
        "hash": format!("sha256:{}", file.sha256),
    })
}

pub fn recording(path: &str, media_type: &str, file: &Fingerprint) -> Value {
    json!({
        "name": path.to_lowercase().replace('/', "-"),
        "path": path,
        "description": "A participant's recording. Its row in recordings.csv aligns it to the session.",
        "mediatype": media_type,
        "bytes": file.bytes,
        "hash": format!("sha256:{}", file.sha256),
    })
}
