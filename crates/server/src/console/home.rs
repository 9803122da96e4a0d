//! The console's page, and what its home shows.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use rust_embed::Embed;
use tablemate_study::Study;

use super::refusal::Refusal;
use super::wire::{ProgramKey, ServedStudy};
use crate::app::App;

#[derive(Embed)]
#[folder = "$TABLEMATE_WEB_BUNDLE"]
#[include = "console.html"]
struct Page;

pub(super) async fn page() -> Result<Response, Refusal> {
    let file = Page::get("console.html").ok_or_else(|| Refusal::missing("The web bundle has no console."))?;
    Ok(([(header::CACHE_CONTROL, "no-cache"), (header::X_FRAME_OPTIONS, "DENY")], Html(file.data))
        .into_response())
}

pub(super) async fn studies(State(app): State<Arc<App>>) -> Json<Vec<ServedStudy>> {
    let entry = |(name, study): (&String, &Arc<Study>)| ServedStudy {
        name: name.clone(),
        title: study.title().into(),
        description: study.description().map(String::from),
        has_rounds: study.has_rounds(),
        has_wizard: study.has_wizard(),
        has_live_games: study.has_live_games(),
    };
    Json(app.studies().iter().map(entry).collect())
}

pub(super) async fn key(State(app): State<Arc<App>>) -> Result<Json<ProgramKey>, Refusal> {
    let access = app.server.store.access().await?.ok_or_else(|| Refusal::missing("There is no key."))?;
    Ok(Json(ProgramKey { key: access.key }))
}
