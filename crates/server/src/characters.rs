//! The files of human characters.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tablemate_study::{Character, CharacterView, Study};

use crate::app::{App, failure};
use crate::pages::{FOREVER, not_found};

pub(crate) async fn file(State(app): State<Arc<App>>, Path((id, name)): Path<(String, String)>) -> Response {
    // A session that began on an earlier version of its study can have a character that was not prepared.
    if let Some(character) = app.find_in_versions(|study| cast_in(study, &id)).await
        && let Err(error) = app.server.cast.prepare(&character).await
    {
        return failure(error);
    }
    let (kind, caching, bytes) = match (app.server.cast.figure(&id), name.as_str()) {
        (Some(figure), "model.glb") => ("model/gltf-binary", FOREVER, figure.glb),
        // The built-in profiles can change with the product.
        (Some(figure), "rig.json") => ("application/json", "no-cache", figure.rig_json),
        _ => return not_found().await,
    };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], Bytes::from_owner(bytes))
        .into_response()
}

fn cast_in(study: &Study, id: &str) -> Option<Character> {
    let wanted = CharacterView::Model { id: id.into() };
    study.characters().into_iter().find(|character| character.view() == wanted).cloned()
}
