//! What happened in one step.

use tablemate_study::{
    Answer, BehaviorKind, Event, MenuClosing, MenuKind, Millis, Outline, Report, Role, RoundOutcome, Seat,
    Suppression, Utterance,
};

use super::scoring::score_scales;
use super::{Condition, questionnaire};

/// Each list is in the order of time.
#[derive(Default)]
pub struct Step {
    pub number: u32,
    pub name: String,
    pub condition: Condition,
    pub position: Option<u32>,
    /// Counts, from 1, the steps up to this one that it [repeats](Self::repeats).
    pub showing: usize,
    pub round: Option<Round>,
    pub moves: Vec<Move>,
    pub menus: Vec<Menu>,
    pub lines: Vec<Line>,
    pub suppressed: Vec<SuppressedLine>,
    pub behaviors: Vec<Behavior>,
    pub responses: Vec<Response>,
    pub scores: Vec<ScaleScore>,
    pub completed_by: Vec<Seat>,
}

pub struct Round {
    pub at: Millis,
    pub game: String,
    pub level: String,
    pub participant: Seat,
    pub first: Role,
    pub moves: u32,
    pub stop_offered: bool,
    /// The first answer to the offer.
    pub moved_on: Option<bool>,
    pub outcome: Option<RoundOutcome>,
    pub duration: Option<Millis>,
}

pub struct Move {
    pub at: Millis,
    pub ply: u32,
    pub seat: Seat,
    pub player: Role,
    pub notation: String,
    pub assessment: Option<Assessment>,
    pub shown: Option<Millis>,
}

pub struct Assessment {
    pub strength: f64,
    pub tags: Vec<String>,
    pub significant: bool,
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

pub struct Line {
    pub at: Millis,
    pub said: Utterance,
    pub sounded: Option<Millis>,
    pub failed: bool,
}

pub struct SuppressedLine {
    pub at: Millis,
    pub line: String,
    pub text: String,
    pub reason: Suppression,
}

pub struct Behavior {
    pub kind: BehaviorKind,
    pub name: String,
    pub start: Millis,
    pub end: Millis,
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

/// The end of a behavior that lasts until something cuts it.
const OPEN_END: Millis = Millis(u64::MAX);

impl Step {
    /// Whether both show the same file or game under the same condition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.name == other.name
            && self.condition == other.condition
            && self.position.is_some() == other.position.is_some()
    }

    pub(super) fn apply(&mut self, at: Millis, event: &Event) {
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
            Event::StepCompleted { seat } => self.completed_by.push(seat),
            Event::RoundStarted { game, level, participant, first, .. } => {
                self.round = Some(Round {
                    at,
                    game,
                    level,
                    participant,
                    first,
                    moves: 0,
                    stop_offered: false,
                    moved_on: None,
                    outcome: None,
                    duration: None,
                });
            }
            Event::MovePlayed { ply, seat, player, notation } => {
                self.moves.push(Move { at, ply, seat, player, notation, assessment: None, shown: None });
            }
            Event::MoveAnnotated { ply, strength, tags, significant, floor } => {
                if let Some(played) = self.moves.iter_mut().rfind(|played| played.ply == ply) {
                    played.assessment = Some(Assessment { strength, tags, significant, floor });
                }
            }
            Event::MenuOpened { menu: id, kind, options } => {
                self.menus.push(Menu { at, id, kind, options, shown: None, closed: None, chosen: None });
            }
            Event::MenuClosed { menu: id, by } => {
                if let Some(menu) = self.menus.iter_mut().rfind(|menu| menu.id == id) {
                    menu.closed = Some((at, by));
                }
            }
            Event::Said(said) => self.lines.push(Line { at, said, sounded: None, failed: false }),
            Event::Suppressed { line, text, reason } => {
                self.suppressed.push(SuppressedLine { at, line, text, reason });
            }
            Event::Behaved { kind, name, start, end } => {
                self.behaviors.push(Behavior { kind, name, start, end: end.unwrap_or(OPEN_END) });
            }
            Event::Reported { report, at, .. } => self.note(&report, at),
            _ => {}
        }
        if let Some(round) = &mut self.round {
            round.apply(at, event);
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
            Report::SpeechFailed { timeline } => {
                if let Some(line) = self.line_of(timeline) {
                    line.failed = true;
                }
            }
            Report::StepShown | Report::BodyFailed => {}
        }
    }

    fn line_of(&mut self, timeline: &str) -> Option<&mut Line> {
        self.lines.iter_mut().rfind(|line| line.said.timeline.as_deref() == Some(timeline))
    }

    /// Only the next step stops a line: the browser plays it out even if nothing more is logged.
    pub(super) fn cut_speech(&mut self, next_step: Millis) {
        for line in &mut self.lines {
            line.said.end = line.said.end.min(next_step);
        }
    }

    /// Settles what depends on the whole step. `end` is when the next began, or the log ends.
    pub(super) fn close(&mut self, end: Millis, outline: &Outline) {
        self.cut_behaviors(end);
        for menu in &mut self.menus {
            let Some((closed, MenuClosing::Choice)) = menu.closed else { continue };
            let picked = self.lines.iter().find(|line| {
                line.at == closed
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

    fn cut_behaviors(&mut self, end: Millis) {
        self.behaviors.sort_by_key(|behavior| behavior.start);
        let mut next_gaze = end;
        for behavior in self.behaviors.iter_mut().rev() {
            behavior.end = behavior.end.min(end);
            if behavior.kind == BehaviorKind::Gaze {
                behavior.end = behavior.end.min(next_gaze);
                next_gaze = behavior.start;
            }
        }
        self.behaviors.retain(|behavior| behavior.start < behavior.end);
    }
}

impl Round {
    fn apply(&mut self, at: Millis, event: &Event) {
        match event {
            Event::MovePlayed { .. } => self.moves += 1,
            Event::StopOffered => self.stop_offered = true,
            Event::StopAnswered { move_on } => self.moved_on = self.moved_on.or(Some(*move_on)),
            Event::RoundEnded { outcome } => {
                (self.outcome, self.duration) = (Some(*outcome), Some(at.since(self.at)));
            }
            _ => {}
        }
    }
}
