//! The data folder's sessions, a page at a time.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use tablemate_store::{SessionFilter, SessionSummary};

use super::wire::{SessionPage, StoredSession};
use crate::app::App;
use crate::console::refusal::Refusal;

const PAGE_SESSIONS: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wish {
    study: String,
    kind: String,
    search: String,
    page: usize,
}

pub(super) async fn page(
    State(app): State<Arc<App>>,
    Query(wish): Query<Wish>,
) -> Result<Json<SessionPage>, Refusal> {
    let store = &app.server.store;
    let filter = SessionFilter { study: &wish.study, kind: &wish.kind, id_part: wish.search.trim() };
    let (found, mut sessions) = (store.find_sessions(&filter).await?, Vec::new());
    for &number in found.chunks(PAGE_SESSIONS).nth(wish.page).unwrap_or_default() {
        sessions.push(store.summary(number).await?.into());
    }
    let (total, pages) = (found.len(), found.len().div_ceil(PAGE_SESSIONS));
    Ok(Json(SessionPage { sessions, total, pages, studies: store.study_names().await? }))
}

impl From<SessionSummary> for StoredSession {
    fn from(SessionSummary { record, status, length, group_size }: SessionSummary) -> Self {
        let (id, study, kind) = (record.id, record.study_name, record.kind.name());
        Self { id, study, kind, status, created_ms: record.created_ms, length, group_size }
    }
}
