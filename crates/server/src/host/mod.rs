//! The task that runs one session: it applies inputs, stores them, and only then tells the seats.

mod commands;
mod feed;
mod jobs;
mod lobby;
mod researcher;
mod seats;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

pub(crate) use commands::{Command, SocketId};
pub(crate) use jobs::work;
use researcher::{Verdict, Watcher};
use seats::Connection;
use tablemate_runner::{Error, Journal, assign};
use tablemate_store::SessionRecord;
use tablemate_study::{Input, JobId, JobResult, Millis, PauseCause, Refusal, Seat, ServerMessage};
use tokio::sync::{mpsc, watch};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until};

use crate::app::App;
use crate::clock::Clock;
use crate::console::Post;

pub(crate) const INBOX_SIZE: usize = 32;

pub(crate) struct Host {
    app: Arc<App>,
    record: SessionRecord,
    journal: Journal,
    applied_ids: HashSet<String>,
    clock: Clock,
    connections: BTreeMap<Seat, Connection>,
    jobs: JoinSet<Result<(JobId, JobResult), Error>>,
    jobs_started: BTreeSet<JobId>,
    /// What `demo` lacks for this session.
    notice: Option<watch::Receiver<Option<String>>>,
    /// Only in a session with a wizard's seat.
    post: Option<Post>,
    next_queueing: Instant,
    sent_home: BTreeSet<Seat>,
    /// Held back until their inputs are on disk.
    verdicts: Vec<(Verdict, Result<(), Refusal>)>,
    posts: Vec<feed::Taken>,
    watchers: Vec<Watcher>,
}

impl Drop for Host {
    fn drop(&mut self) {
        self.app.server.console.games.forget(&self.record);
        self.app.feeds.close(self.journal.session().pairing_code());
    }
}

async fn wait_for(instant: Option<Instant>) -> Option<()> {
    sleep_until(instant?).await;
    Some(())
}

impl Host {
    /// Given a `fault`, the session begins its step again.
    pub async fn run(
        app: Arc<App>,
        record: SessionRecord,
        inbox: &mut mpsc::Receiver<Command>,
        fault: Option<&'static str>,
    ) -> Result<(), Error> {
        let mut host = Self::load(app, record, fault).await?;
        let outcome = host.attend(inbox).await;
        if let Err(Error::Store(tablemate_store::Error::Database(_))) = outcome {
            host.dismiss(&ServerMessage::Paused { cause: PauseCause::Storage });
        }
        outcome
    }

    async fn load(app: Arc<App>, record: SessionRecord, fault: Option<&'static str>) -> Result<Self, Error> {
        let store = &app.server.store;
        let study = app.version(&record.study_hash).await?;
        let entries = store.entries_since_checkpoint(record.number).await?;
        let applied_ids = match entries.first() {
            Some(first) if first.sequence > 0 => store.input_ids(record.number).await?.into_iter().collect(),
            _ => entries.iter().map(|entry| entry.input_id.clone()).collect(),
        };
        let journal = match entries.len() {
            1 => Journal::recover(study, &entries, fault)?,
            // Playing half an hour over again would hold up the ticks of other games.
            _ => spawn_blocking(move || Journal::recover(study, &entries, fault)).await??,
        };
        let clock = Clock::starting_at(journal.session().now());
        let (connections, jobs, jobs_started, sent_home, verdicts, posts, watchers) = Default::default();
        let (server, edition) = (&app.server, journal.session().edition());
        let notice =
            server.demo.as_ref().map(|demo| demo.notice(&server.studio, &record.study_name, edition));
        let post = journal.session().has_wizard_seat().then(|| Post::open(&app, &record));
        let mut host = Self {
            app,
            record,
            journal,
            applied_ids,
            clock,
            connections,
            jobs,
            jobs_started,
            notice,
            post,
            next_queueing: Instant::now(),
            sent_home,
            verdicts,
            posts,
            watchers,
        };
        if host.journal.session().study().has_outside_games() {
            host.app.feeds.open(host.journal.session().pairing_code(), host.record.number);
        }
        // A crash leaves them connected in the log.
        for seat in host.journal.session().connected_members() {
            host.note_presence(Input::Disconnect { seat });
        }
        Ok(host)
    }

    async fn attend(&mut self, inbox: &mut mpsc::Receiver<Command>) -> Result<(), Error> {
        let mut commands = Vec::new();
        loop {
            let session = self.journal.session();
            let due = session.next_deadline().into_iter().chain(session.next_tick()).min();
            let (due, mut is_only_a_tick) = (due.map(|due| self.clock.instant_of(due)), false);
            let lobby = self.lobby_is_due().filter(|_| !self.connections.is_empty());
            tokio::select! {
                count = inbox.recv_many(&mut commands, INBOX_SIZE) => {
                    if count == 0 || commands.iter().any(|command| matches!(command, Command::Stop)) {
                        return Ok(());
                    }
                    if commands.iter().any(Command::changes_who_is_here) {
                        self.mind_lobby(false).await?;
                    }
                    commands.drain(..).for_each(|command| self.obey(command));
                }
                Some(done) = self.jobs.join_next() => {
                    let (job, result) = done??;
                    // A line that was called off while it was being synthesized is refused, rightly.
                    let _ = self.journal.apply(self.now(), None, Input::JobDone { job, result });
                }
                Some(()) = async { self.notice.as_mut()?.changed().await.ok() } => self.tell_notice(),
                Some(knock) = async { Some(self.post.as_mut()?.knock().await) } => {
                    let post = self.post.as_mut().expect("it has just knocked");
                    post.obey(knock, &mut self.journal, &mut self.applied_ids, self.clock.now());
                }
                Some(()) = wait_for(lobby) => self.mind_lobby(true).await?,
                Some(()) = wait_for(due) => is_only_a_tick = true,
            }
            self.journal.catch_up(self.now());
            if let Some(post) = &mut self.post {
                post.follow_claim(&mut self.journal, !self.connections.is_empty(), self.clock.now());
            }
            if self.commit().await? || !is_only_a_tick {
                self.send_home().await?;
                self.tell_seats();
                self.tell_wizard();
                self.tell_researcher();
                self.tell_game();
                self.start_jobs();
            }
            self.show_frames();
            if self.journal.session().is_paused() {
                self.dismiss(&ServerMessage::Moved);
                return Ok(());
            }
        }
    }

    fn now(&self) -> Millis {
        self.clock.now()
    }

    /// Gives whether there was anything to store.
    async fn commit(&mut self) -> Result<bool, Error> {
        let store = &self.app.server.store;
        if self.journal.session().awaits_assignment() {
            let input = assign(store, &self.record, self.journal.session()).await?;
            self.journal.apply(self.now(), None, input)?;
        }
        let entries = self.journal.take_unsaved();
        if !entries.is_empty() {
            store.append(self.record.number, &entries).await?;
        }
        Ok(!entries.is_empty())
    }
}
