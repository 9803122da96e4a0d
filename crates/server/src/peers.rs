//! Reaching the other servers that share the database, for a session that one of them runs.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::extract::ws::{Message, WebSocket};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::Response;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tablemate_store::SIGN_OF_LIFE_EVERY;
use tokio::net::TcpStream;
use tokio::time::{Instant, interval, timeout};
use tokio_tungstenite::tungstenite::Message as PeerMessage;

use crate::app::App;
use crate::socket::{PATIENCE, transmit};

/// Keeps a request from being passed on twice.
const PASSED_ON: &str = "tablemate-passed-on";
const CONNECTING: Duration = Duration::from_secs(2);
/// Two heartbeats missed.
const LONGEST_SILENCE: Duration = Duration::from_secs(11);
const LARGEST_LIST_BYTES: usize = 16 << 20;

pub(crate) type Failure = Box<dyn std::error::Error + Send + Sync>;

pub(crate) fn was_passed_on(headers: &HeaderMap) -> bool {
    headers.contains_key(PASSED_ON)
}

pub(crate) async fn stay_alive(app: Arc<App>) {
    let mut beat = interval(SIGN_OF_LIFE_EVERY);
    loop {
        beat.tick().await;
        if let Err(error) = app.server.store.give_sign_of_life().await {
            app.storage.note(&error);
        }
    }
}

async fn connect(address: &str) -> Result<TcpStream, Failure> {
    let stream = timeout(CONNECTING, TcpStream::connect(address)).await??;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// Gives the peer's answer. A socket that it opens is joined to the asker's.
pub(crate) async fn pass_on(address: &str, mut request: Request) -> Result<Response, Failure> {
    request.headers_mut().insert(PASSED_ON, HeaderValue::from_static("1"));
    let ours = hyper::upgrade::on(&mut request);
    let (mut sender, connection) =
        hyper::client::conn::http1::handshake(TokioIo::new(connect(address).await?)).await?;
    tokio::spawn(connection.with_upgrades());
    let mut response = sender.send_request(request).await?;
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        let theirs = hyper::upgrade::on(&mut response);
        tokio::spawn(async move {
            let (mut ours, mut theirs) = (TokioIo::new(ours.await.ok()?), TokioIo::new(theirs.await.ok()?));
            tokio::io::copy_bidirectional(&mut ours, &mut theirs).await.ok()
        });
    }
    Ok(response.map(Body::new))
}

/// Asks every other server's console, and gives what each answers, or nothing where it does not in time.
pub(crate) async fn ask_all<T: DeserializeOwned>(
    app: &App,
    (method, path): (&str, &str),
    patience: Duration,
) -> Vec<Option<T>> {
    let store = &app.server.store;
    let peers = store.peers().await.unwrap_or_default();
    let key =
        if peers.is_empty() { None } else { store.access().await.ok().flatten().map(|access| access.key) };
    let ask = async |address: &String| {
        let request = Request::builder().method(method).uri(path).header(header::HOST, address);
        let request =
            request.header(header::AUTHORIZATION, format!("Bearer {}", key.as_ref()?)).body(Body::empty());
        let response = timeout(patience, pass_on(address, request.ok()?)).await.ok()?.ok()?;
        serde_json::from_slice(&to_bytes(response.into_body(), LARGEST_LIST_BYTES).await.ok()?).ok()
    };
    let mut asking = Vec::new();
    for address in &peers {
        asking.push(ask(address));
    }
    join_all(asking).await
}

/// What the other servers list at this path, as one list.
pub(crate) async fn lists<T: DeserializeOwned>(app: &App, path: &str) -> Vec<T> {
    ask_all::<Vec<T>>(app, ("GET", path), CONNECTING).await.into_iter().flatten().flatten().collect()
}

/// Carries a participant's socket to the peer, from its `hello` on. The browser reconnects once either end is gone.
pub(crate) async fn carry(browser: &mut WebSocket, address: &str, hello: String) -> Option<()> {
    let opening = tokio_tungstenite::client_async(format!("ws://{address}/ws"), connect(address).await.ok()?);
    let (mut peer, _) = timeout(CONNECTING, opening).await.ok()?.ok()?;
    peer.send(PeerMessage::text(hello)).await.ok()?;
    let (mut from_browser, mut from_peer) = (Instant::now(), Instant::now());
    loop {
        tokio::select! {
            message = browser.recv() => {
                from_browser = Instant::now();
                let message = match message?.ok()? {
                    Message::Text(text) => PeerMessage::text(text.as_str()),
                    Message::Binary(bytes) => PeerMessage::Binary(bytes),
                    _ => continue,
                };
                timeout(PATIENCE, peer.send(message)).await.ok()?.ok()?;
            }
            message = peer.next() => {
                from_peer = Instant::now();
                match message?.ok()? {
                    PeerMessage::Text(text) => transmit(browser, Message::text(text.as_str())).await?,
                    PeerMessage::Ping(bytes) => transmit(browser, Message::Ping(bytes)).await?,
                    _ => {}
                }
            }
            () = tokio::time::sleep_until((from_browser + PATIENCE).min(from_peer + LONGEST_SILENCE)) => return None,
        }
    }
}
