//! One stored log: a person's or a group's.

use tablemate_store::{Entry, SessionRecord};
use tablemate_study::{Event, Input, Member, Seat, StepKind};

pub struct Log {
    pub record: SessionRecord,
    /// For the own log of a group's member, their seat in the group.
    pub owner: Option<Seat>,
    pub entries: Vec<Entry>,
}

impl Log {
    fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.entries.iter().flat_map(|entry| &entry.events)
    }

    /// The place of the entry in which its person came back from their group.
    pub fn return_place(&self) -> Option<usize> {
        self.place_of(|event| matches!(event, Event::Returned { .. }))
    }

    pub(super) fn place_of(&self, fits: impl Fn(&Event) -> bool) -> Option<usize> {
        self.entries.iter().position(|entry| entry.events.iter().any(&fits))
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
        match self.entries.first().map(|entry| &entry.input) {
            Some(Input::Start(start)) => &start.members,
            _ => &[],
        }
    }
}
