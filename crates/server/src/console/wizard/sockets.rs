//! The socket that lists the sessions, and the one that is a session's seat.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::ws::Message;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablemate_study::WizardOrder;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::watch;

use super::claim::Claim;
use super::post::{AWAY, Request};
use super::wire::{ListMessage, LiveSession, NumberedOrder, SeatMessage};
use crate::app::App;
use crate::console::api::Named;
use crate::console::refusal::Refusal;
use crate::console::socket::{Call, Conversation, json};
use crate::peers;
use crate::socket::{id_in, id_rule, is_input_id};

/// For the other servers that share the database.
pub(in crate::console) const OWN_SESSIONS: &str = "/api/console/wizard/own-sessions";
const PEERS_ASKED_EVERY: Duration = Duration::from_secs(1);

pub(in crate::console) async fn own_sessions(State(app): State<Arc<App>>) -> Response {
    Json(Vec::from_iter(app.server.console.wizards.live.borrow().values().cloned())).into_response()
}

pub(in crate::console) async fn list(State(app): State<Arc<App>>, call: Call) -> Response {
    call.answer(Lookout { live: app.server.console.wizards.live.subscribe(), app, told: None })
}

struct Lookout {
    app: Arc<App>,
    live: watch::Receiver<BTreeMap<(i64, String), LiveSession>>,
    told: Option<Vec<LiveSession>>,
}

impl Conversation for Lookout {
    async fn next(&mut self) -> Result<Vec<String>, RecvError> {
        loop {
            let elsewhere = peers::lists(&self.app, OWN_SESSIONS).await;
            let sessions: Vec<_> = self.live.borrow_and_update().values().cloned().chain(elsewhere).collect();
            if self.told.replace(sessions.clone()).as_ref() != Some(&sessions) {
                return Ok(vec![json(&ListMessage::Sessions { sessions })]);
            }
            let _ = tokio::time::timeout(PEERS_ASKED_EVERY, self.live.changed()).await;
        }
    }

    fn heartbeat(&self) -> Option<String> {
        Some(json(&ListMessage::Heartbeat))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::console) struct Comer {
    name: String,
    tab: Option<String>,
    #[serde(default)]
    take_over: bool,
}

/// A browser cannot read why an upgrade was refused, so whoever is turned away is told on the socket.
pub(in crate::console) async fn sit(
    State(app): State<Arc<App>>,
    Path(Named { name: session }): Path<Named>,
    Query(Comer { name, tab, take_over }): Query<Comer>,
    call: Call,
) -> Result<Response, Refusal> {
    let wizards = &app.server.console.wizards;
    let is_live = || wizards.live.borrow().values().any(|live| live.session == session);
    let claim = if !WizardOrder::is_name(&name) {
        let reason = format!("A name is 1 to {} characters on one line.", WizardOrder::LONGEST_NAME);
        Err(SeatMessage::Barred { reason })
    } else if is_live() || has_seat(&app, &session).await? {
        Claim::stake(wizards.chairs.of(&session), name, tab, take_over)
            .map_err(|by| SeatMessage::Taken { by })
    } else {
        Err(SeatMessage::Barred { reason: "There is no such session with a wizard's seat.".into() })
    };
    Ok(match claim {
        Ok(mut claim) => {
            // Asked after the claim is made, since a host that goes from now on says so itself.
            if !is_live() {
                claim.glimpse.mark_changed();
            }
            call.answer(Sitting { claim, is_ousted: false })
        }
        Err(message) => call.answer(TurnedAway(Some(message))),
    })
}

async fn has_seat(app: &App, session: &str) -> Result<bool, Refusal> {
    Ok(match app.server.store.session_named(session).await? {
        Some(record) => app.version(&record.study_hash).await?.has_wizard(),
        None => false,
    })
}

struct TurnedAway(Option<SeatMessage>);

impl Conversation for TurnedAway {
    async fn next(&mut self) -> Result<Vec<String>, RecvError> {
        self.0.take().map(|message| vec![json(&message)]).ok_or(RecvError::Closed)
    }
}

struct Sitting {
    claim: Claim,
    is_ousted: bool,
}

impl Conversation<Message> for Sitting {
    /// Two pings unanswered. Until then, each question waits for a wizard who is not there.
    const LONGEST_SILENCE: Duration = Duration::from_secs(12);

    async fn next(&mut self) -> Result<Vec<Message>, RecvError> {
        let claim = &mut self.claim;
        if self.is_ousted || !claim.holds() && claim.replies.is_empty() {
            return Err(RecvError::Closed);
        }
        let message = tokio::select! {
            // An order's view comes before its acknowledgement.
            biased;
            _ = claim.glimpse.changed() => match &*claim.glimpse.borrow_and_update() {
                Some(glimpse) => SeatMessage::View { now: glimpse.clock.now(), view: glimpse.view.clone().into() },
                None => SeatMessage::Away,
            },
            Some(reply) = claim.replies.recv() => reply,
            Some(packet) = claim.sound.recv() => return Ok(vec![Message::Binary(packet)]),
        };
        self.is_ousted = matches!(message, SeatMessage::Taken { .. });
        Ok(vec![Message::text(json(&message))])
    }

    fn hear(&mut self, text: &str) -> Option<String> {
        let refused = |id, reason| Some(json(&SeatMessage::Refused { id, reason }));
        let order = match serde_json::from_str::<NumberedOrder>(text) {
            Ok(order) if is_input_id(&order.id) => order,
            Ok(_) => return refused(None, id_rule()),
            Err(error) => return refused(id_in(text), format!("that message cannot be read: {error}")),
        };
        let (id, request) = (order.id.clone(), Request { from: Arc::clone(&self.claim.sitter), order });
        match self.claim.glimpse.borrow().as_ref().map(|glimpse| glimpse.requests.try_send(request).err()) {
            Some(None) => None,
            Some(Some(TrySendError::Full(_))) => refused(Some(id), "too many orders are waiting".into()),
            _ => refused(Some(id), AWAY.into()),
        }
    }

    fn heartbeat(&self) -> Option<String> {
        Some(json(&SeatMessage::Heartbeat))
    }
}
