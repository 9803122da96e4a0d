//! The route that outside games post to, and which session each code belongs to.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use serde_json::json;
use tablemate_store::SessionNumber;
use tablemate_study::{FeedFault, FeedPost, FeedReply, PairingCode};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};

use crate::app::App;
use crate::host::Command;
use crate::locks::locked;
use crate::peers;

pub(crate) const ROUTE: &str = "/feed/v1/{code}";
const LARGEST_POST_BYTES: usize = 64_000;
const LONGEST_TROUBLE: usize = 300;
const TROUBLE_KEEPS: Duration = Duration::from_secs(60);
const PEERS_PATIENCE: Duration = Duration::from_secs(4);
const UNPAIRED: &str = "no session has this code just now; check the code, and keep the study's page open";

pub(crate) type Answer = Result<FeedReply, FeedFault>;

/// A code works for as long as its session has a host, which is while its page is open.
#[derive(Default)]
pub(crate) struct Feeds(Mutex<BTreeMap<PairingCode, Feed>>);

struct Feed {
    session: SessionNumber,
    /// Of the latest post that was taken.
    heard_at: Option<Instant>,
    trouble: Option<(String, Instant)>,
}

impl Feeds {
    fn all(&self) -> MutexGuard<'_, BTreeMap<PairingCode, Feed>> {
        locked(&self.0)
    }

    pub fn open(&self, code: PairingCode, session: SessionNumber) {
        self.all().insert(code, Feed { session, heard_at: None, trouble: None });
    }

    pub fn close(&self, code: PairingCode) {
        self.all().remove(&code);
    }

    /// How long ago its game was heard from, and what has lately gone wrong.
    pub fn health(&self, code: PairingCode) -> (Option<Duration>, Option<String>) {
        let feeds = self.all();
        let Some(Feed { heard_at, trouble, .. }) = feeds.get(&code) else { return (None, None) };
        let recent = trouble.clone().filter(|(_, at)| at.elapsed() < TROUBLE_KEEPS);
        (heard_at.map(|at| at.elapsed()), recent.map(|(text, _)| text))
    }

    fn note(&self, code: PairingCode, was_taken: bool, trouble: Option<String>) {
        if let Some(feed) = self.all().get_mut(&code) {
            feed.heard_at = was_taken.then(Instant::now).or(feed.heard_at);
            let trouble = trouble.map(|text| (text.chars().take(LONGEST_TROUBLE).collect(), Instant::now()));
            feed.trouble = trouble.or(feed.trouble.take());
        }
    }
}

pub(crate) struct Refused(pub StatusCode, pub String);

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

pub(crate) fn routes() -> Router<Arc<App>> {
    // A game that runs in a page may read the reply. The code is all that opens the route.
    let to_anyone = async |reply: Response| ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], reply);
    Router::new()
        .route(ROUTE, post(take).fallback(misdirected))
        .route("/feed/{*rest}", any(misdirected))
        .layer(axum::middleware::map_response(to_anyone))
}

pub(crate) async fn misdirected() -> Refused {
    Refused(StatusCode::NOT_FOUND, "this is version 1 of the feed: POST to /feed/v1/CODE".into())
}

pub(crate) async fn bytes_of(body: Body) -> Result<Bytes, Refused> {
    let too_large =
        format!("a post can have at most {} kB; send fewer frames at once", LARGEST_POST_BYTES / 1000);
    axum::body::to_bytes(body, LARGEST_POST_BYTES)
        .await
        .map_err(|_| Refused(StatusCode::PAYLOAD_TOO_LARGE, too_large))
}

async fn take(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    let bytes = bytes_of(body).await;
    let code = PairingCode::parse(&code)
        .ok_or(Refused(StatusCode::NOT_FOUND, "a code is ten digits, such as 01234-56789".into()))?;
    let is_ours = app.feeds.all().contains_key(&code) || peers::was_passed_on(&headers);
    if !is_ours
        && let Ok(bytes) = &bytes
        && let Some(answer) = offer_to_peers(&app, code, bytes).await
    {
        return Ok(answer);
    }
    let answer = async { deliver(&app, code, &bytes?).await }.await;
    let trouble = match &answer {
        Ok((reply, own)) => {
            own.clone().or(reply.warnings.first().map(|warning| format!("A post was taken, but {warning}.")))
        }
        Err(Refused(_, cause)) => Some(format!("A post was refused: {cause}.")),
    };
    app.feeds.note(code, answer.is_ok(), trouble);
    answer.map(|(reply, _)| Json(reply).into_response())
}

/// Gives the answer of the other server that knows the code, if one does.
async fn offer_to_peers(app: &App, code: PairingCode, bytes: &Bytes) -> Option<Response> {
    for address in app.server.store.peers().await.ok()? {
        let post = Request::post(format!("/feed/v1/{code}")).header(header::HOST, &address);
        let answer =
            timeout(PEERS_PATIENCE, peers::pass_on(&address, post.body(bytes.clone().into()).ok()?)).await;
        if let Ok(Ok(answer)) = answer
            && answer.status() != StatusCode::NOT_FOUND
        {
            return Some(answer);
        }
    }
    None
}

/// Answers once the post is on disk. Also gives what the game says is wrong.
async fn deliver(app: &App, code: PairingCode, bytes: &[u8]) -> Result<(FeedReply, Option<String>), Refused> {
    let session = app.feeds.all().get(&code).map(|feed| feed.session);
    let host = session.and_then(|session| app.hosts.running(session));
    let host = host.ok_or(Refused(StatusCode::NOT_FOUND, UNPAIRED.into()))?;
    let mut post = parse(bytes).map_err(|cause| {
        let cause: String = cause.chars().take(LONGEST_TROUBLE).collect();
        Refused(StatusCode::BAD_REQUEST, format!("the body is not the feed's JSON: {cause}"))
    })?;
    let (trouble, (answer, answered)) = (post.trouble.take(), oneshot::channel());
    let _ = host.send(Command::Feed { post, answer }).await;
    match answered.await {
        Ok(Ok(reply)) => Ok((reply, trouble)),
        Ok(Err(fault @ FeedFault::Replaced)) => Err(Refused(StatusCode::CONFLICT, fault.to_string())),
        Ok(Err(fault)) => Err(Refused(StatusCode::BAD_REQUEST, fault.to_string())),
        Err(_) => {
            Err(Refused(StatusCode::SERVICE_UNAVAILABLE, "the post was not stored; send it again".into()))
        }
    }
}

fn parse(bytes: &[u8]) -> Result<FeedPost, String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut json = serde_json::Deserializer::from_str(&text);
    let post = serde_path_to_error::deserialize(&mut json).map_err(|cause| cause.to_string())?;
    json.end().map(|()| post).map_err(|cause| cause.to_string())
}
