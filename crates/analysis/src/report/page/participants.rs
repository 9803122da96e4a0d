//! Who took part, and who is analysed.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::format::{counted, label, listed, mean_sd, median, percent, share};
use super::kind_badge;
use crate::report::findings::{Findings, Flow};
use crate::session::BY_RESEARCHER;

/// More are summed up by position.
const MOST_ORDERS: usize = 12;
const NO_DEVICE: &str = "no_device";
const OF_GROUPS: [&str; 2] = ["no_partner", "dropped_out"];
/// Listed only if someone has them.
const RARE: [&str; 3] = ["failed_attention", "full", "excluded"];
const STATUSES: [(&str, &str); 11] = [
    ("complete", "Completed"),
    ("declined", "Declined consent"),
    ("screened_out", "Screened out"),
    (NO_DEVICE, "Lacked a device"),
    (OF_GROUPS[0], "Found no partner"),
    (OF_GROUPS[1], "Dropped out of a group"),
    (RARE[0], "Failed the attention checks"),
    (RARE[1], "Found no free place"),
    (RARE[2], "Ended by the researcher"),
    ("withdrawn", "Withdrew"),
    ("unfinished", "Unfinished"),
];

pub fn render(findings: &Findings) -> Markup {
    let flow = &findings.flow;
    let checks_devices = !findings.permissions.is_empty() || flow.statuses.contains_key(NO_DEVICE);
    let statuses = STATUSES.into_iter().filter(|(status, _)| checks_devices || *status != NO_DEVICE);
    let has_lobby = !flow.lobby_minutes.is_empty();
    let statuses = statuses.filter(|(status, _)| has_lobby || !OF_GROUPS.contains(status));
    let statuses =
        statuses.filter(|(status, _)| !RARE.contains(status) || flow.statuses.contains_key(*status));
    let statuses = statuses.map(|(status, words)| (words, flow.statuses.get(status).copied().unwrap_or(0)));
    let previews = (flow.previews > 0).then_some(("Preview of one condition", flow.previews));
    let ordered = flow.orders.keys().any(|order| order.len() > 1);
    html! {
        h2 { "Participants" (kind_badge(findings)) }
        p {
            @if has_lobby { "Only those who completed the study" } @else { "Only completed sessions" }
            @if !flow.exclusions.is_empty() { " that nothing excludes" }
            " are analysed: " strong { (flow.analysed()) " of " (flow.people) } ". "
            @if flow.analysed() == 0 {
                "There are no results to show yet."
            } @else {
                "Their mean (SD) duration was " (mean_sd(&flow.minutes, 1)) " minutes."
            }
            @if flow.people > flow.analysed() {
                " The export also holds the other " (counted(flow.people - flow.analysed(), flow.noun())) "."
            }
            @if flow.erased > 0 { " Erased, and in no count here: " (counted(flow.erased, "session")) "." }
            @if !flow.left_in.is_empty() {
                @let left = findings.in_order(&flow.left_in).into_iter();
                " Of those, " (listed(left.map(|(condition, count)| format!("{count} stopped in {}", label(condition)))))
                ". If a condition drove people away, those who stayed give too kind a picture of it."
            }
        }
        (stages(flow))
        @if has_lobby { (groups(flow)) }
        div.columns {
            div.card { table {
                thead { tr { th { "Status" } th { @if has_lobby { "People" } @else { "Sessions" } } th { "Share" } } }
                tbody {
                    @for (words, count) in statuses.chain(previews) {
                        tr.soft[count == 0] {
                            th scope="row" { (words) } td { (count) } td { (percent(count, flow.people)) }
                        }
                    }
                    @for (rule, &count) in &flow.exclusions {
                        tr { th scope="row" { "Completed, but excluded " @if !rule.starts_with(BY_RESEARCHER) { "as " } (rule) } td { (count) } td { (percent(count, flow.people)) } }
                    }
                }
            } }
            @if ordered && flow.orders.len() > MOST_ORDERS {
                div.card { (positions(findings)) }
            } @else if !flow.orders.is_empty() {
                div.card { table {
                    thead { tr {
                        th { @if ordered { "Order" } @else { "Condition" } } th { "Assigned" } th { "Completed" }
                    } }
                    tbody {
                        @for (order, attrition) in &flow.orders {
                            tr {
                                th scope="row" { (order.join(" › ")) }
                                td { (attrition.assigned) } td { (attrition.completed) }
                            }
                        }
                    }
                } }
            }
        }
        @if flow.by_condition.values().any(|fates| fates.analysed < fates.began) { (attrition(findings)) }
        @if flow.chose_first { p.small { "Participants chose the condition to begin with, so the first place is not balanced." } }
    }
}

fn stages(flow: &Flow) -> Markup {
    let completed = flow.statuses.get("complete").copied().unwrap_or(0);
    let stages = [
        ("began", Some(flow.people - flow.previews)),
        ("consented", flow.consented),
        ("assigned", Some(flow.assigned).filter(|count| *count > 0)),
        ("completed", Some(completed)),
        ("analysed", Some(flow.analysed())),
    ];
    html! {
        ol.stages aria-label="Participant flow" {
            @for (stage, count) in stages { @if let Some(count) = count { li { b { (count) } " " (stage) } } }
        }
    }
}

fn attrition(findings: &Findings) -> Markup {
    html! {
        div.card { table {
            thead { tr { th { "Attrition" } th { "Came to it" } th { "Did not complete" } th { "Excluded" } th { "Analysed" } } }
            tbody { @for (condition, fates) in findings.in_order(&findings.flow.by_condition) { tr {
                th scope="row" { (label(condition)) } td { (fates.began) }
                @for count in [fates.began - fates.excluded - fates.analysed, fates.excluded, fates.analysed] { td { (share(count, fates.began)) } }
            } } }
        } }
    }
}

fn groups(flow: &Flow) -> Markup {
    html! {
        p {
            (flow.lobby_minutes.len()) " came to the lobby and waited a median of "
            (median(flow.lobby_minutes.clone(), 1)) " minutes. "
            @if flow.groups.is_empty() {
                "No group formed."
            } @else {
                (flow.groups.iter().sum::<usize>()) " of them formed " strong { (counted(flow.groups.len(), "group")) }
                ". In " (flow.groups_whole) " of these, everyone completed the study"
                @if flow.groups_analysed > flow.groups_whole {
                    ", and in " (flow.groups_analysed - flow.groups_whole) " only some did"
                }
                ". People who played together are not independent, so plots and tests use each group's mean."
            }
        }
        @if flow.groups_broken > 0 {
            p.warning {
                strong { "Someone left early in " (counted(flow.groups_broken, "group")) }
                " analysed below, so not every answer is about a whole game together. See "
                code { "parting" } " in sessions.csv."
            }
        }
    }
}

fn positions(findings: &Findings) -> Markup {
    let Flow { orders, .. } = &findings.flow;
    let longest = orders.keys().map(Vec::len).max().unwrap_or(0);
    let mut counts = BTreeMap::new();
    for (order, attrition) in orders {
        for (position, name) in order.iter().enumerate() {
            let written = findings.outline.conditions.iter().position(|known| known.name == *name);
            let row =
                counts.entry((written.unwrap_or(usize::MAX), name)).or_insert_with(|| vec![(0, 0); longest]);
            row[position].0 += attrition.completed;
            row[position].1 += attrition.assigned;
        }
    }
    html! {
        table {
            thead { tr { th { "Place in the order" } @for position in 1..=longest { th { (position) } } } }
            tbody {
                @for ((_, name), row) in counts {
                    tr {
                        th scope="row" { (name) }
                        @for (completed, assigned) in row { td { (completed) " " span.soft { "of " (assigned) } } }
                    }
                }
            }
        }
        p.small { "Completed, of those assigned, over " (orders.len()) " orders." }
    }
}
