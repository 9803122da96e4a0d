//! One simulated session, on its virtual clock.

use tablemate_store::SessionRecord;
use tablemate_study::{GameState, Input, Millis, WizardOrder};

use crate::actor::Actor;
use crate::scripted_game::ScriptedGame;
use crate::scripted_hands::ScriptedHands;
use crate::scripted_visit::ScriptedWizard;
use crate::{Error, Journal, run_without_voice};

pub(crate) struct Simulation {
    pub record: SessionRecord,
    pub journal: Journal,
    pub actors: Vec<Actor>,
    wizard: Option<(ScriptedWizard, ScriptedHands)>,
    game: Option<ScriptedGame>,
}

impl Simulation {
    pub fn new(record: SessionRecord, journal: Journal, actors: Vec<Actor>, wizard: u64) -> Self {
        let wizard =
            ScriptedWizard::of(journal.session(), wizard).map(|own| (own, ScriptedHands::new(wizard)));
        Self { record, journal, actors, wizard, game: None }
    }

    /// Runs until the session ends, or needs its assignment or its group.
    pub fn run(&mut self) -> Result<(), Error> {
        loop {
            let session = self.journal.session();
            let now = session.now();
            if session.has_ended() || session.awaits_assignment() || session.queueing(now).is_some() {
                return Ok(());
            }
            if let Some((job, work)) = session.pending_jobs().first() {
                let done = Input::JobDone { job: *job, result: run_without_voice(work) };
                self.journal.apply(now, None, done)?;
            } else if session.game_status().is_some_and(|status| status.state == GameState::AwaitsStart) {
                self.journal.apply(now, None, Input::Conduct { runs: true })?;
            } else {
                self.take_turn()?;
            }
        }
    }

    /// Lets whatever is due first happen. A deadline wins a tie.
    fn take_turn(&mut self) -> Result<(), Error> {
        let session = self.journal.session();
        let (step, deadline) = (session.step(), session.next_deadline());
        let steer = self.wizard.as_mut().and_then(|(wizard, _)| wizard.decide(session));
        let drives = |_: &Millis| session.wizard_view().reins.is_some_and(|reins| reins.drives);
        let drive = self.wizard.as_ref().and_then(|(_, hands)| hands.due(session)).filter(drives);
        ScriptedGame::follow(&mut self.game, session);
        let post = self.game.as_ref().and_then(|game| game.due(session));
        let dues = self
            .actors
            .iter_mut()
            .enumerate()
            .filter_map(|(index, actor)| Some((actor.look(session)?, index)));
        let first = dues.min();
        let times = [deadline, steer.as_ref().map(|(at, _)| *at), drive, post, first.map(|(at, _)| at)];
        let next = times.into_iter().flatten().min().ok_or(Error::Stalled(step))?;
        for actor in &mut self.actors {
            if actor.show_face(&mut self.journal, next)? {
                return Ok(());
            }
        }
        match (steer, first, &mut self.game) {
            _ if deadline == Some(next) => self.journal.fire_deadlines(next),
            (Some((at, order)), ..) if at == next => {
                self.journal.apply(at, None, Input::Steer { step, order })?
            }
            (_, Some((at, index)), _) if at == next => self.actors[index].act(&mut self.journal, at)?,
            (.., Some(game)) if post == Some(next) => game.play(&mut self.journal, next)?,
            _ => self.drive(step, next)?,
        }
        Ok(())
    }

    fn drive(&mut self, step: u32, now: Millis) -> Result<(), Error> {
        self.journal.catch_up(now);
        let session = self.journal.session();
        let played = self
            .wizard
            .as_mut()
            .zip(session.agent_seat())
            .and_then(|((_, hands), seat)| hands.play(session, seat, now));
        if let Some((number, order)) = played {
            self.journal.apply(
                now,
                None,
                Input::Steer { step, order: WizardOrder::Play { number, order } },
            )?;
        }
        Ok(())
    }
}
