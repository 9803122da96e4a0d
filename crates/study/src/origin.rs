//! What a study says of when its lines come, for those who read a log beside it.

use std::collections::BTreeMap;

use crate::{Edition, LineSource};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineOrigin {
    pub source: LineSource,
    /// Of a situation: its own `when` and those above it, as written.
    pub when: Vec<String>,
}

impl Edition {
    /// By `file:line`. Comments on moves are not among them.
    pub fn line_origins(&self) -> BTreeMap<String, LineOrigin> {
        let mut origins = BTreeMap::new();
        for settings in self.settings.values() {
            let mut note = |line: &tablemate_agent::Line, source, when: &[String]| {
                origins.entry(line.place()).or_insert_with(|| LineOrigin { source, when: when.into() });
            };
            for written in &settings.situations {
                written.topic.lines.iter().for_each(|line| note(line, LineSource::Situation, &written.when));
            }
            let reactions = settings.agent.replies.iter().filter(|rule| !rule.keywords.cues().is_empty());
            reactions.flat_map(|rule| &rule.lines).for_each(|line| note(line, LineSource::Reaction, &[]));
            let small_talk = settings.agent.comments.small_talk.library.iter();
            small_talk.for_each(|comment| note(&comment.line, LineSource::SmallTalk, &[]));
            settings.agent.answers().for_each(|line| note(line, LineSource::Reply, &[]));
            if let Some(script) = &settings.agent.script {
                let asides = script.asides.iter().flat_map(|aside| &aside.wordings);
                asides.for_each(|line| note(line, LineSource::Planned, &[]));
                script.lines().for_each(|line| note(line, LineSource::Script, &[]));
            }
        }
        origins
    }
}
