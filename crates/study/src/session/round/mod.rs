//! One game or scene between a participant and the agent.

mod expedition;
mod game_clock;
mod live;
mod messages;
mod outing;
mod scene;
mod table;
mod talk;

pub(super) use expedition::Expedition;
use outing::Outing;
use scene::Visit;
use table::Match;
use tablemate_agent::{Cue, Memory, Period, Plot, Venue};
use tablemate_games::Level;
use talk::Talk;

use super::progress::Progress;
use super::{Job, Refusal};
use crate::files::{Settings, StepContent};
use crate::{Action, Desk, Event, Hearing, JobId, JobResult, Millis, Screen, Seat, SpokenLine, WizardOrder};

/// How long a group's last screen of a real-time game waits for everyone to go on.
const LINGER: Millis = Millis(8000);

pub(super) struct Round {
    talk: Talk,
    play: Play,
    is_over: bool,
}

/// What the talk is about.
enum Play {
    Table(Box<Match>),
    Scene(Visit),
    Survival(Box<Expedition>),
    Outside(Box<Outing>),
}

/// All that a round is begun from.
pub(super) struct Outset<'a> {
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub now: Millis,
    pub is_taped: bool,
}

impl Round {
    /// Nothing for a step that is no round.
    pub fn start(
        content: &StepContent,
        outset: &Outset,
        (plot, title): (Option<Plot>, Option<String>),
        events: &mut Vec<Event>,
    ) -> Option<Self> {
        let (mut talk, first_decisions) = Talk::new(content.venue()?, outset);
        let play = match content {
            StepContent::Round { game, offer_stop_after } => {
                Play::Table(Match::start(game, *offer_stop_after, plot, outset, &mut talk, events).into())
            }
            StepContent::Scene(staging) => Play::Scene(Visit::start(staging, title, outset, &talk, events)),
            StepContent::Survival { length, outside: Some(game) } => {
                Play::Outside(Outing::start(game, *length, outset, &mut talk, events).into())
            }
            &StepContent::Survival { length, .. } => {
                Play::Survival(Expedition::start(length, outset, &mut talk, events).into())
            }
            _ => return None,
        };
        if !talk.is_absent {
            talk.carry_out(outset.now, first_decisions, events);
        }
        let mut round = Self { talk, play, is_over: false };
        round.advance(outset.now, events);
        Some(round)
    }

    pub fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match &mut self.play {
            Play::Survival(game) => game.act(now, seat, action, &mut self.talk, events)?,
            Play::Outside(game) => game.act(now, seat, action, &mut self.talk, events)?,
            _ if seat != self.talk.participant => return Err(Refusal::NotYourSeat),
            Play::Table(game) => self.is_over = game.act(now, action, &mut self.talk, events)?,
            Play::Scene(visit) => visit.act(now, action, &mut self.talk, events)?,
        }
        self.advance(now, events);
        Ok(())
    }

    pub fn finish_job(
        &mut self,
        now: Millis,
        id: JobId,
        result: &JobResult,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (_, job) = self.talk.jobs().iter().find(|(pending, _)| *pending == id).ok_or(Refusal::Stale)?;
        match (job.clone(), result, &mut self.play) {
            (Job::Speak { .. }, JobResult::Speech(timing), _) => {
                self.talk.take_speech(now, id, timing, events)
            }
            (job, _, Play::Table(game)) => game.finish_job(now, &job, result, &mut self.talk, events)?,
            _ => return Err(Refusal::Unexpected),
        }
        self.talk.forget_job(id);
        self.advance(now, events);
        Ok(())
    }

    /// Does whatever has come due.
    pub fn advance(&mut self, now: Millis, events: &mut Vec<Event>) {
        match &mut self.play {
            _ if self.is_over => {}
            Play::Table(game) => game.advance(now, &mut self.talk, events),
            Play::Survival(game) => self.is_over = game.advance(now, &mut self.talk, events),
            Play::Outside(game) => self.is_over = game.advance(now, &mut self.talk, events),
            Play::Scene(visit) => self.is_over = visit.advance(now, &mut self.talk, events),
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let own = match &self.play {
            Play::Table(game) => game.next_deadline(),
            Play::Scene(visit) => visit.next_deadline(),
            Play::Survival(game) => game.next_deadline(),
            Play::Outside(game) => game.next_deadline(),
        };
        own.into_iter().chain(self.talk.next_deadline()).min()
    }

    /// Whether the participant is done with it.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Ends the round wherever it is, and gives what the agent remembers of it.
    pub fn close(self, now: Millis, events: &mut Vec<Event>) -> Memory {
        let memory = self.talk.close(now, events);
        let has_ended = match &self.play {
            Play::Table(game) => game.has_ended(),
            Play::Scene(visit) => visit.has_ended(),
            Play::Survival(game) => game.has_ended(),
            Play::Outside(game) => game.has_ended(),
        };
        events.extend((!has_ended).then_some(Event::RoundEnded { outcome: crate::RoundOutcome::Stopped }));
        memory
    }

    /// What an agent that set out from there would have done in this round until `end`, and would remember.
    pub fn retake(&self, venue: Venue, outset: &Outset, end: Millis) -> (Vec<(Millis, Event)>, Memory) {
        let (other, _) = Talk::new(venue, outset);
        other.retake(self.talk.tape.as_deref().unwrap_or_default(), end)
    }

    pub fn screen(&self, seat: Seat) -> Screen {
        match &self.play {
            Play::Table(game) => Screen::Round(game.view(seat, &self.talk).into()),
            Play::Survival(game) => {
                game.view(seat, &self.talk).map_or(Screen::Waiting, |view| Screen::Survival(view.into()))
            }
            Play::Outside(game) => {
                game.view(seat, &self.talk).map_or(Screen::Waiting, |view| Screen::Outside(view.into()))
            }
            Play::Scene(visit) => Screen::Scene(visit.view(seat, &self.talk).into()),
        }
    }

    pub fn jobs(&self) -> &[(JobId, Job)] {
        self.talk.jobs()
    }

    pub fn participant(&self) -> Seat {
        self.talk.participant
    }

    /// Everyone who plays, of whom the first is [`Self::participant`].
    pub fn participants(&self) -> Vec<Seat> {
        if self.is_real_time() {
            self.people().into_iter().map(|(_, seat)| seat).collect()
        } else {
            vec![self.participant()]
        }
    }

    pub fn suggest_move(&self, level: Level, seed: u64) -> Option<String> {
        if let Play::Table(game) = &self.play { game.suggest_move(level, seed) } else { None }
    }

    pub fn suggest_remark(&self, seed: u64) -> Option<String> {
        let settings = self.talk.agent.settings();
        let rules = if self.is_real_time() { &settings.play.requests } else { &settings.replies };
        let drawn = seed.checked_rem(rules.len() as u64)? as usize;
        rules[drawn..].iter().chain(rules).find_map(|rule| rule.keywords.example())
    }

    pub fn may_be_interrupted(&self) -> bool {
        self.talk.may_be_interrupted()
    }

    pub fn see(&mut self, now: Millis, seat: Seat, cues: Vec<Cue>, events: &mut Vec<Event>) {
        if seat == self.talk.participant && !cues.is_empty() {
            self.talk.see(now, cues, events);
            self.advance(now, events);
        }
    }

    pub fn note_sounded(&mut self, now: Millis, timeline: &str, at: Millis, events: &mut Vec<Event>) {
        self.talk.note_sounded(now, timeline, at, events);
    }

    pub fn listen(&mut self, now: Millis, seat: Seat, hearing: &Hearing, events: &mut Vec<Event>) {
        self.talk.listen(now, seat, hearing, events);
        self.advance(now, events);
    }

    pub fn stop_listening(&mut self, now: Millis, seat: Seat, events: &mut Vec<Event>) {
        if self.talk.stop_listening(now, seat, events) {
            self.advance(now, events);
        }
    }

    pub fn note_presence(&mut self, now: Millis, seat: Seat, is_connected: bool, events: &mut Vec<Event>) {
        let Play::Outside(game) = &mut self.play else { return self.lose_sight(now, seat, events) };
        game.note_presence(seat, is_connected);
        self.advance(now, events);
    }

    /// A seat's browser has come or gone. A table game goes on by their moves, and the others must wait for them.
    fn lose_sight(&mut self, now: Millis, seat: Seat, events: &mut Vec<Event>) {
        match &mut self.play {
            Play::Scene(visit) if seat == self.talk.participant => visit.hold(now, &mut self.talk, events),
            Play::Survival(game) => game.lose_sight(seat),
            _ => return,
        }
        self.advance(now, events);
    }

    /// A performance is the stimulus, and waits to be seen. Questions and answers go on.
    pub fn note_hidden(&mut self, now: Millis, seat: Seat, events: &mut Vec<Event>) {
        if let Play::Survival(game) = &mut self.play {
            game.note_hidden(now, seat);
            self.advance(now, events);
        } else if matches!(self.talk.agent.period(), Some(Period::Presenting | Period::Closing)) {
            self.lose_sight(now, seat, events);
        }
    }

    pub fn steer(
        &mut self,
        now: Millis,
        order: &WizardOrder,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (order, &mut self.play) {
            (&WizardOrder::Play { number, order }, Play::Survival(game)) => game.drive(now, number, order)?,
            (WizardOrder::Sit { .. } | WizardOrder::Leave, Play::Survival(game)) => {
                game.note_wizard(*order != WizardOrder::Leave);
                self.talk.steer(now, order, events)?
            }
            _ => self.talk.steer(now, order, events)?,
        }
        self.advance(now, events);
        Ok(())
    }

    pub fn desk(&self, condition: Option<String>) -> Option<Desk> {
        self.talk.desk(condition)
    }

    pub fn typed_line(&self, text: &str) -> Result<Option<SpokenLine>, Refusal> {
        self.talk.sound_of_typed(text)
    }

    pub fn transcribe(&mut self, now: Millis, events: &[Event]) {
        self.talk.transcribe(now, events);
        match &mut self.play {
            Play::Survival(game) => game.note_messages(now, events),
            Play::Outside(game) => game.note_words(now, events),
            Play::Table(_) | Play::Scene(_) => {}
        }
    }
}
