//! The slow work that a session asks for.

use std::sync::Arc;

use tablemate_runner::{Error, run_without_voice};
use tablemate_study::{Job, JobResult};
use tokio::task::spawn_blocking;

use super::Host;
use crate::app::App;

impl Host {
    pub(super) fn start_jobs(&mut self) {
        for (id, job) in self.journal.session().pending_jobs() {
            if self.jobs_started.insert(*id) {
                let (id, work) = (*id, work(Arc::clone(&self.app), job.clone()));
                self.jobs.spawn(async move { Ok((id, work.await?)) });
            }
        }
    }
}

pub(crate) async fn work(app: Arc<App>, job: Job) -> Result<JobResult, Error> {
    if let Job::Speak { sound: Some(line), .. } = &job {
        let server = &app.server;
        let timing = match server.demo {
            Some(_) => server.studio.record_if_ready(&server.store, line).await?,
            None => Some(server.studio.record(&server.store, line).await?),
        };
        if let Some(timing) = timing {
            return Ok(JobResult::Speech(timing));
        }
    }
    Ok(spawn_blocking(move || run_without_voice(&job)).await?)
}
