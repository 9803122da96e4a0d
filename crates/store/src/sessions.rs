//! Sessions, the tokens that open their seats, and the cells that they are assigned.

use std::collections::BTreeMap;

use serde_json::{from_str, to_string};
use sqlx::SqliteConnection;
use tablemate_study::{Cell, Seat, content_hash};

use crate::database::begin;
use crate::log::{encode, insert};
use crate::{Entry, Error, Store};

/// Rises in the order in which sessions were created.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SessionNumber(pub i64);

/// Each kind is assigned from a pool of its own, so that trying a study never skews its balance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SessionKind {
    Real,
    /// A person trying the study out, as in `demo`.
    Pilot,
    Simulated,
}

impl SessionKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Real => "real",
            Self::Pilot => "pilot",
            Self::Simulated => "simulated",
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct SessionRecord {
    pub number: SessionNumber,
    /// The name that the export gives the session.
    pub id: String,
    pub study_name: String,
    pub study_hash: String,
    pub kind: SessionKind,
    /// Milliseconds since 1970.
    pub created_ms: i64,
}

pub struct NewSession<'a> {
    pub id: &'a str,
    pub study_name: &'a str,
    pub study_hash: &'a str,
    pub kind: SessionKind,
    pub created_ms: i64,
    pub tokens: &'a [(Seat, String)],
    /// The start of its log, stored with it so that no session exists without one.
    pub entries: &'a [Entry],
}

type SessionRow = (i64, String, String, String, String, i64);

fn record(
    (number, id, study_name, study_hash, kind, created_ms): SessionRow,
) -> Result<SessionRecord, Error> {
    let kinds = [SessionKind::Real, SessionKind::Pilot, SessionKind::Simulated];
    let unknown = || sqlx::Error::Decode(format!("`{kind}` is no kind of session").into());
    let kind = kinds.into_iter().find(|known| known.name() == kind).ok_or_else(unknown)?;
    Ok(SessionRecord { number: SessionNumber(number), id, study_name, study_hash, kind, created_ms })
}

pub(crate) async fn create(
    connection: &mut SqliteConnection,
    new: NewSession<'_>,
) -> Result<SessionRecord, Error> {
    let create = "INSERT INTO sessions (id, study_name, study_hash, kind, created_ms) \
                      VALUES ($1, $2, $3, $4, $5) RETURNING number, id, study_name, study_hash, kind, created_ms";
    let query = sqlx::query_as(create).bind(new.id).bind(new.study_name).bind(new.study_hash);
    let session =
        record(query.bind(new.kind.name()).bind(new.created_ms).fetch_one(&mut *connection).await?)?;
    for (seat, token) in new.tokens {
        let query = sqlx::query("INSERT INTO tokens (hash, session, seat) VALUES ($1, $2, $3)");
        let query = query.bind(content_hash(token.as_bytes())).bind(session.number.0).bind(seat.0);
        query.execute(&mut *connection).await?;
    }
    let rows = encode(new.entries)?;
    let rows: Vec<_> = rows.iter().map(|row| (session.number, row)).collect();
    insert(connection, &rows).await?;
    Ok(session)
}

pub(crate) async fn numbered(connection: &mut SqliteConnection, number: i64) -> Result<SessionRecord, Error> {
    let select =
        "SELECT number, id, study_name, study_hash, kind, created_ms FROM sessions WHERE number = $1";
    record(sqlx::query_as(select).bind(number).fetch_one(connection).await?)
}

impl Store {
    pub async fn create_session(&self, new: NewSession<'_>) -> Result<SessionRecord, Error> {
        let mut transaction = begin(&self.writes).await?;
        let session = create(&mut transaction, new).await?;
        transaction.commit().await?;
        Ok(session)
    }

    /// In the order in which they were created.
    pub async fn sessions(&self) -> Result<Vec<SessionRecord>, Error> {
        let select =
            "SELECT number, id, study_name, study_hash, kind, created_ms FROM sessions ORDER BY number";
        sqlx::query_as(select).fetch_all(&self.readers).await?.into_iter().map(record).collect()
    }

    pub async fn seat_of_token(&self, token: &str) -> Result<Option<(SessionRecord, Seat)>, Error> {
        let query = sqlx::query_as("SELECT session, seat FROM tokens WHERE hash = $1");
        let found: Option<(i64, u8)> =
            query.bind(content_hash(token.as_bytes())).fetch_optional(&self.readers).await?;
        let Some((number, seat)) = found else { return Ok(None) };
        Ok(Some((numbered(&mut *self.readers.acquire().await?, number).await?, Seat(seat))))
    }

    /// Hands the session the cell that `choose` picks from how often each has been taken, in one
    /// transaction. Asked again, as after a crash, it gives the same cell.
    pub async fn assign(
        &self,
        session: &SessionRecord,
        choose: impl FnOnce(&BTreeMap<Cell, u64>) -> Cell,
    ) -> Result<Cell, Error> {
        let mut transaction = begin(&self.writes).await?;
        let earlier =
            sqlx::query_scalar("SELECT cell FROM assignments WHERE session = $1").bind(session.number.0);
        if let Some::<String>(cell) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok(from_str(&cell)?);
        }
        let count =
            "SELECT cell, COUNT(*) FROM assignments WHERE study_name = $1 AND kind = $2 GROUP BY cell";
        let count = sqlx::query_as(count).bind(&session.study_name).bind(session.kind.name());
        let rows: Vec<(String, i64)> = count.fetch_all(&mut *transaction).await?;
        let taken = rows.iter().map(|(cell, count)| Ok((from_str(cell)?, *count as u64)));
        let cell = choose(&taken.collect::<Result<_, Error>>()?);
        let take =
            sqlx::query("INSERT INTO assignments (session, study_name, kind, cell) VALUES ($1, $2, $3, $4)");
        let take = take.bind(session.number.0).bind(&session.study_name).bind(session.kind.name());
        take.bind(to_string(&cell)?).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(cell)
    }
}
