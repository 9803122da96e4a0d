//! What sockets and the console ask of a host.

use tablemate_study::{Action, FeedPost, Hearing, Input, Seat, ServerMessage, Unheard};
use tokio::sync::{mpsc, oneshot, watch};

use super::Host;
use super::researcher::Verdict;
use super::seats::Connection;
use crate::console::Tap;
use crate::ear::Wanted;

/// Tells a seat's current socket from one that it replaced.
pub(crate) type SocketId = uuid::Uuid;

/// The step whose audio a wizard may hear, and the way to them.
pub(super) type Tapping = watch::Sender<Option<(u32, Tap)>>;

pub(crate) enum Command {
    Attach {
        seat: Seat,
        socket: SocketId,
        outbox: mpsc::Sender<ServerMessage>,
        ear: watch::Sender<Wanted>,
        tap: Tapping,
        external_id: Option<String>,
    },
    Hear {
        seat: Seat,
        step: u32,
        hearing: Hearing,
    },
    Act {
        seat: Seat,
        socket: SocketId,
        id: String,
        step: u32,
        action: Action,
    },
    Detach {
        seat: Seat,
        socket: SocketId,
    },
    Call {
        seat: Seat,
        socket: SocketId,
        to: u8,
        signal: String,
    },
    Feed {
        post: FeedPost,
        answer: oneshot::Sender<crate::feed::Answer>,
    },
    /// From the researcher.
    Order {
        order: Input,
        verdict: Verdict,
    },
    /// It has been erased.
    Stop,
    Watch {
        seat: Seat,
        outbox: mpsc::Sender<ServerMessage>,
    },
}

impl Command {
    pub(super) fn changes_who_is_here(&self) -> bool {
        matches!(
            self,
            Self::Attach { .. }
                | Self::Detach { .. }
                | Self::Order { .. }
                | Self::Act { action: Action::Withdraw, .. }
        )
    }
}

impl Host {
    fn is_current(&self, seat: Seat, socket: SocketId) -> bool {
        self.connections.get(&seat).is_some_and(|connection| connection.socket == socket)
    }

    /// Whether a member's socket was dropped for being slow, which their group has yet to learn.
    fn was_cut_off(&self, seat: Seat) -> bool {
        !self.connections.contains_key(&seat) && self.journal.session().connected_members().contains(&seat)
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Attach { seat, socket, outbox, ear, tap, external_id } => {
                let (shown, framer, replies) = Default::default();
                let connection = Connection { socket, outbox, ear, tap, external_id, shown, framer, replies };
                if let Some(replaced) = self.connections.insert(seat, connection) {
                    let _ = replaced.outbox.try_send(ServerMessage::Replaced);
                }
                self.tell_notice();
                self.note_presence(Input::Connect { seat });
            }
            Command::Detach { seat, socket } if self.is_current(seat, socket) || self.was_cut_off(seat) => {
                self.connections.remove(&seat);
                self.note_presence(Input::Disconnect { seat });
            }
            Command::Act { seat, socket, id, step, action }
                if self.is_current(seat, socket) && !self.is_elsewhere(seat) =>
            {
                let reply = self.act(id, Input::Act { seat, step, action });
                self.connections.entry(seat).and_modify(|connection| connection.replies.push(reply));
            }
            Command::Hear { seat, step, hearing } => self.hear(seat, step, hearing),
            Command::Call { seat, socket, to, signal } if self.is_current(seat, socket) => {
                self.pass_on(seat, to, signal)
            }
            Command::Feed { post, answer } => self.take_post(post, answer),
            Command::Order { order, verdict } => self.take_order(order, verdict),
            Command::Watch { seat, outbox } => self.admit_watcher(seat, outbox),
            Command::Detach { .. } | Command::Act { .. } | Command::Call { .. } | Command::Stop => {}
        }
    }

    /// Words that the session refuses, since consent was taken back, must not reach the log even as an input.
    fn hear(&mut self, seat: Seat, step: u32, hearing: Hearing) {
        let wordless = match hearing {
            Hearing::Words { start, end, .. } => Some(Hearing::Dropped { start, end, cause: Unheard::Late }),
            _ => None,
        };
        for hearing in std::iter::once(hearing).chain(wordless) {
            if self.journal.apply(self.now(), None, Input::Hear { seat, step, hearing }).is_ok() {
                break;
            }
        }
    }

    pub(super) fn note_presence(&mut self, input: Input) {
        if !self.journal.session().has_ended() {
            self.journal.apply(self.now(), None, input).expect("a session takes every coming and going");
        }
    }

    fn act(&mut self, id: String, input: Input) -> ServerMessage {
        if !self.applied_ids.contains(&id) {
            if let Err(refusal) = self.journal.apply(self.now(), Some(id.clone()), input) {
                return ServerMessage::Refused { id: Some(id), reason: refusal.to_string() };
            }
            self.applied_ids.insert(id.clone());
        }
        ServerMessage::Ack { id }
    }
}
