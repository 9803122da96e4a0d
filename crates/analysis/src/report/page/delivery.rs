//! How many rounds reached the participant less than whole, by condition, and whose they were.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::format::{condition_header, counted, share};
use super::kind_badge;
use crate::report::findings::{Findings, PROBLEMS, Rounds, Test};
use crate::session::Condition;

const MOST_LISTED: usize = 50;

pub fn render(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    let columns = findings.in_order(by_condition);
    let count = |rounds: &Rounds, test: Test| rounds.fidelity.iter().filter(|round| test(round)).count();
    html! {
        @if columns.iter().any(|(_, rounds)| !rounds.fidelity.is_empty()) {
            div.card { table.items {
                (condition_header("Problems in the browser", &columns))
                tbody {
                    tr {
                        th scope="row" { "Rounds reported on, in fidelity.csv" }
                        @for (_, rounds) in &columns { td { (rounds.fidelity.len()) } }
                    }
                    @for (name, test) in PROBLEMS {
                        tr.option {
                            th scope="row" { (name) }
                            @for (_, rounds) in &columns { td { (share(count(rounds, test), rounds.fidelity.len())) } }
                        }
                    }
                }
            } }
        }
    }
}

pub fn flagged(findings: &Findings) -> Markup {
    let troubled = &findings.troubled;
    html! {
        @if !troubled.is_empty() {
            h2 { "Fidelity" (kind_badge(findings)) }
            p { "For " (counted(troubled.len(), "participant")) " who completed the study, some step did not run as designed. That alone excludes nobody." }
            div.card.long { table.items {
                thead { tr { th { "Participant" } th.verdict { "Problems" } } }
                tbody { @for one in troubled.iter().take(MOST_LISTED) {
                    tr { th scope="row" { code { (one.participant) } } td.verdict { (one.problems.join("; ")) } }
                } }
            } }
            @if troubled.len() > MOST_LISTED { p.small { "These are the first " (MOST_LISTED) ". All are in fidelity.csv and sessions.csv." } }
        }
    }
}
