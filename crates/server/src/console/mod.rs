//! The researcher's pages and sockets, behind a login.

mod agents;
mod api;
mod audio;
mod editor;
mod field;
mod games;
mod holder;
mod home;
mod ledger;
mod login;
mod orders;
mod pass;
mod refusal;
mod replay;
mod secrets;
mod socket;
mod stage;
#[cfg(test)]
mod typescript;
mod wire;
mod wizard;

pub(crate) use api::routes;
pub use editor::Folders;
pub(crate) use pass::Pass;
use tablemate_runner::{Error, wall_clock_ms};
use tablemate_store::{SessionRecord, Store, Ticket};
use tablemate_study::{Millis, View};
pub(crate) use wizard::{Post, Tap};

const LINK_HOURS: i64 = 12;

pub struct Console {
    /// Known only at the start that made it.
    first_password: Option<String>,
    link_secret: String,
    attempts: login::Attempts,
    agents: agents::Agents,
    clips: audio::Clips,
    replays: replay::Replays,
    stages: stage::Stages,
    turns: field::Turns,
    parcels: field::Parcels,
    wizards: wizard::Wizards,
    pub(crate) games: games::Games,
}

impl Console {
    pub async fn open(store: &Store) -> Result<Self, Error> {
        let mut first_password = None;
        if store.access().await?.is_none() {
            let (password, access) = secrets::new_access().await?;
            first_password = store.put_first_access(&access).await?.then_some(password);
        }
        let link_secret = secrets::new_secret();
        store.put_ticket(Ticket::Link(&link_secret), wall_clock_ms(), LINK_HOURS * 3_600_000).await?;
        let (attempts, agents, clips, replays, stages, turns, parcels, wizards, games) = Default::default();
        Ok(Self {
            first_password,
            link_secret,
            attempts,
            agents,
            clips,
            replays,
            stages,
            turns,
            parcels,
            wizards,
            games,
        })
    }

    /// Gives the new password. The old password, key, logins and links stop working.
    pub async fn renew_password(store: &Store) -> Result<String, Error> {
        let (password, access) = secrets::new_access().await?;
        store.replace_access(&access).await?;
        Ok(password)
    }

    /// What the terminal tells the researcher at the start.
    pub fn welcome(&self, origin: &str) -> String {
        let password = match &self.first_password {
            Some(password) => format!("Its password, shown only this once: {password}"),
            None => "If its password is lost, `tablemate password` makes a new one.".into(),
        };
        // After the `#`, the secret stays out of proxies' logs, and no link preview uses it up.
        format!(
            "The console is at {origin}/console\n  {password}\n  \
             This link logs in once, within {LINK_HOURS} hours: {origin}/console#enter={}",
            self.link_secret
        )
    }

    /// Hears of every view that a participant is sent.
    pub(crate) fn observe(&self, session: &SessionRecord, now: Millis, view: &View) {
        self.agents.observe(session, now, view);
    }
}
