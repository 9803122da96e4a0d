//! Gives every sync point a time.
//!
//! Points are solved one by one, not behavior by behavior, so two behaviors may refer to each other
//! as long as no point depends on itself.

use crate::plan::{Plan, Stretch};
use crate::reference::{Anchor, MAX_MILLIS};

#[derive(Clone, Copy)]
struct Time {
    at: i64,
    /// The freely starting behavior that this time moves with.
    follows: Option<usize>,
}

impl Time {
    fn plus(self, offset: i64) -> Self {
        Self { at: self.at + offset, ..self }
    }
}

struct Solver<'a> {
    plans: &'a [Plan<'a>],
    anchors: &'a [Vec<Option<Anchor>>],
    free_starts: Vec<i64>,
    /// Whether a lead-in that would begin before the block is shortened to fit.
    squeeze_lead_ins: bool,
    times: Vec<Vec<Option<Time>>>,
}

/// For each plan, the times of its points or why it has none.
pub(crate) fn solve(plans: &[Plan], anchors: &[Vec<Option<Anchor>>]) -> Vec<Result<Vec<i64>, String>> {
    let free_starts = vec![0; plans.len()];
    let mut solver = Solver { plans, anchors, free_starts, squeeze_lead_ins: false, times: Vec::new() };
    solver.propagate();
    solver.make_room_for_lead_ins();
    solver.propagate();
    (0..plans.len()).map(|behavior| solver.verified(behavior)).collect()
}

impl Solver<'_> {
    /// Each sweep settles a point or is the last, so a cycle merely leaves its points without times.
    fn propagate(&mut self) {
        self.times = self.plans.iter().map(|plan| vec![None; plan.names.len()]).collect();
        let mut progressed = true;
        while std::mem::take(&mut progressed) {
            for behavior in 0..self.plans.len() {
                for point in 0..self.times[behavior].len() {
                    if self.times[behavior][point].is_none() {
                        self.times[behavior][point] = self.time_of(behavior, point);
                        progressed |= self.times[behavior][point].is_some();
                    }
                }
            }
        }
    }

    /// Delays behaviors that may start at any time, so that what must precede them can.
    fn make_room_for_lead_ins(&mut self) {
        for time in self.times.iter().flatten().flatten() {
            if let Some(free) = time.follows {
                self.free_starts[free] = self.free_starts[free].max(-time.at);
            }
        }
        self.squeeze_lead_ins = true;
    }

    fn time_of(&self, behavior: usize, point: usize) -> Option<Time> {
        match self.anchors[behavior][point] {
            Some(Anchor::At(at)) => Some(Time { at, follows: None }),
            Some(Anchor::Free) => Some(Time { at: self.free_starts[behavior], follows: Some(behavior) }),
            Some(Anchor::Point { behavior, point, offset }) => {
                Some(self.times[behavior][point]?.plus(offset))
            }
            None => self.default_time(behavior, point),
        }
    }

    fn default_time(&self, behavior: usize, point: usize) -> Option<Time> {
        let (plan, anchors, times) = (&self.plans[behavior], &self.anchors[behavior], &self.times[behavior]);
        let before = anchors[..point].iter().rposition(Option::is_some);
        let after = (point..anchors.len()).find(|&later| anchors[later].is_some());
        let nearest = before.or(after)?;
        let known = times[nearest]?;
        let flexible = plan.stretch != Stretch::Rigid;
        Some(match (before, after) {
            (Some(from), Some(to)) if flexible => {
                let span = (times[to]?.at - known.at).clamp(0, MAX_MILLIS);
                known.plus(plan.fit(from, point, to, span))
            }
            (None, Some(to))
                if flexible && self.squeeze_lead_ins && (0..plan.natural[to]).contains(&known.at) =>
            {
                Time { at: plan.fit(0, point, to, known.at), follows: None }
            }
            _ => known.plus(plan.natural[point] - plan.natural[nearest]),
        })
    }

    fn verified(&self, behavior: usize) -> Result<Vec<i64>, String> {
        let plan = &self.plans[behavior];
        let times: Option<Vec<i64>> = self.times[behavior].iter().map(|&time| Some(time?.at)).collect();
        let times = times.ok_or("its timing depends on a cycle of references")?;
        let last = times.len() - 1;
        let seconds = |millis: i64| millis as f64 / 1000.0;
        if plan.stretch == Stretch::Rigid && times[last] - times[0] != plan.natural[last] {
            let (needed, given) = (seconds(plan.natural[last]), seconds(times[last] - times[0]));
            return Err(format!("it takes {needed} s, and cannot be fitted to {given} s"));
        }
        let anchored: Vec<usize> =
            (0..=last).filter(|&point| self.anchors[behavior][point].is_some()).collect();
        if let Some(pair) = anchored.windows(2).find(|pair| times[pair[1]] < times[pair[0]]) {
            return Err(format!("`{}` would come before `{}`", plan.names[pair[1]], plan.names[pair[0]]));
        }
        if times[0] < 0 {
            return Err(format!("it would start {} s before the block", seconds(-times[0])));
        }
        if times[last] > MAX_MILLIS {
            return Err(format!("it would end more than {} s into the block", seconds(MAX_MILLIS)));
        }
        Ok(times)
    }
}
