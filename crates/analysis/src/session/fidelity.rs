//! How faithfully the browser delivered a step, by its own reports.

use itertools::Itertools;
use tablemate_study::{Millis, Report};

use super::Line;
use crate::stats::median;

/// A shorter window holds too few frames to tell a rate.
const SHORTEST_WINDOW: Millis = Millis(2000);

/// What has been reported during a step.
#[derive(Default)]
pub struct Delivery {
    /// Whether any browser reported at all.
    pub watched: bool,
    pub hidden: Spells,
    blocked: Spells,
    windows: Vec<Window>,
    body: Option<(Millis, (u32, u32))>,
    body_failed: bool,
}

struct Window {
    frames: u32,
    over: Millis,
    longest_gap: Millis,
}

/// The changes of something that is on or off.
#[derive(Default)]
pub struct Spells(Vec<(Millis, bool)>);

/// The figures of one round. Lateness is in ms.
#[derive(Clone)]
pub struct Fidelity {
    pub on_screen: Millis,
    pub hidden: Millis,
    pub blocked: Millis,
    pub frame_rate: Option<f64>,
    pub lowest_frame_rate: Option<f64>,
    pub longest_gap: Option<Millis>,
    pub body_late: Option<Millis>,
    pub canvas: Option<(u32, u32)>,
    pub body_failed: bool,
    pub lines: usize,
    pub lines_failed: usize,
    pub lines_missed: usize,
    pub median_lateness: Option<f64>,
    pub largest_lateness: Option<f64>,
}

impl Spells {
    /// How long it was on between `start` and `end`.
    pub fn total(&self, start: Millis, end: Millis) -> Millis {
        let (mut total, mut since, mut on) = (Millis::ZERO, start, false);
        for &(at, next) in self.0.iter().chain(&[(end, false)]) {
            let at = at.min(end).max(since);
            if on {
                total += at.since(since);
            }
            (since, on) = (at, next);
        }
        total
    }
}

impl Delivery {
    pub(super) fn note(&mut self, report: &Report, at: Millis) {
        // A script that stands in for a camera is no browser.
        self.watched |= !matches!(report, Report::Capture { .. });
        match *report {
            // A page that opens knows nothing of the one before, and goes on to report only what is amiss.
            Report::StepShown => {
                self.hidden.0.push((at, false));
                self.blocked.0.push((at, false));
            }
            Report::Tab { hidden } => self.hidden.0.push((at, hidden)),
            Report::Audio { blocked } => self.blocked.0.push((at, blocked)),
            Report::Frames { count, over, longest_gap } => {
                self.windows.push(Window { frames: count, over, longest_gap });
            }
            Report::BodyShown { width, height } => self.body = self.body.or(Some((at, (width, height)))),
            Report::BodyFailed => self.body_failed = true,
            _ => {}
        }
    }

    pub(super) fn sum_up(&self, start: Millis, end: Millis, lines: &[Line]) -> Fidelity {
        let long = self.windows.iter().filter(|window| window.over >= SHORTEST_WINDOW);
        let spoken = lines.iter().filter(|line| line.said.timeline.is_some()).collect_vec();
        let lateness = spoken.iter().filter_map(|line| line.lateness()).collect_vec();
        Fidelity {
            on_screen: end.since(start),
            hidden: self.hidden.total(start, end),
            blocked: self.blocked.total(start, end),
            frame_rate: rate(&self.windows),
            lowest_frame_rate: long.filter_map(|window| rate([window])).reduce(f64::min),
            longest_gap: self.windows.iter().map(|window| window.longest_gap).max(),
            body_late: self.body.map(|(at, _)| at.since(start)),
            canvas: self.body.map(|(_, size)| size),
            body_failed: self.body_failed,
            lines: spoken.len(),
            lines_failed: spoken.iter().filter(|line| line.failed).count(),
            lines_missed: spoken.iter().filter(|line| !line.failed && line.began().is_none()).count(),
            largest_lateness: lateness.iter().copied().reduce(f64::max),
            median_lateness: (!lateness.is_empty()).then(|| median(lateness)),
        }
    }
}

/// Frames a second, to one decimal place.
fn rate<'a>(windows: impl IntoIterator<Item = &'a Window>) -> Option<f64> {
    let (frames, seconds) = windows.into_iter().fold((0.0, 0.0), |(frames, seconds), window| {
        (frames + f64::from(window.frames), seconds + window.over.seconds())
    });
    (seconds > 0.0).then(|| (10.0 * frames / seconds).round() / 10.0)
}
