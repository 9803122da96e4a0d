//! Finding a session, and reading its log in parts.

use tablemate_study::{Event, Millis, Status};

use crate::log::{Row, decode};
use crate::sessions::numbered;
use crate::{Entry, Error, SessionNumber, SessionRecord, Store};

/// An empty field lets every session through.
#[derive(Debug, Default)]
pub struct SessionFilter<'a> {
    pub study: &'a str,
    pub kind: &'a str,
    pub id_part: &'a str,
}

#[derive(Debug)]
pub struct SessionSummary {
    pub record: SessionRecord,
    /// Nothing until it has ended.
    pub status: Option<Status>,
    pub length: Millis,
    /// How many people it has, if it is a group's time together.
    pub group_size: Option<u32>,
}

impl Store {
    pub async fn session_named(&self, id: &str) -> Result<Option<SessionRecord>, Error> {
        let select = sqlx::query_scalar("SELECT number FROM sessions WHERE id = $1").bind(id);
        let Some(number) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        numbered(&mut *self.readers.acquire().await?, number).await.map(Some)
    }

    pub async fn study_names(&self) -> Result<Vec<String>, Error> {
        let select = sqlx::query_scalar("SELECT DISTINCT study_name FROM sessions ORDER BY study_name");
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// The newest first.
    pub async fn find_sessions(&self, filter: &SessionFilter<'_>) -> Result<Vec<SessionNumber>, Error> {
        let select = "SELECT number FROM sessions WHERE $1 IN ('', study_name) AND $2 IN ('', kind) \
                      AND instr(lower(id), lower($3)) ORDER BY number DESC";
        let select = sqlx::query_scalar(select).bind(filter.study).bind(filter.kind).bind(filter.id_part);
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(SessionNumber).collect())
    }

    pub async fn summary(&self, session: SessionNumber) -> Result<SessionSummary, Error> {
        let select = "SELECT \
            (SELECT at_ms FROM log WHERE session = $1 ORDER BY sequence LIMIT 1), \
            (SELECT at_ms FROM log WHERE session = $1 ORDER BY sequence DESC LIMIT 1), \
            (SELECT COUNT(*) FROM members WHERE group_session = $1)";
        let (first, last, members): (i64, i64, u32) =
            sqlx::query_as(select).bind(session.0).fetch_one(&self.readers).await?;
        // The end is a step too, so the last checkpoint's entry has it.
        let select = "SELECT at_ms, events FROM log WHERE session = $1 AND checkpoint IS NOT NULL \
                      ORDER BY sequence DESC LIMIT 1";
        let step: Option<(i64, String)> =
            sqlx::query_as(select).bind(session.0).fetch_optional(&self.readers).await?;
        let (entered, events) = step.unwrap_or((first, "[]".into()));
        let status = serde_json::from_str::<Vec<Event>>(&events)?.into_iter().find_map(|event| match event {
            Event::SessionEnded { status } => Some(status),
            _ => None,
        });
        let end = if status.is_some() { entered } else { last };
        Ok(SessionSummary {
            record: numbered(&mut *self.readers.acquire().await?, session.0).await?,
            status,
            length: Millis((end - first) as u64),
            group_size: (members > 0).then_some(members),
        })
    }

    /// The sequence number of the last checkpoint up to this time, or else of the start.
    pub async fn opening_before(&self, session: SessionNumber, at: Millis) -> Result<u32, Error> {
        let select = "SELECT sequence FROM log WHERE session = $1 AND checkpoint IS NOT NULL AND at_ms <= $2 \
                      ORDER BY sequence DESC LIMIT 1";
        let select = sqlx::query_scalar(select).bind(session.0).bind(at.0 as i64);
        Ok(select.fetch_optional(&self.readers).await?.unwrap_or(0))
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
        let select = sqlx::query_as(select).bind(session.0).bind(first).bind(most);
        let rows: Vec<Row> = select.fetch_all(&self.readers).await?;
        rows.into_iter().map(decode).collect()
    }
}
