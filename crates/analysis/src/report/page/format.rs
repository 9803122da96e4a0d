//! Numbers and names for the report's tables.

use maud::{Markup, html};

pub use crate::apa::{NOTHING, decimals, fraction, interval, p_value, short};
use crate::session::Condition;
use crate::stats::Summary;

pub fn mean_sd(values: &[f64], places: usize) -> Markup {
    html! {
        @if let Some(summary) = Summary::of(values) {
            (decimals(summary.mean, places)) " "
            span.soft { "(" (summary.sd.map_or(NOTHING.into(), |sd| decimals(sd, places))) ")" }
        } @else {
            (NOTHING)
        }
    }
}

pub fn mean_ci(summary: Option<Summary>) -> Markup {
    summary.map_or(html! { (NOTHING) }, |summary| estimate(summary.mean, summary.ci95()))
}

pub fn estimate(value: f64, ci: Option<(f64, f64)>) -> Markup {
    html! { (decimals(value, 2)) @if let Some(ci) = ci { " " span.soft { (interval(ci)) } } }
}

/// As in "a, b and c".
pub fn listed(words: impl IntoIterator<Item = String>) -> String {
    match &words.into_iter().collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        few => few.concat(),
    }
}

pub fn median(values: Vec<f64>, places: usize) -> String {
    if values.is_empty() { NOTHING.into() } else { decimals(crate::stats::median(values), places) }
}

pub fn percent(part: usize, whole: usize) -> String {
    format!("{}%", decimals(100.0 * part as f64 / whole as f64, 0))
}

/// A count with its share of the whole, in figures and as a bar.
pub fn share(part: usize, whole: usize) -> Markup {
    html! {
        (part)
        @if whole > 0 {
            @let share = percent(part, whole);
            " " span.n { (share) } span.bar { span style={ "width: " (share) } {} }
        }
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn label(condition: &Condition) -> &str {
    condition.name.as_deref().unwrap_or("Everyone")
}

/// Names may break after an underscore, so that many conditions fit on a page.
pub fn condition_header<T>(corner: &str, columns: &[(&Condition, T)]) -> Markup {
    html! {
        thead { tr {
            th { (corner) }
            @for (condition, _) in columns {
                th { @for part in label(condition).split_inclusive('_') { (part) wbr; } }
            }
        } }
    }
}

/// What a row under [`condition_header`] holds.
pub fn condition_cells<T>(name: &str, columns: &[(&Condition, &T)], cell: impl Fn(&T) -> Markup) -> Markup {
    html! {
        th scope="row" { (name) }
        @for &(_, own) in columns { td { (cell(own)) } }
    }
}
