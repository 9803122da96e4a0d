//! A measure's analysis of variance, and its results by order, in first rounds and in subgroups.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::format::{NOTHING, condition_header, counted, decimals, fraction, label, mean_sd, p_value, short};
use crate::apa;
use crate::report::findings::{ALPHA, Analysis, Findings, LOST, RESULT, Score, Scores, WON};
use crate::session::Condition;
use crate::stats::{FTest, Untestable, welch_t};

pub fn table(analysis: &Analysis) -> Markup {
    let title = match analysis {
        Analysis { is_repeated: true, has_groups: true, .. } => "Mixed ANOVA",
        Analysis { is_repeated: true, .. } => "Repeated-measures ANOVA",
        _ => "ANOVA",
    };
    html! {
        table.tests { tbody {
            (heading(title))
            @for (name, test) in &analysis.effects { (row(name, analysis.n, test)) }
        } }
        @if analysis.dropped > 0 { p.small { (counted(analysis.dropped, "session")) " lacked a score or a group, and had no part in this." } }
    }
}

fn heading(title: &str) -> Markup {
    html! {
        tr.heading {
            th { (title) } th { i { "n" } } th { i { "F" } } th { i { "df" } } th { "ε" sub { "GG" } } th { i { "p" } }
            th { "η" sub { "p" } sup { "2" } }
        }
    }
}

fn row(name: &str, n: usize, test: &Result<FTest, Untestable>) -> Markup {
    html! {
        tr {
            th scope="row" { (name) } td { (n) }
            @match test {
                Ok(test) => {
                    @let (above, below) = test.corrected_df();
                    td { (decimals(test.f, 2)) } td { (short(above)) ", " (short(below)) }
                    td { (test.epsilon.map_or(NOTHING.into(), fraction)) }
                    td { span.significant[test.p_corrected < ALPHA] { (p_value(test.p_corrected)) } }
                    td { (fraction(test.partial_eta_squared)) }
                },
                Err(reason) => td.reason colspan="5" { "Not computed: " (reason) "." },
            }
        }
    }
}

pub fn breakdowns(findings: &Findings, scores: &Scores) -> Markup {
    let (order, splits) = (scores.order_effect(), scores.splits());
    let parts = order.map(|_| "order").into_iter().chain(splits.iter().map(|(split, _)| *split)).join(", ");
    let places = scores.all().iter().filter_map(Score::position).sorted().dedup().collect_vec();
    html! {
        @if !parts.is_empty() {
            details {
                summary { "By " (parts) (super::exploratory(findings)) }
                @if let Some((order, first)) = order.zip(scores.first_rounds()) {
                    h4 { "By place in the order" }
                    (means(findings, scores, "Place", &places, |score| score.position()))
                    table.tests { tbody {
                        (heading("Order effect"))
                        (row("place, allowing for condition", scores.all().iter().map(|score| score.session).dedup().count(), &order))
                    } }
                    h4 { "First rounds alone" }
                    (table(&first))
                }
                @for (split, values) in &splits {
                    h4 { "By " (split) }
                    (means(findings, scores, "", values, |score| score.value_of(split)))
                    @if *split == RESULT {
                        (won_against_lost(findings, scores))
                    } @else if let Some(analysis) = scores.split_by(split) {
                        (table(&analysis))
                    }
                }
            }
        }
    }
}

fn by_condition<'s, 'a>(scores: &'s Scores<'a>) -> BTreeMap<Condition, Vec<&'s Score<'a>>> {
    let all = scores.all().iter().into_group_map_by(|score| score.condition);
    all.into_iter().map(|(condition, own)| (condition.clone(), own)).collect()
}

fn means<'a, T: PartialEq + maud::Render>(
    findings: &Findings,
    scores: &Scores<'a>,
    corner: &str,
    rows: &[T],
    row_of: impl Fn(&Score<'a>) -> Option<T>,
) -> Markup {
    let conditions = by_condition(scores);
    let conditions = findings.in_order(&conditions);
    html! {
        table.overview {
            (condition_header(corner, &conditions))
            tbody { @for row in rows { tr {
                th scope="row" { (row) }
                @for (_, own) in &conditions {
                    @let values = own.iter().filter(|score| row_of(score).as_ref() == Some(row)).map(|score| score.value).collect_vec();
                    td { (mean_sd(&values, 2)) " " span.n { i { "n" } " = " (values.len()) } }
                }
            } } }
        }
    }
}

fn won_against_lost(findings: &Findings, scores: &Scores) -> Markup {
    let conditions = by_condition(scores);
    html! {
        @for (condition, own) in findings.in_order(&conditions) {
            @let [won, lost] = [WON, LOST].map(|result| own.iter().filter(|score| score.value_of(RESULT) == Some(result)).map(|score| score.value).collect_vec());
            p.small {
                (label(condition)) ", won − lost: "
                @match welch_t(&won, &lost) { Ok(test) => (apa::t_test(&test, false, None)), Err(reason) => { "not computed: " (reason) } }
                "."
            }
        }
        p.small { "Nobody was assigned to win or lose, so a difference need not be an effect of the result." }
    }
}
