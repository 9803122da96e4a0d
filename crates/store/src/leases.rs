//! Which of the servers that share a PostgreSQL database runs each session. With SQLite there is one, and it has them all.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::database::Engine;
use crate::{Error, SessionNumber, Store};

/// A server that has not said so for five of these is taken to be dead.
pub const SIGN_OF_LIFE_EVERY: Duration = Duration::from_secs(1);
const OTHERS_ALIVE: &str =
    "SELECT address FROM servers WHERE alive_until > clock_timestamp() AND address <> $1";

impl Store {
    pub fn can_be_shared(&self) -> bool {
        self.writes.engine == Engine::Postgres
    }

    /// From now on it appends only to the sessions that it has leased. Any that an earlier run held are given up.
    pub async fn share_as(&self, address: &str) -> Result<(), Error> {
        if self.can_be_shared() && self.writes.address.set(address.into()).is_ok() {
            sqlx::query("DELETE FROM leases WHERE address = $1")
                .bind(address)
                .execute(&self.writes.pool)
                .await?;
        }
        self.give_sign_of_life().await
    }

    pub async fn give_sign_of_life(&self) -> Result<(), Error> {
        let Some(own) = self.writes.address.get() else { return Ok(()) };
        let renew = "INSERT INTO servers VALUES ($1, clock_timestamp() + $2 * interval '1 millisecond') \
                     ON CONFLICT (address) DO UPDATE SET alive_until = excluded.alive_until";
        let lifetime_ms = 5 * SIGN_OF_LIFE_EVERY.as_millis() as i64;
        Ok(sqlx::query(renew).bind(own).bind(lifetime_ms).execute(&self.writes.pool).await.map(drop)?)
    }

    /// Lets the others take its sessions over at once.
    pub async fn stop_sharing(&self) -> Result<(), Error> {
        let Some(own) = self.writes.address.get() else { return Ok(()) };
        Ok(sqlx::query("DELETE FROM servers WHERE address = $1")
            .bind(own)
            .execute(&self.writes.pool)
            .await
            .map(drop)?)
    }

    /// The addresses of the other servers that are alive.
    pub async fn peers(&self) -> Result<Vec<String>, Error> {
        let Some(own) = self.writes.address.get() else { return Ok(Vec::new()) };
        Ok(sqlx::query_scalar(OTHERS_ALIVE).bind(own).fetch_all(&self.readers).await?)
    }

    /// The other server that holds the session, if one that is alive does.
    pub async fn holder(&self, session: SessionNumber) -> Result<Option<String>, Error> {
        let Some(own) = self.writes.address.get() else { return Ok(None) };
        let select = format!("SELECT address FROM leases WHERE session = $2 AND address IN ({OTHERS_ALIVE})");
        let select = sqlx::query_scalar(sqlx::AssertSqlSafe(select)).bind(own).bind(session.0);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// Gives whether this server now holds the session.
    pub async fn lease(&self, session: SessionNumber) -> Result<bool, Error> {
        let Some(own) = self.writes.address.get() else { return Ok(true) };
        let take = format!(
            "INSERT INTO leases VALUES ($2, $1) ON CONFLICT (session) DO UPDATE SET address = $1 \
             WHERE leases.address NOT IN ({OTHERS_ALIVE})"
        );
        let take = sqlx::query(sqlx::AssertSqlSafe(take)).bind(own).bind(session.0);
        Ok(take.execute(&self.writes.pool).await?.rows_affected() == 1)
    }

    pub async fn release(&self, session: SessionNumber) -> Result<(), Error> {
        let Some(own) = self.writes.address.get() else { return Ok(()) };
        let delete = sqlx::query("DELETE FROM leases WHERE address = $1 AND session = $2");
        Ok(delete.bind(own).bind(session.0).execute(&self.writes.pool).await.map(drop)?)
    }

    pub async fn held_by_peers(&self) -> Result<BTreeSet<SessionNumber>, Error> {
        let Some(own) = self.writes.address.get() else { return Ok(BTreeSet::new()) };
        let select = format!("SELECT session FROM leases WHERE address IN ({OTHERS_ALIVE})");
        let held: Vec<i64> =
            sqlx::query_scalar(sqlx::AssertSqlSafe(select)).bind(own).fetch_all(&self.readers).await?;
        Ok(held.into_iter().map(SessionNumber).collect())
    }
}
