//! The count of smiles at each threshold, to show whether a result hangs on the one that the study chose.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use plotters::prelude::*;
use tablemate_store::SessionKind;

use super::badge;
use super::format::{NOTHING, decimals, label, p_value};
use super::plot::{Drawn, INK, RULE, SOFT, TEAL, WIDTH, draw_kind, font};
use crate::Error;
use crate::report::findings::{ALPHA, Findings, Scores, Smiles, THRESHOLDS, pooled};
use crate::stats::Summary;

const HEIGHT: u32 = 720;
/// They stay apart for the colour-blind, and each line is also named.
const COLOURS: [RGBColor; 6] = [
    TEAL,
    RGBColor(0xc2, 0x7a, 0x0e),
    INK,
    RGBColor(0x56, 0x9f, 0xd6),
    RGBColor(0xb0, 0x4a, 0x86),
    RGBColor(0x8c, 0x96, 0x94),
];

/// A condition's mean at each threshold.
type Curve = (String, Vec<f64>);

pub fn render(findings: &Findings, smiles: &Smiles) -> Result<Markup, Error> {
    let mut curves = Vec::<Curve>::new();
    for groups in &smiles.sweep {
        let pool = pooled(groups, &findings.outline);
        let shown = findings.in_order(if pool.is_empty() { groups } else { &pool });
        curves.resize(shown.len(), Curve::default());
        for ((condition, group), (name, means)) in shown.into_iter().zip(&mut curves) {
            *name = label(condition).into();
            means.extend(Summary::of(&group.session_values()).map(|summary| summary.mean));
        }
    }
    let analyses = smiles
        .sweep
        .iter()
        .filter_map(|groups| Scores::new(groups, &findings.outline).analysis())
        .collect_vec();
    let mut svg = String::new();
    draw(SVGBackend::with_string(&mut svg, (WIDTH as u32, HEIGHT)), &curves, findings.kind)
        .map_err(|error| Error::Plot(error.to_string()))?;
    Ok(html! {
        article.card.long {
            h3 { "h at other thresholds" (badge(findings)) span.aside { "mean count of samples above each" } }
            figure role="img" aria-label="The mean count of smiles in each condition, by threshold" { (PreEscaped(svg)) }
            details {
                summary { "Means and tests" }
                table.tests {
                    thead { tr {
                        th { "Threshold" }
                        @for (name, _) in &curves { th { (name) } }
                        @for (effect, _) in analyses.first().into_iter().flat_map(|it| &it.effects) { th { i { "p" } " of " (effect) } }
                    } }
                    tbody { @for (index, threshold) in THRESHOLDS.into_iter().enumerate() { tr {
                        th scope="row" { (threshold) }
                        @for (_, means) in &curves { td { (decimals(means[index], 1)) } }
                        @for (_, test) in analyses.get(index).into_iter().flat_map(|it| &it.effects) {
                            @match test {
                                Ok(test) => td { span.significant[test.p_corrected < ALPHA] { (p_value(test.p_corrected)) } },
                                Err(reason) => td title={ "Not computed: " (reason) } { (NOTHING) },
                            }
                        }
                    } } }
                }
                p.small { "Each " i { "p" } " is the ANOVA's, and is not adjusted. A dash is where there were too few scores, or no variance." }
            }
        }
    })
}

fn draw(backend: SVGBackend, curves: &[Curve], kind: SessionKind) -> Drawn {
    let area = backend.into_drawing_area();
    let highest = curves.iter().flat_map(|(_, means)| means).copied().fold(1.0, f64::max);
    let mut layout = ChartBuilder::on(&area);
    layout.margin_top(64).margin_right(30).x_label_area_size(96).y_label_area_size(130);
    let mut chart = layout.build_cartesian_2d(0.0..100.0, 0.0..1.05 * highest)?;
    (chart.configure_mesh().disable_x_mesh().max_light_lines(0).y_labels(6))
        .x_desc("threshold of happiness")
        .y_desc("h")
        .x_label_formatter(&|value| decimals(*value, 0))
        .y_label_formatter(&|value| super::format::short(*value))
        .label_style(font(32, &SOFT))
        .bold_line_style(RULE.stroke_width(2))
        .axis_style(SOFT.stroke_width(2))
        .draw()?;
    for ((name, means), colour) in curves.iter().zip(COLOURS.into_iter().cycle()) {
        let points = THRESHOLDS.into_iter().map(f64::from).zip(means.iter().copied()).collect_vec();
        let series = chart.draw_series([PathElement::new(points, colour.stroke_width(5))])?;
        series
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 40, y)], colour.stroke_width(5)));
    }
    (chart.configure_series_labels().position(SeriesLabelPosition::UpperRight))
        .legend_area_size(56)
        .background_style(WHITE.mix(0.8))
        .label_font(font(32, &INK))
        .draw()?;
    draw_kind(&area, kind)?;
    area.present()
}
