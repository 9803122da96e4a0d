//! Reading and appending a session's inputs and events.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use sqlx::{AnyConnection, Arguments, AssertSqlSafe};
use tablemate_study::{Event, Input, Millis};

use crate::bulk::{self, listed};
use crate::database::Engine;
use crate::writer::Target;
use crate::{Error, SessionNumber, Store};

/// An input with the events that it caused.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// Counts a session's entries from 0.
    pub sequence: u32,
    /// Unique within the session.
    pub input_id: String,
    /// Session time.
    pub at: Millis,
    /// Milliseconds since 1970, by the server's clock. Simulated sessions pretend.
    pub wall_ms: i64,
    pub input: Input,
    pub events: Vec<Event>,
    /// Where this input began a step, the state from which the session can be resumed.
    pub checkpoint: Option<serde_json::Value>,
}

/// An entry as its columns hold it.
pub(crate) type Row = (i64, String, i64, i64, String, String, Option<String>);

/// Entries on their way to disk.
pub(crate) struct Batch {
    rows: Vec<Row>,
    /// The columns of `sessions` that they change, each with its new value as SQL.
    standing: BTreeMap<&'static str, String>,
}

fn standing_after(event: &Event) -> Option<(&'static str, String)> {
    Some(match event {
        Event::SessionEnded { status } => ("status", format!("'{}'", status.name())),
        Event::Excluded { .. } => ("excluded", "1".into()),
        Event::Included => ("excluded", "0".into()),
        Event::Paused => ("paused", "1".into()),
        Event::Resumed => ("paused", "0".into()),
        _ => return None,
    })
}

/// SQL for the wall-clock time at which a session last showed life. Of the researcher's orders only resuming counts, which
/// gives an absent person the time to come back.
pub(crate) fn last_active(session: &str) -> String {
    format!(
        r#"(SELECT wall_ms FROM log WHERE session = {session}
            AND (input NOT LIKE '{{"type":"oversee"%' OR input LIKE '%{{"type":"resume"}}}}') ORDER BY sequence DESC LIMIT 1)"#
    )
}

pub(crate) fn encode(entries: &[Entry]) -> Result<Batch, Error> {
    let row = |entry: &Entry| {
        let (input, events) = (to_string(&entry.input)?, to_string(&entry.events)?);
        let checkpoint = entry.checkpoint.as_ref().map(ToString::to_string);
        Ok((
            entry.sequence.into(),
            entry.input_id.clone(),
            entry.at.0 as i64,
            entry.wall_ms,
            input,
            events,
            checkpoint,
        ))
    };
    let standing = entries.iter().flat_map(|entry| &entry.events).filter_map(standing_after).collect();
    Ok(Batch { rows: entries.iter().map(row).collect::<Result<_, Error>>()?, standing })
}

pub(crate) fn decode(
    (sequence, input_id, at, wall_ms, input, events, checkpoint): Row,
) -> Result<Entry, Error> {
    let (input, events) = (from_str(&input)?, from_str(&events)?);
    let checkpoint = checkpoint.as_deref().map(from_str).transpose()?;
    Ok(Entry {
        sequence: sequence as u32,
        input_id,
        at: Millis(at as u64),
        wall_ms,
        input,
        events,
        checkpoint,
    })
}

pub(crate) async fn insert(
    (connection, engine): (&mut AnyConnection, Engine),
    batches: &[(SessionNumber, &Batch)],
) -> Result<(), Error> {
    let (mut rows, mut changes) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for &(session, batch) in batches {
        rows.extend(batch.rows.iter().map(|row| (session, row)));
        batch.standing.iter().for_each(|change| changes.entry(change).or_default().push(session));
    }
    let head = "log (session, sequence, input_id, at_ms, wall_ms, input, events, checkpoint)";
    let inserted = bulk::insert((connection, engine), (head, 8, ""), &rows, |(session, row), values| {
        let (sequence, id, at, wall, input, events, checkpoint) = row;
        values.add(session.0)?;
        values.add(sequence)?;
        values.add(id)?;
        values.add(at)?;
        values.add(wall)?;
        values.add(input)?;
        values.add(events)?;
        values.add(checkpoint)
    });
    inserted.await.map_err(|error| match error {
        sqlx::Error::Database(cause) if cause.is_unique_violation() => Error::Conflict,
        other => other.into(),
    })?;
    for ((column, value), sessions) in changes {
        let update = format!("UPDATE sessions SET {column} = {value} WHERE number IN ({})", listed(sessions));
        sqlx::query(AssertSqlSafe(update)).persistent(false).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    /// Returns once the entries are on disk. Fails, and stores none, if a sequence number is taken, the session is
    /// erased, or this server has lost its lease.
    pub async fn append(&self, session: SessionNumber, entries: &[Entry]) -> Result<(), Error> {
        self.writer.write(Target::Existing(session), encode(entries)?).await.map(drop)
    }

    /// A session's whole log.
    pub async fn entries(&self, session: SessionNumber) -> Result<Vec<Entry>, Error> {
        self.some_entries(session, 0, u32::MAX).await
    }

    /// The log from the last entry that has a checkpoint, which is all that resuming needs.
    pub async fn entries_since_checkpoint(&self, session: SessionNumber) -> Result<Vec<Entry>, Error> {
        let select = "SELECT sequence, input_id, at_ms, wall_ms, input, events, checkpoint FROM log \
                      WHERE session = $1 AND sequence >= COALESCE( \
                          (SELECT MAX(sequence) FROM log WHERE session = $1 AND checkpoint IS NOT NULL), 0) \
                      ORDER BY sequence";
        let rows: Vec<Row> = sqlx::query_as(select).bind(session.0).fetch_all(&self.readers).await?;
        rows.into_iter().map(decode).collect()
    }

    /// Up to `most` entries, from this sequence number on.
    pub async fn some_entries(
        &self,
        session: SessionNumber,
        first: u32,
        most: u32,
    ) -> Result<Vec<Entry>, Error> {
        let select = "SELECT sequence, input_id, at_ms, wall_ms, input, events, checkpoint FROM log \
                      WHERE session = $1 AND sequence >= $2 ORDER BY sequence LIMIT $3";
        let select = sqlx::query_as(select).bind(session.0).bind(i64::from(first)).bind(i64::from(most));
        let rows: Vec<Row> = select.fetch_all(&self.readers).await?;
        rows.into_iter().map(decode).collect()
    }

    /// Those that a seat chose, and so may send again.
    pub async fn input_ids(&self, session: SessionNumber) -> Result<Vec<String>, Error> {
        let select =
            sqlx::query_scalar("SELECT input_id FROM log WHERE session = $1 AND input_id NOT LIKE '#%'");
        Ok(select.bind(session.0).fetch_all(&self.readers).await?)
    }
}
