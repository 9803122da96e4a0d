//! A session's log as it would be had the agent had other settings, and the play gone just as it did.

use std::iter::Peekable;
use std::sync::Arc;
use std::vec::IntoIter;

use tablemate_store::Entry;
use tablemate_study::{Event, Input, Millis, Report, Retaken, Role, Session, Study};

use crate::Error;
use crate::replay::goes_as_logged;

pub fn what_if(recorded: &Arc<Study>, other: &Study, entries: Vec<Entry>) -> Result<Vec<Entry>, Error> {
    let Some(Input::Start(start)) = entries.first().map(|entry| &entry.input) else {
        return Err(Error::NoStart);
    };
    let (mut session, _) = Session::start_with(Arc::clone(recorded), start, Some(other))?;
    for entry in &entries[1..] {
        if !goes_as_logged(&mut session, entry) {
            return Err(Error::Departs(entry.input_id.clone()));
        }
    }
    Ok(splice(entries, session.into_retaken()))
}

/// Of the agent's lines and body, and not of its play.
fn is_conduct(event: &Event) -> bool {
    match event {
        Event::Said(said) => said.speaker == Role::Agent,
        Event::Reported { report, .. } => {
            matches!(
                report,
                Report::SpeechSounded { .. } | Report::SpeechFailed { .. } | Report::LineShown { .. }
            )
        }
        Event::Suppressed { .. }
        | Event::Interrupted { .. }
        | Event::NotPerformed { .. }
        | Event::Behaved { .. } => true,
        _ => false,
    }
}

fn splice(entries: Vec<Entry>, retaken: Vec<Retaken>) -> Vec<Entry> {
    let (mut retaken, mut spliced) = (retaken.into_iter().peekable(), Vec::new());
    let mut coming: Option<Peekable<IntoIter<(Millis, Event)>>> = None;
    let alone = |beside: &Entry, (at, event)| Entry {
        at,
        input: Input::Deadline,
        events: vec![event],
        input_id: String::new(),
        checkpoint: None,
        ..*beside
    };
    for mut entry in entries {
        while let Some(due) = coming.as_mut().and_then(|own| own.next_if(|(at, _)| *at < entry.at)) {
            spliced.push(alone(&entry, due));
        }
        for event in std::mem::take(&mut entry.events) {
            if let Event::StepEntered { step, .. } = event {
                entry.events.extend(coming.take().into_iter().flatten().map(|(_, event)| event));
                coming = retaken.next_if(|next| next.step == step).map(|mut next| {
                    next.events.retain(|(_, event)| is_conduct(event));
                    next.events.into_iter().peekable()
                });
            }
            if coming.is_none() || !is_conduct(&event) {
                entry.events.push(event);
            }
        }
        spliced.push(entry);
    }
    if let Some(last) = spliced.last_mut() {
        last.events.extend(coming.into_iter().flatten().map(|(_, event)| event));
    }
    spliced
}
