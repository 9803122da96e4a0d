//! Has a typed line recorded before it is ordered. Once it was in the log, a failure would stop every host.

use std::sync::Arc;

use tablemate_runner::Error;
use tablemate_store::SessionNumber;
use tablemate_study::{Job, Session, SpokenLine};
use tokio::task::JoinHandle;

use super::post::Request;
use crate::app::App;
use crate::host::work;

pub(super) struct Voicing {
    pub request: Request,
    task: JoinHandle<Result<(), Error>>,
}

impl Voicing {
    pub fn start(app: &Arc<App>, session: SessionNumber, request: Request, line: SpokenLine) -> Self {
        let app = Arc::clone(app);
        let recording = async move {
            app.server.store.note_typed(session, &line.key(), &line.text).await?;
            work(app, Job::Speak { text: line.text.clone(), sound: Some(line) }).await.map(drop)
        };
        Self { request, task: tokio::spawn(recording) }
    }

    /// Fails with the voice's reason.
    pub async fn outcome(&mut self) -> Result<(), String> {
        (&mut self.task).await.unwrap_or_else(|panic| Err(panic.into())).map_err(|error| error.to_string())
    }
}

/// A server whose lines were all recorded earlier has loaded no voice, and that takes seconds.
pub(super) fn warm_up(app: &Arc<App>, session: &Session) {
    if let Ok(Some(line)) = session.typed_line("1") {
        let studio = app.server.studio.clone();
        // If it fails, so will the first typed line, and its wizard is told why.
        tokio::spawn(async move { studio.load_voice_of(&line).await });
    }
}
