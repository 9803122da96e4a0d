//! One pass through a study, as a pure state machine: inputs in, events out.

mod admission;
mod answering;
mod call;
mod choosing;
mod device_check;
mod devices;
mod feed;
mod forms;
mod group;
mod job;
mod live;
mod lobby;
mod oversight;
mod patience;
mod progress;
mod refusal;
mod round;
mod screen;
mod sensing;
mod stepping;
mod understudy;
mod wizard;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use answering::AnswerHint;
use devices::Checks;
pub use feed::PairingCode;
pub use job::Job;
pub use lobby::Queueing;
use patience::Patience;
use progress::Progress;
pub use progress::UnusableCheckpoint;
pub use refusal::Refusal;
use round::Round;
pub use sensing::Listening;
use sensing::Sensed;
use tablemate_games::Level;
pub use understudy::Retaken;
use understudy::Understudy;

use crate::{
    Action, DeviceState, Edition, Event, Input, JobId, Millis, Parting, Report, Role, Seat, Start, Status,
    Study,
};

const LONGEST_TIMELINE_ID: usize = 40;

pub struct Session {
    study: Arc<Study>,
    edition: Arc<Edition>,
    progress: Progress,
    stage: Stage,
    checks: Checks,
    sensed: Sensed,
    now: Millis,
    patience: Patience,
    understudy: Option<Understudy>,
}

enum Stage {
    AwaitingWizard,
    Assigning,
    Lobby {
        since: Millis,
    },
    WithGroup,
    /// A form or a page, which these seats have yet to finish.
    Reading(BTreeSet<Seat>),
    Playing(Box<Round>),
    Ended,
}

/// What an input led to.
#[derive(Debug, Clone, PartialEq)]
pub struct Handled {
    pub events: Vec<Event>,
    /// If a step began: all that [`Session::resume`] needs.
    pub checkpoint: Option<serde_json::Value>,
}

impl Session {
    pub fn start(study: Arc<Study>, start: &Start) -> Result<(Self, Handled), Refusal> {
        Self::start_with(study, start, None)
    }

    /// The agent of `other`, which must [fit](Study::misfit_with), takes each game again and changes nothing in it.
    pub fn start_with(
        study: Arc<Study>,
        start: &Start,
        other: Option<&Study>,
    ) -> Result<(Self, Handled), Refusal> {
        let seated = |role| start.seats.contains(&role);
        if !seated(Role::Participant) || study.has_rounds() && !seated(Role::Agent) || start.seats.len() > 256
        {
            return Err(Refusal::Seating);
        }
        let edition = Arc::clone(study.edition(start.language.as_deref()).ok_or(Refusal::NoSuchLanguage)?);
        let understudy = other.and_then(|other| other.edition(Some(&edition.language))).map(Understudy::new);
        let mut events =
            vec![Event::SessionStarted { language: edition.language.clone(), seats: start.seats.clone() }];
        let mut session = Self {
            study,
            edition,
            progress: Progress::new(start),
            stage: Stage::Assigning,
            checks: Checks::default(),
            sensed: Sensed::default(),
            now: start.members.iter().map(|member| member.at).max().unwrap_or_default(),
            patience: Patience::new(),
            understudy,
        };
        if !start.members.is_empty() {
            session.progress.cursor = session.edition.together().start;
        }
        let is_unfit = start
            .display
            .zip(session.edition.recruitment.display)
            .is_some_and(|(own, least)| !own.meets(least));
        match &start.preview {
            _ if is_unfit => session.end(Status::NoDevice, &mut events),
            Some(condition) => session.assign(session.preview_cell(condition)?, &mut events),
            None if session.study.requires_wizard()
                && session.has_wizard_seat()
                && start.members.is_empty() =>
            {
                session.stage = Stage::AwaitingWizard;
                events.push(Event::WizardAwaited);
            }
            None => session.enter_next(&mut events),
        }
        let handled = session.handled(events);
        Ok((session, handled))
    }

    /// The session as it was right after the input that gave this checkpoint.
    pub fn resume(
        study: Arc<Study>,
        checkpoint: &serde_json::Value,
        at: Millis,
    ) -> Result<Self, UnusableCheckpoint> {
        let progress = Progress::from_checkpoint(checkpoint)?;
        let edition =
            Arc::clone(study.edition(progress.language.as_deref()).ok_or(UnusableCheckpoint::Language)?);
        let (checks, sensed) = Default::default();
        let mut session = Self {
            study,
            edition,
            progress,
            stage: Stage::Ended,
            checks,
            sensed,
            now: at,
            patience: Patience::new(),
            understudy: None,
        };
        session.open_stage(&mut Vec::new());
        session.watch_patience();
        Ok(session)
    }

    /// A refused input changes nothing. Deadlines up to `at` must have been given as inputs first.
    pub fn handle(&mut self, at: Millis, input: &Input) -> Result<Handled, Refusal> {
        let (before, mut events) = (self.now, Vec::new());
        self.now = at.max(before);
        self.apply(input, &mut events).inspect_err(|_| self.now = before)?;
        if let Stage::Playing(round) = &mut self.stage {
            let own =
                events.iter().rposition(|event| matches!(event, Event::StepEntered { .. })).unwrap_or(0);
            round.transcribe(self.now, &events[own..]);
            if round.is_over() {
                let seats = round.participants();
                self.close_round(&mut events);
                events.extend(seats.into_iter().map(|seat| Event::StepCompleted { seat }));
                self.leave_step(&mut events);
            }
        }
        // A pause would keep the participant from their completion code.
        if self.has_ended() {
            self.set_paused(false, &mut events);
        }
        self.watch_patience();
        Ok(self.handled(events))
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let own = if let Stage::Playing(round) = &self.stage { round.next_deadline() } else { None };
        own.into_iter().chain(self.patience.values().copied()).min()
    }

    /// The slow work that has been asked for and has not come back.
    pub fn pending_jobs(&self) -> &[(JobId, Job)] {
        if let Stage::Playing(round) = &self.stage { round.jobs() } else { &self.checks.jobs }
    }

    /// The move that a player of this level would make on the participant's turn, for a simulated one.
    pub fn suggest_move(&self, level: Level, seed: u64) -> Option<String> {
        if let Stage::Playing(round) = &self.stage { round.suggest_move(level, seed) } else { None }
    }

    /// Words that the agent has a reply to, likewise.
    pub fn suggest_remark(&self, seed: u64) -> Option<String> {
        if let Stage::Playing(round) = &self.stage { round.suggest_remark(seed) } else { None }
    }

    pub fn awaits_assignment(&self) -> bool {
        matches!(self.stage, Stage::Assigning)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended)
    }

    /// The time of the last input.
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn seed(&self) -> u64 {
        self.progress.seed
    }

    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    pub fn study(&self) -> &Arc<Study> {
        &self.study
    }

    fn round(&self) -> Option<&Round> {
        if let Stage::Playing(round) = &self.stage { Some(round) } else { None }
    }

    fn handled(&self, events: Vec<Event>) -> Handled {
        let entered = events.iter().any(|event| matches!(event, Event::StepEntered { .. }));
        Handled { checkpoint: entered.then(|| self.progress.checkpoint()), events }
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match (input, &mut self.stage) {
            (Input::Assign { cell }, Stage::Assigning) if self.study.cells().contains(cell) => {
                self.assign(cell.clone(), events)
            }
            (Input::Full, Stage::Assigning) if self.progress.group.is_none() => {
                self.end(Status::Full, events)
            }
            (Input::Oversee { order }, _) => self.oversee(order, events)?,
            (Input::Restart(restart), _) => self.restart(restart, events)?,
            (Input::Act { seat, step, action }, _) => self.act(*seat, *step, action, events)?,
            (Input::Deadline, Stage::Playing(round)) => {
                round.advance(self.now, events);
                self.lose_patience(events);
            }
            (Input::Deadline, _) if !self.patience.is_empty() => self.lose_patience(events),
            (&Input::Conduct { runs }, Stage::Playing(round)) => round.conduct(self.now, runs, events)?,
            (Input::Feed { step, delivery }, Stage::Playing(round)) if *step == self.progress.step => {
                round.feed(self.now, delivery, events)?
            }
            (Input::Lobby { news }, _) => self.take_news(news, events)?,
            (Input::JobDone { job, result }, Stage::Playing(round)) => {
                round.finish_job(self.now, *job, result, events)?
            }
            (Input::JobDone { job, result }, Stage::Reading(_)) => self.finish_word(*job, result)?,
            (Input::Hear { seat, step, hearing }, _) => self.hear(*seat, *step, hearing, events)?,
            (Input::Steer { step, order }, _) => self.steer(*step, order, events)?,
            (Input::Connect { seat } | Input::Disconnect { seat }, _) => {
                let is_connected = matches!(input, Input::Connect { .. });
                self.note_presence(*seat, is_connected);
                if let Stage::Playing(round) = &mut self.stage {
                    round.note_presence(self.now, *seat, is_connected, events);
                }
                self.stop_hearing(*seat, events);
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    fn act(
        &mut self,
        seat: Seat,
        step: u32,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if !self.progress.participants().any(|participant| participant == seat) {
            return Err(Refusal::NotYourSeat);
        }
        // The wish to leave, or to turn a device off, holds whichever step it was made on.
        if let Action::Device { device, state: DeviceState::Declined } = *action
            && self.checks.seats.is_empty()
        {
            return self.turn_off(seat, device, events);
        }
        if step != self.progress.step && *action != Action::Withdraw {
            return Err(Refusal::Stale);
        }
        match (action, &mut self.stage) {
            (
                Action::Report {
                    report:
                        Report::SpeechSounded { timeline }
                        | Report::SpeechFailed { timeline }
                        | Report::LineShown { timeline },
                    ..
                },
                _,
            ) if timeline.len() > LONGEST_TIMELINE_ID => {
                return Err(Refusal::Unexpected);
            }
            (Action::Report { report, at }, stage) => {
                events.push(Event::Reported { seat, report: report.clone(), at: *at });
                match (report, stage) {
                    (Report::SpeechSounded { timeline }, Stage::Playing(round)) => {
                        round.note_sounded(self.now, timeline, *at, events)
                    }
                    (Report::Tab { hidden: true }, Stage::Playing(round)) => {
                        round.note_hidden(self.now, seat, events)
                    }
                    _ => {}
                }
            }
            (_, Stage::Ended) => return Err(Refusal::Ended),
            (Action::Withdraw, _) if self.progress.group.is_some() => {
                self.part(seat, Parting::Withdrew, events)
            }
            (Action::Stop { move_on: true }, Stage::Playing(_)) if self.progress.group.is_some() => {
                self.part(seat, Parting::LeftGame, events)
            }
            (&Action::Mute { muted }, _) => self.mute(seat, muted, events)?,
            (_, Stage::WithGroup) => return Err(Refusal::Unexpected),
            (Action::Withdraw, _) => self.end(Status::Withdrawn, events),
            (Action::Face { .. } | Action::Head { .. } | Action::Record { .. }, _) => {
                self.sense(seat, action, events)?
            }
            (_, Stage::Playing(round)) => round.act(self.now, seat, action, events)?,
            (_, Stage::Reading(waiting)) if waiting.contains(&seat) => {
                self.act_on_form(seat, action, events)?
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }
}
