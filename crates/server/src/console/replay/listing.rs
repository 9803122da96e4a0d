//! The data folder's sessions, a page at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use tablemate_runner::wall_clock_ms;
use tablemate_store::{SessionFilter, SessionSummary};
use tablemate_study::{Event, Millis};

use super::wire::{SessionPage, StoredSession, Whereabouts};
use crate::app::App;
use crate::console::refusal::Refusal;

const PAGE_SESSIONS: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wish {
    study: String,
    kind: String,
    search: String,
    unfinished: bool,
    page: usize,
}

pub(super) async fn page(
    State(app): State<Arc<App>>,
    Query(wish): Query<Wish>,
) -> Result<Json<SessionPage>, Refusal> {
    let store = &app.server.store;
    let filter = SessionFilter {
        study: &wish.study,
        kind: &wish.kind,
        id_part: wish.search.trim(),
        only_unfinished: wish.unfinished,
        active_since_ms: None,
    };
    let (mut found, mut sessions) = (store.find_sessions(&filter).await?, Vec::new());
    let elsewhere = store.held_by_peers().await?;
    let is_connected = |number| elsewhere.contains(&number) || app.hosts.running(number).is_some();
    let matching = found.len();
    if let Some(study) = app.study(&wish.study).filter(|_| wish.unfinished) {
        let active_since_ms = Some(wall_clock_ms() - study.recruitment().place_kept_for.0 as i64);
        let active =
            BTreeSet::from_iter(store.find_sessions(&SessionFilter { active_since_ms, ..filter }).await?);
        found.retain(|&number| active.contains(&number) || is_connected(number));
    }
    for &number in found.chunks(PAGE_SESSIONS).nth(wish.page).unwrap_or_default() {
        sessions.push(StoredSession {
            is_connected: is_connected(number),
            ..store.summary(number).await?.into()
        });
    }
    let (total, pages) = (found.len(), found.len().div_ceil(PAGE_SESSIONS));
    Ok(Json(SessionPage {
        sessions,
        total,
        pages,
        abandoned: matching - total,
        studies: store.study_names().await?,
    }))
}

impl From<SessionSummary> for StoredSession {
    fn from(summary: SessionSummary) -> Self {
        let SessionSummary { record, status, length, members, external_id, exclusion, is_paused, .. } =
            summary;
        let step = summary.step.and_then(|(at, entered)| match entered {
            Event::StepEntered { step, kind, name, condition, .. } => {
                Some(Whereabouts { number: step, kind, name, condition, spent: summary.now.since(at) })
            }
            _ => None,
        });
        Self {
            id: record.id,
            study: record.study_name,
            kind: record.kind.name(),
            status,
            created_ms: record.created_ms,
            length,
            group_size: (!members.is_empty()).then_some(members.len() as u32),
            member_names: members
                .iter()
                .map(|(id, external)| external.as_ref().unwrap_or(id).clone())
                .collect(),
            members: members.into_iter().map(|(id, _)| id).collect(),
            external_id,
            version: record.study_hash,
            exclusion,
            is_paused,
            is_connected: false,
            silent: Millis((wall_clock_ms() - summary.active_ms).max(0) as u64),
            step,
        }
    }
}
