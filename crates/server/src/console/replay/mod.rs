//! Watching a stored session again. Nothing here writes to the store.

mod listing;
mod programme;
mod reasons;
mod reels;
mod takes;
mod wire;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use tablemate_store::SessionRecord;
use tokio::sync::Semaphore;

use super::refusal::Refusal;
use crate::app::App;

/// Live sessions need the rest of the processor.
const MOST_AT_ONCE: usize = 2;

pub(super) struct Replays {
    turns: Arc<Semaphore>,
    reruns: reels::Reruns,
    files: takes::Files,
}

impl Default for Replays {
    fn default() -> Self {
        let (reruns, files) = Default::default();
        Self { turns: Semaphore::new(MOST_AT_ONCE).into(), reruns, files }
    }
}

impl Replays {
    /// Drops the copies of recordings, one of which may be of someone who has been erased.
    pub fn forget(&self) {
        self.files.forget();
    }
}

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/console/sessions", get(listing::page))
        .route("/api/console/sessions/{name}", get(programme::fetch))
        .route("/api/console/sessions/{name}/reel", get(reels::fetch))
        .route("/api/console/sessions/{name}/takes/{seat}/{take}", get(takes::fetch))
}

/// Does blocking work on the session with this id, when its turn has come.
async fn work_on<T: Send + 'static>(
    app: Arc<App>,
    id: &str,
    work: impl FnOnce(&App, &SessionRecord) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let record = app.server.store.session_named(id).await?;
    let record = record.ok_or_else(|| Refusal::missing("The data folder has no such session."))?;
    let turn = Arc::clone(&app.server.console.replays.turns).acquire_owned().await?;
    tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(&app, &record)
    })
    .await?
}

fn unplayable(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, format!("This cannot be played: {cause}."))
}
