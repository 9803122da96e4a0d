//! What a program is told of the scene, the participant and the agent itself.

use tablemate_abl::Value;

use super::Plan;
use crate::affect::Affect;
use crate::{Agent, Period, Signal};

/// Each with its fields. Those of `AffectWME` are the states of the mannerisms.
pub const SENSORS: [(&str, &[&str]); 6] = [
    ("PresentationWME", &["paragraphLoc", "start", "part", "resumes", "period"]),
    ("InteractionWME", &["mood", "sentence", "start"]),
    ("ActionEventWME", &["event"]),
    ("ParticipantWME", &["speaking", "awaited", "signal"]),
    ("PersonalityWME", &["warmth", "competence"]),
    ("AffectWME", &[]),
];

impl Agent {
    pub(super) fn sense(&mut self) {
        let (now, may_present, period) = (self.now, self.may_present(), self.period());
        let text = |text: Option<&str>| text.map_or(Value::None, Value::from);
        let Some(Plan { planner, voicing, .. }) = &mut self.plan else { return };
        let presentation = self.presentation.as_ref();
        planner.sense(
            SENSORS[0].0,
            presentation.map(|own| {
                let values = [
                    (own.next as f64).into(),
                    may_present.into(),
                    own.part().into(),
                    own.resumes.into(),
                    Period::NAMES[own.period() as usize].into(),
                ];
                SENSORS[0].1.iter().copied().zip(values)
            }),
        );

        let waiting = self.answering.answer.as_ref().map(|answer| (&answer.line.mood, &answer.line.text));
        let given =
            voicing.as_ref().and_then(|voicing| voicing.answer.as_ref()).map(|(mood, words)| (mood, words));
        let answer = waiting.or(given);
        let usual = self.settings.mannerisms.moods.first().map(|mood| &*mood.name);
        let mood = answer.and_then(|(mood, _)| mood.as_deref().or(usual));
        let values = [text(mood), text(answer.map(|(_, words)| &**words)), answer.is_some().into()];
        planner.sense(SENSORS[1].0, [SENSORS[1].1.iter().copied().zip(values)]);

        let event = self.affect.as_ref().and_then(Affect::raised).filter(|_| period != Some(Period::Waiting));
        planner.sense(SENSORS[2].0, [[(SENSORS[2].1[0], text(event.map(|event| &*event.name)))]]);

        let awaited = presentation.is_some_and(|own| own.awaits_question);
        let values =
            [(self.floor_taken_until > now).into(), awaited.into(), text(self.context.map(Signal::name))];
        planner.sense(SENSORS[3].0, [SENSORS[3].1.iter().copied().zip(values)]);

        let personality = self.settings.personality.unwrap_or_default();
        let values = [personality.warmth.into(), personality.competence.into()];
        planner.sense(SENSORS[4].0, [SENSORS[4].1.iter().copied().zip(values)]);

        let states =
            self.affect.as_ref().map(|affect| affect.values(now).map(|(name, value)| (name, value.into())));
        planner.sense(SENSORS[5].0, states);
    }
}
