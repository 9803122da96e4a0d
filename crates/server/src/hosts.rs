//! Finds the task that hosts a session, or starts one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tablemate_store::{SessionNumber, SessionRecord};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use crate::app::App;
use crate::host::{Command, Host, INBOX_SIZE};

/// A host lives as long as some socket holds its inbox, so the registry holds it only weakly.
#[derive(Default)]
pub(crate) struct Hosts(Mutex<HashMap<SessionNumber, Running>>);

struct Running {
    inbox: mpsc::WeakSender<Command>,
    task: JoinHandle<()>,
}

impl Hosts {
    pub fn running(&self, number: SessionNumber) -> Option<mpsc::Sender<Command>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&number)?.inbox.upgrade()
    }
    pub fn inbox(&self, app: &Arc<App>, record: SessionRecord) -> mpsc::Sender<Command> {
        let mut hosts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let number = record.number;
        if let Some(inbox) =
            hosts.get(&number).and_then(|host| host.inbox.upgrade()).filter(|inbox| !inbox.is_closed())
        {
            return inbox;
        }
        hosts.retain(|_, host| !host.task.is_finished());
        let (previous, app) = (hosts.remove(&number), Arc::clone(app));
        let (inbox, commands) = mpsc::channel(INBOX_SIZE);
        let task = tokio::spawn(async move {
            // On a reload the last host is still writing its goodbye, which this one must read.
            if let Some(previous) = previous {
                let _ = previous.task.await;
            }
            let id = record.id.clone();
            // Its sockets close with it. The browsers reconnect, and a new host starts from the log.
            if let Err(error) = Host::run(app, record, commands).await {
                tracing::error!("session {id} was interrupted: {error}");
            }
        });
        hosts.insert(number, Running { inbox: inbox.downgrade(), task });
        inbox
    }
}
