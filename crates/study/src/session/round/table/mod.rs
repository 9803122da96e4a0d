//! A game at a table.

mod banter;
mod turn;
mod view;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use tablemate_agent::{Party, Percept, Plot};
use tablemate_games::{GameKind, Level, Outcome, Player, Table};
use turn::{AgentTurn, LOOK_AFTER_MOVING};

use super::talk::{MenuUse, Told};
use super::{Outset, Talk};
use crate::files::{FirstPlayer, GameSettings};
use crate::seeds::{Stream, stream};
use crate::{
    Action, Event, Job, JobKind, JobResult, MenuClosing, Millis, Refusal, Role, RoundOutcome, StopOption,
};

/// The agent looks at the participant for this long before it turns to the board.
const GREETING: Millis = Millis(1500);

pub(super) struct Match {
    settings: GameSettings,
    agent_side: Player,
    plot: Option<Plot>,
    interruptibility: f64,
    move_rng: ChaCha8Rng,
    thinking_rng: ChaCha8Rng,
    table: Table,
    ply: u32,
    began: Millis,
    now: Millis,
    last_move_at: Millis,
    agent_moved_at: Option<Millis>,
    turn: Option<AgentTurn>,
    offer_stop_at: Option<Millis>,
    stop: StopOption,
}

fn is_judging(talk: &Talk) -> bool {
    talk.jobs().iter().any(|(_, job)| job.kind() == JobKind::Annotate)
}

impl Match {
    pub fn start(
        kind: &GameKind,
        offer_stop_after: Option<Millis>,
        plot: Option<Plot>,
        &Outset { settings, progress, now, .. }: &Outset,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Self {
        let rng = |component| stream(progress.seed, component, progress.cursor as u32);
        let agent_begins = match settings.game.first {
            FirstPlayer::Random => rng(Stream::FirstPlayer).random(),
            first => first == FirstPlayer::Agent,
        };
        let mut game = Self {
            settings: settings.game.clone(),
            agent_side: if agent_begins { Player::First } else { Player::Second },
            plot,
            interruptibility: 1.0,
            move_rng: rng(Stream::Moves),
            thinking_rng: rng(Stream::Thinking),
            table: kind.start(rng(Stream::Deal).random()),
            ply: 0,
            began: now,
            now,
            last_move_at: now,
            agent_moved_at: None,
            turn: None,
            offer_stop_at: settings.game.offer_stop_after.or(offer_stop_after).map(|after| now + after),
            stop: StopOption::None,
        };
        talk.announce((kind.name(), settings.game.level.0), game.role_of(Player::First), now, events);
        events.push(Event::Interruptibility { value: game.interruptibility });
        events.extend(
            game.plot.as_ref().map(|plot| Event::ScenarioChosen { scenario: plot.scenario().into() }),
        );
        game.enter_stage(talk, events);
        game.note_outcome(events);
        game.begin_turn(false, talk, events);
        game
    }

    /// Gives whether the participant is done with the round.
    pub fn act(
        &mut self,
        now: Millis,
        action: &Action,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<bool, Refusal> {
        match (action, self.stop) {
            (Action::Continue, _) if self.can_continue(talk) => return Ok(true),
            (&Action::Stop { move_on }, StopOption::Offered)
            | (&Action::Stop { move_on: move_on @ true }, StopOption::Available) => {
                events.push(Event::StopAnswered { move_on });
                if move_on {
                    return Ok(true);
                }
                self.stop = StopOption::Available;
            }
            // A message can be on its way when the offer to stop opens.
            (Action::Chat { text }, _) => talk.chat(now, talk.participant, text, events)?,
            (_, StopOption::Offered) => return Err(Refusal::Unexpected),
            (Action::Move { ply, .. }, _) if *ply != self.ply => return Err(Refusal::Stale),
            (Action::Move { .. }, _) if self.to_move() != Some(Role::Participant) => {
                return Err(Refusal::NotYourTurn);
            }
            (Action::Move { notation, .. }, _) => {
                let before = self.table.clone();
                self.play(now, notation, talk, events)?;
                talk.request(
                    Job::Annotate { ply: self.ply, table: before, notation: notation.clone() },
                    events,
                );
                self.begin_turn(false, talk, events);
            }
            (&Action::Say { menu, option }, _) => {
                talk.pick(now, menu, option.map(|index| index as usize), events)?
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(false)
    }

    pub fn finish_job(
        &mut self,
        now: Millis,
        job: &Job,
        result: &JobResult,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (job, result, &mut self.turn) {
            (&Job::Annotate { ply, .. }, JobResult::Annotation(annotation), _) => {
                self.judge(now, ply, Party::Participant, annotation, talk, events)
            }
            (Job::ChooseMove { .. }, JobResult::Move(chosen), Some(turn))
                if self.table.after(&chosen.notation).is_ok() =>
            {
                turn.chosen = Some(chosen.clone());
            }
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    pub fn advance(&mut self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) {
        self.now = now;
        talk.advance(now, self.attention(), events);
        match &mut self.turn {
            Some(turn) if talk.agent.holds_the_game() => turn.hold(),
            Some(turn) if !is_judging(talk) => turn.run(now, talk.agent.quiet_from()),
            _ => {}
        }
        if let Some(chosen) = self.turn.as_mut().and_then(|turn| turn.take_due_move(now)) {
            self.play(now, &chosen.notation, talk, events).expect("the move was checked when it arrived");
            self.agent_moved_at = Some(now);
            self.judge(now, self.ply, Party::Agent, &chosen.annotation, talk, events);
            let ends_turn = self.to_move() != Some(Role::Agent);
            if self.plot.as_mut().is_some_and(|plot| plot.advance(&chosen.annotation, ends_turn))
                && self.to_move().is_some()
            {
                self.enter_stage(talk, events);
            }
            self.begin_turn(true, talk, events);
        }
        talk.advance(now, self.attention(), events);
        // The offer waits until the game does, so that it cuts into neither thinking nor speech.
        let waits_for_participant =
            self.to_move().is_some_and(|role| role == Role::Participant || talk.agent.menu().is_some());
        if self
            .offer_stop_at
            .take_if(|due| *due <= now && waits_for_participant && talk.agent.is_silent())
            .is_some()
        {
            self.stop = StopOption::Offered;
            events.push(Event::StopOffered);
        }
        talk.menus =
            MenuUse { holds_a_turn: self.turn.is_some(), is_covered: self.stop == StopOption::Offered };
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let greeted = Some(self.began + GREETING).filter(|_| self.ply == 0);
        let own = [
            greeted,
            self.agent_moved_at.map(|at| at + LOOK_AFTER_MOVING),
            self.offer_stop_at.filter(|_| self.to_move().is_some()),
        ];
        let turn = self.turn.as_ref().and_then(|turn| turn.next_deadline(self.now));
        own.into_iter().flatten().filter(|&time| time > self.now).chain(turn).min()
    }

    pub fn suggest_move(&self, level: Level, seed: u64) -> Option<String> {
        self.to_move().filter(|&role| role == Role::Participant).and_then(|_| self.table.pick(level, seed))
    }

    pub fn has_ended(&self) -> bool {
        self.table.outcome().is_some()
    }

    fn role_of(&self, side: Player) -> Role {
        if side == self.agent_side { Role::Agent } else { Role::Participant }
    }

    fn to_move(&self) -> Option<Role> {
        self.table.outcome().is_none().then(|| self.role_of(self.table.to_move()))
    }

    fn can_continue(&self, talk: &Talk) -> bool {
        self.to_move().is_none() && !is_judging(talk)
    }

    fn play(
        &mut self,
        now: Millis,
        notation: &str,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let player = self.role_of(self.table.to_move());
        self.table = self.table.after(notation).map_err(|_| Refusal::IllegalMove)?;
        (self.ply, self.last_move_at) = (self.ply + 1, now);
        (talk.ply, talk.said) = (self.ply, None);
        events
            .extend(talk.agent.menu().map(|menu| Event::MenuClosed { menu: menu.id, by: MenuClosing::Move }));
        talk.tell_agent(now, Percept::Moved, events);
        let seat = if player == Role::Agent { talk.agent_seat } else { talk.participant };
        events.push(Event::MovePlayed { ply: self.ply, seat, player, notation: notation.into() });
        self.note_outcome(events);
        Ok(())
    }

    fn note_outcome(&mut self, events: &mut Vec<Event>) {
        let outcome = match self.table.outcome() {
            None => return,
            Some(Outcome::Won(side)) if side == self.agent_side => RoundOutcome::Agent,
            Some(Outcome::Won(_)) => RoundOutcome::Participant,
            Some(Outcome::Draw) => RoundOutcome::Draw,
            Some(Outcome::Aborted(cause)) => {
                events.push(Event::GameFailed { cause });
                RoundOutcome::Aborted
            }
        };
        self.stop = StopOption::None;
        events.push(Event::RoundEnded { outcome });
    }

    fn enter_stage(&mut self, talk: &mut Talk, events: &mut Vec<Event>) {
        if let Some(stage) = self.plot.as_ref().map(Plot::stage) {
            talk.note_told(self.now, |_| Some(Told::Favor(stage.favor.clone())));
            talk.agent.favor(&stage.favor);
            events.push(Event::StageEntered { stage: stage.name.clone() });
        }
    }

    /// The agent thinks once a turn, and then makes that turn's other moves briskly.
    fn begin_turn(&mut self, agent_just_moved: bool, talk: &mut Talk, events: &mut Vec<Event>) {
        self.turn = None;
        if self.to_move() != Some(Role::Agent) {
            return;
        }
        let (shortest, longest) = self.settings.thinking;
        self.turn = Some(match agent_just_moved {
            true => AgentTurn::follow_up(self.last_move_at, &self.settings),
            false => AgentTurn::new(
                self.last_move_at,
                Millis(self.thinking_rng.random_range(shortest.0..=longest.0)),
                &self.settings,
            ),
        });
        let (level, plot, seed) = (self.settings.level.1, self.plot.clone(), self.move_rng.random());
        talk.request(Job::ChooseMove { table: self.table.clone(), level, plot, seed }, events);
    }
}
