//! Giving a session's host an input from the researcher.

use tablemate_study::{Input, Refusal};
use tokio::sync::{mpsc, oneshot};

use crate::host::Command;

/// Answers once it is on disk, or with nothing if the host ended first.
pub(super) async fn give(host: mpsc::Sender<Command>, order: Input) -> Option<Result<(), Refusal>> {
    let (verdict, given) = oneshot::channel();
    host.send(Command::Order { order, verdict }).await.ok()?;
    given.await.ok()
}
