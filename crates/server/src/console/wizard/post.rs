//! The host's side of the seat: it logs who sits there, applies their orders, and tells them what was stored.

use std::collections::HashSet;
use std::sync::Arc;

use axum::body::Bytes;
use tablemate_runner::Journal;
use tablemate_store::SessionRecord;
use tablemate_study::{Input, Millis, Refusal, Session, SpokenLine, View, WizardOrder};
use tokio::sync::{mpsc, watch};

use super::Wizards;
use super::claim::{Chair, Glimpse, Sitter};
use super::voicing::{Voicing, warm_up};
use super::wire::{LiveSession, NumberedOrder, SeatMessage};
use crate::app::App;
use crate::clock::Clock;
use crate::frames::Framer;

const REQUESTS_WAITING: usize = 16;
pub(super) const AWAY: &str = "the participant is away";

pub(super) struct Request {
    pub from: Arc<Sitter>,
    pub order: NumberedOrder,
}

impl Request {
    /// A participant's ids cannot hold `:`.
    fn input_id(&self) -> String {
        format!("wizard:{}", self.order.id)
    }

    pub fn answer(self, outcome: Result<(), String>) {
        let id = self.order.id;
        let _ = self.from.replies.try_send(match outcome {
            Ok(()) => SeatMessage::Ack { id },
            Err(reason) => SeatMessage::Refused { id: Some(id), reason },
        });
    }
}

/// Where a participant's socket copies the microphone's packets to.
#[derive(Clone)]
pub(crate) struct Tap(mpsc::Sender<Bytes>);

impl Tap {
    pub fn offer(&self, packet: &Bytes) {
        let _ = self.0.try_send(packet.clone());
    }
}

/// What woke the host.
pub(crate) struct Knock(Cause);

enum Cause {
    Claim,
    Order(Request),
    Voiced(Request, Result<(), String>),
}

pub(crate) struct Post {
    app: Arc<App>,
    record: SessionRecord,
    chair: Arc<Chair>,
    claims: watch::Receiver<Option<Arc<Sitter>>>,
    /// Whoever the log has in the seat.
    seated: Option<Arc<Sitter>>,
    door: mpsc::Sender<Request>,
    requests: mpsc::Receiver<Request>,
    voicing: Option<Voicing>,
    /// Held back until their inputs are on disk.
    answers: Vec<(Request, Result<(), String>)>,
    listed: Option<LiveSession>,
    has_desk: bool,
    framer: Framer,
}

impl Post {
    pub fn open(app: &Arc<App>, record: &SessionRecord) -> Self {
        let chair = app.server.console.wizards.chairs.of(&record.id);
        let (claims, (door, requests)) = (chair.subscribe(), mpsc::channel(REQUESTS_WAITING));
        let (app, record) = (Arc::clone(app), record.clone());
        let (seated, voicing, answers, listed, has_desk, framer) = Default::default();
        Self {
            app,
            record,
            chair,
            claims,
            seated,
            door,
            requests,
            voicing,
            answers,
            listed,
            has_desk,
            framer,
        }
    }

    fn wizards(&self) -> &Wizards {
        &self.app.server.console.wizards
    }

    /// Nothing is lost if the future is dropped.
    pub async fn knock(&mut self) -> Knock {
        Knock(tokio::select! {
            _ = self.claims.changed() => Cause::Claim,
            Some(request) = self.requests.recv() => Cause::Order(request),
            Some(outcome) = async { Some(self.voicing.as_mut()?.outcome().await) } => {
                Cause::Voiced(self.voicing.take().expect("it has just finished").request, outcome)
            }
        })
    }

    pub fn obey(&mut self, knock: Knock, journal: &mut Journal, applied: &mut HashSet<String>, now: Millis) {
        let (request, voiced) = match knock.0 {
            Cause::Claim => return,
            Cause::Order(request) => (request, None),
            Cause::Voiced(request, outcome) => (request, Some(outcome)),
        };
        let (id, NumberedOrder { step, order, .. }) = (request.input_id(), &request.order);
        if applied.contains(&id) {
            return self.answers.push((request, Ok(())));
        }
        let ready = match (order, voiced) {
            _ if self.seated.is_none() => Err(AWAY.into()),
            _ if !self.seats(&request.from) => Err(Refusal::NotYourSeat.to_string()),
            (WizardOrder::Sit { .. } | WizardOrder::Leave, _) => {
                Err("opening this socket is sitting down, and closing it is leaving".into())
            }
            (WizardOrder::Type { text, .. }, None) => match sound_of(journal.session(), *step, text) {
                Ok(Some(line)) => return self.voice(request, line),
                Ok(None) => Ok(()),
                Err(refusal) => Err(refusal.to_string()),
            },
            (_, voiced) => voiced.unwrap_or(Ok(())),
        };
        let outcome = ready.and_then(|()| {
            let input = Input::Steer { step: *step, order: order.clone() };
            journal.apply(now, Some(id.clone()), input).map_err(|refusal| refusal.to_string())
        });
        applied.extend(outcome.is_ok().then_some(id));
        self.answers.push((request, outcome));
    }

    fn seats(&self, sitter: &Arc<Sitter>) -> bool {
        self.seated.as_ref().is_some_and(|seated| Arc::ptr_eq(seated, sitter))
    }

    fn voice(&mut self, request: Request, line: SpokenLine) {
        match &mut self.voicing {
            None => self.voicing = Some(Voicing::start(&self.app, self.record.number, request, line)),
            // Only its sender is taken from a resend, so that no other words can slip in unrecorded.
            Some(voicing) if voicing.request.order.id == request.order.id => {
                voicing.request.from = request.from
            }
            Some(_) => {
                self.answers.push((request, Err("the last typed line is still being synthesized".into())))
            }
        }
    }

    /// Makes the log agree with the claim. That also unseats a wizard whom a crash left in the log.
    pub fn follow_claim(&mut self, journal: &mut Journal, participant_is_here: bool, now: Millis) {
        let claimant = self.claims.borrow_and_update().clone().filter(|_| participant_is_here);
        let order = match &claimant {
            Some(sitter) if !self.seats(sitter) => Some(WizardOrder::Sit { name: sitter.name.clone() }),
            None if journal.session().wizard().is_some() => Some(WizardOrder::Leave),
            _ => None,
        };
        if let Some(order) = order {
            self.framer = Framer::default();
            // These hold for any step, and only a session that is over refuses them.
            let _ = journal.apply(now, None, Input::Steer { step: 0, order });
        }
        self.seated = claimant;
    }

    /// Call it after the commit, with what the participant is shown if they are here.
    pub fn tell(&mut self, session: &Session, shown: Option<&View>, clock: Clock) {
        self.list(shown.filter(|_| !session.has_ended()).map(|view| LiveSession {
            session: self.record.id.clone(),
            study: self.record.study_name.clone(),
            title: view.title.clone(),
            screen: (&view.screen).into(),
            progress: view.progress,
            awaits_wizard: session.awaits_wizard() || lacks_driver(session),
            wizard: session.wizard().map(String::from),
        }));
        self.has_desk = false;
        if shown.is_none() {
            self.tell_away();
        } else if let Some(sitter) = &self.seated {
            let view = session.wizard_view();
            self.has_desk = view.desk.is_some();
            sitter.glimpse.send_if_modified(|last| {
                if last.as_ref().is_some_and(|last| last.view == view) {
                    return false;
                }
                if last.as_ref().is_none_or(|last| last.view.participant.step != view.participant.step) {
                    warm_up(&self.app, session);
                }
                *last = Some(Glimpse { view, clock, requests: self.door.clone() });
                true
            });
        }
        self.answers.drain(..).for_each(|(request, outcome)| request.answer(outcome));
    }

    pub fn show_frame(&mut self, session: &Session) {
        if let Some((sitter, seat)) = self.seated.as_ref().zip(session.agent_seat()) {
            self.framer
                .offer(session, seat, &sitter.replies, |step, frame| SeatMessage::Frame { step, frame });
        }
    }

    /// There is one while a wizard has a part in the round.
    pub fn tap(&self) -> Option<Tap> {
        self.seated.as_ref().filter(|_| self.has_desk).map(|sitter| Tap(sitter.sound.clone()))
    }

    fn list(&mut self, entry: Option<LiveSession>) {
        if self.listed != entry {
            let key = (self.record.created_ms, self.record.id.clone());
            self.wizards().live.send_modify(|live| match entry.clone() {
                Some(entry) => _ = live.insert(key, entry),
                None => _ = live.remove(&key),
            });
            self.listed = entry;
        }
    }

    fn tell_away(&self) {
        if let Some(sitter) = &*self.chair.borrow() {
            sitter.glimpse.send_replace(None);
        }
    }
}

/// Whether a real-time game cannot run until a wizard takes the agent's character.
fn lacks_driver(session: &Session) -> bool {
    session.wizard().is_none()
        && session.study().is_driven_by_wizard()
        && session.wizard_view().reins.is_some_and(|reins| reins.drives)
}

/// Refuses at once what would be refused after the wait for its audio.
fn sound_of(session: &Session, step: u32, text: &str) -> Result<Option<SpokenLine>, Refusal> {
    let view = session.wizard_view();
    match view.desk {
        _ if view.participant.step != step => Err(Refusal::Stale),
        Some(desk) if desk.has_control => session.typed_line(text),
        _ => Err(Refusal::NoControl),
    }
}

impl Drop for Post {
    fn drop(&mut self) {
        self.list(None);
        self.tell_away();
        self.requests.close();
        let unstored = self.answers.drain(..).map(|(request, _)| request);
        let unread = std::iter::from_fn(|| self.requests.try_recv().ok());
        for request in unstored.chain(self.voicing.take().map(|voicing| voicing.request)).chain(unread) {
            request.answer(Err(AWAY.into()));
        }
    }
}
