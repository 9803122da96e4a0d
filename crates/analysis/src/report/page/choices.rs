//! One choice: the share of each kind of option, against chance.

use maud::{Markup, html};

use super::format::{counted, decimals, interval, median, p_value};
use super::{exploratory, outcome_badge};
use crate::report::findings::{ALPHA, Aspect, Choice, Findings, Odds, Share};

pub fn render(findings: &Findings, choice: &Choice) -> Markup {
    let is_repeated = findings.choices.iter().any(|other| other.name == choice.name && other.showing > 1);
    let (seconds, outline) = (choice.seconds(), &*findings.outline);
    html! {
        h2 {
            "Choice " span.soft { (choice.name) @if is_repeated { ", showing " (choice.showing) } } (outcome_badge(findings, &choice.name))
        }
        p {
            (counted(seconds.len(), "participant")) " chose, after a median of " (median(seconds, 1)) " seconds."
            @if !choice.follows_visits() {
                " They had not yet met every option, so this shows what drew them beforehand, and the order of visits is left out."
            } @else if findings.flow.chose_first {
                " They had picked their first visit themselves, so its share mixes order with that preference."
            }
        }
        div.card.long {
            table.tests.choices {
                @for (aspect, shares) in choice.by_aspect(outline) { (block(&format!("By {}", aspect.name()), &shares)) }
            }
            @if let Some(odds) = choice.odds(outline) { (logit("Conditional logit", &odds)) }
        }
        @for (split, _) in findings.declared.plan.groups.iter().filter(|(split, _)| choice.groups(split, outline).len() > 1) {
            div.card.long {
                h3 { "By " (split) (super::kind_badge(findings)) (exploratory(findings)) }
                table.tests.choices {
                    @for group in choice.groups(split, outline) {
                        @let own = choice.among(split, group);
                        @for (_, shares) in own.by_aspect(outline).iter().filter(|(aspect, _)| matches!(aspect, Aspect::Condition)) {
                            (block(group, shares))
                        }
                    }
                }
                @if let Some(odds) = choice.odds_by(split, outline) { (logit("Ratios of odds ratios", &odds)) }
            }
        }
    }
}

fn block(title: &str, shares: &[Share]) -> Markup {
    html! {
        tbody {
            tr.heading {
                th { (title) } th { "Chosen" } th { "Share" } th { "95% CI" }
                td { span.ends aria-hidden="true" { span { "0" } span { "100%" } } }
                th { "Chance" } th { i { "p" } } th { i { "p" } sub { "Holm" } }
            }
            @for share in shares { (row(share)) }
        }
    }
}

fn logit(title: &str, Odds { n, terms }: &Odds) -> Markup {
    html! {
        table.tests { tbody {
            tr.heading { th { (title) } th { i { "n" } } th { "Odds ratio" } th { "95% CI" } th { i { "z" } } th { i { "p" } } }
            @match terms {
                Ok(terms) => @for (name, found) in terms { tr {
                    th scope="row" { (name) } td { (n) } td { (decimals(found.estimate.exp(), 2)) } td { (interval(found.ci95)) }
                    td { (decimals(found.z, 2)) } td { span.significant[found.p < ALPHA] { (p_value(found.p)) } }
                } },
                Err(reason) => tr { td.reason colspan="6" { "Not computed: " (reason) "." } },
            }
        } }
    }
}

fn row(Share { value, chosen, chance, p }: &Share) -> Markup {
    let (low, high) = chosen.ci95();
    let percent = |share: f64| decimals(100.0 * share, 0);
    let from_left = |share: f64| format!("left: {:.1}%", 100.0 * share);
    html! {
        tr {
            th scope="row" { (value) }
            td { (chosen.hits) " " span.soft { "of " (chosen.n) } }
            td { (percent(chosen.share())) "%" }
            td { "[" (percent(low)) ", " (percent(high)) "]" }
            td { span.gauge aria-hidden="true" {
                span.interval style={ (from_left(low)) "; width: " (format!("{:.1}%", 100.0 * (high - low))) } {}
                @if let Some(chance) = chance { span.chance style=(from_left(*chance)) {} }
                span.estimate style=(from_left(chosen.share())) {}
            } }
            @if let Some((chance, (p, p_holm))) = chance.zip(*p) {
                td { (percent(chance)) "%" }
                td { (p_value(p)) } td { span.significant[p_holm < ALPHA] { (p_value(p_holm)) } }
            } @else if chance.is_some() {
                td.reason colspan="3" { "Not computed: people who played together do not choose independently." }
            } @else {
                td.reason colspan="3" { "Not computed: chance differed between participants." }
            }
        }
    }
}

#[test]
fn an_untested_share_gives_its_true_reason() {
    let chosen = crate::stats::Proportion { hits: 3, n: 4 };
    let shown = |chance| row(&Share { value: "warm".into(), chosen, chance, p: None }).into_string();
    assert!(shown(Some(0.5)).contains("played together"));
    assert!(shown(None).contains("chance differed"));
}
