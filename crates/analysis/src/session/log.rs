//! One stored log: a person's or a group's.

use std::ops::Range;

use serde_json::from_str;
use tablemate_store::{Entry, Error, LogText, SessionRecord};
use tablemate_study::{Event, Input, Member, Millis, Seat, StepKind};

use super::face_text;

pub struct Log {
    pub record: SessionRecord,
    /// For the own log of a group's member, their seat in the group.
    pub owner: Option<Seat>,
    /// The same entries as they are stored.
    pub text: LogText,
    pub entries: Vec<Noted>,
    /// Of all entries, since a list for each would be thousands of allocations.
    events: Vec<Event>,
}

/// What analysis reads of an entry.
pub struct Noted {
    pub at: Millis,
    /// Only a start or a connection.
    pub input: Option<Box<Input>>,
    events: Range<usize>,
}

impl Log {
    pub(super) fn read(record: SessionRecord, text: LogText) -> Result<Self, Error> {
        let count = text.entries().len();
        let (mut entries, mut events) = (Vec::with_capacity(count), Vec::with_capacity(count * 3 / 2));
        for entry in text.entries() {
            let first = events.len();
            if face_text::append(entry.events, &mut events).is_none() {
                events.truncate(first);
                events.append(&mut from_str(entry.events)?);
            }
            let input = entry.is_arrival().then(|| from_str(entry.input)).transpose()?;
            entries.push(Noted { at: entry.at, input, events: first..events.len() });
        }
        Ok(Self { record, owner: None, text, entries, events })
    }

    pub(super) fn of(record: SessionRecord, entries: &[Entry]) -> Result<Self, Error> {
        Self::read(record, LogText::of(entries)?)
    }

    pub(super) fn events_of(&self, entry: &Noted) -> &[Event] {
        &self.events[entry.events.clone()]
    }

    /// The place of the entry in which its person came back from their group.
    pub fn return_place(&self) -> Option<usize> {
        self.entries.iter().position(|entry| {
            self.events_of(entry).iter().any(|event| matches!(event, Event::Returned { .. }))
        })
    }

    /// The id of the group that its person joined.
    pub(super) fn group(&self) -> Option<&str> {
        self.events.iter().find_map(|event| match event {
            Event::Grouped { group, .. } => Some(group.as_str()),
            _ => None,
        })
    }

    pub(super) fn ends_in_lobby(&self) -> bool {
        let last = self.events.iter().rfind(|event| matches!(event, Event::StepEntered { .. }));
        matches!(last, Some(Event::StepEntered { kind: StepKind::Lobby, .. }))
    }

    /// By seat. Empty unless it is a group's.
    pub(super) fn members(&self) -> &[Member] {
        match self.entries.first().and_then(|entry| entry.input.as_deref()) {
            Some(Input::Start(start)) => &start.members,
            _ => &[],
        }
    }
}
