//! Finds the task that hosts a session, or starts one.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use tablemate_runner::Error;
use tablemate_store::{SessionNumber, SessionRecord};
use tablemate_study::{PauseCause, ServerMessage};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::app::App;
use crate::host::{Command, Host, INBOX_SIZE};
use crate::locks::locked;

/// A browser sends its input again, so without a new start the same panic would come for ever.
const PANICS_BEFORE_RESTART: u32 = 2;

#[derive(Default)]
pub(crate) struct Hosts {
    /// A host lives as long as some socket holds its inbox, so this holds it only weakly.
    running: Mutex<HashMap<SessionNumber, Running>>,
    /// In a row.
    panics: Mutex<HashMap<SessionNumber, u32>>,
}

struct Running {
    inbox: mpsc::WeakSender<Command>,
    task: JoinHandle<()>,
}

impl Hosts {
    pub fn running(&self, number: SessionNumber) -> Option<mpsc::Sender<Command>> {
        locked(&self.running).get(&number)?.inbox.upgrade().filter(|inbox| !inbox.is_closed())
    }

    pub fn inbox(&self, app: &Arc<App>, record: SessionRecord) -> mpsc::Sender<Command> {
        let (mut hosts, number) = (locked(&self.running), record.number);
        if let Some(inbox) =
            hosts.get(&number).and_then(|host| host.inbox.upgrade()).filter(|inbox| !inbox.is_closed())
        {
            return inbox;
        }
        let (previous, app) = (hosts.remove(&number), Arc::clone(app));
        let (inbox, commands) = mpsc::channel(INBOX_SIZE);
        let task = tokio::spawn(async move {
            // On a reload the last host is still writing its goodbye, which this one must read.
            if let Some(previous) = previous {
                let _ = previous.task.await;
            }
            app.hosts.supervise(&app, record, commands).await;
            let mut hosts = locked(&app.hosts.running);
            if hosts.get(&number).is_some_and(|host| host.task.id() == tokio::task::id()) {
                hosts.remove(&number);
            }
        });
        hosts.insert(number, Running { inbox: inbox.downgrade(), task });
        inbox
    }

    /// However a host ends, its sockets close with it. The browsers reconnect, and a new host starts from the log.
    async fn supervise(&self, app: &Arc<App>, record: SessionRecord, mut commands: mpsc::Receiver<Command>) {
        let (store, number, id) = (&app.server.store, record.number, record.id.clone());
        let panics = locked(&self.panics).remove(&number).unwrap_or(0);
        let fault = (panics >= PANICS_BEFORE_RESTART).then_some("the program failed in it");
        let hosting = async {
            if store.lease(number).await? {
                Host::run(Arc::clone(app), record, &mut commands, fault).await
            } else {
                Ok(())
            }
        };
        match AssertUnwindSafe(hosting).catch_unwind().await {
            Ok(Ok(())) => {}
            Ok(Err(Error::Store(error @ tablemate_store::Error::Database(_)))) => {
                app.storage.note(&error);
                while let Ok(command) = commands.try_recv() {
                    if let Command::Attach { outbox, .. } = command {
                        let _ = outbox.try_send(ServerMessage::Paused { cause: PauseCause::Storage });
                    }
                }
            }
            Ok(Err(Error::Task(_))) | Err(_) => {
                tracing::error!(
                    "session {id} was interrupted by a fault in the program; no other is affected"
                );
                locked(&self.panics).insert(number, panics % PANICS_BEFORE_RESTART + 1);
            }
            Ok(Err(error)) => tracing::error!("session {id} was interrupted: {error}"),
        }
        drop(commands);
        // A lease that stays only brings the session's next socket here.
        let _ = store.release(number).await;
    }
}
