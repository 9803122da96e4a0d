//! Descriptives, plots and tests for the scales of one occasion.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::format::{
    condition_header, counted, decimals, fraction, interval, label, mean_sd, p_value, short,
};
use super::{kind_badge, outcome_badge, plot, sentences, variance};
use crate::Error;
use crate::report::findings::{ALPHA, Comparison, Design, Findings, Group, Scale, Scores, compare, pooled};
use crate::session::Condition;
use crate::stats::cronbach_alpha;

const POOLED: &str = "All groups together";
const BY_GROUP: &str = "By group";

type Groups = BTreeMap<Condition, Group>;

/// Scores that are plotted and tested: a scale's, or any other with one for each participant and condition.
pub struct Measure<'a> {
    pub name: &'a str,
    range: (Option<f64>, Option<f64>),
    groups: &'a Groups,
    pool: Groups,
}

impl<'a> Measure<'a> {
    pub fn new(
        findings: &Findings,
        name: &'a str,
        range: (Option<f64>, Option<f64>),
        groups: &'a Groups,
    ) -> Self {
        Self { name, range, groups, pool: pooled(groups, &findings.outline) }
    }

    pub fn is_pooled(&self) -> bool {
        !self.pool.is_empty()
    }
}

pub fn render(findings: &Findings, scales: &[Scale], occasion: &str) -> Result<Markup, Error> {
    let measures = scales
        .iter()
        .map(|scale| Measure::new(findings, &scale.name, scale.range(), &scale.groups))
        .collect_vec();
    Ok(html! {
        @if !scales.is_empty() { (summary(findings, ("Scale scores", "Scale"), &measures)) }
        @for (scale, measure) in scales.iter().zip(&measures) {
            @if !scale.groups.is_empty() { (card(findings, scale, measure, occasion)?) }
        }
    })
}

pub fn summary(findings: &Findings, (title, corner): (&str, &str), measures: &[Measure]) -> Markup {
    html! {
        div.card {
            h3 { (title) (kind_badge(findings)) span.aside { "mean (SD) and number of participants" } }
            @if measures.iter().any(Measure::is_pooled) {
                h4 { (POOLED) }
                (overview(findings, corner, &measures.iter().map(|one| (one.name, &one.pool)).collect_vec()))
                h4 { (BY_GROUP) }
            }
            (overview(findings, corner, &measures.iter().map(|one| (one.name, one.groups)).collect_vec()))
        }
    }
}

fn overview(findings: &Findings, corner: &str, rows: &[(&str, &Groups)]) -> Markup {
    let conditions = rows.iter().flat_map(|(_, groups)| groups.keys()).map(|key| (key.clone(), ())).collect();
    let conditions = findings.in_order(&conditions);
    html! {
        table.overview {
            (condition_header(corner, &conditions))
            tbody {
                @for (name, groups) in rows {
                    tr {
                        th scope="row" { (name) }
                        @for (condition, _) in &conditions {
                            @let values = groups.get(condition).map(Group::values).unwrap_or_default();
                            td { (mean_sd(&values, 2)) " " span.n { i { "n" } " = " (values.len()) } }
                        }
                    }
                }
            }
        }
    }
}

fn card(findings: &Findings, scale: &Scale, measure: &Measure, occasion: &str) -> Result<Markup, Error> {
    Ok(html! {
        article.card.long[measure.is_pooled()] {
            h3 {
                (scale.name) (outcome_badge(findings, &scale.name))
                span.aside {
                    (counted(scale.items, "item"))
                    @if scale.reversed > 0 { ", " (scale.reversed) " reversed" }
                    @if let (Some(low), Some(high)) = scale.range() { ", from " (short(low)) " to " (short(high)) }
                    " · " (occasion)
                }
            }
            @if scale.ranges.len() > 1 {
                p.warning { "This score averages items with different ranges, so the widest count the most." }
            }
            @if scale.items > 1 { (reliability(findings, scale)) }
            (results(findings, measure)?)
        }
    })
}

/// By condition, since one person's answers in several are not independent.
fn reliability(findings: &Findings, scale: &Scale) -> Markup {
    let each = findings.in_order(&scale.rows).into_iter().map(|(condition, rows)| {
        let found = cronbach_alpha(rows).map_or_else(
            |reason| format!("not computed: {reason}"),
            |found| {
                format!("{} [{}, {}]", fraction(found.alpha), fraction(found.ci95.0), fraction(found.ci95.1))
            },
        );
        condition.name.as_ref().map_or(found.clone(), |name| format!("{name} {found}"))
    });
    html! { p.small { "Cronbach's α [95% CI]: " (each.collect_vec().join("; ")) "." } }
}

pub fn results(findings: &Findings, measure: &Measure) -> Result<Markup, Error> {
    let scores = Scores::new(measure.groups, &findings.outline);
    let analysis = scores.analysis();
    let effects = analysis.iter().flat_map(|analysis| &analysis.effects);
    let effects = effects.map(|(effect, test)| sentences::effect(measure.name, effect, test, None));
    let compared = if measure.is_pooled() { &measure.pool } else { measure.groups };
    let comparisons = compare(&findings.in_order(compared));
    let family = comparisons.iter().filter(|pair| pair.result.is_ok()).count();
    let pairs =
        comparisons.iter().filter_map(|pair| sentences::comparison(measure.name, pair, family, compared));
    let text = sentences::render(findings, effects.chain(pairs));
    Ok(html! {
        @if measure.is_pooled() {
            h4 { (POOLED) }
            (plot_and_tests(findings, measure, &measure.pool)?)
            h4 { (BY_GROUP) }
        }
        (plot_and_tests(findings, measure, measure.groups)?)
        @if let Some(analysis) = &analysis {
            (variance::table(analysis))
            details { summary { "As sentences" } (text) }
        }
        (variance::breakdowns(findings, &scores))
    })
}

fn plot_and_tests(findings: &Findings, measure: &Measure, groups: &Groups) -> Result<Markup, Error> {
    let groups = findings.in_order(groups);
    let strips =
        groups.iter().map(|(condition, group)| (label(condition), group.session_values())).collect_vec();
    let has_groups = !findings.flow.groups.is_empty();
    let dot = if has_groups { "one group" } else { "one participant" };
    let svg = plot::scores(&strips, dot, measure.range, findings.kind)?;
    let whose = if has_groups { "group's mean" } else { "participant's" };
    let description = format!("Each {whose} {} score, with means and 95% confidence intervals", measure.name);
    Ok(html! {
        @if let Some(svg) = svg { figure role="img" aria-label=(description) { (PreEscaped(svg)) } }
        (tests(&groups))
        @if has_groups { p.small { "A dot is the mean of those who played together, and a test's " i { "n" } " counts such groups." } }
    })
}

fn tests(groups: &[(&Condition, &Group)]) -> Markup {
    let comparisons = compare(groups);
    let of_design = |design| comparisons.iter().filter(move |comparison| comparison.design == design);
    html! {
        @if !comparisons.is_empty() {
            table.tests {
                @for design in [Design::Paired, Design::Welch] {
                    @if of_design(design).next().is_some() {
                        tbody {
                            (test_heading(design))
                            @for comparison in of_design(design) { (test_row(comparison)) }
                        }
                    }
                }
            }
        }
    }
}

fn test_heading(design: Design) -> Markup {
    html! {
        tr.heading {
            th { @if design == Design::Paired { "Paired " } @else { "Welch's " } i { "t" } "-tests" }
            th { i { "n" } } th { "Difference" } th { "95% CI" }
            th { i { "t" } } th { i { "df" } } th { i { "p" } } th { i { "p" } sub { "Holm" } }
            th { i { "d" } @if design == Design::Paired { sub { "z" } } }
            th { "Wilcoxon " i { "p" } sub { "Holm" } }
        }
    }
}

fn test_row(comparison: &Comparison) -> Markup {
    html! {
        tr {
            th scope="row" { (label(comparison.first)) " − " (label(comparison.second)) }
            td { (comparison.n) }
            @match &comparison.result {
                Ok((test, p_holm)) => {
                    td { (decimals(test.difference, 2)) } td { (interval(test.ci95)) }
                    td { (decimals(test.t, 2)) } td { (short(test.df)) } td { (p_value(test.p)) }
                    td { span.significant[*p_holm < ALPHA] { (p_value(*p_holm)) } }
                    td { (decimals(test.effect_size, 2)) }
                },
                Err(reason) => td.reason colspan="7" { "Not computed: " (reason) "." },
            }
            @match &comparison.by_ranks {
                Ok((test, p_holm)) => td title=(crate::apa::rank_test(test, comparison.design == Design::Paired)) { (p_value(*p_holm)) },
                Err(reason) if comparison.result.is_ok() => td.reason { "Not computed: " (reason) "." },
                Err(_) => td {},
            }
        }
    }
}
