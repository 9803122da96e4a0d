//! The rounds of one game, by condition.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};
use tablemate_study::RoundOutcome;

use super::badge;
use super::format::{condition_cells, condition_header, mean_sd, share};
use crate::report::findings::{Findings, Rounds};
use crate::session::Condition;

const OUTCOMES: [(&str, RoundOutcome); 4] = [
    ("Participant won", RoundOutcome::Participant),
    ("Agent won", RoundOutcome::Agent),
    ("Draw", RoundOutcome::Draw),
    ("Stopped before the end", RoundOutcome::Stopped),
];

pub fn render(findings: &Findings, game: &str, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let row = |name: &str, cell: &dyn Fn(&Rounds) -> Markup| condition_cells(name, &columns, cell);
    let scenarios = columns.iter().flat_map(|(_, rounds)| &rounds.scenarios).sorted().dedup().collect_vec();
    let followed = |rounds: &Rounds, name| rounds.scenarios.iter().filter(|&other| other == name).count();
    html! {
        h2 { "Rounds " span.soft { (game) } (badge(findings)) }
        div.card { table.items {
            (condition_header("Measure", &columns))
            tbody {
                tr { (row("Rounds played", &|rounds| html! { (rounds.played()) })) }
                @for (name, outcome) in OUTCOMES {
                    tr.option { (row(name, &|rounds| share(rounds.ended(outcome), rounds.played()))) }
                }
                @if columns.iter().any(|(_, rounds)| rounds.ended(RoundOutcome::Aborted) > 0) {
                    tr.option { (row("Aborted", &|rounds| share(rounds.ended(RoundOutcome::Aborted), rounds.played()))) }
                }
            }
            @if !scenarios.is_empty() {
                tbody {
                    tr { (row("Steered by a scenario", &|rounds| html! { (rounds.scenarios.len()) })) }
                    @for scenario in scenarios {
                        tr.option { (row(scenario, &|rounds| share(followed(rounds, scenario), rounds.played()))) }
                    }
                }
            }
            tbody {
                tr { (row("Offered to stop", &|rounds| html! { (rounds.stop_offered) })) }
                tr.option { (row("Chose to continue", &|rounds| share(rounds.continued, rounds.stop_offered))) }
                tr.option { (row("Chose to move on", &|rounds| share(rounds.moved_on, rounds.stop_offered))) }
            }
            tbody {
                tr { (row("Minutes a round, mean (SD)", &|rounds| mean_sd(&rounds.minutes, 1))) }
                tr { (row("Agent's lines a round, mean (SD)", &|rounds| mean_sd(&rounds.agent_lines, 1))) }
                tr {
                    (row("Participant's lines a round, mean (SD)", &|rounds| mean_sd(&rounds.participant_lines, 1)))
                }
            }
        } }
    }
}
