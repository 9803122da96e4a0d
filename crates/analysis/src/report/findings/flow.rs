//! Who began, how far they came, and what went wrong for them.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;
use tablemate_study::{Parting, RoundOutcome, Status, StepKind};

use super::{find_or_push, is_analysed};
use crate::session::{Condition, Person, Session};

/// It counts people, except where it says sessions. The two differ only where there are groups.
#[derive(Default)]
pub struct Flow {
    pub sessions: usize,
    pub people: usize,
    /// Logs that were erased, which count nowhere else.
    pub erased: usize,
    /// The size of each group that formed.
    pub groups: Vec<usize>,
    /// The groups of which anyone is analysed, and of which everyone is.
    pub groups_analysed: usize,
    pub groups_whole: usize,
    /// Those analysed from which someone parted before the others had finished.
    pub groups_broken: usize,
    /// For everyone who came to a lobby.
    pub lobby_minutes: Vec<f64>,
    pub statuses: BTreeMap<String, usize>,
    /// Of those who completed, by the name of the rule.
    pub exclusions: BTreeMap<String, usize>,
    /// Those who agreed, if anyone was asked.
    pub consented: Option<usize>,
    pub assigned: usize,
    /// By the conditions that they came to.
    pub by_condition: BTreeMap<Condition, Fates>,
    /// Counted apart from the statuses.
    pub previews: usize,
    /// One for each analysed person.
    pub minutes: Vec<f64>,
    /// How many of them were shown each.
    pub languages: BTreeMap<String, usize>,
    pub orders: BTreeMap<Vec<String>, Attrition>,
    /// Whether anyone chose the first condition of their order.
    pub chose_first: bool,
    /// Those who did not complete, by the within-subjects condition in which they were last.
    pub left_in: BTreeMap<Condition, usize>,
    /// For each rotation, how many of the analysed met each condition with each option.
    pub dealt: BTreeMap<String, BTreeMap<(Condition, String), usize>>,
    /// The analysed sessions in which a wizard was ever seated. Nothing if none had such a seat.
    pub with_wizard: Option<usize>,
    /// Sessions by the study's hash, oldest first.
    pub versions: Vec<(String, usize)>,
    pub first_and_last: Option<(Timestamp, Timestamp)>,
    pub speech_failed: Fault,
    pub body_failed: Fault,
    pub game_failed: Fault,
    pub program_failed: Fault,
}

#[derive(Default)]
pub struct Attrition {
    pub assigned: usize,
    pub completed: usize,
}

#[derive(Default)]
pub struct Fates {
    pub began: usize,
    pub excluded: usize,
    pub analysed: usize,
}

#[derive(Default)]
pub struct Fault {
    pub sessions: usize,
    pub analysed: usize,
}

impl Flow {
    pub fn analysed(&self) -> usize {
        self.minutes.len()
    }

    /// What `people` are called. Without a lobby, each is a session.
    pub fn noun(&self) -> &'static str {
        if self.lobby_minutes.is_empty() { "session" } else { "participant" }
    }

    pub(super) fn add(&mut self, session: &Session) {
        self.sessions += 1;
        session.people.iter().for_each(|person| self.add_person(session, person));
        let analysed = session.people.iter().any(is_analysed);
        if session.is_group() {
            self.groups.push(session.people.len());
            self.groups_analysed += usize::from(analysed);
            self.groups_whole += usize::from(session.people.iter().all(is_analysed));
            let mut partings = session.people.iter().filter_map(|person| person.parted);
            self.groups_broken += usize::from(analysed && partings.any(|(_, how)| how != Parting::Finished));
        }
        let presences =
            session.people.iter().filter(|person| is_analysed(person)).flat_map(|person| &person.wizard);
        if let Some(was_seated) = presences.map(|presence| !presence.names.is_empty()).max() {
            *self.with_wizard.get_or_insert(0) += usize::from(was_seated);
        }
        let hash = &session.record.study_hash;
        find_or_push(&mut self.versions, |(known, _)| known == hash, || (hash.clone(), 0)).1 += 1;
        for started in session.people.iter().filter_map(Person::started) {
            let (first, last) = self.first_and_last.unwrap_or((started, started));
            self.first_and_last = Some((first.min(started), last.max(started)));
        }
        self.speech_failed
            .count(session.steps.iter().flat_map(|step| &step.lines).any(|line| line.failed), analysed);
        self.body_failed.count(session.people.iter().any(|person| person.body_failed), analysed);
        let rounds = || session.steps.iter().flat_map(|step| &step.round);
        let mut games = rounds().filter(|round| round.is_game());
        self.game_failed.count(games.any(|round| round.outcome == Some(RoundOutcome::Aborted)), analysed);
        self.program_failed.count(rounds().any(|round| !round.program_faults.is_empty()), analysed);
    }

    fn add_person(&mut self, session: &Session, person: &Person) {
        let analysed = is_analysed(person);
        self.people += 1;
        self.lobby_minutes.extend(person.lobby_wait.map(|wait| wait.seconds() / 60.0));
        if person.preview().is_some() {
            self.previews += 1;
            return;
        }
        *self.statuses.entry(person.status_name()).or_default() += 1;
        excluded_after_completing(person)
            .into_iter()
            .for_each(|rule| *self.exclusions.entry(rule.clone()).or_default() += 1);
        person.consent.iter().for_each(|agreed| *self.consented.get_or_insert(0) += usize::from(*agreed));
        self.add_fates(session, person);
        if !person.order.is_empty() {
            self.assigned += 1;
            let order = self.orders.entry(person.order.clone()).or_default();
            self.chose_first |= person.chose_first;
            order.assigned += 1;
            order.completed += usize::from(analysed || excluded_after_completing(person).is_some());
        }
        let last = session.steps_of(person).rfind(|step| step.kind != Some(StepKind::End));
        if analysed {
            self.add_analysed(session, person);
        } else if let Some(step) =
            last.filter(|step| step.position.is_some() && excluded_after_completing(person).is_none())
        {
            *self.left_in.entry(step.condition.clone()).or_default() += 1;
        }
    }

    fn add_fates(&mut self, session: &Session, person: &Person) {
        let met = session.steps_of(person).filter(|step| step.position.is_some()).map(|step| &step.condition);
        let is_between_alone = session.outline.factors.iter().all(|factor| !factor.within);
        let assigned = Some(&person.condition).filter(|_| is_between_alone);
        for condition in met.chain(assigned).filter(|condition| condition.name.is_some()).sorted().dedup() {
            let fates = self.by_condition.entry(condition.clone()).or_default();
            fates.began += 1;
            fates.excluded += usize::from(excluded_after_completing(person).is_some());
            fates.analysed += usize::from(is_analysed(person));
        }
    }

    fn add_analysed(&mut self, session: &Session, person: &Person) {
        self.minutes.push(person.duration().seconds() / 60.0);
        if let Some(language) = &person.language {
            *self.languages.entry(language.clone()).or_default() += 1;
        }
        let dealt = session
            .steps_of(person)
            .flat_map(|step| step.rotations.iter().map(|dealt| (&step.condition, dealt)));
        for (condition, (rotation, option)) in dealt.sorted().dedup() {
            let pairings = self.dealt.entry(rotation.clone()).or_default();
            *pairings.entry((condition.clone(), option.clone())).or_default() += 1;
        }
    }
}

fn excluded_after_completing(person: &Person) -> Option<&String> {
    person.excluded.as_ref().filter(|_| person.status == Some(Status::Complete))
}

impl Fault {
    fn count(&mut self, happened: bool, analysed: bool) {
        self.sessions += usize::from(happened);
        self.analysed += usize::from(happened && analysed);
    }
}
