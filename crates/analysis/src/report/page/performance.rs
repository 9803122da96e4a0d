//! The cues that the agent showed, and what a wizard did, by condition.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::badge;
use super::format::{NOTHING, condition_cells, condition_header, decimals, mean_sd, median, share};
use crate::report::findings::{Cues, Findings, Part, Rounds, Steering, WizardLine};
use crate::session::{CUES, Condition};
use crate::stats::Summary;

const PARTS: [(&str, Part); 3] = [
    ("During the game", Part::Game),
    ("While presenting", Part::Presentation),
    ("Interruptions and questions", Part::Questions),
];

type Feature = fn(&WizardLine) -> Option<&str>;

const FEATURES: [(&str, Feature); 3] = [
    ("The wizard's lines by mood", |line| line.mood.as_deref()),
    ("The wizard's lines by category", |line| {
        line.category.split('/').next().filter(|name| !name.is_empty())
    }),
    ("The lines by wizard", |line| line.wizard.as_deref()),
];

pub fn cues(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let options = by_condition.values().flat_map(|rounds| rounds.cues.keys()).sorted().dedup();
    html! { @for option in options { (cues_under(option, findings, by_condition)) } }
}

fn cues_under(
    option: &Option<String>,
    findings: &Findings,
    by_condition: &BTreeMap<Condition, Rounds>,
) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, part, cell: &dyn Fn(&Cues) -> Markup| {
        html! {
            th scope="row" { (name) }
            @for (_, rounds) in &columns {
                td { @if let Some(cues) = rounds.cues.get(option).and_then(|own| own.get(&part)) { (cell(cues)) } @else { (NOTHING) } }
            }
        }
    };
    let of_part = |part| columns.iter().filter_map(move |(_, rounds)| rounds.cues.get(option)?.get(&part));
    let was_shown = |index: usize| {
        let mut all = PARTS.iter().flat_map(|(_, part)| of_part(*part));
        all.any(|cues| cues.counts[index].iter().any(|count| *count > 0.0))
    };
    let (shown, never): (Vec<_>, Vec<_>) = (0..CUES.len()).partition(|index| was_shown(*index));
    let mean =
        |values: &[f64]| Summary::of(values).map_or(NOTHING.into(), |summary| decimals(summary.mean, 1));
    html! {
        @if !shown.is_empty() {
            div.card {
                h3 {
                    "What the agent showed"
                    @if let Some(option) = option {
                        ", with " (findings.outline.distrust_rotation.as_deref().unwrap_or("cues")) " = " (option)
                    }
                    (badge(findings)) span.aside { "mean count, and mean seconds" }
                }
                table.items {
                    (condition_header("Cue", &columns))
                    @for (title, part) in PARTS.into_iter().filter(|(_, part)| of_part(*part).next().is_some()) {
                        tbody {
                            tr { (row(title, part, &|cues| html! { span.n.time { (mean(&cues.seconds)) " s" } })) }
                            @for &index in &shown {
                                tr.option { (row(CUES[index].label, part, &|cues| html! {
                                    (mean(&cues.counts[index])) " " span.n.time { (mean(&cues.cue_seconds[index])) " s" }
                                })) }
                            }
                        }
                    }
                }
                p.small {
                    "A cue is counted where it is first seen, and timed for as long as it holds."
                    @if !never.is_empty() {
                        " Not seen in these parts: " (never.iter().map(|index| CUES[*index].label.to_lowercase()).join(", ")) "."
                    }
                }
            }
        }
    }
}

pub fn wizard(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, cell: &dyn Fn(&Steering) -> Markup| {
        condition_cells(name, &columns, |rounds| cell(&rounds.steering))
    };
    let lines = || columns.iter().flat_map(|(_, rounds)| &rounds.steering.by_wizard);
    let seconds = |steering: &Steering| steering.by_wizard.iter().map(|line| line.seconds).collect_vec();
    html! {
        @if columns.iter().any(|(_, rounds)| rounds.steering.answers() > 0) {
            div.card {
                h3 { "The wizard" (badge(findings)) span.aside { "to see whether conditions were treated alike" } }
                table.items {
                    (condition_header("Measure", &columns))
                    tbody { tr { (row("Percent of time seated, mean (SD)", &|own| mean_sd(&own.seated, 0))) } }
                    tbody {
                        tr { (row("The agent's answers", &|own| html! { (own.answers()) })) }
                        tr.option { (row("Chosen by the wizard", &|own| share(own.by_wizard.len(), own.answers()))) }
                        tr.option { (row("Fallback to keywords", &|own| share(own.fallbacks, own.answers()))) }
                        tr.option { (row("Keywords, with no wizard", &|own| share(own.unattended, own.answers()))) }
                    }
                    tbody {
                        tr { (row("The wizard's seconds to choose, mean (SD)", &|own| mean_sd(&seconds(own), 1))) }
                        tr.option { (row("Median", &|own| html! { (median(seconds(own), 1)) })) }
                        tr.option { (row("Longest", &|own| html! { (decimals(seconds(own).into_iter().fold(f64::NAN, f64::max), 1)) })) }
                    }
                    @for (title, feature) in FEATURES {
                        @let values = lines().filter_map(feature).sorted().dedup().collect_vec();
                        @if values.len() > 1 {
                            tbody {
                                tr { th scope="rowgroup" colspan=(columns.len() + 1) { (title) } }
                                @for value in values {
                                    tr.option { (row(value, &|own| {
                                        let count = own.by_wizard.iter().filter(|line| feature(line) == Some(value)).count();
                                        share(count, own.by_wizard.len())
                                    })) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
