//! How one scene went, by condition.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::{Period, RoundOutcome, Signal};

use super::badge;
use super::format::{condition_cells, condition_header, mean_sd, share};
use crate::report::findings::{Findings, Rounds};
use crate::session::{Condition, Scene};

type Figure = fn(&Scene) -> f64;

const SECONDS: [(&str, Figure); 4] = [
    ("Waiting to be shown", |scene| scene.time_in(Period::Waiting).seconds()),
    ("Presenting", |scene| scene.time_in(Period::Presenting).seconds()),
    ("Interrupted", |scene| scene.time_in(Period::Interrupted).seconds()),
    ("Question period", |scene| scene.time_in(Period::Questions).seconds()),
];

const DEEDS: [(&str, Figure); 4] = [
    ("Interruptions", |scene| scene.interruptions() as f64),
    ("Questions and remarks", |scene| scene.questions as f64),
    ("Nods, by button", |scene| scene.pressed(Signal::Nod) as f64),
    ("Head shakes, by button", |scene| scene.pressed(Signal::Shake) as f64),
];

pub fn render(findings: &Findings, name: &str, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, cell: &dyn Fn(&Rounds) -> Markup| condition_cells(name, &columns, cell);
    let with = |rounds: &Rounds, count: fn(&Scene) -> usize| {
        share(rounds.scenes.iter().filter(|scene| count(scene) > 0).count(), rounds.played())
    };
    // A scene can be without buttons or questions.
    let occurs = |figure: Figure| {
        columns.iter().flat_map(|(_, rounds)| &rounds.scenes).any(|scene| figure(scene) > 0.0)
    };
    let aborted = |rounds: &Rounds| rounds.ended(RoundOutcome::Aborted);
    html! {
        h2 { "Scene " span.soft { (name) } (badge(findings)) }
        div.card { table.items {
            (condition_header("Measure", &columns))
            tbody {
                tr { (row("Times shown", &|rounds| html! { (rounds.played()) })) }
                tr.option { (row("Standard performance", &|rounds| share(rounds.standard, rounds.played()))) }
                tr.option { (row("Interrupted", &|rounds| with(rounds, Scene::interruptions))) }
                tr.option { (row("Held by a lost connection or a hidden tab", &|rounds| with(rounds, Scene::holds))) }
                @if columns.iter().any(|(_, rounds)| aborted(rounds) > 0) {
                    tr.option { (row("Aborted", &|rounds| share(aborted(rounds), rounds.played()))) }
                }
            }
            @for (title, figures) in [("Seconds, mean (SD)", SECONDS), ("By the participant, mean (SD)", DEEDS)] {
                @let figures = figures.into_iter().filter(|(_, figure)| occurs(*figure)).collect_vec();
                @if !figures.is_empty() {
                    tbody {
                        tr { th scope="rowgroup" colspan=(columns.len() + 1) { (title) } }
                        @for (name, figure) in figures {
                            tr.option { (row(name, &|rounds| mean_sd(&rounds.scenes.iter().map(figure).collect_vec(), 1))) }
                        }
                    }
                }
            }
        } }
    }
}
