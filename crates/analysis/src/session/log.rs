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

    /// A member's own log with the seats of their group, where the agent's and the wizard's follow all the people's.
    pub(super) fn seated(mut self, own: Seat, people: usize) -> Self {
        for entry in &mut self.entries {
            let in_events = entry.events.iter_mut().flat_map(seats_in);
            for seat in in_events.chain(seat_of(&mut entry.input)) {
                *seat = if seat.0 == 0 { own } else { Seat((seat.0 - 1).saturating_add(people as u8)) };
            }
        }
        Self { owner: Some(own), ..self }
    }
}

fn seat_of(input: &mut Input) -> Option<&mut Seat> {
    match input {
        Input::Act { seat, .. } | Input::Hear { seat, .. } => Some(seat),
        Input::Connect { seat } | Input::Disconnect { seat } => Some(seat),
        _ => None,
    }
}

/// The seat in `Grouped` is the group's already.
fn seats_in(event: &mut Event) -> Vec<&mut Seat> {
    match event {
        Event::Chose { seat, .. }
        | Event::ConsentAnswered { seat, .. }
        | Event::Answered { seat, .. }
        | Event::AnswerCleared { seat, .. }
        | Event::DeviceAnswered { seat, .. }
        | Event::WordIdentified { seat, .. }
        | Event::CaptureAsked { seat, .. }
        | Event::FaceSampled { seat, .. }
        | Event::ExpressionLabelled { seat, .. }
        | Event::HeadMoved { seat, .. }
        | Event::RecordingStarted { seat, .. }
        | Event::NotHeard { seat, .. }
        | Event::StepCompleted { seat }
        | Event::Signalled { seat, .. }
        | Event::WorldSampled { seat, .. }
        | Event::MovePlayed { seat, .. }
        | Event::Reported { seat, .. } => vec![seat],
        Event::Said(said) => vec![&mut said.seat],
        Event::RoundStarted { participant, agent, .. } => vec![participant, agent],
        Event::WorldDeclared { players, .. } => players.iter_mut().collect(),
        Event::Happened { seat, to, .. } => seat.iter_mut().chain(to).collect(),
        _ => Vec::new(),
    }
}
