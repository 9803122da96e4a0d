//! Streams the timelines of the agents in a study's live sessions.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;
use tablemate_bml::{Millis, Timeline};
use tablemate_store::SessionRecord;
use tablemate_study::{Screen, View};
use tokio::sync::broadcast::{self, error::RecvError};

use super::api::Named;
use super::ledger::Ledger;
use super::refusal::Refusal;
use super::socket::{BACKLOG, Call, Conversation, json};
use super::wire::{Bulletin, News};
use crate::app::App;

/// A round that has shown nothing for this long has been abandoned.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(6 * 60 * 60);

/// The part of a view that concerns the agent's body.
struct Glimpse {
    study: String,
    session: String,
    now: Millis,
    step: u32,
    /// Nothing outside a round with an agent.
    timelines: Option<Vec<Timeline>>,
}

pub(super) struct Agents(broadcast::Sender<Arc<Glimpse>>);

impl Default for Agents {
    fn default() -> Self {
        Self(broadcast::Sender::new(BACKLOG))
    }
}

impl Agents {
    pub fn observe(&self, session: &SessionRecord, now: Millis, view: &View) {
        if self.0.receiver_count() == 0 {
            return;
        }
        let timelines = match &view.screen {
            Screen::Round(round) => round.agent.as_ref().map(|agent| agent.timelines.clone()),
            Screen::Survival(game) => game.agent.as_ref().map(|agent| agent.timelines.clone()),
            Screen::Outside(game) => game.agent.as_ref().map(|agent| agent.timelines.clone()),
            Screen::Scene(scene) => Some(scene.agent.timelines.clone()),
            _ => None,
        };
        let (study, session) = (session.study_name.clone(), session.id.clone());
        let _ = self.0.send(Arc::new(Glimpse { study, session, now, step: view.step, timelines }));
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Choice {
    session: Option<String>,
}

pub(super) async fn listen(
    State(app): State<Arc<App>>,
    Path(Named { name: study }): Path<Named>,
    Query(Choice { session }): Query<Choice>,
    call: Call,
) -> Result<Response, Refusal> {
    if !app.studies().contains_key(&study) {
        let served = Vec::from_iter(app.studies().keys().map(String::as_str)).join(", ");
        return Err(Refusal::missing(format!("No study is served as `{study}`. These are: {served}.")));
    }
    if let Some(id) = &session
        && app.server.store.session_named(id).await?.is_none_or(|record| record.study_name != study)
    {
        return Err(Refusal::missing(format!("`{study}` has no session `{id}`.")));
    }
    let glimpses = app.server.console.agents.0.subscribe();
    Ok(call.answer(Listener { glimpses, study, session, rounds: HashMap::new() }))
}

struct Listener {
    glimpses: broadcast::Receiver<Arc<Glimpse>>,
    study: String,
    session: Option<String>,
    /// By session.
    rounds: HashMap<String, Round>,
}

struct Round {
    step: u32,
    ledger: Ledger,
    last_seen: Instant,
}

impl Listener {
    fn news_in(&mut self, glimpse: &Glimpse) -> Vec<News> {
        let Glimpse { session, now, step, timelines, .. } = glimpse;
        let mut news = Vec::new();
        let mut ledger = match self.rounds.remove(session) {
            Some(round) if round.step == *step && timelines.is_some() => round.ledger,
            Some(_) => {
                news.push(News::RoundEnd);
                self.rounds.retain(|_, round| round.last_seen.elapsed() < FORGOTTEN_AFTER);
                Ledger::default()
            }
            None => Ledger::default(),
        };
        if let Some(timelines) = timelines {
            news.extend(ledger.update(timelines, *now));
            self.rounds.insert(session.clone(), Round { step: *step, ledger, last_seen: Instant::now() });
        }
        news
    }
}

impl Conversation for Listener {
    async fn next(&mut self) -> Result<Vec<String>, RecvError> {
        let glimpse = self.glimpses.recv().await?;
        if glimpse.study != self.study || self.session.as_ref().is_some_and(|id| *id != glimpse.session) {
            return Ok(Vec::new());
        }
        let bulletin = |news| Bulletin { session: Some(glimpse.session.clone()), now: glimpse.now, news };
        Ok(self.news_in(&glimpse).into_iter().map(|news| json(&bulletin(news))).collect())
    }
}
