//! Between a session in a lobby and the store, which decides who is grouped with whom.

use std::sync::Arc;

use tablemate_store::{Membership, SessionRecord, Store};
use tablemate_study::{Input, LobbyNews, Millis, Queueing};

use crate::{Error, Journal, wall_clock_ms};

/// Keeps the session's place in the queue. If that makes a group, it gets this name and seed.
pub async fn queue(
    store: &Store,
    (record, journal): (&SessionRecord, &Journal),
    queueing: &Queueing,
    (id, seed): (String, u64),
) -> Result<Option<Membership>, Error> {
    let session = journal.session();
    let language = session.edition().language();
    let found = |members| {
        let mut group = Journal::start_group(Arc::clone(session.study()), &id, seed, language, members)?;
        Ok::<_, Error>((id.clone(), group.take_unsaved()))
    };
    store.queue(record, (language, queueing), wall_clock_ms(), found).await
}

impl Journal {
    /// Tells a person's own session whatever it has yet to learn of their group. Its time may leap to the group's.
    pub fn follow(
        &mut self,
        now: Millis,
        Membership { group, seat, homecoming }: Membership,
    ) -> Result<(), Error> {
        if self.session().queueing(now).is_some() {
            self.apply(now, None, Input::Lobby { news: LobbyNews::Grouped { group: group.id, seat } })?;
        }
        if let Some(homecoming) = homecoming.filter(|_| self.session().is_with_group()) {
            let at = now.max(homecoming.member.at);
            self.leap(at);
            self.apply(at, None, Input::Lobby { news: LobbyNews::Returned(homecoming) })?;
        }
        Ok(())
    }
}
