//! Making one session of a person's log, or of a group's and its members'.

use std::sync::Arc;

use itertools::Itertools;
use tablemate_store::SessionRecord;
use tablemate_study::{Outline, Parting, Status, StepKind};

use super::read::{Account, hidden};
use super::{Log, Person, Session, Step};

impl Session {
    pub(super) fn alone(log: &Log, outline: Arc<Outline>) -> Self {
        let Account { person, steps, .. } = Account::of(log, &outline);
        Self::new(log.record.clone(), outline, vec![person], steps)
    }

    pub(super) fn together(shared: &Log, members: &[Log], outline: Arc<Outline>) -> Self {
        let group = Account::of(shared, &outline);
        let (mut people, mut steps) = (Vec::new(), Vec::new());
        for log in members {
            let mut own = Account::of(log, &outline);
            own.join(&group, shared.members().len());
            people.push(own.person);
            steps.extend(own.steps);
        }
        // A group's own ending is shown to nobody.
        steps.extend(group.steps.into_iter().filter(|step| step.kind != Some(StepKind::End)));
        steps.sort_by_key(|step| (step.at, step.number));
        Self::new(shared.record.clone(), outline, people, steps)
    }

    fn new(
        record: SessionRecord,
        outline: Arc<Outline>,
        mut people: Vec<Person>,
        mut steps: Vec<Step>,
    ) -> Self {
        for person in &mut people {
            let way = steps.iter().positions(|step| step.was_met_by(person)).collect_vec();
            // Counted last, because an assignment changes the condition of the steps before it.
            for (place, &index) in way.iter().enumerate() {
                let earlier = way[..place].iter().map(|&other| &steps[other]);
                steps[index].showing =
                    1 + earlier.filter(|other| !other.was_restarted && steps[index].repeats(other)).count();
            }
            let (met, seat) =
                (|| way.iter().map(|&index| &steps[index]).filter(|step| !step.was_restarted), person.seat);
            let checks = met().flat_map(|step| &step.checks).filter(|(own, _)| *own == seat).collect_vec();
            person.attention = (checks.len(), checks.iter().filter(|(_, passed)| !passed).count());
            let options = met().flat_map(|step| &step.options).filter(|option| option.seat == seat);
            person.earnings = options.filter_map(|option| option.pays).reduce(|sum, more| sum + more);
            person.dealt = way.iter().map(|&index| steps[index].rotations.clone()).collect();
        }
        Self { record, outline, people, steps }
    }
}

impl Account {
    /// Adds to a member's own account what their group's tells of them.
    fn join(&mut self, group: &Self, people: usize) {
        let (shared, seat) = (&group.person, self.person.seat);
        // Only a return tells a member's own log of the assignment.
        if self.person.order.is_empty() && !shared.order.is_empty() {
            self.assign(shared.condition.clone(), &shared.order);
        }
        let person = &mut self.person;
        (person.session, person.group_size) = (shared.session.clone(), people);
        person.excluded = person.excluded.take().or(shared.excluded.clone());
        person.stratum = person.stratum.take().or(shared.stratum.clone());
        person.pauses += shared.pauses;
        person.steps_skipped += shared.steps_skipped;
        person.restarts += shared.restarts;
        person.parted = group.partings.get(&seat).copied();
        let left_at = person.parted.map_or(shared.ended, |(at, _)| at);

        let grouped_at = self.grouped_at.unwrap_or(shared.began);
        if let Some(lobby) = self.steps.iter().find(|step| step.kind == Some(StepKind::Lobby)) {
            person.lobby_wait = Some(grouped_at.since(lobby.at));
        }
        if self.returned.is_none() {
            person.ended = left_at;
            person.status = person.status.or(match person.parted {
                Some((_, Parting::Withdrew)) => Some(Status::Withdrawn),
                Some((_, Parting::DroppedOut)) => Some(Status::DroppedOut),
                _ => None,
            });
        }

        // Each move from one log to the other takes a new connection.
        let was_sent_back = self.returned.is_some_and(|parting| parting != Parting::DroppedOut);
        person.reconnects = person.reconnects.saturating_sub(was_sent_back.into())
            + group.connections.get(&seat).map_or(0, |count| count - 1);
        person.body_failed |= group.body_failed.contains(&seat);
        person.hidden =
            person.hidden.into_iter().chain(hidden(&group.steps, seat, left_at)).reduce(|a, b| a + b);
        if let Some((own, more)) = person.wizard.as_mut().zip(group.wizard.presence(shared.began..left_at)) {
            own.seated += more.seated;
            own.names = own.names.drain(..).chain(more.names).unique().collect();
        }
    }
}
