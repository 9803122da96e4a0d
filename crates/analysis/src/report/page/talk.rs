//! What the agent said and held back in the rounds of a turn-based game or a scene, by condition.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::badge;
use super::format::{condition_cells, condition_header, decimals};
use crate::report::findings::{Counts, Findings, Rounds, Talk};
use crate::session::Condition;

const MOST_LISTED: usize = 10;

pub const SOURCES: [(&str, &str); 9] = [
    ("comment", "Comments on a move"),
    ("response", "Responses to a comment"),
    ("reaction", "Reactions to a face"),
    ("situation", "Remarks on a situation"),
    ("reply", "Replies"),
    ("script", "The script's lines"),
    ("small_talk", "Small talk"),
    ("planned", "Planned asides"),
    ("wizard", "The wizard's lines"),
];
pub const REASONS: [(&str, &str); 8] = [
    ("threshold", "Priority above the threshold"),
    ("repeated", "Announced lately"),
    ("inhibited", "Its topic was inhibited"),
    ("stale", "Its moment had passed"),
    ("crowded", "Too many were waiting"),
    ("displaced", "Another line took its place"),
    ("yielded", "A participant was speaking"),
    ("round_left", "The round was left"),
];

pub fn named<'a>(names: &[(&str, &'a str)], name: &'a str) -> &'a str {
    names.iter().find(|(known, _)| *known == name).map_or(name, |(_, words)| words)
}

pub fn render(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, count: &dyn Fn(&Talk) -> usize| {
        let mean = |rounds: &Rounds| count(&rounds.talk) as f64 / rounds.played() as f64;
        condition_cells(name, &columns, |rounds| html! { (decimals(mean(rounds), 2)) })
    };
    let block = |title: &str, names: &[(&str, &'static str)], counts: fn(&Talk) -> &Counts| {
        let all = columns.iter().flat_map(|(_, rounds)| counts(&rounds.talk)).map(|(name, own)| (name, *own));
        let ranked =
            all.into_grouping_map().sum().into_iter().sorted_by_key(|&(name, sum)| (Reverse(sum), name));
        let ranked = ranked.map(|(name, _)| name).collect_vec();
        let (listed, others) = ranked.split_at(ranked.len().min(MOST_LISTED));
        let sum =
            |talk: &Talk, names: &[&String]| names.iter().filter_map(|&name| counts(talk).get(name)).sum();
        html! { tbody {
            tr { (row(title, &|talk| sum(talk, &ranked))) }
            @for name in listed { tr.option { (row(named(names, name), &|talk| sum(talk, &[name]))) } }
            @if !others.is_empty() { tr.option { (row(&format!("{} more", others.len()), &|talk| sum(talk, others))) } }
        } }
    };
    let has =
        |counts: fn(&Talk) -> &Counts| columns.iter().any(|(_, rounds)| !counts(&rounds.talk).is_empty());
    html! {
        @if has(|talk| &talk.sources) || has(|talk| &talk.withheld) {
            div.card.long {
                h3 { "What the agent said and held back" (badge(findings)) span.aside { "mean lines a round" } }
                table.items {
                    (condition_header("Measure", &columns))
                    (block("Said, by source", &SOURCES, |talk| &talk.sources))
                    @if has(|talk| &talk.categories) { (block("Said, by category", &[], |talk| &talk.categories)) }
                    (block("Held back, by reason", &REASONS, |talk| &talk.withheld))
                }
            }
        }
    }
}
