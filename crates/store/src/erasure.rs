//! Removing a participant from the data.

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Executor, Row};
use tablemate_study::{Homecoming, Parting};

use crate::bulk::listed;
use crate::database::Engine;
use crate::{Error, SessionNumber, SessionRecord, Store, takes};

const TRIES_TO_OVERWRITE: u32 = 40;
const BETWEEN_TRIES: Duration = Duration::from_millis(500);

/// For a transaction that holds the write lock. A session's host may not know yet that it is erased.
pub(crate) async fn refuse_erased(
    connection: &mut AnyConnection,
    session: SessionNumber,
) -> Result<(), Error> {
    let erased = sqlx::query("SELECT 1 FROM sessions WHERE number = $1 AND erased = 1").bind(session.0);
    erased.fetch_optional(connection).await?.map_or(Ok(()), |_| Err(Error::Conflict))
}

/// Those who never came back from a group that is erased go on in their own sessions, to the debriefing.
async fn send_others_home(connection: &mut AnyConnection, groups: &str) -> Result<(), Error> {
    let away = format!(
        "SELECT session, member FROM members WHERE group_session IN ({groups}) AND homecoming IS NULL"
    );
    let away: Vec<(i64, String)> = sqlx::query_as(AssertSqlSafe(away)).fetch_all(&mut *connection).await?;
    for (session, member) in away {
        let home = Homecoming {
            member: serde_json::from_str(&member)?,
            parting: Parting::DroppedOut,
            unreached: 0,
            cell: None,
        };
        let update = sqlx::query("UPDATE members SET homecoming = $1 WHERE session = $2");
        update.bind(serde_json::to_string(&home)?).bind(session).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    /// The person's own session and, if they had one, their group's, whose talk and play cannot be told apart from theirs.
    pub async fn erased_with(&self, person: &SessionRecord) -> Result<Vec<SessionRecord>, Error> {
        let group = self.membership(person.number).await?.map(|membership| membership.group);
        let has_members = sqlx::query("SELECT 1 FROM members WHERE group_session = $1").bind(person.number.0);
        if has_members.fetch_optional(&self.readers).await?.is_some() {
            return Err(Error::NoPerson(person.id.clone()));
        }
        Ok([person.clone()].into_iter().chain(group).collect())
    }

    /// Only the id, study, kind and time of [each session](Self::erased_with) stay. Gives those sessions.
    pub async fn erase(&self, person: &SessionRecord) -> Result<Vec<SessionRecord>, Error> {
        let sessions = self.erased_with(person).await?;
        if let [_, group] = &sessions[..] {
            let others = "SELECT 1 FROM members WHERE group_session = $1 AND session <> $2 AND homecoming IS NULL \
                          AND (SELECT wall_ms FROM log WHERE session = $1 ORDER BY sequence DESC LIMIT 1) > $3";
            let others =
                sqlx::query(others).bind(group.number.0).bind(person.number.0).bind(an_hour_ago_ms());
            if others.fetch_optional(&self.readers).await?.is_some() {
                return Err(Error::StillPlaying);
            }
        }
        // Before as well as after, so that a failure leaves a session that can be erased again.
        self.remove_takes(&sessions)?;
        let all = listed(sessions.iter().map(|session| session.number));
        let mut transaction = self.writes.begin().await?;
        if self.writes.engine == Engine::Postgres {
            transaction
                .execute(AssertSqlSafe(format!("SELECT 1 FROM sessions WHERE number IN ({all}) FOR UPDATE")))
                .await?;
        }
        send_others_home(&mut transaction, &all).await?;
        let own_lines = format!(
            "(voice, text) IN (SELECT voice, text FROM typed_lines WHERE session IN ({all}) \
             EXCEPT SELECT voice, text FROM typed_lines WHERE session NOT IN ({all}))"
        );
        let sounds = sqlx::query_scalar(AssertSqlSafe(format!(
            "DELETE FROM recordings WHERE {own_lines} RETURNING audio"
        )));
        let sounds: Vec<String> = sounds.fetch_all(&mut *transaction).await?;
        for hash in sounds {
            let delete = "DELETE FROM blobs WHERE hash = $1 AND hash NOT IN (SELECT audio FROM recordings)";
            sqlx::query(delete).bind(hash).execute(&mut *transaction).await?;
        }
        let script = format!(
            "UPDATE sessions SET erased = 1, status = NULL, paused = 0 WHERE number IN ({all}); \
             DELETE FROM invitations WHERE key IN (SELECT lower(external_id) FROM identities WHERE session IN ({all}));"
        );
        transaction.execute(AssertSqlSafe(script)).await?;
        for table in ["log", "tokens", "identities", "assignments", "members", "typed_lines"] {
            transaction
                .execute(AssertSqlSafe(format!("DELETE FROM {table} WHERE session IN ({all})")))
                .await?;
        }
        transaction.commit().await?;
        self.remove_takes(&sessions)?;
        if self.writes.engine == Engine::Sqlite {
            self.overwrite().await?;
        }
        Ok(sessions)
    }

    /// The old bytes stay for as long as anyone reads. No try waits for that, since it would hold up every session.
    async fn overwrite(&self) -> Result<(), Error> {
        for _ in 0..TRIES_TO_OVERWRITE {
            let script =
                "PRAGMA busy_timeout = 20; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 30000";
            if self
                .writes
                .pool
                .fetch_all(script)
                .await?
                .get(1)
                .is_some_and(|row| row.try_get::<i64, _>(0).is_ok_and(|busy| busy == 0))
            {
                return Ok(());
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        Err(Error::Lingering)
    }

    pub async fn erased_sessions(&self) -> Result<Vec<SessionRecord>, Error> {
        self.sessions_where("erased = 1").await
    }

    fn remove_takes(&self, sessions: &[SessionRecord]) -> Result<(), Error> {
        for session in sessions.iter().filter(|session| takes::is_plain(&session.id)) {
            let path = self.folder.join(takes::FOLDER).join(&session.id);
            match std::fs::remove_dir_all(&path) {
                Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(Error::File { path, cause }),
                _ => {}
            }
        }
        Ok(())
    }
}

fn an_hour_ago_ms() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64) - 3_600_000
}
