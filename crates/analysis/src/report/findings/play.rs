//! How the rounds of one real-time game went in one condition.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use tablemate_study::{CallState, Device, Driver, LineSource, Millis, Parting, Role, Seat};

use crate::session::{CALL, FELL, Fate, Line, MUTED, Mode, Origin, PARTED, Step, World, logged_name};
use crate::stats::Summary;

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
    pub speech: Speech,
    /// The game time spent on each of the agent's plans.
    pub plans: BTreeMap<String, Millis>,
    pub requests: BTreeMap<(Origin, Fate), usize>,
    pub calls: Calls,
}

/// The people together, or the agent. Only lines that began while the game ran are counted.
#[derive(Default)]
pub struct Side {
    /// Of play, summed over its players.
    pub time: Millis,
    pub lines: usize,
    pub typed: usize,
    pub speaking: Millis,
    /// Counts of the game's happenings, by kind.
    pub deeds: BTreeMap<String, usize>,
    /// For each round.
    pub lines_a_minute: Vec<f64>,
    pub falls: Vec<f64>,
    pub mean_health: Vec<f64>,
    pub lowest_health: Vec<f64>,
}

/// What the agent said while the game ran, and what it did not.
#[derive(Default)]
pub struct Speech {
    pub sources: BTreeMap<String, usize>,
    pub topics: BTreeMap<String, usize>,
    /// By reason.
    pub withheld: BTreeMap<String, usize>,
    pub stale: usize,
    /// Lines in words that it had said in the same round.
    pub repeats: usize,
    /// For each remark, the seconds since the end of the last line on its topic, and in its very category.
    pub topic_gaps: Vec<f64>,
    pub category_gaps: Vec<f64>,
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
        !self.by_agent.falls.is_empty()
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
        self.by_people.add(Role::Participant, time, world, step);
        if world.driver != Driver::Nobody || world.stood_in.is_some() {
            self.by_agent.add(Role::Agent, world.played_by_agent(), world, step);
            self.speech.add(step);
        }
        for intention in &world.intentions {
            if intention.is_request() {
                *self.requests.entry((intention.origin, intention.fate)).or_default() += 1;
            } else {
                *self.plans.entry(intention.name.clone()).or_default() += intention.duration;
            }
        }
        self.calls.add(world, step);
    }
}

fn lines_in_play(step: &Step, speaker: Role) -> impl Iterator<Item = &Line> {
    step.lines.iter().filter(move |line| line.said.speaker == speaker && line.is_in_play())
}

impl Side {
    /// Not finite without any play.
    pub fn per_minute(&self, amount: f64) -> f64 {
        60.0 * amount / self.time.seconds()
    }

    fn add(&mut self, role: Role, time: Millis, world: &World, step: &Step) {
        self.time += time;
        for line in lines_in_play(step, role) {
            self.lines += 1;
            self.typed += usize::from(line.mode == Some(Mode::Typed));
            self.speaking += line.said.end.since(line.at);
        }
        for deed in world.deeds(role) {
            *self.deeds.entry(deed.kind.clone()).or_default() += 1;
        }
        if time > Millis::ZERO {
            self.lines_a_minute.push(60.0 * world.lines_by(role) as f64 / time.seconds());
        }
        self.falls.push(world.count(FELL, role) as f64);
        self.mean_health.extend(Summary::of(&world.health(role).collect_vec()).map(|health| health.mean));
        self.lowest_health.extend(world.lowest_health(role));
    }
}

impl Speech {
    fn add(&mut self, step: &Step) {
        let (mut wordings, mut topic_ends, mut category_ends) =
            (BTreeSet::new(), BTreeMap::new(), BTreeMap::new());
        for line in lines_in_play(step, Role::Agent) {
            *self.sources.entry(logged_name(line.said.source)).or_default() += 1;
            *self.topics.entry(line.topic().into()).or_default() += 1;
            self.stale += usize::from(line.is_stale());
            self.repeats += usize::from(!wordings.insert(&line.said.text));
            let is_remark = line.said.source == LineSource::Situation;
            let gap = |end: Option<Millis>| end.filter(|_| is_remark).map(|end| line.at.since(end).seconds());
            self.topic_gaps.extend(gap(topic_ends.insert(line.topic(), line.said.end)));
            self.category_gaps.extend(gap(category_ends.insert(&line.said.category, line.said.end)));
        }
        for line in step.suppressed.iter().filter(|line| line.game.is_some_and(|game| game.is_running)) {
            *self.withheld.entry(logged_name(line.reason)).or_default() += 1;
        }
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
