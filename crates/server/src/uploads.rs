//! Taking in the chunks of what a participant's browser records.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablemate_store::{Announced, ChunkLabel, Kept, MOST_BYTES_A_SEAT, SessionRecord, Store};
use tablemate_study::{Millis, Seat};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::app::{App, failure};

/// Not `Authorization`, which a reverse proxy may want for a password of its own.
const TOKEN: &str = "tablemate-token";
/// Tells the browser that the answer is this server's. Without it, the browser keeps the chunk and tries again.
const FATE: &str = "tablemate-chunk";
const LARGEST_CHUNK_BYTES: usize = 1024 * 1024;
/// Over five hours, and each chunk's arrival reads the index of those before it.
const MOST_CHUNKS: u32 = 20_000;
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Deserialize)]
pub(crate) struct Details {
    elapsed_ms: Millis,
    #[serde(default)]
    last: bool,
}

pub(crate) async fn chunk(
    State(app): State<Arc<App>>,
    Path((take, number)): Path<(String, u32)>,
    Query(Details { elapsed_ms, last }): Query<Details>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Response> {
    let store = &app.server.store;

    if body.size_hint().lower() > LARGEST_CHUNK_BYTES as u64 {
        let message = format!("A chunk has at most {LARGEST_CHUNK_BYTES} bytes.");
        return Err(refused(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    let token = headers.get(TOKEN).and_then(|token| token.to_str().ok()).unwrap_or_default();
    let Some((session, seat)) = store.seat_of_token(token).await.map_err(failure)? else {
        return Err(refused(StatusCode::FORBIDDEN, "The header Tablemate-Token names no seat."));
    };
    let (session, seat) = home_of_take(store, session, seat, &take).await.map_err(failure)?;
    let Some(files) = store.take_files(&session, seat, &take) else {
        return Err(refused(StatusCode::BAD_REQUEST, "A take's name is 1 to 40 letters, digits or `-`."));
    };
    // Read before any other answer, since a browser that is cut off while it sends may never see that answer.
    let Ok(Ok(bytes)) = timeout(PATIENCE, to_bytes(body, LARGEST_CHUNK_BYTES)).await else {
        let message = format!("The chunk did not arrive whole, or has over {LARGEST_CHUNK_BYTES} bytes.");
        return Err((StatusCode::BAD_REQUEST, message).into_response());
    };
    if number >= MOST_CHUNKS {
        return Err(refused(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("A take has at most {MOST_CHUNKS} chunks."),
        ));
    }
    // Its files are made only once the log has it.
    if !files.exist() {
        match store.announced(session.number, seat, &take).await.map_err(failure)? {
            Announced::Yes => {}
            Announced::NotYet => {
                return Err((StatusCode::CONFLICT, [(FATE, "unannounced")], "This take has not begun yet.")
                    .into_response());
            }
            Announced::Never => {
                return Err(refused(StatusCode::GONE, "The session ended without this take."));
            }
        }
    }
    let kept = spawn_blocking(move || files.keep(ChunkLabel { number, elapsed_ms, last }, &bytes)).await;
    let unwritten = |error| failure(format!("cannot store a recording of session {}: {error}", session.id));
    match kept.map_err(failure)?.map_err(unwritten)? {
        Kept::OnDisk => Ok((StatusCode::NO_CONTENT, [(FATE, "stored")]).into_response()),
        Kept::SeatFull => {
            let message = format!("One person's recordings have at most {} GiB.", MOST_BYTES_A_SEAT >> 30);
            tracing::warn!("a recording of session {} was cut short. {message}", session.id);
            Err(refused(StatusCode::PAYLOAD_TOO_LARGE, message))
        }
    }
}

/// A take belongs to the session in which it began, which may be the person's group's.
async fn home_of_take(
    store: &Store,
    own: SessionRecord,
    seat: Seat,
    take: &str,
) -> Result<(SessionRecord, Seat), tablemate_store::Error> {
    let exists = |session, seat| store.take_files(session, seat, take).is_some_and(|files| files.exist());
    let membership = if exists(&own, seat) { None } else { store.membership(own.number).await? };
    Ok(match membership {
        Some(shared)
            if exists(&shared.group, shared.seat)
                || matches!(
                    store.announced(shared.group.number, shared.seat, take).await?,
                    Announced::Yes
                ) =>
        {
            (shared.group.clone(), shared.seat)
        }
        _ => (own.clone(), seat),
    })
}

/// For good: the browser drops the rest of the take.
fn refused(status: StatusCode, reason: impl Into<String>) -> Response {
    (status, [(FATE, "refused")], reason.into()).into_response()
}
