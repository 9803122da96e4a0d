//! A socket with what a seat is being shown. It sends the participant's own `view` and `frame` messages, a `heartbeat`,
//! and `away` while nobody is connected. It keeps no session running.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;
use tablemate_store::SessionNumber;
use tablemate_study::{Seat, ServerMessage};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc;

use super::stored;
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::console::socket::{Call, Conversation, json};
use crate::host::Command;

const MOST_WAITING: usize = 64;
const LOOKS_EVERY: Duration = Duration::from_millis(500);

#[derive(Deserialize)]
pub(super) struct Whose {
    #[serde(default)]
    seat: u8,
}

pub(super) async fn watch(
    State(app): State<Arc<App>>,
    Path(Named { name }): Path<Named>,
    Query(Whose { seat }): Query<Whose>,
    call: Call,
) -> Result<Response, Refusal> {
    let session = stored(&app, &name).await?.number;
    Ok(call.answer(Watching { app, session, seat: Seat(seat), messages: None, knows_away: false }))
}

struct Watching {
    app: Arc<App>,
    session: SessionNumber,
    seat: Seat,
    messages: Option<mpsc::Receiver<ServerMessage>>,
    knows_away: bool,
}

impl Conversation for Watching {
    async fn next(&mut self) -> Result<Vec<String>, RecvError> {
        loop {
            if let Some(messages) = &mut self.messages {
                if let Some(message) = messages.recv().await {
                    self.knows_away = false;
                    return Ok(vec![json(&message)]);
                }
                self.messages = None;
            }
            let (outbox, messages) = mpsc::channel(MOST_WAITING);
            let host = self.app.hosts.running(self.session);
            if host.is_some_and(|host| host.try_send(Command::Watch { seat: self.seat, outbox }).is_ok()) {
                self.messages = Some(messages);
            } else if std::mem::replace(&mut self.knows_away, true) {
                tokio::time::sleep(LOOKS_EVERY).await;
            } else {
                return Ok(vec![r#"{"type":"away"}"#.into()]);
            }
        }
    }

    fn heartbeat(&self) -> Option<String> {
        Some(json(&ServerMessage::Heartbeat))
    }
}
