//! A person who answers for the agent, unknown to the participant.

use tablemate_bml::Millis;

use crate::wording::suited;
use crate::{Line, Memory, Personality};

#[derive(Debug, Clone)]
pub struct WizardSettings {
    /// How long the keyword replies wait for the wizard.
    pub patience: Millis,
    pub may_type: bool,
    /// Whether they are shown the condition and the personality.
    pub is_told: bool,
    pub responses: Vec<Response>,
}

/// An entry of the wizard's menu.
#[derive(Debug, Clone)]
pub struct Response {
    pub label: String,
    /// There is at least one.
    pub lines: Vec<Line>,
}

impl Response {
    /// Nothing is drawn, so that the wizard can be shown the very words beforehand.
    pub(crate) fn line<'r>(
        &'r self,
        true_ones: Vec<&'r Line>,
        mood: &str,
        personality: Option<Personality>,
        memory: &Memory,
    ) -> &'r Line {
        let all = if true_ones.is_empty() { self.lines.iter().collect() } else { true_ones };
        let written_for = |mood: Option<&str>| {
            Some(all.iter().copied().filter(|line| line.mood.as_deref() == mood).collect::<Vec<_>>())
                .filter(|lines| !lines.is_empty())
        };
        let lines = written_for(Some(mood)).or_else(|| written_for(None));
        let lines = suited(lines.unwrap_or(all), personality);
        lines.into_iter().min_by_key(|line| memory.last_use(line)).expect("a response has a line")
    }
}

/// What a wizard tells the agent.
#[derive(Debug, Clone, PartialEq)]
pub enum Steer {
    Seated(bool),
    /// Indices into the responses and the moods.
    Respond {
        response: usize,
        mood: usize,
    },
    Type {
        line: Box<Line>,
        mood: usize,
    },
    /// Starts the wait for the wizard anew.
    Wait,
    /// Leaves the participant's words unanswered, and lets a presentation go on.
    Pass,
}
