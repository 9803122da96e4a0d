//! What all requests share, and the routes.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use tablemate_runner::{Cast, Error, Studio, Transcriber, restore_study};
use tablemate_store::{SessionKind, Store};
use tablemate_study::Study;
use tls_listener::TlsListener;
use tokio::net::{TcpListener, TcpStream};

use crate::feed::{self, Feeds};
use crate::hosts::Hosts;
use crate::locks::locked;
use crate::storage::StorageHealth;
use crate::{
    Certificate, Console, Demo, Folders, characters, console, demo, join, origin, pages, peers, socket,
    uploads,
};

const LARGEST_REQUEST_BYTES: usize = 16 * 1024;
/// A character's meshes are unpacked by WebAssembly, and its textures are read from blobs.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; \
    img-src 'self' data: blob:; font-src 'self' data:; base-uri 'none'; object-src 'none'; form-action 'self'; \
    frame-ancestors 'self'";

pub type Studies = BTreeMap<String, Arc<Study>>;

pub struct Server {
    pub store: Store,
    /// By the name in their link, as they are at the start.
    pub studies: Studies,
    /// The bundled studies of `demo` have none.
    pub folders: Option<Folders>,
    pub studio: Studio,
    pub transcriber: Transcriber,
    pub cast: Cast,
    pub console: Console,
    /// Whether new sessions are flagged as pilots.
    pub pilot: bool,
    pub demo: Option<Demo>,
    /// Without one it speaks plain HTTP.
    pub certificate: Option<Certificate>,
}

pub(crate) struct App {
    pub server: Server,
    pub hosts: Hosts,
    pub feeds: Feeds,
    pub storage: StorageHealth,
    /// What new sessions begin on.
    current: RwLock<Arc<Studies>>,
    /// By hash. A session finishes on the version that it began on.
    versions: Mutex<HashMap<String, Arc<Study>>>,
}

impl Server {
    /// Serves until the future is dropped. Nothing needs flushing then: what was acknowledged is on disk.
    pub async fn run(mut self, listener: TcpListener) -> Result<(), Error> {
        let mut versions = HashMap::new();
        for study in self.studies.values() {
            self.store.put_study(study.source(), &study.outline()).await?;
            versions.insert(study.hash().to_owned(), Arc::clone(study));
        }
        let mut router = Router::new()
            .route("/api/join/{name}", post(join::join))
            .route("/api/recordings/{take}/{number}", post(uploads::chunk))
            .route("/ws", get(socket::upgrade))
            .route_layer(axum::middleware::from_fn(origin::own_pages_only))
            .route("/health", get("ok"))
            .route("/s/{name}", get(pages::participant))
            .route("/s/{name}/", get(pages::participant))
            .route("/assets/{*path}", get(pages::asset))
            .route("/media/{hash}", get(pages::media))
            .route("/characters/{id}/{file}", get(characters::file))
            .route("/api/study/{name}", get(join::entrance))
            .merge(feed::routes())
            .merge(console::routes());
        if self.demo.is_some() {
            router = router.merge(demo::routes());
        }
        let certificate = self.certificate.take();
        let app = Arc::new(App {
            current: RwLock::new(std::mem::take(&mut self.studies).into()),
            storage: StorageHealth::default(),
            server: self,
            hosts: Hosts::default(),
            feeds: Feeds::default(),
            versions: Mutex::new(versions),
        });
        let router = router
            .fallback(pages::not_found)
            .layer(DefaultBodyLimit::max(LARGEST_REQUEST_BYTES))
            .layer(axum::middleware::map_response(with_policy))
            .with_state(Arc::clone(&app));
        // Small messages must not wait for more.
        let (service, hurry) =
            (router.into_make_service(), |stream: &TcpStream| drop(stream.set_nodelay(true)));
        let serving = async {
            match certificate {
                None => axum::serve(listener.tap_io(move |stream| hurry(stream)), service).await,
                Some(Certificate(acceptor)) => {
                    let listener =
                        TlsListener::new(acceptor, listener).tap_io(move |stream| hurry(stream.get_ref().0));
                    axum::serve(listener, service).await
                }
            }
        };
        tokio::select! {
            served = serving => served.expect("axum retries every failure to accept"),
            () = peers::stay_alive(app) => {}
        }
        Ok(())
    }
}

async fn with_policy(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(CONTENT_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // A link holds its participant's external id.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}

impl App {
    pub fn studies(&self) -> Arc<Studies> {
        Arc::clone(&self.current.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn study(&self, name: &str) -> Option<Arc<Study>> {
        self.studies().get(name).cloned()
    }

    /// New sessions begin on it once all that it needs is at hand.
    pub async fn publish(&self, name: &str, study: Arc<Study>) -> Result<(), Error> {
        let Server { store, cast, transcriber, studio, .. } = &self.server;
        for character in study.characters() {
            cast.prepare(character).await?;
        }
        for (model, language) in study.hearing_models() {
            transcriber.prepare(model, language).await?;
        }
        for line in study.spoken_lines() {
            studio.record(store, &line).await?;
        }
        store.put_study(study.source(), &study.outline()).await?;
        self.versions().insert(study.hash().into(), Arc::clone(&study));
        Arc::make_mut(&mut self.current.write().unwrap_or_else(PoisonError::into_inner))
            .insert(name.into(), study);
        Ok(())
    }

    /// Of the sessions that begin at a study's link.
    pub fn usual_kind(&self) -> SessionKind {
        if self.server.pilot { SessionKind::Pilot } else { SessionKind::Real }
    }

    fn versions(&self) -> std::sync::MutexGuard<'_, HashMap<String, Arc<Study>>> {
        locked(&self.versions)
    }

    /// Looks in every version that a session may be on, though another server may run that session.
    pub async fn find_in_versions<T>(&self, find: impl Fn(&Study) -> Option<T>) -> Option<T> {
        let known = self.versions().values().find_map(|study| find(study));
        if known.is_some() {
            return known;
        }
        for hash in self.server.store.versions_in_use().await.ok()? {
            if let Some(found) = self.version(&hash).await.ok().and_then(|study| find(&study)) {
                return Some(found);
            }
        }
        None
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
