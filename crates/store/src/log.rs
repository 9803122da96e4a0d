//! Reading and appending a session's inputs and events.

use serde_json::{from_str, to_string};
use sqlx::{QueryBuilder, SqliteConnection};
use tablemate_study::{Event, Input, Millis};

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
pub(crate) type Row = (u32, String, i64, i64, String, String, Option<String>);

pub(crate) fn encode(entries: &[Entry]) -> Result<Vec<Row>, Error> {
    let row = |entry: &Entry| {
        let (input, events) = (to_string(&entry.input)?, to_string(&entry.events)?);
        let checkpoint = entry.checkpoint.as_ref().map(ToString::to_string);
        Ok((
            entry.sequence,
            entry.input_id.clone(),
            entry.at.0 as i64,
            entry.wall_ms,
            input,
            events,
            checkpoint,
        ))
    };
    entries.iter().map(row).collect()
}

pub(crate) fn decode(
    (sequence, input_id, at, wall_ms, input, events, checkpoint): Row,
) -> Result<Entry, Error> {
    let (input, events) = (from_str(&input)?, from_str(&events)?);
    let checkpoint = checkpoint.as_deref().map(from_str).transpose()?;
    Ok(Entry { sequence, input_id, at: Millis(at as u64), wall_ms, input, events, checkpoint })
}

pub(crate) async fn insert(
    connection: &mut SqliteConnection,
    rows: &[(SessionNumber, &Row)],
) -> Result<(), Error> {
    // Small enough that each length of statement stays in the connection's cache.
    const ROWS_PER_STATEMENT: usize = 32;
    for chunk in rows.chunks(ROWS_PER_STATEMENT) {
        let mut query = QueryBuilder::new(
            "INSERT INTO log (session, sequence, input_id, at_ms, wall_ms, input, events, checkpoint) ",
        );
        query.push_values(
            chunk,
            |mut values, (session, (sequence, id, at, wall, input, events, checkpoint))| {
                values.push_bind(session.0).push_bind(sequence).push_bind(id).push_bind(at).push_bind(wall);
                values.push_bind(input).push_bind(events).push_bind(checkpoint);
            },
        );
        query.build().execute(&mut *connection).await.map_err(|error| match error {
            sqlx::Error::Database(cause) if cause.is_unique_violation() => Error::Conflict,
            other => other.into(),
        })?;
    }
    Ok(())
}

impl Store {
    /// Returns once the entries are on disk. Fails, and stores none, if a sequence number is taken.
    pub async fn append(&self, session: SessionNumber, entries: &[Entry]) -> Result<(), Error> {
        self.writer.append(session, encode(entries)?).await
    }

    /// A session's whole log.
    pub async fn entries(&self, session: SessionNumber) -> Result<Vec<Entry>, Error> {
        self.entries_from(session, 0).await
    }

    /// The log from the last entry that has a checkpoint, which is all that resuming needs.
    pub async fn entries_since_checkpoint(&self, session: SessionNumber) -> Result<Vec<Entry>, Error> {
        let last = "SELECT sequence FROM log WHERE session = $1 AND checkpoint IS NOT NULL \
                    ORDER BY sequence DESC LIMIT 1";
        let first = sqlx::query_scalar(last).bind(session.0).fetch_optional(&self.readers).await?;
        self.entries_from(session, first.unwrap_or(0)).await
    }

    async fn entries_from(&self, session: SessionNumber, first: u32) -> Result<Vec<Entry>, Error> {
        let select = "SELECT sequence, input_id, at_ms, wall_ms, input, events, checkpoint FROM log \
                      WHERE session = $1 AND sequence >= $2 ORDER BY sequence";
        let rows: Vec<Row> =
            sqlx::query_as(select).bind(session.0).bind(first).fetch_all(&self.readers).await?;
        rows.into_iter().map(decode).collect()
    }

    pub async fn input_ids(&self, session: SessionNumber) -> Result<Vec<String>, Error> {
        let select = sqlx::query_scalar("SELECT input_id FROM log WHERE session = $1");
        Ok(select.bind(session.0).fetch_all(&self.readers).await?)
    }
}
