//! One question: which answers it takes, and what they score.

use tablemate_agent::Rule;

use super::Scene;
use super::template::{Part, Template};
use crate::{Answer, Control};

#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub id: String,
    pub line: usize,
    /// As it is written, placeholders and all.
    pub wording: String,
    pub text: Template,
    /// In the source's words, which answers, rules and the data keep to in every language.
    pub control: Control,
    pub translated: Option<Control>,
    pub scale: Option<String>,
    pub reversed: bool,
    pub required: bool,
    pub when: Option<Rule>,
    /// Makes it an attention check.
    pub correct: Option<Answer>,
}

impl Item {
    /// One that is never shown, and stands for something that a step finds out.
    pub(super) fn implied(id: String, line: usize, control: Control) -> Self {
        let (wording, text, translated, scale, reversed, required, when, correct) = Default::default();
        Self { id, line, control, wording, text, translated, scale, reversed, required, when, correct }
    }

    /// How rules and placeholders name it.
    pub fn key(&self) -> String {
        self.id.to_lowercase()
    }

    pub fn applies(&self, scene: &Scene) -> bool {
        self.when.as_ref().is_none_or(|rule| scene.meets(rule))
    }

    pub fn shown_control(&self) -> &Control {
        self.translated.as_ref().unwrap_or(&self.control)
    }

    /// A choice's option as the participant reads it.
    pub fn as_shown(&self, answer: &Answer) -> Answer {
        counterpart(answer, &self.control, self.shown_control()).unwrap_or_else(|| answer.clone())
    }

    /// The reverse. Gives nothing for an option that was not shown.
    pub fn as_logged(&self, answer: &Answer) -> Option<Answer> {
        counterpart(answer, self.shown_control(), &self.control)
    }

    pub fn is_correct(&self, answer: &Answer) -> bool {
        match (answer, &self.correct) {
            (Answer::Text(given), Some(Answer::Text(wanted))) => {
                given.trim().to_lowercase() == wanted.to_lowercase()
            }
            (given, wanted) => Some(given) == wanted.as_ref(),
        }
    }

    pub fn accepts(&self, answer: &Answer) -> bool {
        match (&self.control, answer) {
            (Control::Choice { options }, Answer::Text(text)) => options.contains(text),
            (Control::Text { max_length }, Answer::Text(text)) => {
                text.chars().count() <= *max_length as usize
            }
            (Control::Choice { .. } | Control::Text { .. }, _) | (_, Answer::Text(_)) => false,
            (Control::Number { min, max, step }, &Answer::Number(number)) => {
                is_allowed(number, *min, *max, *step)
            }
            (&Control::Slider { min, max, step, .. }, &Answer::Number(number)) => {
                is_allowed(number, Some(min), Some(max), Some(step))
            }
            (_, &Answer::Number(number)) => {
                self.range().is_some_and(|(min, max)| is_allowed(number, Some(min), Some(max), Some(1.0)))
            }
        }
    }

    /// The lowest and the highest score, if it has both.
    pub fn range(&self) -> Option<(f64, f64)> {
        let (min, max) = self.control.limits();
        min.zip(max)
    }

    /// Its range, without end where a number has no limit.
    pub fn bounds(&self) -> (f64, f64) {
        let (min, max) = self.control.limits();
        (min.unwrap_or(f64::NEG_INFINITY), max.unwrap_or(f64::INFINITY))
    }

    /// The items, factors and settings that its rule and its text name.
    pub fn depends_on(&self) -> Vec<&String> {
        let mut rules: Vec<&Rule> = self.when.iter().collect();
        let mut names = Vec::new();
        for part in self.text.parts() {
            match part {
                Part::Placeholder { name, .. } => names.push(name),
                Part::If { rule, .. } => rules.extend(rule),
                _ => {}
            }
        }
        names.extend(rules.into_iter().flat_map(Rule::comparisons).map(|comparison| &comparison.name));
        names
    }

    /// Reversing mirrors the range, so 1 to 7 becomes 8 - x. A choice is scored only as part of a scale.
    pub fn score(&self, answer: &Answer) -> Option<f64> {
        let value = match (answer, &self.control) {
            (Answer::Number(number), _) => *number,
            (Answer::Text(text), Control::Choice { options }) if self.scale.is_some() || self.reversed => {
                options.iter().position(|option| option == text)? as f64 + 1.0
            }
            _ => return None,
        };
        // Rounded, or 1 - 0.7 would be exported as 0.30000000000000004.
        let mirrored = |(min, max): (f64, f64)| libm::round((min + max - value) * 1e9) / 1e9;
        if self.reversed { self.range().map(mirrored) } else { Some(value) }
    }
}

fn counterpart(answer: &Answer, from: &Control, to: &Control) -> Option<Answer> {
    let (Answer::Text(text), Control::Choice { options: from }, Control::Choice { options: to }) =
        (answer, from, to)
    else {
        return Some(answer.clone());
    };
    Some(Answer::Text(to[from.iter().position(|option| option == text)?].clone()))
}

pub(super) fn is_allowed(number: f64, min: Option<f64>, max: Option<f64>, step: Option<f64>) -> bool {
    let on_step = |step: f64| {
        let steps = (number - min.unwrap_or(0.0)) / step;
        (steps - libm::round(steps)).abs() < 1e-6
    };
    number.is_finite()
        && min.is_none_or(|min| number >= min)
        && max.is_none_or(|max| number <= max)
        && step.is_none_or(on_step)
}
