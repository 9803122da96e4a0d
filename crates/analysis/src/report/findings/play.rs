//! How the rounds of one real-time game went in one condition.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablemate_study::{CallState, Device, Driver, Millis, Parting, Role, Seat};

use crate::session::{CALL, FELL, Fate, GAVE, Line, MUTED, Mode, Origin, PARTED, Step, World, logged_name};

/// Each list has a figure for each round.
#[derive(Default)]
pub struct Play {
    pub people: Vec<f64>,
    pub played_minutes: Vec<f64>,
    pub held_minutes: Vec<f64>,
    pub drivers: Vec<Driver>,
    pub lost_someone: usize,
    pub stood_in: usize,
    pub by_people: Side,
    /// Over the rounds in which it had a character.
    pub by_agent: Side,
    /// Counts of the agent's lines.
    pub sources: BTreeMap<String, usize>,
    pub topics: BTreeMap<String, usize>,
    pub stale: usize,
    pub withheld: BTreeMap<String, usize>,
    pub requests: BTreeMap<(Origin, Fate), usize>,
    pub calls: Calls,
}

#[derive(Default)]
pub struct Side {
    /// Of play, summed over its players.
    pub time: Millis,
    pub lines: usize,
    pub typed: usize,
    pub speaking: Millis,
    pub gifts: Vec<f64>,
    pub falls: Vec<f64>,
}

/// Counts of rounds.
#[derive(Default)]
pub struct Calls {
    pub offered: usize,
    /// Between every two of the people, at some time.
    pub connected: usize,
    pub failed: usize,
    pub unreported: usize,
    pub muted: usize,
}

impl Play {
    pub fn has_agent(&self) -> bool {
        self.stood_in > 0 || self.driven_by(Driver::Nobody) < self.drivers.len()
    }

    pub fn driven_by(&self, driver: Driver) -> usize {
        self.drivers.iter().filter(|own| **own == driver).count()
    }

    pub(super) fn add(&mut self, world: &World, step: &Step) {
        let finished = logged_name(Parting::Finished);
        let partings = world.happenings.iter().filter(|it| it.is(PARTED) && it.what != finished);
        let partings = partings.filter(|it| it.played < world.played).collect_vec();
        let played_by =
            |seat| partings.iter().find(|it| it.seat() == Some(seat)).map_or(world.played, |it| it.played);
        self.people.push(world.people().count() as f64);
        self.played_minutes.push(world.played.seconds() / 60.0);
        self.held_minutes.push(world.held.seconds() / 60.0);
        self.drivers.push(world.driver);
        self.lost_someone += usize::from(!partings.is_empty());
        self.stood_in += usize::from(world.stood_in.is_some());
        let time = world.people().map(played_by).fold(Millis::ZERO, |sum, more| sum + more);
        self.by_people.add(Role::Participant, time, world, &step.lines);
        if world.driver != Driver::Nobody || world.stood_in.is_some() {
            self.by_agent.add(Role::Agent, world.played_by_agent(), world, &step.lines);
        }
        for line in step.lines.iter().filter(|line| line.said.speaker == Role::Agent) {
            *self.sources.entry(logged_name(line.said.source)).or_default() += 1;
            *self
                .topics
                .entry(line.said.category.split('/').next().unwrap_or_default().into())
                .or_default() += 1;
            self.stale += usize::from(line.is_stale());
        }
        for line in &step.suppressed {
            *self.withheld.entry(logged_name(line.reason)).or_default() += 1;
        }
        for request in world.intentions.iter().filter(|intention| intention.is_request()) {
            *self.requests.entry((request.origin, request.fate)).or_default() += 1;
        }
        self.calls.add(world, step);
    }
}

impl Side {
    /// Not finite without any play.
    pub fn per_minute(&self, amount: f64) -> f64 {
        60.0 * amount / self.time.seconds()
    }

    fn add(&mut self, role: Role, time: Millis, world: &World, lines: &[Line]) {
        self.time += time;
        for line in lines.iter().filter(|line| line.said.speaker == role) {
            self.lines += 1;
            self.typed += usize::from(line.mode == Some(Mode::Typed));
            self.speaking += line.said.end.since(line.at);
        }
        self.gifts.push(world.count(GAVE, role) as f64);
        self.falls.push(world.count(FELL, role) as f64);
    }
}

impl Calls {
    fn add(&mut self, world: &World, step: &Step) {
        let reports = world.happenings.iter().filter(|it| it.is(CALL)).collect_vec();
        let is_on_air = |seat| {
            [Device::MicrophoneCall, Device::CameraCall]
                .iter()
                .any(|&device| step.devices.was_asked(seat, device))
        };
        if world.people().count() < 2 || reports.is_empty() && !world.people().any(is_on_air) {
            return;
        }
        let [connected, failed] = [CallState::Connected, CallState::Failed].map(logged_name);
        let reached = |from: Seat, to: Seat| {
            reports.iter().any(|it| it.what == connected && (it.seat(), it.to) == (Some(from), Some(to)))
        };
        self.offered += 1;
        self.connected +=
            usize::from(world.people().tuple_combinations().all(|(a, b)| reached(a, b) || reached(b, a)));
        self.failed += usize::from(reports.iter().any(|it| it.what == failed));
        self.unreported += usize::from(reports.is_empty());
        self.muted += usize::from(world.happenings.iter().any(|it| it.is(MUTED)));
    }
}
