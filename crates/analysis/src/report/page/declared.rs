//! What the study declared beforehand, and the tests of its outcomes.

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::AnalysisPlan;

use super::format::{counted, listed};
use super::{kind_badge, sentences};
use crate::apa;
use crate::report::findings::{Findings, Scores};
use crate::stats::{Coefficient, FTest, Untestable, holm};

enum Test {
    Effect(Result<FTest, Untestable>),
    Odds(Result<Coefficient, Untestable>),
}

impl Test {
    fn p(&self) -> Option<f64> {
        match self {
            Self::Effect(test) => test.ok().map(|test| test.p_corrected),
            Self::Odds(found) => found.ok().map(|found| found.p),
        }
    }
}

pub fn render(findings: &Findings) -> Markup {
    let (declared, analysed) = (&findings.declared, findings.flow.analysed());
    let AnalysisPlan { outcomes, sample_size, exclusions, .. } = &declared.plan;
    html! {
        @if !outcomes.is_empty() || sample_size.is_some() || !exclusions.is_empty() {
            h2 { "Declared analysis" (kind_badge(findings)) }
            @if declared.sessions_before > 0 {
                p.warning { strong { "This was declared after " (counted(declared.sessions_before, "session")) " had begun" } ", so it may not count as planned." }
            }
            @if declared.was_changed {
                p.warning { strong { "A later version of the study declares something else." } " The report keeps to the first declaration." }
            }
            @if let Some(size) = sample_size.filter(|size| *size != analysed) {
                p.warning {
                    strong { (analysed) " participants are analysed, and " (size) " were declared. " }
                    @if analysed < size { "Do not let these tests decide when to stop." } @else { "All are included; say so when you publish." }
                }
            }
            div.card {
                p {
                    @if !outcomes.is_empty() { "Outcomes: " strong { (listed(outcomes.iter().cloned())) } ". Everything else below is exploratory. " }
                    @if let Some(size) = sample_size { "Sample size: " (size) ". " }
                    @for rule in exclusions { "Excluded as " (rule.name) " if " code { (rule.rule) } ". " }
                }
                @if !outcomes.is_empty() && analysed > 0 {
                    (sentences::render(findings, results(findings)))
                }
            }
        }
    }
}

/// Each outcome, with each of its effects.
fn tests(findings: &Findings) -> Vec<(String, String, Test)> {
    let (outline, mut all) = (&findings.outline, Vec::new());
    for outcome in &findings.declared.plan.outcomes {
        let points = findings.points_of(outcome);
        for (point, groups) in &points {
            let name = if points.len() > 1 { format!("{outcome} ({point})") } else { outcome.clone() };
            let effects =
                Scores::new(groups, outline).analysis().into_iter().flat_map(|analysis| analysis.effects);
            all.extend(effects.map(|(effect, test)| (name.clone(), effect, Test::Effect(test))));
        }
        for odds in findings
            .choices
            .iter()
            .filter(|choice| choice.name == *outcome)
            .filter_map(|choice| choice.odds(outline))
        {
            match odds.terms {
                Ok(terms) => all.extend(
                    terms.into_iter().map(|(term, found)| (outcome.clone(), term, Test::Odds(Ok(found)))),
                ),
                Err(reason) => all.push((outcome.clone(), String::new(), Test::Odds(Err(reason)))),
            }
        }
    }
    all
}

fn results(findings: &Findings) -> Vec<String> {
    let tests = tests(findings);
    let family = holm(&tests.iter().filter_map(|(.., test)| test.p()).collect_vec());
    let mut adjusted = family.iter().copied().filter(|_| family.len() > 1);
    let sentence = |(outcome, effect, test): &(String, String, Test)| {
        let adjusted = test.p().and_then(|_| adjusted.next());
        match test {
            Test::Effect(test) => sentences::effect(outcome, effect, test, adjusted),
            Test::Odds(Ok(found)) => {
                format!("For {outcome}, by {effect}, {}.", apa::coefficient(found, adjusted))
            }
            Test::Odds(Err(reason)) => format!("The choice {outcome} could not be modelled: {reason}."),
        }
    };
    let is_untested = |outcome: &&String| {
        !tests.iter().any(|(name, ..)| name == *outcome || name.starts_with(&format!("{outcome} (")))
    };
    let untested = findings.declared.plan.outcomes.iter().filter(is_untested);
    let untested = untested.map(|outcome| {
        format!("The outcome {outcome} has no independent scores from two conditions to test.")
    });
    let adjustment =
        (family.len() > 1).then(|| format!("Holm's adjustment covers these {} tests.", family.len()));
    tests.iter().map(sentence).collect_vec().into_iter().chain(untested).chain(adjustment).collect()
}
