//! The categories of situations and replies, by which sheets give them priorities and other words.

use std::sync::Arc;

use itertools::Itertools;
use tablemate_agent::{Line, ReplyRule, Topic};

use super::situations::{Written, path_in};
use crate::Edition;

/// What a coder needs in order to give a category its priority.
pub struct Category {
    pub name: String,
    pub is_reply: bool,
    pub lines: Vec<String>,
}

impl Edition {
    /// Those of every condition's situations and replies.
    pub fn categories(&self) -> Vec<Category> {
        let lines = self.settings.values().flat_map(|settings| {
            let remarks =
                settings.situations.iter().flat_map(|written| &written.topic.lines).map(|line| (line, false));
            remarks.chain(
                settings.agent.play.requests.iter().flat_map(|rule| &rule.lines).map(|line| (line, true)),
            )
        });
        let named = lines
            .map(|(line, is_reply)| (path_in(&line.category), is_reply, &line.text))
            .filter(|it| !it.0.is_empty());
        let named = named.sorted_by(|a, b| a.0.cmp(&b.0)).collect_vec();
        let category = |own: &[(String, bool, &String)]| Category {
            name: own[0].0.clone(),
            is_reply: own[0].1,
            lines: own.iter().map(|(.., text)| *text).unique().cloned().collect(),
        };
        named.chunk_by(|a, b| a.0 == b.0).map(category).collect()
    }
}

pub(super) fn names(situations: &[Written], replies: &[Arc<ReplyRule>]) -> Vec<String> {
    let lines = situations.iter().map(|it| &it.topic.lines).chain(replies.iter().map(|rule| &rule.lines));
    lines.flatten().map(|line| path_in(&line.category)).unique().collect()
}

/// Each is replaced by a copy, since other conditions share it.
pub(super) fn change_lines(
    situations: &mut [Written],
    replies: &mut [Arc<ReplyRule>],
    changed: impl Fn(&[Line]) -> Vec<Line>,
) {
    for Written { topic, .. } in situations {
        *topic = Topic { lines: changed(&topic.lines), ..Topic::clone(topic) }.into();
    }
    for rule in replies {
        *rule = ReplyRule { keywords: rule.keywords.clone(), lines: changed(&rule.lines) }.into();
    }
}
