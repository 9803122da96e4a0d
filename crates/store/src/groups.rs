//! The lobby. A group is formed, and its session created, in one transaction, so nobody is in two or in half of one.

use serde_json::{from_str, to_string};
use sqlx::AnyConnection;
use tablemate_study::{Homecoming, Member, Queueing, Seat};

use crate::erasure::refuse_erased;
use crate::sessions::{create, numbered};
use crate::{Entry, Error, NewSession, SessionNumber, SessionRecord, Store};

/// Someone who has not asked again for this long is taken to be gone, as after a crash.
const FRESH_MS: i64 = 3000;

#[derive(Debug, Clone, PartialEq)]
pub struct Membership {
    pub group: SessionRecord,
    pub seat: Seat,
    /// Once they have left the group.
    pub homecoming: Option<Homecoming>,
}

async fn membership(
    connection: &mut AnyConnection,
    session: SessionNumber,
) -> Result<Option<Membership>, Error> {
    let select = "SELECT group_session, seat, homecoming FROM members WHERE session = $1 AND group_session IS NOT NULL";
    let row: Option<(i64, i64, Option<String>)> =
        sqlx::query_as(select).bind(session.0).fetch_optional(&mut *connection).await?;
    let Some((group, seat, homecoming)) = row else { return Ok(None) };
    let homecoming = homecoming.as_deref().map(from_str).transpose()?;
    Ok(Some(Membership { group: numbered(connection, group).await?, seat: Seat(seat as u8), homecoming }))
}

impl Store {
    pub async fn membership(&self, session: SessionNumber) -> Result<Option<Membership>, Error> {
        membership(&mut *self.readers.acquire().await?, session).await
    }

    /// Notes that someone is still waiting. If enough are, in the same version of the study and the same language,
    /// the earliest of them become a group, whose name and first entries `found` gives.
    pub async fn queue<E: From<Error>>(
        &self,
        session: &SessionRecord,
        (language, queueing): (&str, &Queueing),
        now_ms: i64,
        found: impl FnOnce(Vec<Member>) -> Result<(String, Vec<Entry>), E>,
    ) -> Result<Option<Membership>, E> {
        let mut transaction = self.writes.begin().await?;
        refuse_erased(&mut transaction, session.number).await?;
        if let Some(earlier) = membership(&mut transaction, session.number).await? {
            return Ok(Some(earlier));
        }
        let waiting = wait(&mut transaction, session, (language, queueing), now_ms).await?;
        if waiting.len() == queueing.size {
            let (numbers, members): (Vec<i64>, _) = waiting.into_iter().unzip();
            let (id, entries) = found(members)?;
            let SessionRecord { study_name, study_hash, kind, .. } = session;
            let new = NewSession {
                id: &id,
                study_name,
                study_hash,
                kind: *kind,
                created_ms: now_ms,
                tokens: &[],
                entries: &entries,
            };
            let group = create((&mut transaction, self.writes.engine), new).await?;
            for (seat, number) in (0_i64..).zip(numbers) {
                let update =
                    sqlx::query("UPDATE members SET group_session = $1, seat = $2 WHERE session = $3");
                update
                    .bind(group.number.0)
                    .bind(seat)
                    .bind(number)
                    .execute(&mut *transaction)
                    .await
                    .map_err(Error::from)?;
            }
        }
        let own = membership(&mut transaction, session.number).await?;
        transaction.commit().await.map_err(Error::from)?;
        Ok(own)
    }

    /// Takes someone out of the queue, unless it is too late for that.
    pub async fn unqueue(&self, session: SessionNumber) -> Result<Option<Membership>, Error> {
        let mut transaction = self.writes.begin().await?;
        let delete = sqlx::query("DELETE FROM members WHERE session = $1 AND group_session IS NULL");
        delete.bind(session.0).execute(&mut *transaction).await?;
        let own = membership(&mut transaction, session).await?;
        transaction.commit().await?;
        Ok(own)
    }

    /// From then on, the person's token opens their own session again.
    pub async fn send_home(
        &self,
        group: SessionNumber,
        seat: Seat,
        homecoming: &Homecoming,
    ) -> Result<(), Error> {
        let update = sqlx::query(
            "UPDATE members SET homecoming = $1 WHERE group_session = $2 AND seat = $3 AND homecoming IS NULL",
        );
        update
            .bind(to_string(homecoming)?)
            .bind(group.0)
            .bind(i64::from(seat.0))
            .execute(&self.writes.pool)
            .await?;
        Ok(())
    }
}

/// Gives those who are first in the queue, up to a whole group.
async fn wait(
    connection: &mut AnyConnection,
    session: &SessionRecord,
    (language, queueing): (&str, &Queueing),
    now_ms: i64,
) -> Result<Vec<(i64, Member)>, Error> {
    let queue = to_string(&[&session.study_name, &session.study_hash, session.kind.name(), language])?;
    let upsert = "INSERT INTO members (session, queue, member, seen_ms) VALUES ($1, $2, $3, $4) \
                  ON CONFLICT (session) DO UPDATE SET member = $3, seen_ms = $4";
    let upsert = sqlx::query(upsert).bind(session.number.0).bind(&queue).bind(to_string(&queueing.member)?);
    upsert.bind(now_ms).execute(&mut *connection).await?;
    let select = "SELECT session, member FROM members WHERE group_session IS NULL AND queue = $1 AND seen_ms >= $2 \
                  ORDER BY session LIMIT $3";
    let select = sqlx::query_as(select).bind(&queue).bind(now_ms - FRESH_MS).bind(queueing.size as i64);
    let rows: Vec<(i64, String)> = select.fetch_all(connection).await?;
    rows.into_iter().map(|(number, member)| Ok((number, from_str(&member)?))).collect()
}
