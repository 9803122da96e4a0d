//! ELAN plays all of a file's media at once, so a session needs a file for each stretch of recordings.

use std::ops::Range;

use itertools::Itertools;
use tablemate_study::Millis;

use crate::session::{Session, Take};

/// Takes that begin this close share a file, which begins with the last of them.
const TOGETHER: Millis = Millis(5000);
const BEFORE_ZERO: &str = "-at";

pub struct Part<'s> {
    pub time: Range<Millis>,
    /// Video first, since ELAN takes the first for its master.
    pub takes: Vec<&'s Take>,
}

impl Part<'_> {
    pub fn file_name(&self, session: &Session) -> String {
        match self.takes.is_empty() {
            true => format!("{}.eaf", session.record.id),
            false => format!("{}{BEFORE_ZERO}{}.eaf", session.record.id, self.time.start.0),
        }
    }
}

/// The session time at which a file of this name begins. Coders may have added words to the name.
pub fn zero_in_name(name: &str, session: &Session) -> Option<u64> {
    let (before, after) = name.split_once(&session.record.id)?;
    if before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric) {
        return None;
    }
    let digits = after.strip_prefix(BEFORE_ZERO).unwrap_or_default().chars().take_while(char::is_ascii_digit);
    Some(digits.collect::<String>().parse().unwrap_or(0))
}

/// First the whole session, without media.
pub fn of(session: &Session) -> Vec<Part<'_>> {
    let end_of = |take: &Take| take.at + take.footage.duration.unwrap_or_default();
    let takes =
        session.steps.iter().flat_map(|step| &step.devices.takes).filter(|take| take.footage.file.is_some());
    let takes = takes.sorted_by_key(|take| take.at).collect_vec();
    let bursts = takes.chunk_by(|a, b| b.at.since(a.at) <= TOGETHER && b.at < end_of(a));
    let zeros = bursts.map(|burst| burst[burst.len() - 1].at).collect_vec();
    let recorded = zeros.iter().enumerate().filter_map(|(index, &zero)| {
        let running = takes.iter().copied().filter(|take| take.at <= zero && zero < end_of(take));
        let takes = running.sorted_by_key(|take| !take.media_type.starts_with("video")).collect_vec();
        let end = takes.iter().map(|take| end_of(take)).max()?;
        Some(Part { time: zero..zeros.get(index + 1).map_or(end, |next| end.min(*next)), takes })
    });
    [Part { time: Millis::ZERO..Millis(u64::MAX), takes: Vec::new() }].into_iter().chain(recorded).collect()
}
