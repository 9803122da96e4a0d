//! Answers to what a participant says in their own words.

mod english;
mod keywords;
mod korean;

use std::cmp::Reverse;
use std::sync::Arc;

pub(crate) use keywords::Heard;
pub use keywords::{Keywords, words};

use crate::Line;

#[derive(Debug, Clone)]
pub struct ReplyRule {
    pub keywords: Keywords,
    pub lines: Vec<Line>,
}

/// The rule that accounts for most of what was said. Of equals, the first.
pub fn best_rule<'r>(rules: &'r [Arc<ReplyRule>], said: &str) -> Option<&'r ReplyRule> {
    fitting_rules(rules, said).next()
}

/// The best comes first.
pub(crate) fn fitting_rules<'r>(
    rules: &'r [Arc<ReplyRule>],
    said: &str,
) -> impl Iterator<Item = &'r ReplyRule> + use<'r> {
    let heard = Heard::new(said);
    let mut fitting: Vec<_> =
        rules.iter().filter_map(|rule| Some((rule.keywords.fit(&heard)?, rule))).collect();
    fitting.sort_by_key(|(specificity, _)| Reverse(*specificity));
    fitting.into_iter().map(|(_, rule)| &**rule)
}
