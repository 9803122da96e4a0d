//! One stored log: a person's or a group's.

use serde_json::from_str;
use tablemate_store::{Entry, EntryText, Error, LogText, SessionRecord};
use tablemate_study::{Event, Input, Member, Millis, Seat, StepKind};

use super::face_text;

pub struct Log {
    pub record: SessionRecord,
    /// For the own log of a group's member, their seat in the group.
    pub owner: Option<Seat>,
    /// The same entries as they are stored.
    pub text: LogText,
    pub entries: Vec<Noted>,
}

/// What analysis reads of an entry.
pub struct Noted {
    pub at: Millis,
    /// Only a start or a connection.
    pub input: Option<Box<Input>>,
    pub events: Vec<Event>,
}

impl Noted {
    fn read(entry: EntryText) -> serde_json::Result<Self> {
        let events = face_text::events(entry.events).map_or_else(|| from_str(entry.events), Ok)?;
        Ok(Self {
            at: entry.at,
            input: entry.is_arrival().then(|| from_str(entry.input)).transpose()?,
            events,
        })
    }
}

impl Log {
    pub(super) fn read(record: SessionRecord, text: LogText) -> Result<Self, Error> {
        let entries = text.entries().into_iter().map(Noted::read).collect::<Result<_, _>>()?;
        Ok(Self { record, owner: None, text, entries })
    }

    pub(super) fn of(record: SessionRecord, entries: &[Entry]) -> Result<Self, Error> {
        Self::read(record, LogText::of(entries)?)
    }

    fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.entries.iter().flat_map(|entry| &entry.events)
    }

    /// The place of the entry in which its person came back from their group.
    pub fn return_place(&self) -> Option<usize> {
        self.entries
            .iter()
            .position(|entry| entry.events.iter().any(|event| matches!(event, Event::Returned { .. })))
    }

    /// The id of the group that its person joined.
    pub(super) fn group(&self) -> Option<&str> {
        self.events().find_map(|event| match event {
            Event::Grouped { group, .. } => Some(group.as_str()),
            _ => None,
        })
    }

    pub(super) fn ends_in_lobby(&self) -> bool {
        let last = self.events().rfind(|event| matches!(event, Event::StepEntered { .. }));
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
