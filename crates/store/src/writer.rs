//! Group commit: the new sessions and the appends that arrive during one fsync share the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Executor};
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::bulk::listed;
use crate::database::{Engine, Writes};
use crate::log::{self, Batch};
use crate::sessions::{self, Birth};
use crate::{Error, SessionNumber};

const LARGEST_GROUP: usize = 1024;
/// SQLite folds its write-ahead log into the file during a commit, while every session waits. Done beside the writer this
/// often, little is left for that.
const FOLD_EVERY: Duration = Duration::from_millis(250);

pub(crate) enum Target {
    New(Birth),
    Existing(SessionNumber),
}

struct Write {
    target: Target,
    batch: Batch,
    done: oneshot::Sender<Result<SessionNumber, Error>>,
}

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Write>);

impl Writer {
    pub fn start(writes: Writes, readers: AnyPool) -> Self {
        let (sender, queue) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(write_groups(writes, readers, queue));
        Self(sender)
    }

    pub async fn write(&self, target: Target, batch: Batch) -> Result<SessionNumber, Error> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Write { target, batch, done }).await.map_err(|_| Error::WriterStopped)?;
        outcome.await.map_err(|_| Error::WriterStopped)?
    }
}

async fn write_groups(writes: Writes, readers: AnyPool, mut queue: mpsc::Receiver<Write>) {
    let (mut group, mut folded, folding) = (Vec::new(), Instant::now(), Arc::new(Semaphore::new(1)));
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        let numbers = commit(&writes, &group).await;
        for (place, write) in group.drain(..).enumerate() {
            let outcome = match &numbers {
                Ok(numbers) => Ok(numbers[place]),
                // Each goes alone, so that one session's conflict fails no other.
                Err(_) => commit(&writes, std::slice::from_ref(&write)).await.map(|numbers| numbers[0]),
            };
            let _ = write.done.send(outcome);
        }
        if writes.engine == Engine::Sqlite
            && folded.elapsed() > FOLD_EVERY
            && let Ok(turn) = Arc::clone(&folding).try_acquire_owned()
        {
            folded = Instant::now();
            let readers = readers.clone();
            tokio::spawn(async move {
                let _turn = turn;
                readers.execute("PRAGMA wal_checkpoint(PASSIVE)").await
            });
        }
    }
}

async fn commit(writes: &Writes, group: &[Write]) -> Result<Vec<SessionNumber>, Error> {
    // Servers that share a database append side by side, each to the sessions that it holds.
    let mut transaction =
        if writes.engine == Engine::Sqlite { writes.begin().await? } else { writes.pool.begin().await? };
    let (mut births, mut existing) = (Vec::new(), Vec::new());
    for write in group {
        match &write.target {
            Target::New(birth) => births.push(birth),
            Target::Existing(number) => existing.push(*number),
        }
    }
    check_right(&mut transaction, writes, existing).await?;
    let mut born = sessions::insert((&mut transaction, writes.engine), &births).await?.into_iter();
    let number_of = |write: &Write| match write.target {
        Target::New(_) => born.next().expect("each birth has its number"),
        Target::Existing(number) => number,
    };
    let numbers: Vec<_> = group.iter().map(number_of).collect();
    let batches: Vec<_> = numbers.iter().copied().zip(group.iter().map(|write| &write.batch)).collect();
    log::insert((&mut transaction, writes.engine), &batches).await?;
    transaction.commit().await?;
    Ok(numbers)
}

/// Nothing is added to an erased session, or to one that another server has taken over. In PostgreSQL the rows
/// stay locked, so that neither can happen before the commit.
async fn check_right(
    connection: &mut AnyConnection,
    writes: &Writes,
    mut sessions: Vec<SessionNumber>,
) -> Result<(), Error> {
    sessions.sort();
    sessions.dedup();
    if sessions.is_empty() {
        return Ok(());
    }
    let all = listed(sessions.iter().copied());
    let select = match (writes.engine, writes.address.get()) {
        (Engine::Sqlite, _) => format!(
            "SELECT {} - COUNT(*) FROM sessions WHERE erased = 1 AND number IN ({all})",
            sessions.len()
        ),
        (Engine::Postgres, None) => {
            format!(
                "SELECT COUNT(*) FROM (SELECT 1 FROM sessions WHERE erased = 0 AND number IN ({all}) FOR KEY SHARE) AS open"
            )
        }
        (Engine::Postgres, Some(_)) => format!(
            "SELECT COUNT(*) FROM (SELECT 1 FROM sessions JOIN leases ON session = number \
             WHERE erased = 0 AND address = $1 AND number IN ({all}) FOR KEY SHARE OF sessions FOR SHARE OF leases) AS open"
        ),
    };
    let mut select = sqlx::query_scalar::<_, i64>(AssertSqlSafe(select)).persistent(false);
    if let Some(address) = writes.address.get() {
        select = select.bind(address);
    }
    if select.fetch_one(connection).await? == sessions.len() as i64 { Ok(()) } else { Err(Error::Conflict) }
}
