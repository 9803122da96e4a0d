//! Group commit: the appends that arrive during one fsync share the next.

use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use crate::database::begin;
use crate::log::{Row, insert};
use crate::{Error, SessionNumber};

const LARGEST_GROUP: usize = 1024;

struct Append {
    session: SessionNumber,
    rows: Vec<Row>,
    done: oneshot::Sender<Result<(), Error>>,
}

#[derive(Clone)]
pub(crate) struct Writer(mpsc::Sender<Append>);

impl Writer {
    pub fn start(pool: SqlitePool) -> Self {
        let (sender, queue) = mpsc::channel(LARGEST_GROUP);
        tokio::spawn(write_groups(pool, queue));
        Self(sender)
    }

    pub async fn append(&self, session: SessionNumber, rows: Vec<Row>) -> Result<(), Error> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Append { session, rows, done }).await.map_err(|_| Error::WriterStopped)?;
        outcome.await.map_err(|_| Error::WriterStopped)?
    }
}

async fn write_groups(pool: SqlitePool, mut queue: mpsc::Receiver<Append>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        let committed = commit(&pool, &group).await.is_ok();
        for append in group.drain(..) {
            // After a failure each goes alone, so that one session's conflict fails no other.
            let outcome = if committed { Ok(()) } else { commit(&pool, std::slice::from_ref(&append)).await };
            let _ = append.done.send(outcome);
        }
    }
}

async fn commit(pool: &SqlitePool, group: &[Append]) -> Result<(), Error> {
    let mut rows = Vec::new();
    for append in group {
        rows.extend(append.rows.iter().map(|row| (append.session, row)));
    }
    let mut transaction = begin(pool).await?;
    insert(&mut transaction, &rows).await?;
    Ok(transaction.commit().await?)
}
