//! The agent's decisions about speech, as the log records them.

use tablemate_agent::{Choice, ChosenBy, Line, Menu, Offer, Restraint, Source, Spoken, Topic, Unsaid};
use tablemate_bml::{Act, Timeline};

use super::Talk;
use crate::{BehaviorKind, Event, LineChoice, LineSource, MenuKind, Millis, Role, Suppression, Utterance};

/// Gaze targets that are neither the participant nor the game.
const AVERTED: [&str; 5] = ["away", "left", "right", "up", "down"];

impl Talk {
    pub(super) fn utterance(
        &self,
        line: &Line,
        source: Source,
        Choice { by, took }: Choice,
        end: Millis,
    ) -> Utterance {
        let is_theirs = by == ChosenBy::Participant;
        let wizard = self.wizard.clone().filter(|_| matches!(by, ChosenBy::Wizard | ChosenBy::Fallback));
        Utterance {
            seat: if is_theirs { self.participant } else { self.agent_seat },
            speaker: if is_theirs { Role::Participant } else { Role::Agent },
            source: match source {
                Source::Comment => LineSource::Comment,
                Source::Response => LineSource::Response,
                Source::SmallTalk => LineSource::SmallTalk,
                Source::Reply => LineSource::Reply,
                Source::Reaction => LineSource::Reaction,
                Source::Wizard => LineSource::Wizard,
                Source::Script => LineSource::Script,
                Source::Planned => LineSource::Planned,
                Source::Situation if line.attributes.contains_key(Topic::FORESEEN) => LineSource::Planned,
                Source::Situation => LineSource::Situation,
            },
            ply: self.ply,
            line: line.place(),
            category: line.category.clone(),
            priority: line.priority,
            text: line.text.clone(),
            attributes: line
                .attributes
                .iter()
                .map(|(name, value)| (name.clone(), value.to_string()))
                .collect(),
            start: None,
            transcript: None,
            end,
            timeline: None,
            audio: None,
            mood: line.mood.clone(),
            choice: Some(LineChoice { by, took, wizard }),
        }
    }

    /// The line, and then the movements that go with it.
    pub(super) fn spoken(&self, spoken: &Spoken) -> Vec<Event> {
        let Spoken { line, source, choice, timeline, end, warnings, .. } = spoken;
        let audio = timeline.behaviors.iter().find_map(|behavior| match &behavior.act {
            Act::Speech { audio, .. } => audio.clone(),
            _ => None,
        });
        let said = Utterance {
            timeline: Some(timeline.id.clone()),
            audio,
            ..self.utterance(line, *source, *choice, *end)
        };
        let left_out = warnings
            .iter()
            .map(|warning| Event::NotPerformed { line: line.place(), warning: warning.to_string() });
        std::iter::once(Event::Said(said)).chain(movements(timeline)).chain(left_out).collect()
    }
}

pub(super) fn movements(timeline: &Timeline) -> Vec<Event> {
    let mut movements = Vec::new();
    for behavior in &timeline.behaviors {
        let (kind, name) = match &behavior.act {
            Act::Face { name, .. } | Act::FaceShift { name, .. } => (BehaviorKind::Face, name.as_str()),
            Act::Head { lexeme, .. } => (BehaviorKind::Head, lexeme.name()),
            Act::HeadShift { target } => (BehaviorKind::Head, target.as_str()),
            Act::Gaze(look) | Act::GazeShift(look) => (BehaviorKind::Gaze, look.target.as_str()),
            Act::Gesture { lexeme, .. } => (BehaviorKind::Gesture, lexeme.name()),
            Act::Posture { name, .. } | Act::PostureShift { name, .. } => {
                (BehaviorKind::Posture, name.as_str())
            }
            Act::Speech { .. } | Act::Saccades { .. } | Act::Wait => continue,
        };
        let lasts = matches!(
            behavior.act,
            Act::GazeShift(_) | Act::HeadShift { .. } | Act::FaceShift { .. } | Act::PostureShift { .. }
        );
        let (start, end) =
            (timeline.start + behavior.start(), (!lasts).then(|| timeline.start + behavior.end()));
        let (name, detail) = match (kind, name.strip_prefix("weight_")) {
            (BehaviorKind::Gaze, _) if AVERTED.contains(&name) => ("avert", Some(name)),
            (BehaviorKind::Posture, Some(side @ ("left" | "right"))) => ("weight_shift", Some(side)),
            _ => (name, None),
        };
        movements.push(Event::Behaved {
            kind,
            name: name.into(),
            detail: detail.map(String::from),
            start,
            end,
        });
    }
    movements
}

/// The line, and what had been seen of its movements by `now`.
pub(super) fn suppressed(Unsaid { line, timeline }: Unsaid, reason: Suppression, now: Millis) -> Vec<Event> {
    let seen = timeline.iter().flat_map(|timeline| begun(timeline, now));
    std::iter::once(unsaid(line, reason)).chain(seen).collect()
}

pub(super) fn withheld(line: Line, restraint: Restraint) -> Event {
    let reason = match restraint {
        Restraint::Threshold => Suppression::Threshold,
        Restraint::Inhibited => Suppression::Inhibited,
        Restraint::Repeated => Suppression::Repeated,
        Restraint::Stale => Suppression::Stale,
        Restraint::Crowded => Suppression::Crowded,
    };
    unsaid(line, reason)
}

fn unsaid(line: Line, reason: Suppression) -> Event {
    Event::Suppressed {
        line: line.place(),
        text: line.text,
        reason,
        category: line.category,
        priority: Some(line.priority),
    }
}

/// What was seen of a timeline that is called off at `now`.
pub(super) fn begun(timeline: &Timeline, now: Millis) -> impl Iterator<Item = Event> + use<> {
    movements(timeline).into_iter().filter_map(move |event| match event {
        Event::Behaved { kind, name, detail, start, end } if start < now => {
            Some(Event::Behaved { kind, name, detail, start, end: Some(end.map_or(now, |end| end.min(now))) })
        }
        _ => None,
    })
}

pub(super) fn menu_contents(menu: &Menu) -> (MenuKind, Vec<String>) {
    let kind = if matches!(menu.offer, Offer::Comments(_)) { MenuKind::Comment } else { MenuKind::Response };
    (kind, menu.offer.lines().into_iter().map(|line| line.text.clone()).collect())
}
