//! Who is behind each session, and who may begin one.

use std::collections::BTreeMap;

use sqlx::{Arguments, AssertSqlSafe, Row};
use tablemate_study::{Identity, Links, content_hash};

use crate::sessions::{COLUMNS, add_tokens, create, record};
use crate::{Error, NewSession, SessionNumber, SessionRecord, Store, bulk};

/// What a link may lead to.
#[derive(Debug, Clone, Copy)]
pub struct Admits {
    pub newcomers: bool,
    /// A session that has ended can always be opened, for its completion code.
    pub unfinished: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Enrolment {
    New(SessionRecord),
    /// The new tokens open the session that they have.
    Known(SessionRecord),
    /// They have a session from another submission. So an id alone, which others may know, opens no seat.
    OtherSubmission,
    NoNewcomers,
    NoUnfinished,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Invitation {
    pub key: String,
    /// The id of the session that it started.
    pub session: Option<String>,
}

impl Store {
    /// Each id has one session in a study, however many arrive with it at once. Letter case does not matter.
    pub async fn enrol(
        &self,
        new: NewSession<'_>,
        identity: &Identity,
        admits: Admits,
    ) -> Result<Enrolment, Error> {
        let (mut transaction, engine) = (self.writes.begin().await?, self.writes.engine);
        let select = format!(
            "SELECT {COLUMNS}, s.status, i.submission FROM identities i JOIN sessions s ON s.number = i.session \
             WHERE i.study_name = $1 AND i.kind = $2 AND lower(i.external_id) = lower($3)"
        );
        let select =
            sqlx::query(AssertSqlSafe(select)).bind(new.study_name).bind(new.kind.name()).bind(&identity.id);
        let enrolment = match select.fetch_optional(&mut *transaction).await? {
            Some(row) => {
                let (known, status, submission): (_, Option<String>, Option<String>) =
                    (record(&row)?, row.try_get(6)?, row.try_get(7)?);
                if submission.is_some() && submission != identity.submission {
                    return Ok(Enrolment::OtherSubmission);
                } else if status.is_none() && !admits.unfinished {
                    return Ok(Enrolment::NoUnfinished);
                }
                for (seat, token) in new.tokens {
                    add_tokens(
                        (&mut transaction, engine),
                        &[(known.number, &(*seat, content_hash(token.as_bytes())))],
                    )
                    .await?;
                }
                Enrolment::Known(known)
            }
            None if !admits.newcomers => return Ok(Enrolment::NoNewcomers),
            None => {
                let session = create((&mut transaction, engine), new).await?;
                let put = "INSERT INTO identities (session, study_name, kind, links, external_id, submission) \
                           VALUES ($1, $2, $3, $4, $5, $6)";
                let put = sqlx::query(put)
                    .bind(session.number.0)
                    .bind(&session.study_name)
                    .bind(session.kind.name());
                put.bind(identity.links.name())
                    .bind(&identity.id)
                    .bind(&identity.submission)
                    .execute(&mut *transaction)
                    .await?;
                Enrolment::New(session)
            }
        };
        transaction.commit().await?;
        Ok(enrolment)
    }

    pub async fn identities(&self) -> Result<BTreeMap<SessionNumber, Identity>, Error> {
        let select = sqlx::query_as("SELECT session, links, external_id, submission FROM identities");
        let rows: Vec<(i64, String, String, Option<String>)> = select.fetch_all(&self.readers).await?;
        let links =
            |name: &str| Links::NAMED.iter().find(|(known, _)| *known == name).map_or(Links::Open, |it| it.1);
        let identity = |(number, name, id, submission): (_, String, _, _)| {
            (SessionNumber(number), Identity { links: links(&name), id, submission })
        };
        Ok(rows.into_iter().map(identity).collect())
    }

    /// The sessions that have this id of their own, or whose participant has it outside.
    pub async fn sessions_known_as(&self, id: &str) -> Result<Vec<SessionRecord>, Error> {
        let select = format!(
            "SELECT {COLUMNS} FROM sessions s LEFT JOIN identities i ON i.session = s.number \
             WHERE s.erased = 0 AND lower($1) IN (lower(s.id), lower(i.external_id)) ORDER BY s.number"
        );
        sqlx::query(AssertSqlSafe(select))
            .bind(id)
            .fetch_all(&self.readers)
            .await?
            .iter()
            .map(record)
            .collect()
    }

    pub async fn invite(&self, study: &str, keys: &[String]) -> Result<(), Error> {
        let mut transaction = self.writes.begin().await?;
        let last = sqlx::query_scalar("SELECT COALESCE(MAX(position), 0) FROM invitations");
        let last: i64 = last.fetch_one(&mut *transaction).await?;
        let (rows, statement) =
            ((last + 1..).zip(keys).collect::<Vec<_>>(), ("invitations (key, study_name, position)", 3, ""));
        let inserted = bulk::insert(
            (&mut transaction, self.writes.engine),
            statement,
            &rows,
            |(position, key), values| {
                values.add(*key)?;
                values.add(study)?;
                values.add(position)
            },
        );
        inserted.await?;
        Ok(transaction.commit().await?)
    }

    pub async fn is_invited(&self, study: &str, key: &str) -> Result<bool, Error> {
        let select = sqlx::query("SELECT 1 FROM invitations WHERE study_name = $1 AND key = lower($2)");
        Ok(select.bind(study).bind(key).fetch_optional(&self.readers).await?.is_some())
    }

    /// In the order in which they were made.
    pub async fn invitations(&self, study: &str) -> Result<Vec<Invitation>, Error> {
        let select = "SELECT v.key, s.id FROM invitations v \
                      LEFT JOIN identities i ON i.study_name = v.study_name AND i.kind = 'real' AND lower(i.external_id) = v.key \
                      LEFT JOIN sessions s ON s.number = i.session WHERE v.study_name = $1 ORDER BY v.position";
        let rows: Vec<(String, Option<String>)> =
            sqlx::query_as(select).bind(study).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(key, session)| Invitation { key, session }).collect())
    }

    pub async fn set_closed(&self, study: &str, is_closed: bool) -> Result<(), Error> {
        let statement = match is_closed {
            true => "INSERT INTO closed_studies (study_name) VALUES ($1) ON CONFLICT DO NOTHING",
            false => "DELETE FROM closed_studies WHERE study_name = $1",
        };
        Ok(sqlx::query(statement).bind(study).execute(&self.writes.pool).await.map(drop)?)
    }

    pub async fn is_closed(&self, study: &str) -> Result<bool, Error> {
        let select = sqlx::query("SELECT 1 FROM closed_studies WHERE study_name = $1").bind(study);
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }
}
