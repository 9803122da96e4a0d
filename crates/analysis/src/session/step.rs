//! What happened in one step.

use std::collections::BTreeMap;

use tablemate_study::{
    Answer, Device, Event, Levels, MenuClosing, MenuKind, Millis, Outline, Report, Role, Seat, StepKind,
    Suppression,
};

use super::behavior::{self, Behavior};
use super::choice::{self, Offered};
use super::devices::Devices;
use super::fidelity::Delivery;
use super::scoring::score_scales;
use super::sight::Sight;
use super::{Annotated, Condition, GameTime, Line, Person, Round, cues, questionnaire};

/// Each list is in the order of time.
#[derive(Default)]
pub struct Step {
    pub number: u32,
    pub kind: Option<StepKind>,
    /// In a group, the member who took it alone.
    pub owner: Option<Seat>,
    pub at: Millis,
    /// When the next began, or the log ends.
    pub end: Millis,
    pub name: String,
    pub condition: Condition,
    /// The option of each rotation that was dealt to the condition.
    pub rotations: Levels,
    pub position: Option<u32>,
    /// Counts, from 1, the steps up to this one that it [repeats](Self::repeats).
    pub showing: usize,
    pub round: Option<Round>,
    pub moves: Vec<Move>,
    pub menus: Vec<Menu>,
    pub lines: Vec<Line>,
    pub suppressed: Vec<SuppressedLine>,
    pub behaviors: Vec<Behavior>,
    /// Those of a choice, once it is made.
    pub options: Vec<Offered>,
    pub responses: Vec<Response>,
    pub scores: Vec<ScaleScore>,
    pub completed_by: Vec<Seat>,
    /// Whether each attention check was passed.
    pub checks: Vec<(Seat, bool)>,
    /// It was given up, and the next step is the same again.
    pub was_restarted: bool,
    pub deliveries: BTreeMap<Seat, Delivery>,
    pub devices: Devices,
    pub sight: Sight,
    /// What an import has placed here, which is not in the log.
    pub annotated: Vec<Annotated>,
}

pub struct Move {
    pub at: Millis,
    pub ply: u32,
    pub seat: Seat,
    pub player: Role,
    pub notation: String,
    pub stage: Option<String>,
    pub assessment: Option<Assessment>,
    pub interruptibility: Option<f64>,
    pub shown: Option<Millis>,
}

pub struct Assessment {
    pub strength: f64,
    pub tags: Vec<String>,
    pub significant: bool,
    pub novelty: f64,
    pub blunder: bool,
    pub bluff: bool,
    pub leader: Option<Role>,
    pub floor: Option<Role>,
}

pub struct Menu {
    pub at: Millis,
    pub id: u32,
    pub kind: MenuKind,
    pub options: Vec<String>,
    pub shown: Option<Millis>,
    pub closed: Option<(Millis, MenuClosing)>,
    pub chosen: Option<String>,
}

pub struct SuppressedLine {
    pub at: Millis,
    pub line: String,
    pub text: String,
    pub reason: Suppression,
    pub category: String,
    pub priority: Option<f64>,
    /// That of a real-time game.
    pub game: Option<GameTime>,
}

/// A seat's last answer to an item.
pub struct Response {
    pub at: Millis,
    pub seat: Seat,
    pub questionnaire: String,
    pub item: String,
    pub value: Answer,
    pub scale: Option<String>,
    pub score: Option<f64>,
    pub submitted: bool,
}

pub struct ScaleScore {
    pub seat: Seat,
    pub questionnaire: String,
    pub scale: String,
    pub score: f64,
    pub items_answered: usize,
}

impl Step {
    /// Whether both show the same file or game under the same condition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.name == other.name
            && self.condition == other.condition
            && self.position.is_some() == other.position.is_some()
    }

    /// A group's step is met by those who have not left it yet.
    pub fn was_met_by(&self, person: &Person) -> bool {
        match self.owner {
            Some(owner) => owner == person.seat,
            None => person.parted.is_none_or(|(left, _)| self.at < left),
        }
    }

    pub(super) fn apply(&mut self, at: Millis, event: &Event) {
        // Most of a log is samples, which are not worth copying for nothing.
        if !matches!(event, Event::WorldSampled { .. } | Event::FaceSampled { .. }) {
            self.keep(at, event);
        }
        self.devices.apply(at, event);
        self.sight.apply(event);
        if let Some(round) = &mut self.round {
            round.apply(at, event);
        }
    }

    fn keep(&mut self, at: Millis, event: &Event) {
        match event.clone() {
            Event::Answered { seat, item, value, scale, score } => {
                self.forget_answer(seat, &item);
                let (questionnaire, submitted) = (self.name.clone(), false);
                self.responses.push(Response {
                    at,
                    seat,
                    questionnaire,
                    item,
                    value,
                    scale,
                    score,
                    submitted,
                });
            }
            Event::AnswerCleared { seat, item } => self.forget_answer(seat, &item),
            Event::Chose { .. } => self.options.extend(choice::offered(self.at, at, event)),
            Event::AttentionChecked { seat, passed, .. } => self.checks.push((seat, passed)),
            Event::StepCompleted { seat } => self.completed_by.push(seat),
            Event::RoundStarted { game, level, participant, agent, first, .. } => {
                self.round = Some(Round::new(at, game, level, (participant, agent), first));
            }
            Event::MovePlayed { ply, seat, player, notation } => {
                let stage = self.round.as_ref().and_then(|round| round.stage.clone());
                let (assessment, interruptibility, shown) = (None, None, None);
                self.moves.push(Move {
                    at,
                    ply,
                    seat,
                    player,
                    notation,
                    stage,
                    assessment,
                    interruptibility,
                    shown,
                });
            }
            Event::MoveAnnotated {
                ply,
                strength,
                tags,
                significant,
                novelty,
                blunder,
                bluff,
                leader,
                floor,
            } => {
                if let Some(played) = self.moves.iter_mut().rfind(|played| played.ply == ply) {
                    played.assessment = Some(Assessment {
                        strength,
                        tags,
                        significant,
                        novelty,
                        blunder,
                        bluff,
                        leader,
                        floor,
                    });
                }
                if self.moves.last().is_some_and(|last| last.ply == ply) {
                    let held = self.round.as_ref().and_then(|round| round.interruptibility.last());
                    self.note_interruptibility(held.map(|stretch| stretch.value));
                }
            }
            Event::Interruptibility { value } => self.note_interruptibility(Some(value)),
            Event::MenuOpened { menu: id, kind, options } => {
                self.menus.push(Menu { at, id, kind, options, shown: None, closed: None, chosen: None });
            }
            Event::MenuClosed { menu: id, by } => {
                if let Some(menu) = self.menus.iter_mut().rfind(|menu| menu.id == id) {
                    menu.closed = Some((at, by));
                }
            }
            Event::Said(said) => self.lines.push(Line::new(at, said)),
            Event::Interrupted { timeline, after } => {
                let at = at + after;
                if let Some(line) = self.line_of(&timeline) {
                    (line.said.end, line.interrupted) = (line.said.end.min(at), true);
                }
                behavior::break_off(&mut self.behaviors, at);
            }
            Event::NotPerformed { warning, .. } => {
                if let Some(line) = self.lines.last_mut() {
                    line.not_performed.push(warning);
                }
            }
            Event::Suppressed { line, text, reason, category, priority } => {
                self.suppressed.push(SuppressedLine {
                    at,
                    line,
                    text,
                    reason,
                    category,
                    priority,
                    game: None,
                });
            }
            Event::Behaved { kind, name, detail, start, end } => {
                self.behaviors.extend(behavior::logged(kind, name, detail, (start, end)));
            }
            Event::Reported { seat, report, at: reported } => {
                self.note(&report, reported);
                // A browser's clock runs on while it is offline, and session time may not.
                self.deliveries.entry(seat).or_default().note(&report, reported.min(at));
            }
            _ => {}
        }
    }

    /// The value follows the rating of the latest move, and is logged only when it changes.
    fn note_interruptibility(&mut self, value: Option<f64>) {
        if let Some(rated) = self.moves.last_mut().filter(|last| last.assessment.is_some()) {
            rated.interruptibility = value;
        }
    }

    fn forget_answer(&mut self, seat: Seat, item: &str) {
        self.responses.retain(|response| response.seat != seat || response.item != item);
    }

    /// A reloaded page reports things again, and the first time is the one that counts.
    fn note(&mut self, report: &Report, at: Millis) {
        match report {
            Report::MoveShown { ply } => {
                if let Some(played) = self.moves.iter_mut().rfind(|played| played.ply == *ply) {
                    played.shown.get_or_insert(at);
                }
            }
            Report::MenuShown { menu: id } => {
                if let Some(menu) = self.menus.iter_mut().rfind(|menu| menu.id == *id) {
                    menu.shown.get_or_insert(at);
                }
            }
            Report::SpeechSounded { timeline } => {
                if let Some(line) = self.line_of(timeline) {
                    line.sounded.get_or_insert(at);
                }
            }
            Report::LineShown { timeline } => {
                if let Some(line) = self.line_of(timeline) {
                    line.shown.get_or_insert(at);
                }
            }
            Report::SpeechFailed { timeline } => {
                if let Some(line) = self.line_of(timeline) {
                    line.failed = true;
                }
            }
            _ => {}
        }
    }

    fn line_of(&mut self, timeline: &str) -> Option<&mut Line> {
        self.lines.iter_mut().rfind(|line| line.said.timeline.as_deref() == Some(timeline))
    }

    /// Only the next step stops a line: the browser plays it out even if nothing more is logged.
    pub(super) fn cut_speech(&mut self, next_step: Millis) {
        for line in &mut self.lines {
            line.said.end = line.said.end.min(next_step).max(line.at);
        }
    }

    /// Settles what depends on the whole step. `end` is when the next began, or the log ends.
    pub(super) fn close(&mut self, end: Millis, outline: &Outline) {
        self.end = end;
        self.behaviors = behavior::settle(std::mem::take(&mut self.behaviors), end);
        self.lines.sort_by_key(|line| line.at);
        self.sight.close(&self.round.as_ref().map(Round::game_time).unwrap_or_default());
        if let Some(round) = &mut self.round {
            let time = round.time(end);
            if let Some(world) = &mut round.world {
                world.close(time, &mut self.lines);
                self.suppressed.iter_mut().for_each(|line| line.game = Some(world.time_at(line.at)));
            }
            round.end_stretch(end);
            if let Some(scene) = &mut round.scene {
                scene.close(end, &mut self.lines);
                for behavior in &mut self.behaviors {
                    behavior.period = scene.period_at(behavior.start);
                }
            }
            round.shown = cues::shown(round, end, &self.behaviors);
            for viewer in &mut round.viewers {
                let (seat, until) = (viewer.seat, viewer.left.unwrap_or(end));
                viewer.seen = self.devices.was_asked(seat, Device::Camera).then(|| self.sight.tally(seat));
                let delivery = self.deliveries.get(&seat).filter(|delivery| delivery.watched);
                let lines = &self.lines[..self.lines.partition_point(|line| line.at <= until)];
                viewer.fidelity = delivery.map(|delivery| delivery.sum_up(round.at, until, lines));
            }
        }
        for menu in &mut self.menus {
            let Some((closed, MenuClosing::Choice)) = menu.closed else { continue };
            let picked = self.lines.iter().find(|line| {
                line.logged == closed
                    && line.said.speaker == Role::Participant
                    && menu.options.contains(&line.said.text)
            });
            menu.chosen = picked.map(|line| line.said.text.clone());
        }
        for response in &mut self.responses {
            response.submitted = self.completed_by.contains(&response.seat);
        }
        if let Some(sheet) = questionnaire(outline, self) {
            self.scores = score_scales(sheet, &self.responses);
        }
    }
}
