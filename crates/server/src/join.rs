//! Starting a session from a study's link.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tablemate_runner::{Arrival, Journal, PARTICIPANT, wall_clock_ms};
use tablemate_store::{NewSession, SessionKind};
use tablemate_study::{JoinRequest, Joined, StudyEntrance};
use uuid::Uuid;

use crate::app::{App, failure};
use crate::pages::not_found;

/// The letter keeps a spreadsheet from reading the name as a number.
pub(crate) fn new_name_and_seed(letter: char) -> (String, u64) {
    let (high, low) = Uuid::new_v4().as_u64_pair();
    (format!("{letter}{}", &Uuid::new_v4().simple().to_string()[..12]), high ^ low)
}

pub(crate) async fn entrance(State(app): State<Arc<App>>, Path(name): Path<String>) -> Response {
    let Some(study) = app.server.studies.get(&name) else { return not_found().await };
    Json(StudyEntrance { languages: study.languages(), needs_webgl: !study.characters().is_empty() })
        .into_response()
}

pub(crate) async fn join(
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
    Json(request): Json<JoinRequest>,
) -> Response {
    let Some(study) = app.server.studies.get(&name) else { return not_found().await };

    if request.preview.is_some() && app.server.demo.is_none() {
        return (
            StatusCode::FORBIDDEN,
            "This study cannot be previewed. Please use the link that you were sent.",
        )
            .into_response();
    }
    let parameters = match study.read_link(&request.parameters) {
        Ok(parameters) => parameters,
        Err(cause) => {
            let message =
                format!("This link does not work: {cause}. Please tell the person who sent it to you.");
            return (StatusCode::BAD_REQUEST, message).into_response();
        }
    };
    let (id, seed) = new_name_and_seed('s');
    let arrival = Arrival { language: request.language, preview: request.preview, parameters };
    let mut journal = match Journal::start(Arc::clone(study), &id, seed, arrival) {
        Ok(journal) => journal,
        Err(refusal) => return (StatusCode::BAD_REQUEST, refusal.to_string()).into_response(),
    };
    let token = Uuid::new_v4().simple().to_string();
    let new = NewSession {
        id: &id,
        study_name: &name,
        study_hash: study.hash(),
        kind: if app.server.pilot { SessionKind::Pilot } else { SessionKind::Real },
        created_ms: wall_clock_ms(),
        tokens: &[(PARTICIPANT, token.clone())],
        entries: &journal.take_unsaved(),
    };
    app.server
        .store
        .create_session(new)
        .await
        .map_or_else(failure, |_| Json(Joined { token }).into_response())
}
