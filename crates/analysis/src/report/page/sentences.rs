//! Results as sentences in APA style.

use std::collections::BTreeMap;

use maud::{Markup, html};
use tablemate_store::SessionKind;

use super::format::label;
use crate::apa;
use crate::report::findings::{ALPHA, Comparison, Design, Findings, Group};
use crate::session::Condition;
use crate::stats::{FTest, Summary, Untestable};

/// Those that are set in italics.
const SYMBOLS: [&str; 9] = ["F", "M", "OR", "SD", "d", "dz", "p", "t", "z"];

pub fn render(findings: &Findings, sentences: impl IntoIterator<Item = String>) -> Markup {
    html! {
        div.sentences {
            // So that what is copied out does not pass for a finding.
            @if findings.kind != SessionKind::Real { p { "These results are from " (findings.kind.name()) " data." } }
            @for sentence in sentences { p { (with_italics(&sentence)) } }
        }
    }
}

fn with_italics(sentence: &str) -> Markup {
    let words = sentence.split_inclusive([' ', '(']).collect::<Vec<_>>();
    html! {
        @for (index, word) in words.iter().enumerate() {
            @let (symbol, after) = (word.trim_end_matches([' ', '(']), words.get(index + 1).unwrap_or(&""));
            @if SYMBOLS.contains(&symbol) && (word.ends_with('(') || after.starts_with(['=', '<', '>'])) {
                i { (symbol) } (word[symbol.len()..])
            } @else { (word) }
        }
    }
}

pub fn effect(
    measure: &str,
    effect: &str,
    test: &Result<FTest, Untestable>,
    adjusted: Option<f64>,
) -> String {
    let subject = if effect.contains('×') {
        format!("The {effect} interaction")
    } else {
        format!("The effect of {effect}")
    };
    match test {
        Ok(test) => {
            let verdict =
                if adjusted.unwrap_or(test.p_corrected) < ALPHA { "significant" } else { "not significant" };
            format!("{subject} on {measure} was {verdict}, {}.", apa::f_test(test, adjusted))
        }
        Err(reason) => format!("{subject} on {measure} could not be tested: {reason}."),
    }
}

/// The means are of those in the test.
pub fn comparison(
    measure: &str,
    comparison: &Comparison,
    family: usize,
    groups: &BTreeMap<Condition, Group>,
) -> Option<String> {
    let (test, adjusted) = comparison.result.ok()?;
    let is_paired = comparison.design == Design::Paired;
    let described = |own: &Condition, other: &Condition| {
        let (mut scores, others) = (groups[own].by_session(), groups[other].by_session());
        scores.retain(|session, _| !is_paired || others.contains_key(session));
        let summary = Summary::of(&scores.into_values().collect::<Vec<_>>())?;
        Some(format!("{} ({})", label(own), apa::summary(&summary)))
    };
    let (first, second) =
        (described(comparison.first, comparison.second)?, described(comparison.second, comparison.first)?);
    let figures = apa::t_test(&test, is_paired, (family > 1).then_some(adjusted));
    Some(match (adjusted < ALPHA, test.difference > 0.0) {
        (true, is_higher) => format!(
            "Scores of {measure} were {} in {first} than in {second}, {figures}.",
            if is_higher { "higher" } else { "lower" }
        ),
        (false, _) => format!(
            "Scores of {measure} did not differ significantly between {first} and {second}, {figures}."
        ),
    })
}
