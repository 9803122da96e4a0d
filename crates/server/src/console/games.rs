//! The real-time games that are being played, which the researcher can start and pause.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::{Value, json};
use tablemate_store::{SessionNumber, SessionRecord};
use tablemate_study::{GameStatus, Input, Millis, PairingCode, Session};

use super::api::Named;
use super::orders;
use super::refusal::Refusal;
use super::wire::{LiveFeed, LiveGame};
use crate::app::App;
use crate::locks::locked;
use crate::peers;

#[derive(Default)]
pub(crate) struct Games(Mutex<BTreeMap<SessionNumber, (LiveGame, PairingCode)>>);

impl Games {
    fn all(&self) -> MutexGuard<'_, BTreeMap<SessionNumber, (LiveGame, PairingCode)>> {
        locked(&self.0)
    }

    pub fn note(&self, record: &SessionRecord, session: &Session) {
        let Some(GameStatus { people, state, played, length, lacking }) = session.game_status() else {
            return self.forget(record);
        };
        let code = session.pairing_code();
        let feed =
            lacking.map(|lacking| LiveFeed { code: code.to_string(), lacking, silent: None, trouble: None });
        let (session, study) = (record.id.clone(), record.study_name.clone());
        self.all()
            .insert(record.number, (LiveGame { session, study, people, state, played, length, feed }, code));
    }

    pub fn forget(&self, record: &SessionRecord) {
        self.all().remove(&record.number);
    }
}

pub(super) async fn list(State(app): State<Arc<App>>, headers: HeaderMap, uri: Uri) -> Json<Vec<Value>> {
    let with_health = |(mut game, code): (LiveGame, PairingCode)| {
        if let Some(feed) = &mut game.feed {
            let (silent, trouble) = app.feeds.health(code);
            (feed.silent, feed.trouble) = (silent.map(|silent| Millis(silent.as_millis() as u64)), trouble);
        }
        json!(game)
    };
    let mut games: Vec<Value> = app.server.console.games.all().values().cloned().map(with_health).collect();
    if !peers::was_passed_on(&headers) {
        games.extend(peers::lists(&app, uri.path()).await);
    }
    Json(games)
}

pub(super) async fn run(
    State(app): State<Arc<App>>,
    Path(session): Path<Named>,
) -> Result<StatusCode, Refusal> {
    conduct(&app, &session.name, true).await
}

pub(super) async fn pause(
    State(app): State<Arc<App>>,
    Path(session): Path<Named>,
) -> Result<StatusCode, Refusal> {
    conduct(&app, &session.name, false).await
}

/// Answers once it is on disk.
async fn conduct(app: &App, session: &str, runs: bool) -> Result<StatusCode, Refusal> {
    let number = app
        .server
        .console
        .games
        .all()
        .iter()
        .find(|(_, (game, _))| game.session == session)
        .map(|(number, _)| *number);
    let over = || Refusal::missing("That game is over, or its players are away.");
    let host = number.and_then(|number| app.hosts.running(number)).ok_or_else(over)?;
    orders::give(host, Input::Conduct { runs })
        .await
        .and_then(Result::ok)
        .map(|()| StatusCode::NO_CONTENT)
        .ok_or_else(over)
}
