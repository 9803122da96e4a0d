//! What the console's WebSockets have in common: limits, a heartbeat, and a login that can end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use serde::Serialize;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at};

use super::holder::Follows;
use super::pass::{KEY_PROTOCOL, Pass};
use super::refusal::Refusal;
use crate::app::App;
use crate::socket::transmit;

/// Above the longest BML block, so that a block that is a little too long is told so.
pub(super) const LARGEST_MESSAGE_BYTES: usize = 256 * 1024;
/// A client that falls this many messages behind is dropped.
pub(super) const BACKLOG: usize = 4096;
const HEARTBEAT: Duration = Duration::from_secs(5);

/// What one kind of socket says and hears.
pub(super) trait Conversation<Frame = String>: Send + 'static {
    /// A client that answers no ping for this long is dropped.
    const LONGEST_SILENCE: Duration = Duration::MAX;

    /// The next messages for the client. Nothing is lost if the future is dropped.
    fn next(&mut self) -> impl Future<Output = Result<Vec<Frame>, RecvError>> + Send;

    /// Takes a message from the client, and may answer it at once.
    fn hear(&mut self, _text: &str) -> Option<String> {
        None
    }

    fn heartbeat(&self) -> Option<String> {
        None
    }
}

/// A request for a socket that has passed the gate.
pub(super) struct Call {
    app: Arc<App>,
    pass: Pass,
    follows: Option<Follows>,
    upgrade: WebSocketUpgrade,
}

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|_| Refusal::bad("This address takes a WebSocket."))?;
        let pass = parts.extensions.remove().expect("the gate adds the pass");
        Ok(Self { app: Arc::clone(app), pass, follows: parts.extensions.remove(), upgrade })
    }
}

impl Call {
    pub fn answer<Frame: Into<Message> + Send + 'static>(
        self,
        conversation: impl Conversation<Frame>,
    ) -> Response {
        let Self { app, pass, follows, mut upgrade } = self;
        // A browser hangs up unless one of the subprotocols that it offered is chosen.
        if let Pass::Key(key) = &pass {
            upgrade = upgrade.protocols([format!("{KEY_PROTOCOL}{key}")]);
        }
        let upgrade = upgrade.max_message_size(LARGEST_MESSAGE_BYTES).max_frame_size(LARGEST_MESSAGE_BYTES);
        upgrade.on_upgrade(async move |mut socket| {
            let reason = converse(&app, (&pass, follows), &mut socket, conversation).await;
            let farewell =
                reason.map(|reason| CloseFrame { code: close_code::POLICY, reason: reason.into() });
            transmit(&mut socket, Message::Close(farewell)).await;
        })
    }
}

/// Gives the reason for hanging up, or nothing if the client has gone.
async fn converse<Frame: Into<Message>, Talk: Conversation<Frame>>(
    app: &App,
    (pass, follows): (&Pass, Option<Follows>),
    socket: &mut WebSocket,
    mut conversation: Talk,
) -> Option<String> {
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    let mut last_heard = Instant::now();
    loop {
        let frames = tokio::select! {
            next = conversation.next() => match next {
                Ok(frames) => frames.into_iter().map(Into::into).collect(),
                Err(RecvError::Lagged(_)) => return Some("This client fell too far behind.".into()),
                Err(RecvError::Closed) => return None,
            },
            incoming = socket.recv() => match incoming?.inspect(|_| last_heard = Instant::now()) {
                Ok(Message::Text(text)) => Vec::from_iter(conversation.hear(&text).map(Message::text)),
                Ok(Message::Binary(_)) => return Some("Send text messages, not binary ones.".into()),
                Ok(_) => continue,
                Err(_) => return Some(format!("A message is UTF-8 text of at most {LARGEST_MESSAGE_BYTES} bytes.")),
            },
            _ = heartbeat.tick() => {
                (last_heard.elapsed() < Talk::LONGEST_SILENCE).then_some(())?;
                if !pass.holds(&app.server.store).await.inspect_err(|error| tracing::error!("{error}")).ok()? {
                    return Some("The login or key is no longer valid.".into());
                }
                if let Some(Follows(session)) = follows && app.server.store.holder(session).await.ok()?.is_some() {
                    return None;
                }
                transmit(socket, Message::Ping(Default::default())).await?;
                Vec::from_iter(conversation.heartbeat().map(Message::text))
            }
        };
        for frame in frames {
            transmit(socket, frame).await?;
        }
    }
}

pub(super) fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("wire types are plain data")
}
