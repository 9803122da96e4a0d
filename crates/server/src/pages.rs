//! The web app, and the pictures and audio that it fetches.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{Arc, LazyLock, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;
use rust_embed::Embed;
use tablemate_study::Study;

use crate::app::{App, failure};
use crate::locks::locked;
use crate::origin::texts;

/// Bundles and media are named by their content.
pub(crate) const FOREVER: &str = "public, max-age=31536000, immutable";
/// An SVG that is opened on its own could otherwise run scripts as this site.
pub(crate) const INERT: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

#[derive(Embed)]
#[folder = "$TABLEMATE_WEB_BUNDLE"]
struct Bundle;

async fn bundled(path: &str, caching: &'static str) -> Response {
    let Some(file) = Bundle::get(path) else { return not_found().await };
    ([(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching)], file.data.clone())
        .into_response()
}

pub(crate) async fn index() -> Response {
    bundled("index.html", "no-cache").await
}

pub(crate) async fn participant(State(app): State<Arc<App>>, Path(name): Path<String>) -> Response {
    if app.studies().contains_key(&name) { index().await } else { not_found().await }
}

pub(crate) async fn asset(Path(path): Path<String>, headers: HeaderMap) -> Response {
    /// By path. Each is packed when it is first asked for.
    static PACKED: LazyLock<Mutex<HashMap<String, Bytes>>> = LazyLock::new(Mutex::default);
    let path = format!("assets/{path}");
    let takes_gzip = texts(&headers, "accept-encoding").any(|codings| codings.contains("gzip"));
    let is_code = [".js", ".css", ".wasm"].iter().any(|extension| path.ends_with(extension));
    let Some(file) = Bundle::get(&path).filter(|_| takes_gzip && is_code) else {
        return bundled(&path, FOREVER).await;
    };
    let kind = file.metadata.mimetype().to_owned();
    let pack = move || {
        let mut all = locked(&PACKED);
        let packed = all.entry(path).or_insert_with(|| {
            let mut bytes = Vec::new();
            GzEncoder::new(&*file.data, Compression::default())
                .read_to_end(&mut bytes)
                .expect("memory can be read");
            bytes.into()
        });
        packed.clone()
    };
    let headers = [
        (header::CONTENT_TYPE, &*kind),
        (header::CACHE_CONTROL, FOREVER),
        (header::CONTENT_ENCODING, "gzip"),
        (header::VARY, "accept-encoding"),
    ];
    tokio::task::spawn_blocking(pack).await.map_or_else(failure, |bytes| (headers, bytes).into_response())
}

pub(crate) async fn media(State(app): State<Arc<App>>, Path(hash): Path<String>) -> Response {
    let picture =
        |study: &Study| study.media(&hash).map(|(media, bytes)| (media.content_type, bytes.to_vec()));
    let found = match app.server.store.audio(&hash).await {
        Ok(None) => Ok(app.find_in_versions(picture).await),
        audio => audio.map(|audio| audio.map(|wav| ("audio/wav", wav))),
    };
    match found {
        Ok(Some((kind, bytes))) => {
            let headers = [
                (header::CONTENT_TYPE, kind),
                (header::CACHE_CONTROL, FOREVER),
                (header::CONTENT_SECURITY_POLICY, INERT),
            ];
            (headers, bytes).into_response()
        }
        Ok(None) => not_found().await,
        Err(error) => failure(error),
    }
}

pub(crate) async fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no study at this address. Please check the link that you were sent.")
        .into_response()
}
