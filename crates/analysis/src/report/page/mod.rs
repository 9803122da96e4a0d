//! The page around the findings. `maud` escapes every value, and `plotters` the text in plots.

mod account;
mod choices;
mod declared;
mod delivery;
mod format;
mod items;
mod methods;
mod nuisances;
mod participants;
mod performance;
mod personalities;
mod plane;
mod play;
mod plot;
mod rounds;
mod scales;
mod scenes;
mod senses;
mod sentences;
mod smiles;
mod spill;
mod sweep;
mod talk;
mod variance;

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tablemate_store::SessionKind;

use self::format::counted;
use super::findings::{Fault, Findings, Occasion, Rounds};
use crate::Error;
use crate::session::{Condition, OVERALL};

pub fn render(sections: &[Findings], study: Option<&str>) -> Result<Markup, Error> {
    let title = match sections {
        [only] => format!("{}: report on {} sessions", only.outline.title, only.kind.name()),
        _ => "Tablemate report".into(),
    };
    Ok(html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                @match sections.len() {
                    0 => (nothing_yet(study)),
                    1 => {},
                    _ => (contents(sections)),
                }
                @for (index, findings) in sections.iter().enumerate() { (section(index, findings)?) }
                (methods::render(sections))
                footer { "Made by Tablemate " (env!("CARGO_PKG_VERSION")) " from the session logs." }
            } }
        }
    })
}

fn nothing_yet(study: Option<&str>) -> Markup {
    html! {
        p.eyebrow { "Tablemate report" }
        h1 { "No sessions yet" }
        p {
            "This data folder holds no sessions"
            @if let Some(study) = study { " of a study named " code { (study) } }
            ". Make the report again once someone has opened the study's link."
        }
    }
}

fn contents(sections: &[Findings]) -> Markup {
    html! {
        nav.card {
            p.eyebrow { "In this report" }
            ul {
                @for (index, findings) in sections.iter().enumerate() {
                    li {
                        a href={ "#part-" (index) } { (findings.outline.title) } " "
                        span.soft {
                            "(" (findings.study) "), "
                            (attendance(findings))
                        }
                    }
                }
            }
            p.soft { "Real, pilot and simulated sessions are never pooled." }
        }
    }
}

fn section(index: usize, findings: &Findings) -> Result<Markup, Error> {
    let (informed, blind): (Vec<_>, Vec<_>) =
        findings.choices.iter().partition(|choice| choice.follows_visits());
    Ok(html! {
        section id={ "part-" (index) } class=(findings.kind.name()) {
            (heading(findings))
            (warnings(findings))
            (participants::render(findings))
            (declared::render(findings))
            (senses::permissions(findings))
            // A choice among agents that have been met is a study's outcome, and leads.
            @for choice in informed { (choices::render(findings, choice)) }
            (personalities::render(findings)?)
            @for choice in blind { (choices::render(findings, choice)) }
            @for occasion in &findings.occasions { (questionnaire(findings, occasion)?) }
            @for point in &findings.smiles { (smiles::render(findings, point)?) }
            @for (game, by_condition) in &findings.rounds {
                @if by_condition.values().any(Rounds::is_real_time) {
                    (play::render(findings, game, by_condition)?)
                } @else {
                    (rounds::render(findings, game, by_condition))
                }
                (any_round(findings, by_condition))
            }
            @for (name, by_condition) in &findings.scenes {
                (scenes::render(findings, name, by_condition))
                (any_round(findings, by_condition))
            }
            (delivery::flagged(findings))
            (account::render(findings))
        }
    })
}

/// What games and scenes have in common.
fn any_round(findings: &Findings, by_condition: &BTreeMap<Condition, Rounds>) -> Markup {
    html! {
        (talk::render(findings, by_condition))
        (performance::cues(findings, by_condition))
        (performance::wizard(findings, by_condition))
        (senses::camera(findings, by_condition))
        (senses::microphone(findings, by_condition))
        (delivery::render(findings, by_condition))
    }
}

fn heading(findings: &Findings) -> Markup {
    let day = |time: jiff::Timestamp| time.strftime("%-d %B %Y").to_string();
    let days = findings.flow.first_and_last.map(|(first, last)| (day(first), day(last)));
    html! {
        header {
            p.eyebrow { "Tablemate report" }
            h1 { (findings.outline.title) }
            p.soft {
                (findings.study) " · "
                (attendance(findings))
                // A simulated session's date is pretended.
                @if let Some((first, last)) = days.filter(|_| findings.kind != SessionKind::Simulated) {
                    " · " (first) @if last != first { " to " (last) } " (UTC)"
                }
                @if let [(hash, _)] = &findings.flow.versions[..] { " · version " (version(hash)) }
            }
        }
        @match findings.kind {
            SessionKind::Real => {},
            SessionKind::Pilot => p.banner {
                strong { "Pilot data" }
                "These sessions come from people who were trying the study out."
            },
            SessionKind::Simulated => p.banner {
                strong { "Simulated data" }
                "Scripts played these sessions, and no person took part. The numbers show that the study \
                 runs, and say nothing about people. Some tests will be significant by chance alone."
            },
        }
        @if let Some(note) = &findings.outline.report_note { p.note { (note) } }
    }
}

fn attendance(Findings { flow, kind, .. }: &Findings) -> String {
    let people = counted(flow.people, &format!("{} {}", kind.name(), flow.noun()));
    if flow.groups.is_empty() { people } else { format!("{people}, {}", counted(flow.groups.len(), "group")) }
}

fn version(hash: &str) -> Markup {
    html! { code title=(hash) { (hash.chars().take(8).collect::<String>()) } }
}

fn warnings(findings: &Findings) -> Markup {
    let flow = &findings.flow;
    html! {
        @if flow.versions.len() > 1 {
            p.warning {
                strong { "These sessions ran on " (flow.versions.len()) " versions of the study" } ": "
                @for (index, (hash, sessions)) in flow.versions.iter().enumerate() {
                    @if index > 0 { ", " }
                    (version(hash)) " (" (counted(*sessions, "session")) ")"
                }
                ". They are pooled here, so check that what changed does not bear on the results. See "
                code { "study_version" } " in sessions.csv."
            }
        }
        (fault(&flow.speech_failed, "The agent's speech failed to play", "speech_failed", "utterances.csv"))
        (fault(&flow.body_failed, "The agent's body could not be drawn", "body_failed", "sessions.csv"))
        (fault(&flow.game_failed, "A game failed and was aborted", "failure", "rounds.csv"))
        (fault(&flow.program_failed, "The agent's program had a fault", "program_fault", "rounds.csv"))
    }
}

fn fault(fault: &Fault, what: &str, column: &str, file: &str) -> Markup {
    html! {
        @if fault.sessions > 0 {
            p.warning {
                strong { (what) " in " (counted(fault.sessions, "session")) }
                " (" (fault.analysed) " analysed below), so the condition was not delivered as designed. See "
                code { (column) } " in " (file) "."
            }
        }
    }
}

fn questionnaire(findings: &Findings, occasion: &Occasion) -> Result<Markup, Error> {
    let point = &occasion.point;
    let others = || findings.occasions.iter().filter(|other| other.point != *point);
    let repeated = others().any(|other| other.point.questionnaire == point.questionnaire);
    let shares_scale = others().flat_map(|other| &other.scales).any(|elsewhere| {
        elsewhere.name != OVERALL && occasion.scales.iter().any(|scale| scale.name == elsewhere.name)
    });
    let mut name = point.questionnaire.clone();
    if point.in_each_condition {
        name += ", in each condition";
    }
    if point.showings > 1 {
        name += &format!(", showing {} of {}", point.showing, point.showings);
    } else if repeated && !point.in_each_condition {
        name += ", asked once";
    }
    Ok(html! {
        h2 { "Questionnaire " span.soft { (name) } (kind_badge(findings)) }
        @if repeated || shares_scale {
            p {
                "Some of this was also asked at another point of the study. Each point is reported on its \
                 own, and none is averaged with another."
            }
        }
        (scales::render(findings, &occasion.scales, &name)?)
        (items::render(findings, &occasion.items))
    })
}

/// On every heading, so that no printed page or cropped picture passes for real data.
fn kind_badge(findings: &Findings) -> Markup {
    html! { @if findings.kind != SessionKind::Real { " " span.badge { (findings.kind.name()) } } }
}

/// Only a study that declares outcomes has anything that is not.
fn exploratory(findings: &Findings) -> Markup {
    html! { @if !findings.declared.plan.outcomes.is_empty() { " " span.badge.plain { "exploratory" } } }
}

fn badge(findings: &Findings) -> Markup {
    html! { (kind_badge(findings)) (exploratory(findings)) }
}

fn outcome_badge(findings: &Findings, name: &str) -> Markup {
    let is_declared = findings.declared.plan.outcomes.iter().any(|outcome| outcome == name);
    html! { @if is_declared { (kind_badge(findings)) " " span.badge.declared { "declared outcome" } } @else { (badge(findings)) } }
}
