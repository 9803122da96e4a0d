//! Folding one log into its steps, and into what it tells of a person.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use tablemate_study::{Event, Input, Levels, Millis, Outline, Parting, Report, Seat, StepKind};

use super::{BY_RESEARCHER, Condition, Log, Person, Step, WizardSeat, choice};

pub(super) struct Account {
    /// For a group's log, what holds of all its members.
    pub person: Person,
    pub steps: Vec<Step>,
    pub wizard: WizardSeat,
    pub connections: BTreeMap<Seat, u32>,
    pub body_failed: BTreeSet<Seat>,
    /// In a person's own log.
    pub grouped_at: Option<Millis>,
    pub returned: Option<Parting>,
    /// In a group's.
    pub partings: BTreeMap<Seat, (Millis, Parting)>,
}

impl Account {
    pub fn of(log: &Log, outline: &Outline) -> Self {
        let log_end = log.entries.last().map_or(Millis::ZERO, |entry| entry.at);
        let mut account = Self {
            person: Person {
                began: log.entries.first().map_or(Millis::ZERO, |entry| entry.at),
                ended: log_end,
                ..Person::new(log.record.clone(), log.owner.unwrap_or(Seat(0)))
            },
            steps: Vec::new(),
            wizard: WizardSeat::default(),
            connections: BTreeMap::new(),
            body_failed: BTreeSet::new(),
            grouped_at: None,
            returned: None,
            partings: BTreeMap::new(),
        };
        for entry in &log.entries {
            match entry.input.as_deref() {
                Some(Input::Start(start)) => account.person.start = Some(start.clone()),
                Some(Input::Connect { seat }) => *account.connections.entry(*seat).or_default() += 1,
                _ => {}
            }
            for event in log.events_of(entry) {
                account.apply(entry.at, event, outline);
            }
        }
        if let Some(last) = account.steps.last_mut() {
            last.close(log_end, outline);
        }
        account.sum_up(log.owner);
        account
    }

    fn sum_up(&mut self, owner: Option<Seat>) {
        let person = &mut self.person;
        choice::note_visits(&mut self.steps);
        for step in &mut self.steps {
            step.owner = owner;
            if let Some(round) = &mut step.round {
                round.wizard = self.wizard.presence(round.time(step.end));
            }
            if step.kind == Some(StepKind::Lobby) {
                step.end = self.grouped_at.unwrap_or(step.end);
                person.lobby_wait = Some(step.end.since(step.at));
            }
        }
        person.wizard = self.wizard.presence(person.began..person.ended);
        person.wizard_wait = self.wizard.wait(person.ended);
        person.reconnects = self.connections.values().map(|count| count - 1).sum();
        person.body_failed = !self.body_failed.is_empty();
        person.hidden = hidden(&self.steps, person.seat, person.ended);
    }

    /// What came before, such as demographics, is compared between the conditions too.
    pub fn assign(&mut self, condition: Condition, order: &[String]) {
        for step in &mut self.steps {
            step.condition = condition.clone();
        }
        (self.person.condition, self.person.order) = (condition, order.to_vec());
    }

    fn apply(&mut self, at: Millis, event: &Event, outline: &Outline) {
        self.wizard.apply(at, event);
        let person = &mut self.person;
        match event {
            Event::SessionStarted { language, .. } => person.language = Some(language.clone()),
            Event::Assigned { between, order } => self.assign(between_condition(outline, between), order),
            Event::Reordered { order } => (person.order, person.chose_first) = (order.clone(), true),
            Event::StepEntered { step, kind, name, condition, levels, position, rotations } => {
                if let Some(left) = self.steps.last_mut() {
                    left.cut_speech(at);
                    left.close(at, outline);
                }
                self.steps.push(Step {
                    number: *step,
                    kind: Some(*kind),
                    at,
                    name: name.clone(),
                    condition: Condition { name: condition.clone(), levels: levels.clone() },
                    rotations: rotations.clone(),
                    position: *position,
                    ..Step::default()
                });
            }
            Event::ConsentAnswered { agreed, version, .. } => {
                person.consent = Some(person.consent.unwrap_or(true) && *agreed);
                if !person.consent_versions.contains(version) {
                    person.consent_versions.push(version.clone());
                }
            }
            // Recognition can outlast the step in which the sound was made.
            Event::NotHeard { step, .. } => {
                if let Some(step) = self.steps.iter_mut().rfind(|known| known.number <= *step) {
                    step.devices.apply(at, event);
                }
            }
            Event::Stratified { stratum } => person.stratum = Some(stratum.clone()),
            Event::Excluded { reason } => person.excluded = Some(format!("{BY_RESEARCHER}{reason}")),
            Event::Included => person.excluded = None,
            Event::Paused => person.pauses += 1,
            Event::Advanced => person.steps_skipped += 1,
            Event::StepRestarted { .. } => {
                person.restarts += 1;
                self.steps.last_mut().into_iter().for_each(|step| step.was_restarted = true);
            }
            Event::Grouped { .. } => self.grouped_at = Some(at),
            Event::Returned { parting } => self.returned = Some(*parting),
            Event::SessionEnded { status } => (person.status, person.ended) = (Some(*status), at),
            _ => {
                match *event {
                    Event::Reported { seat, report: Report::BodyFailed, .. } => {
                        _ = self.body_failed.insert(seat)
                    }
                    Event::Parted { seat, parting } => _ = self.partings.insert(seat, (at, parting)),
                    _ => {}
                }
                if let Some(step) = self.steps.last_mut() {
                    step.apply(at, event);
                }
            }
        }
    }
}

/// How long the seat's page was out of sight before `until`. Nothing if its browser never reported.
pub(super) fn hidden(steps: &[Step], seat: Seat, until: Millis) -> Option<Millis> {
    let spells = steps.iter().filter_map(|step| {
        let delivery = step.deliveries.get(&seat).filter(|delivery| delivery.watched)?;
        Some(delivery.hidden.total(step.at, step.end.min(until)))
    });
    spells.reduce(|sum, more| sum + more)
}

/// Named as steps outside `each_condition` are: the levels in the factors' order, joined by `_`.
fn between_condition(outline: &Outline, between: &Levels) -> Condition {
    let name = outline.factors.iter().filter_map(|factor| between.get(&factor.name)).join("_");
    Condition { name: (!between.is_empty()).then_some(name), levels: between.clone() }
}
