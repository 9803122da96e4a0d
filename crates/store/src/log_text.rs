//! A whole log as it is stored, for readers that decode only what they need.

use std::fmt::Write;

use serde_json::to_string;
use sqlx::AssertSqlSafe;
use tablemate_study::Millis;

use crate::{Entry, Error, SessionNumber, Store};

/// Of equal length, for SQL's sake.
const ARRIVALS: [&str; 2] = [r#"{"type":"start""#, r#"{"type":"connec"#];

/// Each column has a line for each entry. Neither an id nor compact JSON holds a line break.
#[derive(Debug, Default)]
pub struct LogText {
    /// The sequence number, both times and the input's id, with a space between them.
    heads: String,
    inputs: String,
    events: String,
}

#[derive(Debug, Clone, Copy)]
pub struct EntryText<'a> {
    pub sequence: u32,
    pub input_id: &'a str,
    pub at: Millis,
    pub wall_ms: i64,
    pub input: &'a str,
    /// A JSON array.
    pub events: &'a str,
}

impl EntryText<'_> {
    /// Whether its input is a start or a connection, which are read even where the others are left blank.
    pub fn is_arrival(&self) -> bool {
        ARRIVALS.iter().any(|opening| self.input.starts_with(opening))
    }
}

impl LogText {
    pub fn of(entries: &[Entry]) -> Result<Self, Error> {
        let mut text = Self::default();
        for Entry { sequence, at, wall_ms, input_id, input, events, .. } in entries {
            let _ = writeln!(text.heads, "{sequence} {} {wall_ms} {input_id}", at.0);
            let _ = writeln!(text.inputs, "{}", to_string(input)?);
            let _ = writeln!(text.events, "{}", to_string(events)?);
        }
        Ok(text)
    }

    pub fn bytes(&self) -> usize {
        self.heads.len() + self.inputs.len() + self.events.len()
    }

    /// In order.
    pub fn entries(&self) -> Vec<EntryText<'_>> {
        let lines = lines(&self.heads).zip(lines(&self.inputs)).zip(lines(&self.events));
        let mut entries: Vec<_> =
            lines.map(entry).map(|it| it.expect("a head has three integers and an id")).collect();
        entries.sort_by_key(|entry| entry.sequence);
        entries
    }
}

/// Several times faster than `str::lines`.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end]).filter(|line| !line.is_empty())
}

fn entry<'a>(((head, input), events): ((&'a str, &'a str), &'a str)) -> Option<EntryText<'a>> {
    let mut parts = head.splitn(4, [' ']);
    let (sequence, at) = (parts.next()?.parse().ok()?, Millis(parts.next()?.parse().ok()?));
    Some(EntryText {
        sequence,
        at,
        wall_ms: parts.next()?.parse().ok()?,
        input_id: parts.next()?,
        input,
        events,
    })
}

impl Store {
    /// The database joins the rows, which is several times faster than fetching each. Without `with_inputs`, every
    /// input but a start or a connection is left blank.
    pub async fn log_text(&self, session: SessionNumber, with_inputs: bool) -> Result<LogText, Error> {
        let input = if with_inputs {
            "input".into()
        } else {
            let [start, connect] = ARRIVALS;
            format!(
                "CASE WHEN substr(input, 1, {}) IN ('{start}', '{connect}') THEN input ELSE ' ' END",
                start.len()
            )
        };
        let select = format!(
            "SELECT string_agg(concat_ws(' ', sequence, at_ms, wall_ms, input_id), $2), string_agg({input}, $2), \
             string_agg(events, $2) FROM log WHERE session = $1"
        );
        let select = sqlx::query_as(AssertSqlSafe(select)).bind(session.0).bind("\n");
        let columns: (Option<String>, Option<String>, Option<String>) =
            select.fetch_one(&self.readers).await?;
        let [heads, inputs, events] = <[_; 3]>::from(columns).map(Option::unwrap_or_default);
        Ok(LogText { heads, inputs, events })
    }
}
