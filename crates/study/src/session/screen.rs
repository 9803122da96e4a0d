//! The one place where a session's state becomes what a seat may see.

use std::collections::BTreeMap;

use super::{Session, Stage};
use crate::files::{Page, Scene, Settings, StepContent};
use crate::{Answer, Hold, Levels, Screen, Seat, Status, View};

static NO_ANSWERS: BTreeMap<String, Answer> = BTreeMap::new();

impl Session {
    pub fn view(&self, seat: Seat) -> View {
        let edition = &self.edition;
        let before_the_end =
            edition.plan.iter().rposition(|planned| !matches!(planned.step.content, StepContent::End { .. }));
        let done = self.progress.cursor as f64 / (before_the_end.unwrap_or(0) + 1) as f64;
        View {
            title: edition.title.clone(),
            language: edition.language.clone(),
            step: self.progress.step,
            progress: if self.has_ended() { 1.0 } else { done.min(1.0) },
            screen: self.screen(seat),
            cast: edition.cast.keys().cloned().collect(),
            capture: self.capture(seat),
            read_by: self.awaited_until(seat).filter(|_| matches!(self.stage, Stage::Reading(_))),
        }
    }

    fn screen(&self, seat: Seat) -> Screen {
        let scene = self.scene(seat);
        let html = |page: &Page| page.html(&scene, &self.edition.media);
        let content = self.edition.plan.get(self.progress.cursor).map(|planned| &planned.step.content);
        let is_full = self.progress.status == Some(Status::Full);
        match (&self.stage, content.filter(|_| self.progress.seats_in_step.contains(&seat))) {
            (Stage::Playing(round), content) => {
                let mut screen = round.screen(seat);
                let (hold, call, awaited_until) = match &mut screen {
                    Screen::Survival(game) => (&mut game.hold, &mut game.call, &mut game.awaited_until),
                    Screen::Outside(game) => {
                        game.html = content.and_then(|it| it.outside_game()?.page.as_deref()).map(html);
                        game.code = self.pairing_code_of(seat);
                        (&mut game.hold, &mut game.call, &mut game.awaited_until)
                    }
                    _ => return screen,
                };
                (*call, *awaited_until) = (self.call_view(seat), self.awaited_until(seat));
                if let Some(Hold::Partner { until }) = hold {
                    *until = self.patience.values().copied().max().unwrap_or(self.now);
                }
                screen
            }
            (&Stage::Lobby { since }, Some(StepContent::Lobby(lobby))) => {
                Screen::Lobby { since, until: since + lobby.wait, size: lobby.size }
            }
            // Each of a group has the end in their own session.
            (Stage::Ended, _) if self.progress.group.is_some() => Screen::Waiting,
            (Stage::Ended, content) => Screen::End {
                html: match content {
                    _ if is_full => self.edition.recruitment.closing.as_deref().map(html),
                    Some(StepContent::End { page, .. }) => Some(html(page)),
                    Some(StepContent::Lobby(lobby)) => lobby.otherwise.as_deref().map(html),
                    _ => None,
                },
                debriefing: self.edition.debriefing.html(&self.scene_at(None, seat), &self.edition.media),
                dropped_out: self.progress.status == Some(Status::DroppedOut),
                full: is_full,
                exit: self
                    .progress
                    .status
                    .and_then(|status| self.edition.recruitment.exit(status, scene.session)),
            },
            (Stage::Reading(waiting), Some(content)) if waiting.contains(&seat) => match content {
                StepContent::Consent { page, .. } => Screen::Consent { html: html(page) },
                StepContent::Page(page) => Screen::Page { html: html(page) },
                StepContent::Questionnaire(form) => {
                    let [title, intro] = [&form.title, &form.intro]
                        .map(|text| Some(text.as_ref()?.render(&scene, str::to_owned)));
                    let portrait = form.portrait.then(|| self.settings().portrait());
                    Screen::Questionnaire { title, intro, items: self.items(form, seat), portrait }
                }
                StepContent::Devices(check) => self.checks.seats[&seat].screen(check),
                StepContent::Lineup(lineup) => Screen::Lineup(self.lineup_view(lineup, seat)),
                StepContent::Round { .. }
                | StepContent::Survival { .. }
                | StepContent::Lobby(_)
                | StepContent::Scene(_)
                | StepContent::End { .. } => Screen::Waiting,
            },
            _ => Screen::Waiting,
        }
    }

    /// Whether the seat has yet to finish the step.
    pub(super) fn is_in_step(&self, seat: Seat) -> bool {
        match &self.stage {
            Stage::Reading(waiting) => waiting.contains(&seat),
            Stage::Playing(_) => self.progress.seats_in_step.contains(&seat),
            Stage::AwaitingWizard
            | Stage::Assigning
            | Stage::Lobby { .. }
            | Stage::WithGroup
            | Stage::Ended => false,
        }
    }

    /// Where in its order the session is. The debriefing alone belongs to no position.
    pub(super) fn position(&self) -> Option<usize> {
        let left_early = self.progress.status.is_some() && self.progress.seats_in_step.is_empty();
        self.edition.plan.get(self.progress.cursor).filter(|_| !left_early)?.position
    }

    pub(super) fn levels(&self, position: Option<usize>) -> Levels {
        let Some(cell) = &self.progress.cell else { return Levels::new() };
        match position.and_then(|position| cell.order.get(position)) {
            Some(condition) => self.edition.design.dealt(cell, condition),
            None => cell.between.clone(),
        }
    }

    /// The names of the conditions, as they are met.
    pub(super) fn order(&self) -> Vec<String> {
        let passes = self.progress.cell.as_ref().map_or(0, |cell| cell.order.len());
        (0..passes).filter_map(|position| self.edition.design.name(&self.levels(Some(position)))).collect()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.edition.settings[&self.levels(self.position())]
    }

    pub(super) fn scene(&self, seat: Seat) -> Scene<'_> {
        self.scene_at(self.position(), seat)
    }

    fn scene_at(&self, position: Option<usize>, seat: Seat) -> Scene<'_> {
        self.scene_under(self.levels(position), position, seat)
    }

    pub(super) fn scene_under(&self, levels: Levels, position: Option<usize>, seat: Seat) -> Scene<'_> {
        let passes = self.progress.cell.as_ref().map_or(1, |cell| cell.order.len());
        Scene {
            session: self.code_of(seat),
            agent: &self.edition.settings[&levels].agent.name,
            condition: self.edition.design.name(&levels),
            answers: self.progress.answers.get(usize::from(seat.0)).unwrap_or(&NO_ANSWERS),
            text: &self.edition.settings[&levels].text,
            questionnaires: &self.edition.questionnaires,
            round: position.map(|index| (index + 1, passes)),
            levels,
        }
    }
}
