//! Who may use the console.

use tablemate_study::content_hash;

use crate::{Error, Store};

pub struct Access {
    pub password_hash: String,
    /// What other programs show in place of a login.
    pub key: String,
}

/// A secret that lasts for a while. Only its hash is kept.
#[derive(Debug, Clone, Copy)]
pub enum Ticket<'a> {
    Login(&'a str),
    /// Is exchanged for a login.
    Link(&'a str),
}

impl Ticket<'_> {
    fn hash_and_kind(self) -> (String, &'static str) {
        match self {
            Self::Login(secret) => (content_hash(secret.as_bytes()), "login"),
            Self::Link(secret) => (content_hash(secret.as_bytes()), "link"),
        }
    }
}

const PUT_ACCESS: &str = "INSERT INTO console_access (one, password_hash, program_key) VALUES (1, $1, $2) \
                          ON CONFLICT DO NOTHING";

impl Store {
    pub async fn access(&self) -> Result<Option<Access>, Error> {
        let select = sqlx::query_as("SELECT password_hash, program_key FROM console_access");
        let row = select.fetch_optional(&self.readers).await?;
        Ok(row.map(|(password_hash, key)| Access { password_hash, key }))
    }

    /// Gives false, and changes nothing, if there is a password already.
    pub async fn put_first_access(&self, access: &Access) -> Result<bool, Error> {
        let put = sqlx::query(PUT_ACCESS).bind(&access.password_hash).bind(&access.key);
        Ok(put.execute(&self.writes.pool).await?.rows_affected() == 1)
    }

    /// Also ends every login, and voids every link.
    pub async fn replace_access(&self, access: &Access) -> Result<(), Error> {
        let mut transaction = self.writes.begin().await?;
        sqlx::query("DELETE FROM console_access").execute(&mut *transaction).await?;
        sqlx::query("DELETE FROM console_tickets").execute(&mut *transaction).await?;
        sqlx::query(PUT_ACCESS)
            .bind(&access.password_hash)
            .bind(&access.key)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Also forgets the tickets that have run out.
    pub async fn put_ticket(&self, ticket: Ticket<'_>, now_ms: i64, lifetime_ms: i64) -> Result<(), Error> {
        let (hash, kind) = ticket.hash_and_kind();
        let mut transaction = self.writes.begin().await?;
        let sweep = sqlx::query("DELETE FROM console_tickets WHERE expires_ms <= $1");
        sweep.bind(now_ms).execute(&mut *transaction).await?;
        let put = sqlx::query("INSERT INTO console_tickets (hash, kind, expires_ms) VALUES ($1, $2, $3)");
        put.bind(hash).bind(kind).bind(now_ms + lifetime_ms).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn has_ticket(&self, ticket: Ticket<'_>, now_ms: i64) -> Result<bool, Error> {
        let (hash, kind) = ticket.hash_and_kind();
        let select =
            sqlx::query("SELECT 1 FROM console_tickets WHERE hash = $1 AND kind = $2 AND expires_ms > $3");
        Ok(select.bind(hash).bind(kind).bind(now_ms).fetch_optional(&self.readers).await?.is_some())
    }

    /// Gives whether it was valid until now. Of two who take it at once, one gets it.
    pub async fn take_ticket(&self, ticket: Ticket<'_>, now_ms: i64) -> Result<bool, Error> {
        let (hash, kind) = ticket.hash_and_kind();
        let take =
            sqlx::query("DELETE FROM console_tickets WHERE hash = $1 AND kind = $2 AND expires_ms > $3");
        Ok(take.bind(hash).bind(kind).bind(now_ms).execute(&self.writes.pool).await?.rows_affected() == 1)
    }
}
