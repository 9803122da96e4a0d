//! Who answers the participant: a wizard if one is there and acts in time, or else the keywords.

use tablemate_bml::Millis;

use super::Agent;
use super::speaking::{Exchange, Preparing};
use crate::{Choice, ChosenBy, Cue, Decision, Driver, Line, Restraint, Source, Steer};

/// From the choice of a reply to its start. It is the same whoever chose, so that it gives no wizard away.
const REPLY_DELAY: Millis = Millis(80);

#[derive(Default)]
pub(super) struct Answering {
    wizard_is_seated: bool,
    prompt: Option<Prompt>,
    wizard_chose_at: Option<Millis>,
    /// When the participant last did something that a wizard could answer.
    prompted_at: Millis,
    /// A reply that waits for the program to call for it.
    pub answer: Option<Preparing>,
}

/// What waits for the wizard.
struct Prompt {
    asked: Asked,
    due: Millis,
}

pub(super) enum Asked {
    Words(String),
    Gesture(Cue),
}

impl Answering {
    pub fn is_busy(&self) -> bool {
        self.prompt.is_some() || self.answer.is_some()
    }
}

impl Agent {
    /// Whether a wizard could have it speak now.
    pub fn may_be_steered(&self) -> bool {
        self.settings.wizard.is_some()
            && !self.is_driven()
            && self.presentation.as_ref().is_none_or(|presentation| presentation.takes_answers())
    }

    /// A wizard who plays its character leaves the talk to it.
    fn is_driven(&self) -> bool {
        self.survivor.is_some() && self.settings.play.by == Driver::Wizard
    }

    /// When the keywords will answer, unless the wizard does.
    pub fn wizard_is_due(&self) -> Option<Millis> {
        self.answering.prompt.as_ref().map(|prompt| prompt.due)
    }

    /// The words that each entry of the wizard's menu would bring, in each mood.
    pub fn wizard_menu(&self) -> Vec<(&str, Vec<&str>)> {
        let (moods, personality) = (&self.settings.mannerisms.moods, self.settings.personality);
        let responses = self.settings.wizard.iter().flat_map(|wizard| &wizard.responses);
        responses
            .map(|response| {
                let lines = moods.iter().map(|mood| {
                    response.line(self.true_answer(&response.lines), &mood.name, personality, &self.memory)
                });
                (response.label.as_str(), lines.map(|line| line.text.as_str()).collect())
            })
            .collect()
    }

    pub(super) fn hear(&mut self, words: String, began: Millis, closes_menu: bool) -> Vec<Decision> {
        if closes_menu && self.menu().is_some() {
            self.exchange = Exchange::None;
        }
        // A wizard who hears the microphone can answer before the words have been made out.
        if self.answering.wizard_chose_at.is_some_and(|at| at > began) {
            return Vec::new();
        }
        let (mut decisions, wants_answer) = self.fit_words_into_scene(&words);
        if wants_answer {
            decisions.extend(self.ask(Asked::Words(words)));
        }
        decisions
    }

    pub(super) fn note_prompt(&mut self) {
        self.answering.prompted_at = self.now;
    }

    pub(super) fn ask(&mut self, asked: Asked) -> Vec<Decision> {
        let wizard =
            self.settings.wizard.as_ref().filter(|_| self.answering.wizard_is_seated && !self.is_driven());
        let Some(due) = wizard.map(|wizard| self.now + wizard.patience) else {
            return self.reply_to(&asked, Choice::default());
        };
        let asked = match (self.answering.prompt.take().map(|earlier| earlier.asked), asked) {
            (Some(Asked::Words(earlier)), Asked::Words(words)) => Asked::Words(format!("{earlier} {words}")),
            (Some(words @ Asked::Words(_)), Asked::Gesture(_)) => words,
            (_, asked) => asked,
        };
        self.answering.prompt = Some(Prompt { asked, due });
        self.note_prompt();
        Vec::new()
    }

    pub(super) fn stop_waiting_for_wizard(&mut self) -> Vec<Decision> {
        let (now, is_seated) = (self.now, self.answering.wizard_is_seated);
        let Some(prompt) = self.answering.prompt.take_if(|prompt| prompt.due <= now || !is_seated) else {
            return Vec::new();
        };
        self.reply_to(
            &prompt.asked,
            Choice { by: ChosenBy::Fallback, took: now.since(self.answering.prompted_at) },
        )
    }

    /// Gives what was about to be answered.
    pub(super) fn forget_question(&mut self) -> Option<Preparing> {
        self.answering.prompt = None;
        self.answering.answer.take()
    }

    fn reply_to(&mut self, asked: &Asked, choice: Choice) -> Vec<Decision> {
        let lines = match asked {
            Asked::Words(words) if self.survivor.is_some() => return self.note_question(words, choice),
            Asked::Words(words) => self.answers_to(words),
            Asked::Gesture(cue) => self.answers_to_cue(*cue),
        };
        self.reply_with(&lines, choice)
    }

    pub(super) fn answers_to_cue(&self, cue: Cue) -> Vec<Line> {
        let rules = self.settings.replies.iter().filter(|rule| rule.keywords.cues().contains(&cue));
        rules.flat_map(|rule| self.true_answer(&rule.lines)).cloned().collect()
    }

    /// A request is taken on even where its answer may not be spoken.
    pub(super) fn reply_with(&mut self, wordings: &[Line], choice: Choice) -> Vec<Decision> {
        let Some(line) = self.wording(wordings.iter().collect(), Source::Reply) else { return Vec::new() };
        let mut decisions = Vec::from_iter(self.take_on(&line, true));
        match self.is_above_threshold(&line) {
            _ if self.settings.replies.is_empty() => {}
            true => decisions.push(Decision::Withheld(line, Restraint::Threshold)),
            false => decisions.extend(self.answer(line, Source::Reply, choice)),
        }
        decisions
    }

    pub(super) fn obey(&mut self, steer: Steer) -> Vec<Decision> {
        let (now, settings) = (self.now, &self.settings);
        let Some(wizard) = &settings.wizard else { return Vec::new() };
        let mood_named = |mood: usize| settings.mannerisms.moods[mood].name.clone();
        let (line, mood) = match steer {
            Steer::Respond { response, mood } => {
                let mood = mood_named(mood);
                let response = &wizard.responses[response];
                (
                    response
                        .line(self.true_answer(&response.lines), &mood, settings.personality, &self.memory)
                        .clone(),
                    mood,
                )
            }
            Steer::Type { line, mood } => (*line, mood_named(mood)),
            Steer::Seated(is_seated) => {
                self.answering.wizard_is_seated = is_seated;
                return Vec::new();
            }
            Steer::Wait => {
                let due = now + wizard.patience;
                self.answering.prompt.iter_mut().for_each(|prompt| prompt.due = due);
                self.resume_no_sooner_than(due);
                return Vec::new();
            }
            Steer::Pass => {
                (self.answering.prompt, self.answering.wizard_chose_at) = (None, Some(now));
                self.resume_now();
                return Vec::new();
            }
        };
        let since = match self.answering.prompt.take() {
            Some(_) => self.answering.prompted_at,
            // The length of a question that was answered by ear is not the wizard's time.
            None => self.answering.prompted_at.max(self.voice_stops().max(self.floor_taken_until).min(now)),
        };
        self.answering.wizard_chose_at = Some(now);
        let choice = Choice { by: ChosenBy::Wizard, took: now.since(since) };
        let undertaking = self.take_on(&line, true);
        undertaking
            .into_iter()
            .chain(self.answer(Line { mood: Some(mood), ..line }, Source::Wizard, choice))
            .collect()
    }

    fn answer(&mut self, line: Line, source: Source, choice: Choice) -> Vec<Decision> {
        let answer = Preparing { choice, ..Preparing::new(line, source, self.now + REPLY_DELAY) };
        self.note_answered();
        if self.plan.is_none() {
            return self.give(answer);
        }
        let waiting = self.answering.answer.replace(answer).map(|earlier| earlier.unsaid());
        let coming =
            self.exchange.source().filter(|source| source.is_reply()).and_then(|_| self.end_exchange());
        waiting.into_iter().chain(coming).map(Decision::Displaced).collect()
    }

    /// Whatever it was about to say gives way, and so does a menu.
    pub(super) fn give(&mut self, answer: Preparing) -> Vec<Decision> {
        let closed = self.menu().map(|menu| Decision::ClosedMenu(menu.id));
        let displaced = self.end_exchange().map(Decision::Displaced);
        closed.into_iter().chain(displaced).chain([self.prepare(answer)]).collect()
    }
}
