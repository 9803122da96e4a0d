//! The host's part in taking a person into a group, and back to their own session.

use std::time::Duration;

use tablemate_runner::{Error, queue};
use tablemate_study::{Input, LobbyNews, Seat};
use tokio::time::Instant;

use super::Host;
use crate::clock::Clock;
use crate::join::new_name_and_seed;

/// Well within the time for which the store believes that someone is waiting.
const ASK_EVERY: Duration = Duration::from_secs(1);

impl Host {
    /// When the store is next to be asked for a group.
    pub(super) fn lobby_is_due(&self) -> Option<Instant> {
        self.journal.session().queueing(self.now()).map(|_| self.next_queueing)
    }

    /// Whoever does not stay is first taken out of the queue, so that leaving and being grouped cannot both happen.
    pub(super) async fn mind_lobby(&mut self, stays: bool) -> Result<(), Error> {
        let (store, now) = (&self.app.server.store, self.now());
        let queueing = self.journal.session().queueing(now);
        let has_time = queueing.as_ref().is_some_and(|queueing| now < queueing.until);
        let membership = match &queueing {
            Some(queueing) if stays && has_time => {
                queue(store, (&self.record, &self.journal), queueing, new_name_and_seed('g')).await?
            }
            Some(_) => store.unqueue(self.record.number).await?,
            None if self.journal.session().is_with_group() => store.membership(self.record.number).await?,
            None => return Ok(()),
        };
        match membership {
            Some(membership) => self.journal.follow(now, membership)?,
            None if !has_time => self.journal.apply(now, None, Input::Lobby { news: LobbyNews::TimedOut })?,
            None => {}
        }
        if self.journal.session().now() > self.now() {
            self.clock = Clock::starting_at(self.journal.session().now());
        }
        self.next_queueing = Instant::now() + if stays { ASK_EVERY } else { Duration::ZERO };
        Ok(())
    }

    /// Call it once the log has them as gone.
    pub(super) async fn send_home(&mut self) -> Result<(), Error> {
        for (seat, homecoming) in self.journal.session().homecomings() {
            if self.sent_home.insert(seat) {
                self.app.server.store.send_home(self.record.number, seat, homecoming).await?;
            }
        }
        Ok(())
    }

    /// Whether the seat's token now opens another session, to which its browser will resend what it has to say.
    pub(super) fn is_elsewhere(&self, seat: Seat) -> bool {
        let session = self.journal.session();
        session.is_with_group() || session.homecomings().contains_key(&seat)
    }
}
