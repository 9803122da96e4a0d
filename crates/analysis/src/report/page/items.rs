//! A brief summary of the items that belong to no scale.

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::Control;

use super::badge;
use super::format::{NOTHING, condition_header, counted, mean_sd, share, short};
use crate::report::findings::{Answers, Findings, Item};

pub fn render(findings: &Findings, items: &[Item]) -> Markup {
    let conditions = items.iter().flat_map(|item| item.answers.keys()).map(|key| (key.clone(), ())).collect();
    let conditions = findings.in_order(&conditions);
    html! {
        @if !items.is_empty() {
            div.card.long {
                h3 { "Single items" (badge(findings)) }
                table.items {
                    (condition_header("Item", &conditions))
                    @for item in items {
                        @let columns = conditions.iter().map(|(key, _)| item.answers.get(key)).collect_vec();
                        tbody { (rows(item, &columns)) }
                    }
                }
            }
        }
    }
}

fn rows(item: &Item, columns: &[Option<&Answers>]) -> Markup {
    let control = &item.outline.control;
    html! {
        tr {
            th scope="row" { (item.outline.text) small { (item.outline.id) " · " (describe(control)) } }
            @for answers in columns {
                td {
                    @match (answers, control) {
                        (None, _) => span.soft { "no answers" },
                        (Some(answers), Control::Text { .. }) => (counted(answers.count, "answer")),
                        (Some(answers), _) => {
                            @if !answers.numbers.is_empty() { (mean_sd(&answers.numbers, 2)) " " }
                            span.n { i { "n" } " = " (answers.count) }
                        },
                    }
                }
            }
        }
        @if let Control::Choice { options } = control {
            @for option in options {
                tr.option {
                    th scope="row" { (option) }
                    @for answers in columns {
                        td {
                            @if let Some(answers) = answers {
                                @let count = answers.choices.get(option).copied().unwrap_or(0);
                                (share(count, answers.count))
                            } @else {
                                (NOTHING)
                            }
                        }
                    }
                }
            }
        }
    }
}

fn describe(control: &Control) -> String {
    let end = |point: f64, words: &str| {
        if words.is_empty() { short(point) } else { format!("{} ({words})", short(point)) }
    };
    let rating = |low, left: &str, high, right: &str| {
        format!("mean (SD), from {} to {}", end(low, left), end(high, right))
    };
    match control {
        Control::Likert { min, labels } => {
            let (left, right) =
                (labels.first().map_or("", String::as_str), labels.last().map_or("", String::as_str));
            rating(f64::from(*min), left, f64::from(*min) + labels.len() as f64 - 1.0, right)
        }
        Control::Differential { min, max, left, right } => {
            rating(f64::from(*min), left, f64::from(*max), right)
        }
        Control::Slider { min, max, left, right, .. } => rating(*min, left, *max, right),
        Control::Number { .. } => "mean (SD)".into(),
        Control::Choice { .. } => "counts".into(),
        Control::Text { .. } => "free text, to be read in answers.csv".into(),
    }
}
