//! Rebuilding a session that may no longer replay, as after an upgrade that changed a game's rules.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tablemate_store::Entry;
use tablemate_study::{DeviceState, Event, Input, Restart, Study};

use crate::{Error, Journal};

impl Journal {
    /// As [`Journal::resume`], but a step that no longer goes as it was logged is begun again. So is any, given a `fault`.
    pub fn recover(study: Arc<Study>, entries: &[Entry], fault: Option<&str>) -> Result<Self, Error> {
        let (first, later) = entries.split_first().ok_or(Error::NoStart)?;
        let replayed = catch_unwind(AssertUnwindSafe(|| Self::resume(Arc::clone(&study), entries)));
        let cause = match (replayed, fault) {
            (Ok(Ok(journal)), None) => return Ok(journal),
            (Ok(Ok(_)), Some(fault)) => fault.into(),
            (Ok(Err(Error::Departs(input))), _) => format!("it went otherwise than logged at input {input}"),
            (Ok(Err(error)), _) => return Err(error),
            (Err(_), _) => "it could not be played again".into(),
        };
        let last = later.last().unwrap_or(first);
        let mut journal =
            Self::resume(study, &[Entry { at: last.at, sequence: last.sequence, ..first.clone() }])?;
        if journal.session().has_ended() {
            return Ok(journal);
        }
        let checkpoint = first.checkpoint.clone().ok_or_else(|| Error::Departs(last.input_id.clone()))?;
        let (declined, parted, muted) = Default::default();
        let mut restart =
            Restart { checkpoint, cause, declined, parted, muted, is_paused: journal.session().is_paused() };
        for event in later.iter().flat_map(|entry| &entry.events) {
            match *event {
                Event::DeviceAnswered { seat, device, state: DeviceState::Declined } => {
                    restart.declined.push((seat, device))
                }
                Event::Parted { seat, parting } => restart.parted.push((seat, parting)),
                Event::Muted { seat, muted } => restart.muted.push((seat, muted)),
                Event::Paused | Event::Resumed => restart.is_paused = *event == Event::Paused,
                _ => {}
            }
        }
        journal.apply(last.at, None, Input::Restart(restart))?;
        Ok(journal)
    }
}
