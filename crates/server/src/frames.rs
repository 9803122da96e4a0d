//! The frames of a real-time game, on their way to one socket.

use tablemate_campfire::{Frame, ThingView};
use tablemate_study::{Millis, Seat, Session};
use tokio::sync::mpsc;

/// A socket with more messages waiting would only show the past.
const MOST_WAITING: usize = 6;

#[derive(Default)]
pub(crate) struct Framer {
    /// The step of the last frame, and when the tick after it was due.
    sent: Option<(u32, Option<Millis>)>,
    things: Option<Vec<ThingView>>,
}

impl Framer {
    /// Sends a frame if the game has moved since the last.
    pub fn offer<M>(
        &mut self,
        session: &Session,
        seat: Seat,
        outbox: &mpsc::Sender<M>,
        message: impl Fn(u32, Box<Frame>) -> M,
    ) {
        let (step, moment) = (session.step(), session.next_tick());
        if self.sent == Some((step, moment)) || outbox.max_capacity() - outbox.capacity() > MOST_WAITING {
            return;
        }
        let (Some(mut frame), Ok(place)) = (session.frame(seat), outbox.try_reserve()) else { return };
        let is_same_step = self.sent.replace((step, moment)).is_some_and(|(last, _)| last == step);
        if is_same_step && frame.things == self.things {
            frame.things = None;
        } else {
            self.things.clone_from(&frame.things);
        }
        place.send(message(step, frame.into()));
    }
}
