//! The wizard's part in a round: their orders, and what they are shown.

use tablemate_agent::{Line, Percept, Steer};

use super::Talk;
use crate::{
    Desk, Event, Millis, Refusal, ResponseView, Role, SpokenLine, Suppression, TranscriptEntry, WizardOrder,
};

const TYPED_CATEGORY: &str = "typed";
const MOST_TYPED_CHARACTERS: usize = 300;
const TRANSCRIPT_KEPT: usize = 200;

impl Talk {
    pub fn steer(
        &mut self,
        now: Millis,
        order: &WizardOrder,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let settings = self.agent.settings();
        let among = |index: u32, count: usize| {
            Some(index as usize).filter(|index| *index < count).ok_or(Refusal::InvalidAnswer)
        };
        let responses = settings.wizard.as_ref().map_or(0, |wizard| wizard.responses.len());
        let moods = settings.mannerisms.moods.len();
        let steer = match *order {
            WizardOrder::Sit { ref name } => {
                self.wizard = Some(name.clone());
                Steer::Seated(true)
            }
            // The name stays, for a line of theirs that has yet to begin.
            WizardOrder::Leave => Steer::Seated(false),
            _ if !self.agent.may_be_steered() => return Err(Refusal::NoControl),
            WizardOrder::Respond { response, mood } => {
                Steer::Respond { response: among(response, responses)?, mood: among(mood, moods)? }
            }
            WizardOrder::Type { ref text, mood } => {
                Steer::Type { line: self.typed(text)?.into(), mood: among(mood, moods)? }
            }
            WizardOrder::Play { .. } => return Err(Refusal::NoControl),
            WizardOrder::Wait => Steer::Wait,
            WizardOrder::Pass => Steer::Pass,
        };
        self.tell_agent(now, Percept::Steered(steer), events);
        Ok(())
    }

    fn typed(&self, text: &str) -> Result<Line, Refusal> {
        if !self.agent.settings().wizard.as_ref().is_some_and(|wizard| wizard.may_type) {
            return Err(Refusal::Unexpected);
        }
        let mut line = Line { category: TYPED_CATEGORY.into(), priority: 1.0, ..Line::default() };
        let is_sound = text.chars().count() <= MOST_TYPED_CHARACTERS
            && line.word(&text.replace(char::is_control, " "), false).is_empty();
        is_sound.then_some(line).ok_or(Refusal::Unsayable)
    }

    pub fn sound_of_typed(&self, text: &str) -> Result<Option<SpokenLine>, Refusal> {
        Ok(self.speech.of(&self.typed(text)?))
    }

    pub fn desk(&self, condition: Option<String>) -> Option<Desk> {
        let (agent, settings) = (&self.agent, self.agent.settings());
        let wizard = settings.wizard.as_ref()?;
        let responses = agent.wizard_menu().into_iter().map(|(label, lines)| ResponseView {
            label: label.into(),
            lines: lines.into_iter().map(String::from).collect(),
        });
        Some(Desk {
            has_control: agent.may_be_steered(),
            answer_by: agent.wizard_is_due(),
            patience: wizard.patience,
            responses: responses.collect(),
            moods: settings.mannerisms.moods.iter().map(|mood| mood.name.clone()).collect(),
            typing_limit: wizard.may_type.then_some(MOST_TYPED_CHARACTERS as u32),
            transcript: self.transcript.clone(),
            is_speaking: agent.is_speaking(),
            is_about_to_speak: agent.is_replying(),
            feelings: agent.feelings().into(),
            period: agent.period(),
            sentences: agent.script_progress(),
            condition: condition.filter(|_| wizard.is_told),
            personality: settings.personality.filter(|_| wizard.is_told),
        })
    }

    pub fn transcribe(&mut self, at: Millis, events: &[Event]) {
        for event in events.iter().filter(|_| self.agent.settings().wizard.is_some()) {
            match event {
                Event::Said(said) if said.speaker == Role::Agent => {
                    let (text, source) = (said.text.clone(), said.source);
                    self.transcript.push(TranscriptEntry::Agent { at, text, source, interrupted: false });
                }
                Event::Said(said) => {
                    self.transcript.push(TranscriptEntry::Participant { at, text: said.text.clone() })
                }
                &Event::Signalled { signal, .. } => {
                    self.transcript.push(TranscriptEntry::Signal { at, signal })
                }
                Event::Suppressed { text, reason: Suppression::Yielded, .. } => {
                    self.transcript.push(TranscriptEntry::Unsaid { at, text: text.clone() })
                }
                Event::Interrupted { .. } => {
                    let last = self
                        .transcript
                        .iter_mut()
                        .rfind(|entry| matches!(entry, TranscriptEntry::Agent { .. }));
                    if let Some(TranscriptEntry::Agent { interrupted, .. }) = last {
                        *interrupted = true;
                    }
                }
                _ => {}
            }
        }
        self.transcript.drain(..self.transcript.len().saturating_sub(TRANSCRIPT_KEPT));
    }
}
