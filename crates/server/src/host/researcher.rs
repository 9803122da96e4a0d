//! What a host does for the console: orders, and those who watch.

use tablemate_study::{Input, Refusal, Seat, ServerMessage, View};
use tokio::sync::{mpsc, oneshot};

use super::Host;
use crate::frames::Framer;

pub(crate) type Verdict = oneshot::Sender<Result<(), Refusal>>;

/// Sees what a seat is sent, and can do nothing.
pub(super) struct Watcher {
    seat: Seat,
    outbox: mpsc::Sender<ServerMessage>,
    shown: Option<View>,
    framer: Framer,
}

impl Host {
    pub(super) fn take_order(&mut self, order: Input, verdict: Verdict) {
        let taken = self.journal.apply(self.now(), None, order);
        self.verdicts.push((verdict, taken));
    }

    pub(super) fn admit_watcher(&mut self, seat: Seat, outbox: mpsc::Sender<ServerMessage>) {
        self.watchers.push(Watcher { seat, outbox, shown: None, framer: Framer::default() });
    }

    /// A watcher who has gone or fallen behind is dropped.
    pub(super) fn tell_researcher(&mut self) {
        let (now, session) = (self.now(), self.journal.session());
        if session.study().has_live_games() {
            self.app.server.console.games.note(&self.record, session);
        }
        self.verdicts.drain(..).for_each(|(verdict, taken)| _ = verdict.send(taken));
        self.watchers.retain_mut(|Watcher { seat, outbox, shown, .. }| {
            let view = session.view(*seat);
            let is_known = shown.replace(view.clone()).as_ref() == Some(&view);
            !outbox.is_closed() && (is_known || outbox.try_send(ServerMessage::View { now, view }).is_ok())
        });
    }

    pub(super) fn show_watchers_frames(&mut self) {
        for Watcher { seat, outbox, framer, .. } in &mut self.watchers {
            framer.offer(self.journal.session(), *seat, outbox, |step, frame| ServerMessage::Frame {
                step,
                frame,
            });
        }
    }
}
