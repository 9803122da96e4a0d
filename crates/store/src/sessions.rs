//! Sessions, and the tokens that open their seats.

use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Row};
use tablemate_study::{Seat, content_hash};

use crate::database::Engine;
use crate::log::{self, encode};
use crate::writer::Target;
use crate::{Entry, Error, Store, bulk};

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
    pub const ALL: [Self; 3] = [Self::Real, Self::Pilot, Self::Simulated];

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

/// Where a token leads just now.
#[derive(Debug, Clone, PartialEq)]
pub struct Seating {
    /// Their group's, while they are in one.
    pub session: SessionRecord,
    pub seat: Seat,
    pub is_paused: bool,
    pub external_id: Option<String>,
}

pub(crate) const COLUMNS: &str = "s.number, s.id, s.study_name, s.study_hash, s.kind, s.created_ms";

/// From a row that begins with [`COLUMNS`].
pub(crate) fn record(row: &sqlx::any::AnyRow) -> Result<SessionRecord, Error> {
    let kind: String = row.try_get(4)?;
    let unknown = || sqlx::Error::Decode(format!("`{kind}` is no kind of session").into());
    Ok(SessionRecord {
        number: SessionNumber(row.try_get(0)?),
        id: row.try_get(1)?,
        study_name: row.try_get(2)?,
        study_hash: row.try_get(3)?,
        kind: SessionKind::ALL.into_iter().find(|known| known.name() == kind).ok_or_else(unknown)?,
        created_ms: row.try_get(5)?,
    })
}

/// A session that has no number yet.
pub(crate) struct Birth {
    record: SessionRecord,
    token_hashes: Vec<(Seat, String)>,
}

impl NewSession<'_> {
    fn birth(&self) -> Birth {
        let [id, study_name, study_hash] = [self.id, self.study_name, self.study_hash].map(String::from);
        let (number, kind, created_ms) = (SessionNumber(0), self.kind, self.created_ms);
        let token_hashes =
            self.tokens.iter().map(|(seat, token)| (*seat, content_hash(token.as_bytes()))).collect();
        Birth { record: SessionRecord { number, id, study_name, study_hash, kind, created_ms }, token_hashes }
    }
}

/// Gives their numbers.
pub(crate) async fn insert(
    (connection, engine): (&mut AnyConnection, Engine),
    births: &[&Birth],
) -> Result<Vec<SessionNumber>, Error> {
    let statement = ("sessions (id, study_name, study_hash, kind, created_ms)", 5, "RETURNING id, number");
    let rows = bulk::insert((connection, engine), statement, births, |Birth { record, .. }, values| {
        [&record.id, &record.study_name, &record.study_hash, record.kind.name()]
            .into_iter()
            .try_for_each(|text| values.add(text))?;
        values.add(record.created_ms)
    });
    // They may be returned in any order.
    let by_id = rows.await?.into_iter().map(|row| Ok((row.try_get(0)?, SessionNumber(row.try_get(1)?))));
    let by_id: std::collections::BTreeMap<String, _> = by_id.collect::<Result<_, Error>>()?;
    let numbers: Vec<_> = births.iter().map(|birth| by_id[&birth.record.id]).collect();
    let tokens = births
        .iter()
        .zip(&numbers)
        .flat_map(|(birth, &number)| birth.token_hashes.iter().map(move |it| (number, it)));
    add_tokens((connection, engine), &tokens.collect::<Vec<_>>()).await?;
    Ok(numbers)
}

pub(crate) async fn add_tokens(
    connection: (&mut AnyConnection, Engine),
    hashes: &[(SessionNumber, &(Seat, String))],
) -> Result<(), Error> {
    let inserted = bulk::insert(
        connection,
        ("tokens (hash, session, seat)", 3, ""),
        hashes,
        |(session, (seat, hash)), values| {
            values.add(hash)?;
            values.add(session.0)?;
            values.add(i64::from(seat.0))
        },
    );
    Ok(inserted.await.map(drop)?)
}

/// As part of a larger transaction.
pub(crate) async fn create(
    (connection, engine): (&mut AnyConnection, Engine),
    new: NewSession<'_>,
) -> Result<SessionRecord, Error> {
    let birth = new.birth();
    let number = insert((connection, engine), &[&birth]).await?[0];
    log::insert((connection, engine), &[(number, &encode(new.entries)?)]).await?;
    Ok(SessionRecord { number, ..birth.record })
}

pub(crate) async fn numbered(connection: &mut AnyConnection, number: i64) -> Result<SessionRecord, Error> {
    let select = sqlx::query(AssertSqlSafe(format!("SELECT {COLUMNS} FROM sessions s WHERE number = $1")));
    record(&select.bind(number).fetch_one(connection).await?)
}

impl Store {
    pub async fn create_session(&self, new: NewSession<'_>) -> Result<SessionRecord, Error> {
        let birth = new.birth();
        let unnumbered = birth.record.clone();
        let number = self.writer.write(Target::New(birth), encode(new.entries)?).await?;
        Ok(SessionRecord { number, ..unnumbered })
    }

    /// In the order in which they were created.
    pub async fn sessions(&self) -> Result<Vec<SessionRecord>, Error> {
        self.sessions_where("erased = 0").await
    }

    pub(crate) async fn sessions_where(&self, condition: &'static str) -> Result<Vec<SessionRecord>, Error> {
        let select = format!("SELECT {COLUMNS} FROM sessions s WHERE {condition} ORDER BY number");
        sqlx::query(AssertSqlSafe(select)).fetch_all(&self.readers).await?.iter().map(record).collect()
    }

    /// In the person's own session, whether or not they are in a group.
    pub async fn seat_of_token(&self, token: &str) -> Result<Option<(SessionRecord, Seat)>, Error> {
        let select = format!(
            "SELECT {COLUMNS}, t.seat FROM tokens t JOIN sessions s ON s.number = t.session WHERE t.hash = $1"
        );
        let found = sqlx::query(AssertSqlSafe(select))
            .bind(content_hash(token.as_bytes()))
            .fetch_optional(&self.readers);
        found.await?.map(|row| Ok((record(&row)?, Seat(row.try_get::<i64, _>(6)? as u8)))).transpose()
    }

    pub async fn seating(&self, token: &str) -> Result<Option<Seating>, Error> {
        let select = format!(
            "SELECT {COLUMNS}, COALESCE(m.seat, t.seat), s.paused, i.external_id FROM tokens t \
             LEFT JOIN members m ON m.session = t.session AND m.group_session IS NOT NULL AND m.homecoming IS NULL \
             JOIN sessions s ON s.number = COALESCE(m.group_session, t.session) \
             LEFT JOIN identities i ON i.session = t.session WHERE t.hash = $1"
        );
        let found = sqlx::query(AssertSqlSafe(select))
            .bind(content_hash(token.as_bytes()))
            .fetch_optional(&self.readers);
        let Some(row) = found.await? else { return Ok(None) };
        let (seat, is_paused) = (Seat(row.try_get::<i64, _>(6)? as u8), row.try_get::<i64, _>(7)? == 1);
        Ok(Some(Seating { session: record(&row)?, seat, is_paused, external_id: row.try_get(8)? }))
    }
}
