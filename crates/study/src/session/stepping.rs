//! How a session passes from one step of its plan to the next.

use std::sync::Arc;

use tablemate_agent::{Plot, pick_scenario};

use super::devices::Checks;
use super::round::{Outset, Round};
use super::{Refusal, Session, Stage};
use crate::files::{Scene, StepContent};
use crate::{Cell, Event, Status, StepKind};

impl Session {
    pub(super) fn preview_cell(&self, condition: &str) -> Result<Cell, Refusal> {
        let design = &self.edition.design;
        let levels =
            design.conditions().into_iter().find(|levels| design.name(levels).as_deref() == Some(condition));
        let (within, between) =
            levels.ok_or(Refusal::NoSuchCondition)?.into_iter().partition(|(name, _)| design.is_within(name));
        Ok(Cell { between, order: vec![within], ..Cell::default() })
    }

    pub(super) fn assign(&mut self, cell: Cell, events: &mut Vec<Event>) {
        let stratum = Some(self.claim().stratum).filter(|name| !name.is_empty());
        events.extend(stratum.map(|stratum| Event::Stratified { stratum }));
        let between = self.progress.cell.insert(cell).between.clone();
        events.push(Event::Assigned { between, order: self.order() });
        self.enter_next(events);
    }

    pub(super) fn leave_step(&mut self, events: &mut Vec<Event>) {
        self.end_sensing(events);
        self.checks = Checks::default();
        self.progress.cursor += 1;
        self.enter_next(events);
    }

    /// Enters the first step from the cursor on that applies to some participant.
    pub(super) fn enter_next(&mut self, events: &mut Vec<Event>) {
        let edition = Arc::clone(&self.edition);
        while !self.disband_if_done(events) {
            let Some(planned) = edition.plan.get(self.progress.cursor) else {
                return self.end(Status::Complete, events);
            };
            if self.progress.cursor >= edition.assigned_at
                && self.progress.cell.is_none()
                && edition.assigns()
            {
                self.stage = Stage::Assigning;
                return events.push(Event::AssignmentRequested);
            }
            self.forget_last_pass();
            let is_varied = edition.has_varied_rounds();
            let previewed = planned.step.content.is_round() && planned.position == is_varied.then_some(0);
            self.progress.seats_in_step = self
                .progress
                .participants()
                .filter(|&seat| {
                    let scene = self.scene(seat);
                    planned.step.when.iter().all(|(rule, _)| scene.meets(rule))
                })
                .collect();
            if !self.progress.seats_in_step.is_empty()
                && (previewed || !self.progress.preview)
                && !self.is_forfeit()
            {
                if let StepContent::End { status, .. } = planned.step.content {
                    self.progress.status = Some(status);
                }
                return self.enter(planned.step.content.kind_and_name(), events);
            }
            self.progress.cursor += 1;
        }
    }

    /// Goes to the debriefing without an end page.
    pub(super) fn end(&mut self, status: Status, events: &mut Vec<Event>) {
        self.close_round(events);
        self.end_sensing(events);
        self.checks = Checks::default();
        self.progress.status = Some(status);
        self.progress.seats_in_step.clear();
        let edition = Arc::clone(&self.edition);
        self.enter((StepKind::End, &edition.debriefing.file), events);
    }

    /// The scenario for the round that is beginning, if there is one.
    fn plot(&mut self) -> Option<Plot> {
        let player = *self.progress.seats_in_step.first()?;
        let known = self.progress.answers[usize::from(player.0)].clone();
        let attributes = self.progress.social_attributes.get_or_insert(known).clone();
        let scene = Scene { answers: &attributes, ..self.scene(player) };
        let scenario = pick_scenario(&self.settings().agent.scenarios, &|name| scene.values(name))?;

        Some(Plot::new(Arc::clone(scenario)))
    }

    pub(super) fn close_round(&mut self, events: &mut Vec<Event>) {
        if let Stage::Playing(round) = std::mem::replace(&mut self.stage, Stage::Ended) {
            self.retake(&round);
            self.progress.memory = round.close(self.now(), events);
        }
    }

    pub(super) fn enter(&mut self, (kind, name): (StepKind, &str), events: &mut Vec<Event>) {
        self.progress.step += 1;
        let (levels, rotations) = self.edition.design.split(self.levels(self.position()));
        events.push(Event::StepEntered {
            step: self.progress.step,
            kind,
            name: name.into(),
            condition: self.edition.design.name(&levels),
            levels,
            position: self.position().map(|index| index as u32 + 1),
            rotations,
        });
        self.open_stage(events);
    }

    /// Builds the step's state from the progress alone, which is what makes that a checkpoint.
    pub(super) fn open_stage(&mut self, events: &mut Vec<Event>) {
        self.patience.clear();
        if let Some(status) = self.progress.status {
            self.stage = Stage::Ended;
            return events.push(Event::SessionEnded { status });
        }
        let edition = Arc::clone(&self.edition);
        let content = &edition.plan[self.progress.cursor].step.content;
        let (mut plot, mut title) = (None, None);
        match content {
            StepContent::Lobby(_) => return self.stage = Stage::Lobby { since: self.now },
            StepContent::Round { .. } => plot = self.plot(),
            StepContent::Scene(staging) => {
                let scene = self.progress.seats_in_step.first().map(|&seat| self.scene(seat));
                title = staging
                    .title
                    .as_ref()
                    .zip(scene)
                    .map(|(title, scene)| title.render(&scene, str::to_owned));
            }
            StepContent::Questionnaire(form) => self.forget_answers(form),
            StepContent::Devices(check) => self.begin_checks(check, events),
            _ => {}
        }
        let is_taped = self.cue_understudy(content);
        let outset = Outset { settings: self.settings(), progress: &self.progress, now: self.now, is_taped };
        self.stage = match Round::start(content, &outset, (plot, title), events) {
            Some(round) => Stage::Playing(round.into()),
            None => Stage::Reading(self.progress.seats_in_step.clone()),
        };
        self.begin_sensing(events);
    }
}
