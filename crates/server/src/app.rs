//! What all requests share, and the routes.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use tablemate_runner::{Cast, Error, Studio, Transcriber, restore_study};
use tablemate_store::Store;
use tablemate_study::Study;
use tokio::net::TcpListener;

use crate::feed::{self, Feeds};
use crate::hosts::Hosts;
use crate::{Console, Demo, Folders, characters, console, demo, join, pages, socket, uploads};

const LARGEST_REQUEST_BYTES: usize = 16 * 1024;
/// A character's meshes are unpacked by WebAssembly, and its textures are read from blobs.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; \
    img-src 'self' data: blob:; font-src 'self' data:; base-uri 'none'";

pub struct Server {
    pub store: Store,
    /// By the name in their link.
    pub studies: BTreeMap<String, Arc<Study>>,
    /// The bundled studies of `demo` have none.
    pub folders: Option<Folders>,
    pub studio: Studio,
    pub transcriber: Transcriber,
    pub cast: Cast,
    pub console: Console,
    /// Whether new sessions are flagged as pilots.
    pub pilot: bool,
    pub demo: Option<Demo>,
}

pub(crate) struct App {
    pub server: Server,
    pub hosts: Hosts,
    pub feeds: Feeds,
    /// By hash. A session finishes on the version that it began on.
    versions: Mutex<HashMap<String, Arc<Study>>>,
}

impl Server {
    /// Serves until the future is dropped. Nothing needs flushing then: what was acknowledged is on disk.
    pub async fn run(self, listener: TcpListener) -> Result<(), Error> {
        let mut versions = HashMap::new();
        for study in self.studies.values() {
            self.store.put_study(study.source(), &study.outline()).await?;
            versions.insert(study.hash().to_owned(), Arc::clone(study));
        }
        let mut router = Router::new()
            .route("/health", get("ok"))
            .route("/s/{name}", get(pages::participant))
            .route("/s/{name}/", get(pages::participant))
            .route("/assets/{*path}", get(pages::asset))
            .route("/media/{hash}", get(pages::media))
            .route("/characters/{id}/{file}", get(characters::file))
            .route("/api/study/{name}", get(join::entrance))
            .route("/api/join/{name}", post(join::join))
            .route("/api/recordings/{take}/{number}", post(uploads::chunk))
            .route("/ws", get(socket::upgrade))
            .merge(feed::routes())
            .merge(console::routes());
        if self.demo.is_some() {
            router = router.merge(demo::routes());
        }
        let app = Arc::new(App {
            server: self,
            hosts: Hosts::default(),
            feeds: Feeds::default(),
            versions: Mutex::new(versions),
        });
        let router = router
            .fallback(pages::not_found)
            .layer(DefaultBodyLimit::max(LARGEST_REQUEST_BYTES))
            .layer(axum::middleware::map_response(with_policy))
            .with_state(app);
        // A view and its acknowledgement are two small writes, and the second must not wait.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, router.into_make_service())
            .await
            .expect("axum retries every failure to accept");
        Ok(())
    }
}

async fn with_policy(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

impl App {
    pub fn versions(&self) -> std::sync::MutexGuard<'_, HashMap<String, Arc<Study>>> {
        self.versions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn version(&self, hash: &str) -> Result<Arc<Study>, Error> {
        if let Some(study) = self.versions().get(hash) {
            return Ok(Arc::clone(study));
        }
        let study = restore_study(&self.server.store, hash).await?;
        self.versions().insert(hash.into(), Arc::clone(&study));
        Ok(study)
    }
}

/// The cause goes to the researcher's terminal, not to the participant.
pub(crate) fn failure(error: impl std::fmt::Display) -> Response {
    tracing::error!("{error}");
    (StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong on our side. Please try again in a moment.")
        .into_response()
}
