//! Finding sessions, and how each stands.

use sqlx::{AssertSqlSafe, Row};
use tablemate_study::{Event, Millis, Status};

use crate::log::last_active;
use crate::sessions::{COLUMNS, record};
use crate::{Error, SessionNumber, SessionRecord, Store};

/// An empty field lets every session through.
#[derive(Debug, Default)]
pub struct SessionFilter<'a> {
    pub study: &'a str,
    pub kind: &'a str,
    /// Of the session's own id or of the external one.
    pub id_part: &'a str,
    /// Also leaves out whoever is in a group, since the group's session stands for them.
    pub only_unfinished: bool,
    /// Since 1970. A paused session counts as active.
    pub active_since_ms: Option<i64>,
}

#[derive(Debug)]
pub struct SessionSummary {
    pub record: SessionRecord,
    /// Nothing until it has ended.
    pub status: Option<Status>,
    /// The researcher's reason, while it is excluded.
    pub exclusion: Option<String>,
    pub is_paused: bool,
    pub external_id: Option<String>,
    pub length: Millis,
    /// When it last showed life, since 1970.
    pub active_ms: i64,
    /// The `StepEntered` of the step that it is in, and its time.
    pub step: Option<(Millis, Event)>,
    /// The time of its last input.
    pub now: Millis,
    /// The id of each of its people's own sessions, and their external one, if it is a group's time together.
    pub members: Vec<(String, Option<String>)>,
}

impl Store {
    pub async fn session_named(&self, id: &str) -> Result<Option<SessionRecord>, Error> {
        let select = format!("SELECT {COLUMNS} FROM sessions s WHERE id = $1 AND erased = 0");
        sqlx::query(AssertSqlSafe(select))
            .bind(id)
            .fetch_optional(&self.readers)
            .await?
            .as_ref()
            .map(record)
            .transpose()
    }

    pub async fn study_names(&self) -> Result<Vec<String>, Error> {
        let select = sqlx::query_scalar(
            "SELECT DISTINCT study_name FROM sessions WHERE erased = 0 ORDER BY study_name",
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// The hashes of the studies on which some session has yet to end.
    pub async fn versions_in_use(&self) -> Result<Vec<String>, Error> {
        let select = sqlx::query_scalar(
            "SELECT DISTINCT study_hash FROM sessions WHERE status IS NULL AND erased = 0",
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// The newest first.
    pub async fn find_sessions(&self, filter: &SessionFilter<'_>) -> Result<Vec<SessionNumber>, Error> {
        let active = last_active("s.number");
        let select = format!(
            "SELECT number FROM sessions s LEFT JOIN identities i ON i.session = number \
            WHERE erased = 0 AND $1 IN ('', s.study_name) AND $2 IN ('', s.kind) \
            AND ($3 = '' OR replace(lower(concat_ws(' ', id, external_id)), lower($3), '') <> lower(concat_ws(' ', id, external_id))) \
            AND ($4 = 0 OR status IS NULL AND NOT EXISTS ( \
                SELECT 1 FROM members m WHERE m.session = number AND group_session IS NOT NULL AND homecoming IS NULL)) \
            AND ($5 = 0 OR paused = 1 OR {active} >= $5) ORDER BY number DESC"
        );
        let select = sqlx::query_scalar(AssertSqlSafe(select))
            .bind(filter.study)
            .bind(filter.kind)
            .bind(filter.id_part);
        let select = select.bind(i64::from(filter.only_unfinished)).bind(filter.active_since_ms.unwrap_or(0));
        let found = select.fetch_all(&self.readers).await?;
        Ok(found.into_iter().map(SessionNumber).collect())
    }

    /// How many people's sessions there are of each version, kind and status. The versions come oldest first.
    pub async fn tally(&self, study: &str) -> Result<Vec<(String, String, Option<String>, i64)>, Error> {
        let select = "SELECT study_hash, kind, status, COUNT(*) FROM sessions \
                      WHERE study_name = $1 AND erased = 0 AND NOT EXISTS (SELECT 1 FROM members WHERE group_session = number) \
                      GROUP BY study_hash, kind, status ORDER BY MIN(number)";
        Ok(sqlx::query_as(select).bind(study).fetch_all(&self.readers).await?)
    }

    pub async fn summary(&self, session: SessionNumber) -> Result<SessionSummary, Error> {
        let active = last_active("$1");
        // The end is a step too, so the last checkpoint's entry has its time.
        let select = format!(
            "SELECT {COLUMNS}, s.status, s.excluded, s.paused, i.external_id, opening.at_ms, latest.at_ms, {active}, \
             step.at_ms, step.events FROM sessions s LEFT JOIN identities i ON i.session = s.number \
             JOIN log opening ON opening.session = s.number AND opening.sequence = 0 \
             JOIN log latest ON latest.session = s.number AND latest.sequence = (SELECT MAX(sequence) FROM log WHERE session = $1) \
             LEFT JOIN log step ON step.session = s.number \
             AND step.sequence = (SELECT MAX(sequence) FROM log WHERE session = $1 AND checkpoint IS NOT NULL) \
             WHERE s.number = $1"
        );
        let row = sqlx::query(AssertSqlSafe(select)).bind(session.0).fetch_one(&self.readers).await?;
        let number = |index: usize| row.try_get::<Option<i64>, _>(index).map(|it| it.unwrap_or(0));
        let text = |index: usize| row.try_get::<Option<String>, _>(index);
        let ended = text(6)?;
        let status =
            Status::NAMED.into_iter().find(|(name, _)| ended.as_deref() == Some(name)).map(|it| it.1);
        let [first, now, entered] = [number(10)?, number(11)?, number(13)?].map(|at| Millis(at as u64));
        let events: Vec<Event> = serde_json::from_str(text(14)?.as_deref().unwrap_or("[]"))?;
        let members = "SELECT s.id, i.external_id FROM members m JOIN sessions s ON s.number = m.session \
                       LEFT JOIN identities i ON i.session = s.number WHERE group_session = $1 ORDER BY seat";
        Ok(SessionSummary {
            record: record(&row)?,
            status,
            exclusion: if number(7)? == 1 { Some(self.reason_for_exclusion(session).await?) } else { None },
            is_paused: number(8)? == 1,
            external_id: text(9)?,
            length: if status.is_some() { entered } else { now }.since(first),
            active_ms: number(12)?,
            step: events
                .into_iter()
                .rfind(|event| matches!(event, Event::StepEntered { .. }))
                .map(|it| (entered, it)),
            now,
            members: sqlx::query_as(members).bind(session.0).fetch_all(&self.readers).await?,
        })
    }

    async fn reason_for_exclusion(&self, session: SessionNumber) -> Result<String, Error> {
        let select = r#"SELECT events FROM log WHERE session = $1 AND events LIKE '%{"type":"excluded"%'
                        ORDER BY sequence DESC LIMIT 1"#;
        let events: String = sqlx::query_scalar(select).bind(session.0).fetch_one(&self.readers).await?;
        let reasons =
            serde_json::from_str::<Vec<Event>>(&events)?.into_iter().filter_map(|event| match event {
                Event::Excluded { reason } => Some(reason),
                _ => None,
            });
        Ok(reasons.collect())
    }

    /// The sequence number of the last checkpoint up to this time, or else of the start.
    pub async fn opening_before(&self, session: SessionNumber, at: Millis) -> Result<u32, Error> {
        let select = "SELECT sequence FROM log WHERE session = $1 AND checkpoint IS NOT NULL AND at_ms <= $2 \
                      ORDER BY sequence DESC LIMIT 1";
        let select = sqlx::query_scalar::<_, i64>(select).bind(session.0).bind(at.0 as i64);
        Ok(select.fetch_optional(&self.readers).await?.unwrap_or(0) as u32)
    }
}
