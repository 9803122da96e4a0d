//! The whole log, as JSON Lines.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;
use tablemate_store::{Entry, SessionKind, SessionRecord};
use tablemate_study::{Event, Input, Millis};

use crate::session::Log;

pub const FILE_NAME: &str = "events.jsonl";
pub const DESCRIPTION: &str = "Every input, followed by the events that it caused, one JSON object a line. Each \
    has `session`, `simulated`, `pilot`, `t_ms`, `sequence` (which counts the session's inputs from 0) and \
    `kind`. Where `kind` is `input`, the line has `input`, `input_id` and `wall_ms` (the server's clock, in ms \
    since 1970). Where it is `event`, the line has `event`. In a group, what a member did before and after \
    it has their code as `participant`, a `sequence` of its own, and that code and a `/` before its `input_id`. Its \
    seats and times are given as in the group.";

#[derive(Serialize)]
struct LogLine<'a> {
    session: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    participant: Option<&'a str>,
    simulated: bool,
    pilot: bool,
    t_ms: Millis,
    sequence: u32,
    #[serde(flatten)]
    content: Content<'a>,
}

/// Inputs and events are nested, because some have a `kind` of their own.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Content<'a> {
    Input { input_id: &'a str, wall_ms: i64, input: &'a Input },
    Event { event: &'a Event },
}

/// The group's log is the last. At one moment, a member comes to it before what it does, and back after.
fn in_order(logs: &[Log]) -> impl Iterator<Item = (&Log, &Entry)> {
    let entries = logs.iter().flat_map(|log| {
        let returned = log.return_place().unwrap_or(usize::MAX);
        log.entries.iter().enumerate().map(move |(place, entry)| (log, entry, place >= returned))
    });
    entries.sorted_by_key(|&(_, entry, is_back)| (entry.at, is_back)).map(|(log, entry, _)| (log, entry))
}

/// Gives the number of lines written.
pub fn write(out: &mut impl Write, session: &SessionRecord, logs: &[Log]) -> io::Result<usize> {
    let (simulated, pilot) = (session.kind == SessionKind::Simulated, session.kind == SessionKind::Pilot);
    let mut lines = 0;
    for (log, entry) in in_order(logs) {
        let participant = log.owner.map(|_| log.record.id.as_str());
        let input_id = participant.into_iter().chain([entry.input_id.as_str()]).join("/");
        let input = Content::Input { input_id: &input_id, wall_ms: entry.wall_ms, input: &entry.input };
        for content in [input].into_iter().chain(entry.events.iter().map(|event| Content::Event { event })) {
            let (t_ms, sequence) = (entry.at, entry.sequence);
            let line =
                LogLine { session: &session.id, participant, simulated, pilot, t_ms, sequence, content };
            serde_json::to_writer(&mut *out, &line)?;
            out.write_all(b"\n")?;
            lines += 1;
        }
    }
    Ok(lines)
}
