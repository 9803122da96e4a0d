//! Running a study: its links and places, its people as they take part, and its data.

mod downloads;
mod export;
mod people;
mod study;
mod watching;
mod wire;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use tablemate_store::SessionRecord;
use tablemate_study::Study;
use tokio::sync::Mutex;

pub(super) use self::export::Parcels;
use super::refusal::Refusal;
use crate::app::App;

/// Each is slow, and one at a time leaves the processor to the participants.
#[derive(Default)]
pub(super) struct Turns {
    publishing: Mutex<()>,
    analysing: Arc<Mutex<()>>,
}

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/console/studies/{name}", get(study::state))
        .route("/api/console/studies/{name}/closed", post(study::set_closed))
        .route("/api/console/studies/{name}/publish", post(study::publish))
        .route("/api/console/studies/{name}/invitations", get(people::invitations).post(people::invite))
        .route("/api/console/studies/{name}/seats", post(people::seat))
        .route("/api/console/studies/{name}/export", post(export::prepare))
        .route("/api/console/studies/{name}/export.zip", get(export::fetch))
        .route("/api/console/studies/{name}/report.html", get(downloads::report))
        .route("/api/console/studies/{name}/ethics.md", get(downloads::ethics))
        .route("/api/console/studies/{name}/bonus.csv", get(downloads::bonus))
}

pub(super) fn routes_of_holder() -> Router<Arc<App>> {
    Router::new()
        .route("/api/console/sessions/{name}/erase", post(people::erase))
        .route("/api/console/sessions/{name}/oversee", post(people::oversee))
        .route("/api/console/sessions/{name}/watch", get(watching::watch))
}

fn served(app: &App, name: &str) -> Result<Arc<Study>, Refusal> {
    app.study(name).ok_or_else(|| Refusal::missing(format!("No study is served as `{name}`.")))
}

async fn stored(app: &App, id: &str) -> Result<SessionRecord, Refusal> {
    app.server.store.session_named(id).await?.ok_or_else(|| Refusal::missing("The data has no such session."))
}
