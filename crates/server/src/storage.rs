//! Whether the store has lately failed, as when the disk is full.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::locks::locked;

/// Every paused browser tries again every few seconds, and the terminal need not hear of each.
const TOLD_EVERY: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(crate) struct StorageHealth(Mutex<Option<(Instant, String)>>);

impl StorageHealth {
    pub fn note(&self, error: &tablemate_store::Error) {
        let mut last = locked(&self.0);
        if !error.is_from_stopping() && last.as_ref().is_none_or(|(at, _)| at.elapsed() > TOLD_EVERY) {
            let text = format!(
                "Sessions are paused, because {error}. If the disk is full, free some space. They go on by themselves, and nothing acknowledged is lost."
            );
            tracing::error!("{text}");
            *last = Some((Instant::now(), text));
        }
    }

    pub fn trouble(&self) -> Option<String> {
        let last = locked(&self.0);
        last.as_ref().filter(|(at, _)| at.elapsed() < 2 * TOLD_EVERY).map(|(_, text)| text.clone())
    }
}
