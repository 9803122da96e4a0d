//! What a host sends to the browsers in its seats.

use tablemate_store::SessionKind;
use tablemate_study::{Screen, Seat, ServerMessage, View};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, watch};

use super::commands::Tapping;
use super::{Host, SocketId};
use crate::ear::Wanted;
use crate::frames::Framer;

pub(super) struct Connection {
    pub socket: SocketId,
    pub outbox: mpsc::Sender<ServerMessage>,
    pub ear: watch::Sender<Wanted>,
    pub tap: Tapping,
    pub external_id: Option<String>,
    pub shown: Option<View>,
    pub framer: Framer,
    /// Held back until their inputs are on disk.
    pub replies: Vec<ServerMessage>,
}

impl Host {
    pub(super) fn tell_notice(&mut self) {
        let Some(notice) = &self.notice else { return };
        for connection in self.connections.values_mut() {
            connection.replies.push(ServerMessage::Notice { text: notice.borrow().clone() });
        }
    }

    /// A socket too slow to take its messages is dropped. It reconnects, and gets the view as it is then.
    pub(super) fn tell_seats(&mut self) {
        let moved: Vec<Seat> =
            self.connections.keys().copied().filter(|&seat| self.is_elsewhere(seat)).collect();
        for connection in moved.iter().filter_map(|seat| self.connections.remove(seat)) {
            for message in connection.replies.into_iter().chain([ServerMessage::Moved]) {
                let _ = connection.outbox.try_send(message);
            }
        }
        let (now, session) = (self.now(), self.journal.session());
        self.connections.retain(|&seat, connection| {
            // Before any reply, so that no wizard hears someone who has been told that their microphone is off.
            let listening = session.listening(seat);
            let heard_in = listening.as_ref().map(|listening| listening.step);
            connection.tap.send_modify(|tap| _ = tap.take_if(|(step, _)| Some(*step) != heard_in));
            connection.ear.send_replace(listening.map(|listening| (listening, self.clock)));
            let mut view = session.view(seat);
            let changed = connection.shown.as_ref() != Some(&view);
            if changed {
                connection.shown = Some(view.clone());
                if let Screen::End { exit, .. } = &mut view.screen {
                    // Anyone can begin a simulated session, so it must earn nothing.
                    exit.take_if(|_| self.record.kind == SessionKind::Simulated);
                    exit.iter_mut().for_each(|exit| exit.address_to(connection.external_id.as_deref()));
                }
                self.app.server.console.observe(&self.record, now, &view);
            }
            let mut messages = changed
                .then_some(ServerMessage::View { now, view })
                .into_iter()
                .chain(connection.replies.drain(..));
            messages.all(|message| !matches!(connection.outbox.try_send(message), Err(TrySendError::Full(_))))
        });
    }

    pub(super) fn show_frames(&mut self) {
        let session = self.journal.session();
        for (&seat, Connection { framer, outbox, .. }) in &mut self.connections {
            framer.offer(session, seat, outbox, |step, frame| ServerMessage::Frame { step, frame });
        }
        self.post.iter_mut().for_each(|post| post.show_frame(session));
        self.show_watchers_frames();
    }

    /// The last that its browsers hear from this host.
    pub(super) fn dismiss(&self, message: &ServerMessage) {
        self.connections.values().for_each(|connection| _ = connection.outbox.try_send(message.clone()));
    }

    /// One that finds the other's socket behind is lost, and the browsers try again.
    pub(super) fn pass_on(&self, from: Seat, to: u8, signal: String) {
        let Some((seat, from)) = self.journal.session().call_route(from, to) else { return };
        let outbox = self.connections.get(&seat).map(|connection| &connection.outbox);
        if let Some(outbox) = outbox.filter(|outbox| outbox.capacity() > outbox.max_capacity() / 2) {
            let _ = outbox.try_send(ServerMessage::Call { from, signal });
        }
    }

    pub(super) fn tell_wizard(&mut self) {
        let (Some(post), session) = (&mut self.post, self.journal.session()) else { return };
        let shown = self.connections.values().find_map(|connection| connection.shown.as_ref());
        post.tell(session, shown, self.clock);
        for (&seat, connection) in &self.connections {
            connection
                .tap
                .send_replace(session.listening(seat).map(|listening| listening.step).zip(post.tap()));
        }
    }
}
