//! One moment of a scripted game, as the script's own functions describe it.

use std::sync::Arc;

use super::chance::Chance;
use super::data::Data;
use super::fault::ScriptFault;
use super::rules::{Entry, MAX_PLIES, Move, number_of};
use super::sandbox::Sandbox;
use super::{Block, Script, layout};
use crate::{Outcome, Player, Tag};

#[derive(Clone)]
pub(super) struct Position {
    pub state: Arc<Data>,
    pub plies: u32,
    pub to_move: Player,
    pub moves: Vec<Move>,
    pub outcome: Option<Outcome>,
    /// What the script stated of the move that led here.
    pub facts: Vec<Tag>,
}

impl Position {
    pub fn first(sandbox: &Sandbox, seed: u64) -> Result<Self, ScriptFault> {
        let state = sandbox.run()?.setup(Chance::real(seed, 0))?;
        let first = Self::of(sandbox, state, 0, Player::Second)?;
        if first.outcome.is_some() {
            return Err(sandbox
                .run()?
                .fault(Entry::Outcome, "`outcome` ends the game before its first move".into()));
        }
        Ok(first)
    }

    pub fn after(
        &self,
        script: &Script,
        sandbox: &Sandbox,
        played: &Move,
        seed: u64,
    ) -> Result<Self, ScriptFault> {
        let chance = Chance::real(seed, self.plies + 1);
        let state = sandbox
            .ask(&self.state, |run, state| run.keep(Entry::Play, &run.play(state, played, chance)?))?;
        let mut next = Self::of(sandbox, state, self.plies + 1, self.to_move)?;
        if script.has(Entry::Facts) {
            let arguments = (&*self.state, &played.given, &*next.state);
            let read = |facts: &Data| script.declared.stated(facts, self.to_move);
            next.facts = sandbox.run()?.answer(Entry::Facts, arguments, read)?;
        }
        Ok(next)
    }

    /// Once the game is over, `turn` and `moves` are not asked.
    fn of(sandbox: &Sandbox, state: Data, plies: u32, last_mover: Player) -> Result<Self, ScriptFault> {
        let outcome = sandbox.ask(&state, |run, state| run.outcome(&state))?;
        let outcome = outcome.or((plies >= MAX_PLIES).then_some(Outcome::Draw));
        let (to_move, moves) = match outcome {
            Some(_) => (last_mover.other(), Vec::new()),
            None => (
                sandbox.ask(&state, |run, state| run.turn(&state))?,
                sandbox.ask(&state, |run, state| run.moves(&state))?,
            ),
        };
        Ok(Self { state: Arc::new(state), plies, to_move, moves, outcome, facts: Vec::new() })
    }

    /// The game stays on screen as it last was.
    pub fn aborted(last: Option<&Self>, cause: String) -> Self {
        Self {
            state: last.map_or_else(|| Arc::new(Data::Nil), |last| last.state.clone()),
            plies: last.map_or(0, |last| last.plies + 1),
            to_move: last.map_or(Player::First, |last| last.to_move),
            moves: Vec::new(),
            outcome: Some(Outcome::Aborted(cause)),
            facts: Vec::new(),
        }
    }

    pub fn legal_for(&self, player: Option<Player>) -> Vec<String> {
        let own = self.moves.iter().filter(|_| player == Some(self.to_move));
        own.map(|legal| legal.notation.clone()).collect()
    }
}

/// What the script shows a player, with only the `legal` moves left in it.
pub(super) fn blocks(
    sandbox: &Sandbox,
    state: &Data,
    player: Player,
    legal: &[String],
) -> Result<Vec<Block>, ScriptFault> {
    sandbox.run()?.answer(Entry::View, (state, number_of(player)), |view| layout::read(view, player, legal))
}
