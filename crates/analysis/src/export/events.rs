//! The whole log, as JSON Lines.

use itertools::Itertools;
use memchr::memmem::Finder;
use serde_json::value::RawValue;
use tablemate_store::{EntryText, SessionKind, SessionRecord};

use super::column::Lines;
use crate::session::Log;

pub const FILE_NAME: &str = "events.jsonl";
pub const DESCRIPTION: &str = "Every input, followed by the events that it caused, one JSON object a line. Each \
    has `session`, `simulated`, `pilot`, `t_ms`, `sequence` (which counts the session's inputs from 0) and \
    `kind`. Where `kind` is `input`, the line has `input`, `input_id` and `wall_ms` (the server's clock, in ms \
    since 1970). Where it is `event`, the line has `event`. In a group, what a member did before and after \
    it has their code as `participant`, a `sequence` of its own, and that code and a `/` before its `input_id`. Its \
    seats and times are given as in the group.";

const SEAM: &str = r#"},{"type":"#;

/// The group's log is the last. At one moment, a member comes to it before what it does, and back after.
fn in_order(logs: &[Log]) -> impl Iterator<Item = (usize, EntryText<'_>, usize)> {
    let entries = logs.iter().enumerate().flat_map(|(which, log)| {
        let returned = log.return_place().unwrap_or(usize::MAX);
        let own = log.text.entries().into_iter().zip(&log.entries).enumerate();
        own.map(move |(place, (entry, noted))| (place >= returned, (which, entry, noted.events.len())))
    });
    entries.sorted_by_key(|(is_back, (_, entry, _))| (entry.at, *is_back)).map(|(_, line)| line)
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Inputs and events are copied as they are stored. They are nested, because some have a `kind` of their own.
pub fn lines(session: &SessionRecord, logs: &[Log]) -> Lines {
    let (simulated, pilot) = (session.kind == SessionKind::Simulated, session.kind == SessionKind::Pilot);
    let opening = |log: &Log| {
        let participant =
            log.owner.map(|_| format!(r#","participant":{}"#, quoted(&log.record.id))).unwrap_or_default();
        format!(
            r#"{{"session":{}{participant},"simulated":{simulated},"pilot":{pilot},"t_ms":"#,
            quoted(&session.id)
        )
    };
    let openings = logs.iter().map(opening).collect_vec();
    let (mut out, mut count, mut head) =
        (Vec::with_capacity(2 * logs.iter().map(|log| log.text.bytes()).sum::<usize>()), 0, String::new());
    let seams = Finder::new(SEAM);
    let mut digits = itoa::Buffer::new();
    for (which, entry, events) in in_order(logs) {
        head.clone_from(&openings[which]);
        head.extend([digits.format(entry.at.0), r#","sequence":"#]);
        head.push_str(digits.format(entry.sequence));
        add(&mut out, [&head, r#","kind":"input","input_id":"#]);
        let of_member = logs[which].owner.map(|_| format!("{}/{}", logs[which].record.id, entry.input_id));
        serde_json::to_writer(&mut out, of_member.as_deref().unwrap_or(entry.input_id))
            .expect("memory takes any text");
        add(&mut out, [r#","wall_ms":"#, digits.format(entry.wall_ms), r#","input":"#, entry.input, "}\n"]);
        let mut add_event = |event| add(&mut out, [&head, r#","kind":"event","event":"#, event, "}\n"]);
        match events {
            0 => {}
            1 => add_event(&entry.events[1..entry.events.len() - 1]),
            _ => split(entry.events, events, &seams).into_iter().for_each(add_event),
        }
        count += 1 + events;
    }
    Lines { bytes: out, count }
}

/// There is a seam between any two events. Only if one also has a seam inside must they be parsed.
fn split<'a>(array: &'a str, count: usize, seams: &Finder) -> Vec<&'a str> {
    let commas = seams.find_iter(array.as_bytes()).map(|seam| seam + 1);
    let marks = [0].into_iter().chain(commas).chain([array.len() - 1]);
    let events = marks.tuple_windows().map(|(before, after)| &array[before + 1..after]).collect_vec();
    if events.len() == count {
        return events;
    }
    let parsed: Vec<&RawValue> = serde_json::from_str(array).expect("the log has been read once");
    parsed.into_iter().map(RawValue::get).collect()
}

fn add<const N: usize>(out: &mut Vec<u8>, parts: [&str; N]) {
    parts.iter().for_each(|part| out.extend(part.as_bytes()));
}

#[test]
fn an_event_with_a_list_of_tagged_values_stays_whole() {
    let (seams, nested) = (Finder::new(SEAM), r#"{"type":"a","list":[{"type":"x"},{"type":"y"}]}"#);
    for first in [nested, r#"{"type":"a","text":"},{\"type\":"}"#] {
        assert_eq!(split(&format!(r#"[{first},{{"type":"b"}}]"#), 2, &seams), [first, r#"{"type":"b"}"#]);
    }
}
