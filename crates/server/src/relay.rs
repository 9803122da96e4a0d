//! Passes the feed on to a server elsewhere, for a game that may only talk to its own machine.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::serve::ListenerExt;
use tablemate_study::PairingCode;
use tokio::net::TcpListener;
use tokio::task::spawn_blocking;

use crate::feed::{ROUTE, Refused, bytes_of, misdirected};
use crate::locks::locked;
use crate::origin_of;

/// Shorter than the 12 s after which a game is known to give up on a request.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Relay {
    origin: String,
    client: ureq::Agent,
    /// So that the terminal tells of changes alone.
    last_news: Mutex<String>,
}

impl Relay {
    /// Takes the server's address, or any link to it.
    pub fn to(url: &str) -> Result<Self, String> {
        let origin = origin_of(url)?;
        let config = tablemate_assets::http_config(PATIENCE).timeout_global(Some(PATIENCE));
        // A redirected post would lose its body.
        let client = config.http_status_as_error(false).max_redirects(0).build().into();
        Ok(Self { origin, client, last_news: Mutex::default() })
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Says why not, if no Tablemate answers there just now. It blocks.
    pub fn probe(&self) -> Result<(), String> {
        self.exchange("probe", &[]).map(drop)
    }

    /// Serves the feed and nothing else, until the future is dropped.
    pub async fn run(self, listener: TcpListener) {
        let router = Router::new().route(ROUTE, post(forward).fallback(misdirected)).fallback(misdirected);
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, router.with_state(Arc::new(self)))
            .await
            .expect("axum retries every failure to accept");
    }

    fn exchange(&self, code: &str, body: &[u8]) -> Result<(StatusCode, Bytes), String> {
        let origin = &self.origin;
        let unreachable = |cause: ureq::Error| format!("{origin} cannot be reached: {cause}");
        let mut reply =
            self.client.post(format!("{origin}/feed/v1/{code}")).send(body).map_err(unreachable)?;
        if let Some(other) = reply.headers().get(header::LOCATION).and_then(|location| location.to_str().ok())
        {
            return Err(format!("{origin} redirects to {other}; give the relay that address"));
        }
        if reply.body().mime_type() != Some("application/json") {
            return Err(format!("{origin} answers {}, and not as Tablemate does", reply.status()));
        }
        Ok((reply.status(), reply.body_mut().read_to_vec().map_err(unreachable)?.into()))
    }

    fn tell(&self, news: &str) {
        let mut last = locked(&self.last_news);
        if *last != news {
            tracing::info!("{news}");
            *last = news.into();
        }
    }
}

async fn forward(
    State(relay): State<Arc<Relay>>,
    Path(code): Path<String>,
    body: Body,
) -> Result<Response, Refused> {
    let body = bytes_of(body).await?;
    // Only digits reach the other server's path.
    let code = PairingCode::parse(&code).map_or("unreadable".into(), |code| code.to_string());
    let sender = Arc::clone(&relay);
    let reply = spawn_blocking(move || sender.exchange(&code, &body))
        .await
        .unwrap_or_else(|cause| Err(cause.to_string()));
    relay.tell(&match &reply {
        Ok((StatusCode::OK, _)) => "The game's posts are getting through.".into(),
        Ok((_, body)) => format!("The server refuses the game's posts: {}", String::from_utf8_lossy(body)),
        Err(cause) => cause.clone(),
    });
    let (status, body) = reply.map_err(|cause| Refused(StatusCode::BAD_GATEWAY, cause))?;
    Ok((status, [(header::CONTENT_TYPE, "application/json")], body).into_response())
}
