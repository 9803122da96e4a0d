//! Scores as dot plots, one strip for each condition. Position tells conditions apart, never colour.

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use tablemate_store::SessionKind;

use super::format::{decimals, interval, short};
use crate::Error;
use crate::stats::Summary;

pub const INK: RGBColor = RGBColor(0x22, 0x30, 0x2f);
pub const SOFT: RGBColor = RGBColor(0x5b, 0x68, 0x66);
pub const RULE: RGBColor = RGBColor(0xe4, 0xdf, 0xd3);
pub const TEAL: RGBColor = RGBColor(0x0f, 0x6b, 0x68);
const DARK_AMBER: RGBColor = RGBColor(0x8a, 0x5a, 0x08);

// Coordinates are whole numbers, so a plot is drawn at twice the size that it is shown at.
pub const WIDTH: i32 = 1680;
const LABELS: i32 = 500;
const RIGHT: i32 = 30;
const TOP: i32 = 64;
const AXIS: i32 = 56;
const STRIP: i32 = 144;
const DOT: i32 = 7;
const TALLEST_STACK: i32 = 72;
/// What fits beside a strip at full size. A longer name is set smaller, since its end may be all that differs.
const LABEL_LETTERS: usize = 26;

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// An SVG on the scale's range, or on that of the scores and intervals where it has none. Nothing if that overflows.
/// `dot` tells the key what a score is of.
pub fn scores(
    strips: &[(&str, Vec<f64>)],
    dot: &str,
    (low, high): (Option<f64>, Option<f64>),
    kind: SessionKind,
) -> Result<Option<String>, Error> {
    let values = strips.iter().flat_map(|(_, values)| values).copied();
    // An interval is cut off only at a true end of the scale, and never at the highest score.
    let intervals = strips.iter().filter_map(|(_, values)| Summary::of(values)?.ci95());
    let ends = intervals
        .flat_map(|(from, to)| [low.unwrap_or(from), high.unwrap_or(to)])
        .filter(|end| end.is_finite());
    let values = values.chain(ends).chain(low).chain(high);
    let Some((low, high)) = values.minmax().into_option() else { return Ok(None) };
    let padding = if low == high { low.abs().max(1.0) } else { 0.0 };
    let (low, high) = (low - padding, high + padding);
    if !(high - low).is_normal() {
        return Ok(None);
    }
    let mut svg = String::new();
    let height = TOP + STRIP * strips.len() as i32 + AXIS;
    draw(SVGBackend::with_string(&mut svg, (WIDTH as u32, height as u32)), strips, dot, (low, high), kind)
        .map_err(|error| Error::Plot(error.to_string()))?;
    Ok(Some(svg))
}

fn draw(
    backend: SVGBackend,
    strips: &[(&str, Vec<f64>)],
    dot: &str,
    (low, high): (f64, f64),
    kind: SessionKind,
) -> Drawn {
    let area = backend.into_drawing_area();
    let mut layout = ChartBuilder::on(&area);
    layout.margin_top(TOP).margin_left(LABELS).margin_right(RIGHT).x_label_area_size(AXIS);
    let mut chart = layout.build_cartesian_2d(low..high, 0.0..1.0)?;
    (chart.configure_mesh().disable_y_mesh().max_light_lines(0))
        .x_labels(ticks((low, high)))
        .x_label_formatter(&|value| short(*value))
        .label_style(font(32, &SOFT))
        .bold_line_style(RULE.stroke_width(2))
        .axis_style(SOFT.stroke_width(2))
        .set_all_tick_mark_size(10)
        .draw()?;
    let x = |value: f64| chart.backend_coord(&(value.clamp(low, high), 0.0)).0;
    let stacks = strips.iter().map(|(_, values)| stack(values.iter().map(|&value| x(value)))).collect_vec();
    // One spacing for all strips, so that their heights can be compared.
    let highest = stacks.iter().flatten().map(|&(_, level)| level).max().unwrap_or(0);
    let spacing = f64::from(2 * DOT + 1).min(f64::from(TALLEST_STACK) / f64::from(highest));
    for (index, ((name, values), dots)) in strips.iter().zip(stacks).enumerate() {
        let top = TOP + STRIP * index as i32;
        let floor = top + STRIP - 52;
        area.draw(&PathElement::new([(0, top), (WIDTH - RIGHT, top)], RULE.stroke_width(2)))?;
        for centre in
            dots.into_iter().map(|(x, level)| (x, floor - (f64::from(level) * spacing) as i32)).unique()
        {
            draw_dot(&area, centre)?;
        }
        if let Some(summary) = Summary::of(values) {
            draw_label(&area, name, &summary, floor)?;
            draw_mean(&area, x(summary.mean), summary.ci95().map(|(from, to)| (x(from), x(to))), floor + 24)?;
        }
    }
    draw_key(&area, dot, kind)?;
    area.present()
}

/// A rating scale gets one for each of its points.
pub fn ticks((low, high): (f64, f64)) -> usize {
    if (2.0..=10.0).contains(&(high - low)) { (high - low) as usize + 1 } else { 11 }
}

/// So that a plot which is copied out does not pass for real data.
pub fn draw_kind(area: &Area, kind: SessionKind) -> Drawn {
    if kind == SessionKind::Real {
        return Ok(());
    }
    let bold = ("sans-serif", 32, FontStyle::Bold).into_font().color(&DARK_AMBER);
    let words = format!("{} DATA", kind.name().to_uppercase());
    area.draw_text(&words, &bold.pos(Pos::new(HPos::Left, VPos::Center)), (0, TOP / 2))
}

fn draw_key(area: &Area, dot: &str, kind: SessionKind) -> Drawn {
    let (y, middle) = (TOP / 2, Pos::new(HPos::Left, VPos::Center));
    draw_kind(area, kind)?;
    draw_dot(area, (LABELS + DOT, y))?;
    area.draw_text(dot, &font(30, &SOFT).pos(middle), (LABELS + 28, y))?;
    draw_mean(area, LABELS + 300, Some((LABELS + 270, LABELS + 330)), y)?;
    area.draw_text("mean and 95% CI", &font(30, &SOFT).pos(middle), (LABELS + 344, y))
}

fn draw_dot(area: &Area, centre: (i32, i32)) -> Drawn {
    area.draw(&Circle::new(centre, DOT, TEAL.mix(0.7).filled()))
}

/// Gives each dot a level above the others that it would touch.
fn stack(positions: impl Iterator<Item = i32>) -> Vec<(i32, i32)> {
    let (mut base, mut level) = (i32::MIN, 0);
    let place = |x: i32| {
        (base, level) = if x > base + 2 * DOT { (x, 0) } else { (base, level + 1) };
        (x, level)
    };
    positions.sorted().map(place).collect()
}

fn draw_label(area: &Area, name: &str, summary: &Summary, y: i32) -> Drawn {
    let size = (35 * LABEL_LETTERS / name.chars().count().max(LABEL_LETTERS)) as i32;
    let ci = summary.ci95().map(|ci| format!(" {}", interval(ci))).unwrap_or_default();
    let numbers = format!("M = {}{ci}, n = {}", decimals(summary.mean, 2), summary.n);
    area.draw_text(name, &font(size, &INK), (0, y - 56))?;
    area.draw_text(&numbers, &font(31, &SOFT), (0, y - 14))
}

fn draw_mean(area: &Area, x: i32, interval: Option<(i32, i32)>, y: i32) -> Drawn {
    if let Some((from, to)) = interval {
        area.draw(&PathElement::new([(from, y), (to, y)], INK.stroke_width(5)))?;
    }
    area.draw(&Polygon::new([(x - 13, y), (x, y - 13), (x + 13, y), (x, y + 13)], INK.filled()))
}

pub fn font(size: i32, colour: &RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(colour)
}
