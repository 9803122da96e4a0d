//! The whole log, as JSON Lines.

use itertools::Itertools;
use tablemate_store::{EntryText, SessionKind, SessionRecord};

use super::column::Lines;
use crate::session::Log;

pub const FILE_NAME: &str = "events.jsonl";
pub const DESCRIPTION: &str = "Every input with the events that it caused, one JSON object a line. Each has \
    `session`, `simulated`, `pilot`, `t_ms`, `sequence` (which counts the session's inputs from 0), `input_id`, \
    `wall_ms` (the server's clock, in ms since 1970), `input` and the list `events`. In a group, what a member did \
    before and after it has their code as `participant`, a `sequence` of its own, and that code and a `/` before its \
    `input_id`. Its seats and times are given as in the group.";

/// The group's log is the last. At one moment, a member comes to it before what it does, and back after.
fn in_order(logs: &[Log]) -> impl Iterator<Item = (usize, EntryText<'_>)> {
    let entries = logs.iter().enumerate().flat_map(|(which, log)| {
        let returned = log.return_place().unwrap_or(usize::MAX);
        let own = log.text.entries().enumerate();
        own.map(move |(place, entry)| (place >= returned, (which, entry)))
    });
    entries.sorted_by_key(|(is_back, (_, entry))| (entry.at, *is_back)).map(|(_, line)| line)
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Inputs and events are copied as they are stored.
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
    let mut lines = Lines {
        bytes: Vec::with_capacity(2 * logs.iter().map(|log| log.text.bytes()).sum::<usize>()),
        count: 0,
    };
    let (out, mut digits) = (&mut lines.bytes, itoa::Buffer::new());
    for (which, entry) in in_order(logs) {
        add(out, [&openings[which], digits.format(entry.at.0), r#","sequence":"#]);
        add(out, [digits.format(entry.sequence), r#","input_id":"#]);
        let of_member = logs[which].owner.map(|_| format!("{}/{}", logs[which].record.id, entry.input_id));
        serde_json::to_writer(&mut *out, of_member.as_deref().unwrap_or(entry.input_id))
            .expect("memory takes any text");
        add(out, [r#","wall_ms":"#, digits.format(entry.wall_ms), r#","input":"#, entry.input]);
        add(out, [r#","events":"#, entry.events, "}\n"]);
        lines.count += 1;
    }
    lines
}

fn add<const N: usize>(out: &mut Vec<u8>, parts: [&str; N]) {
    parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}
