//! Removing a participant from the data.

use std::io::ErrorKind;

use sqlx::{AssertSqlSafe, Executor};
use tablemate_study::{Event, LineSource};

use crate::bulk::listed;
use crate::database::Engine;
use crate::{Error, SessionRecord, Store, takes};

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
        let typed = self.typed_by_wizard(&sessions).await?;
        // Before as well as after, so that a failure leaves a session that can be erased again.
        self.remove_takes(&sessions)?;
        let all = listed(sessions.iter().map(|session| session.number));
        let mut transaction = self.writes.begin().await?;
        if self.writes.engine == Engine::Postgres {
            transaction
                .execute(AssertSqlSafe(format!("SELECT 1 FROM sessions WHERE number IN ({all}) FOR UPDATE")))
                .await?;
        }
        let script = format!(
            "UPDATE sessions SET erased = 1, status = NULL, paused = 0 WHERE number IN ({all}); \
             DELETE FROM invitations WHERE key IN (SELECT lower(external_id) FROM identities WHERE session IN ({all})); \
             DELETE FROM tokens WHERE session IN (SELECT session FROM members WHERE group_session IN ({all}) AND homecoming IS NULL);"
        );
        transaction.execute(AssertSqlSafe(script)).await?;
        for table in ["log", "tokens", "identities", "assignments", "members"] {
            transaction
                .execute(AssertSqlSafe(format!("DELETE FROM {table} WHERE session IN ({all})")))
                .await?;
        }
        for text in typed {
            let forget =
                sqlx::query_scalar("DELETE FROM recordings WHERE text = $1 RETURNING audio").bind(text);
            let sounds: Vec<String> = forget.fetch_all(&mut *transaction).await?;
            for hash in sounds {
                let delete =
                    "DELETE FROM blobs WHERE hash = $1 AND hash NOT IN (SELECT audio FROM recordings)";
                sqlx::query(delete).bind(hash).execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await?;
        self.remove_takes(&sessions)?;
        if self.writes.engine == Engine::Sqlite {
            self.writes.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(sessions)
    }

    pub async fn erased_sessions(&self) -> Result<Vec<SessionRecord>, Error> {
        self.sessions_where("erased = 1").await
    }

    /// What a wizard typed may name the person, and is kept with its audio. A line that another session has stays.
    async fn typed_by_wizard(&self, sessions: &[SessionRecord]) -> Result<Vec<String>, Error> {
        let (mut typed, all) = (Vec::new(), listed(sessions.iter().map(|session| session.number)));
        for session in sessions {
            let source = self.study_source(&session.study_hash).await?;
            let is_studys =
                |text: &str| source.files.values().any(|file| String::from_utf8_lossy(file).contains(text));
            for event in self.entries(session.number).await?.into_iter().flat_map(|entry| entry.events) {
                let Event::Said(said) = event else { continue };
                if said.source != LineSource::Wizard || is_studys(&said.text) {
                    continue;
                }
                let elsewhere = format!(
                    "SELECT 1 FROM log WHERE session NOT IN ({all}) AND replace(events, $1, '') <> events LIMIT 1"
                );
                let elsewhere =
                    sqlx::query(AssertSqlSafe(elsewhere)).bind(serde_json::to_string(&said.text)?);
                typed.extend(elsewhere.fetch_optional(&self.readers).await?.is_none().then_some(said.text));
            }
        }
        Ok(typed)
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
