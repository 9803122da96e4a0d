//! A member's own log, told with the seats and on the clock of their group.

use tablemate_store::Entry;
use tablemate_study::{Action, Event, Hearing, Input, Member, Millis, Seat};

pub(super) fn reseat(entries: &mut [Entry], own: Seat, members: &[Member]) {
    take_seat(entries, own, members.len() as u8);
    // A group's clock is that of whoever has been there longest, and the others' leap to it.
    let began = members.iter().map(|member| member.at).max().unwrap_or_default();
    let grouped = place_of(entries, |event| matches!(event, Event::Grouped { .. }));
    let grouped_at = grouped.map_or(members[usize::from(own.0)].at, |place| entries[place].at);
    delay(entries, began.since(grouped_at));
}

fn place_of(entries: &[Entry], fits: impl Fn(&Event) -> bool) -> Option<usize> {
    entries.iter().position(|entry| entry.events.iter().any(&fits))
}

/// The agent's seat and the wizard's follow all the people's.
fn take_seat(entries: &mut [Entry], own: Seat, people: u8) {
    for entry in entries {
        let in_events = entry.events.iter_mut().flat_map(seats_in);
        for seat in in_events.chain(seat_of(&mut entry.input)) {
            *seat = if seat.0 == 0 { own } else { Seat((seat.0 - 1).saturating_add(people)) };
        }
    }
}

/// Moves what came before the person's return. From then on, their log keeps the group's time by itself.
fn delay(entries: &mut [Entry], by: Millis) {
    let returned = place_of(entries, |event| matches!(event, Event::Returned { .. }));
    let latest = returned.map_or(Millis(u64::MAX), |place| entries[place].at);
    for entry in entries.iter_mut().take(returned.unwrap_or(usize::MAX)) {
        entry.at = (entry.at + by).min(latest);
        for time in entry.events.iter_mut().flat_map(times_in).chain(times_of(&mut entry.input)) {
            // A browser can report any time at all.
            time.0 = time.0.saturating_add(by.0);
        }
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
        | Event::AttentionChecked { seat, .. }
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

fn times_of(input: &mut Input) -> Vec<&mut Millis> {
    match input {
        Input::Act { action, .. } => match action {
            Action::Face { sample } => vec![&mut sample.at],
            Action::Head { start, end, .. } => vec![start, end],
            Action::Record { at, .. } | Action::Report { at, .. } => vec![at],
            _ => Vec::new(),
        },
        Input::Hear { hearing, .. } => match hearing {
            Hearing::Began { start } => vec![start],
            Hearing::Partial { start, end, .. }
            | Hearing::Ended { start, end }
            | Hearing::Words { start, end, .. }
            | Hearing::Dropped { start, end, .. } => vec![start, end],
        },
        _ => Vec::new(),
    }
}

/// Moments of session time, and no lengths or game times.
fn times_in(event: &mut Event) -> Vec<&mut Millis> {
    match event {
        Event::FaceSampled { sample, .. } => vec![&mut sample.at],
        Event::ExpressionLabelled { at, .. }
        | Event::RecordingStarted { at, .. }
        | Event::Reported { at, .. } => {
            vec![at]
        }
        Event::HeadMoved { start, end, .. } | Event::NotHeard { start, end, .. } => vec![start, end],
        Event::Said(said) => said.start.iter_mut().chain([&mut said.end]).collect(),
        Event::Behaved { start, end, .. } => end.iter_mut().chain([start]).collect(),
        _ => Vec::new(),
    }
}
