//! Who holds each session's seat, whether or not its participant is there.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::body::Bytes;
use tablemate_study::WizardView;
use tokio::sync::{mpsc, watch};

use super::post::Request;
use super::wire::SeatMessage;
use crate::clock::Clock;
use crate::locks::locked;

/// Half a second of a browser's packets. A wizard who is further behind loses some.
const PACKETS_WAITING: usize = 16;
const REPLIES_WAITING: usize = 64;

/// The session as its host last stored it, and the way to that host.
pub(super) struct Glimpse {
    pub view: WizardView,
    pub clock: Clock,
    pub requests: mpsc::Sender<Request>,
}

/// A wizard, as a host reaches them. None of these ways ever makes it wait.
pub(super) struct Sitter {
    pub name: String,
    /// Lets a page that has lost its socket have the seat back before the server has noticed the loss.
    tab: Option<String>,
    /// Nothing while the participant is away.
    pub glimpse: watch::Sender<Option<Glimpse>>,
    pub replies: mpsc::Sender<SeatMessage>,
    pub sound: mpsc::Sender<Bytes>,
}

pub(super) type Chair = watch::Sender<Option<Arc<Sitter>>>;

/// By session. A chair lasts as long as a host or a claim holds it.
#[derive(Default)]
pub(super) struct Chairs(Mutex<HashMap<String, Weak<Chair>>>);

impl Chairs {
    pub fn of(&self, session: &str) -> Arc<Chair> {
        let mut chairs = locked(&self.0);
        chairs.get(session).and_then(Weak::upgrade).unwrap_or_else(|| {
            let chair = Arc::default();
            chairs.retain(|_, other| other.strong_count() > 0);
            chairs.insert(session.into(), Arc::downgrade(&chair));
            chair
        })
    }
}

/// A socket's hold on a chair, which ends when it is dropped.
pub(super) struct Claim {
    chair: Arc<Chair>,
    pub sitter: Arc<Sitter>,
    pub glimpse: watch::Receiver<Option<Glimpse>>,
    pub replies: mpsc::Receiver<SeatMessage>,
    pub sound: mpsc::Receiver<Bytes>,
}

impl Claim {
    /// Fails with the name of whoever sits there.
    pub fn stake(
        chair: Arc<Chair>,
        name: String,
        tab: Option<String>,
        take_over: bool,
    ) -> Result<Self, String> {
        let (show, glimpse) = watch::channel(None);
        let (reply, replies) = mpsc::channel(REPLIES_WAITING);
        let (play, sound) = mpsc::channel(PACKETS_WAITING);
        let sitter = Arc::new(Sitter { name, tab, glimpse: show, replies: reply, sound: play });
        let mut holder = None;
        chair.send_if_modified(|seated| {
            if let Some(other) = seated {
                if !take_over && (other.tab.is_none() || other.tab != sitter.tab) {
                    holder = Some(other.name.clone());
                    return false;
                }
                let _ = other.replies.try_send(SeatMessage::Taken { by: sitter.name.clone() });
            }
            *seated = Some(Arc::clone(&sitter));
            true
        });
        holder.map_or_else(|| Ok(Self { chair, sitter, glimpse, replies, sound }), Err)
    }

    pub fn holds(&self) -> bool {
        self.chair.borrow().as_ref().is_some_and(|seated| Arc::ptr_eq(seated, &self.sitter))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.chair
            .send_if_modified(|seated| seated.take_if(|seated| Arc::ptr_eq(seated, &self.sitter)).is_some());
    }
}
