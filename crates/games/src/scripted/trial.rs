//! Finds a script's faults before a participant does.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Script;
use super::chance::Chance;
use super::fault::ScriptFault;
use super::position::{Position, blocks};
use super::rules::Entry;
use super::sandbox::Sandbox;
use crate::{GameKind, Player, conformance};

const MAX_GAMES: u64 = 200;
/// No game is begun after this many instructions.
const WORK: u64 = 12_000_000;
/// And none is continued after this many.
const MOST_WORK: u64 = 50 * WORK;

pub(super) fn faults(script: &Arc<Script>) -> Vec<ScriptFault> {
    let sandbox = match script.sandbox() {
        Ok(sandbox) => sandbox,
        Err(fault) => return vec![fault],
    };
    let mut trial =
        Trial { script, sandbox: &sandbox, rng: ChaCha8Rng::seed_from_u64(0), faults: Vec::new() };
    for seed in (0..MAX_GAMES).take_while(|_| sandbox.spent() < WORK) {
        let played = trial.play(seed);
        trial.note(played);
    }
    let mut faults = trial.faults;
    if faults.is_empty() {
        let breaches = conformance::check(&GameKind::Scripted(script.clone()), 1);
        faults.extend(breaches.into_iter().map(|cause| ScriptFault { line: None, cause }));
    }
    faults.sort_by_key(|fault| fault.line);
    faults
}

struct Trial<'a> {
    script: &'a Script,
    sandbox: &'a Sandbox,
    rng: ChaCha8Rng,
    faults: Vec<ScriptFault>,
}

impl Trial<'_> {
    fn play(&mut self, seed: u64) -> Result<(), ScriptFault> {
        let mut position = Position::first(self.sandbox, seed)?;
        loop {
            self.inspect(&position);
            let Some(played) = position.moves.choose(&mut self.rng) else { return Ok(()) };
            if self.sandbox.spent() > if self.faults.is_empty() { MOST_WORK } else { WORK } {
                let cause =
                    "one game needs too much computing; make the functions quicker or the game shorter";
                let too_slow =
                    self.faults.is_empty().then(|| ScriptFault { line: None, cause: cause.into() });
                return too_slow.map_or(Ok(()), Err);
            }
            position = position.after(self.script, self.sandbox, played, seed)?;
        }
    }

    /// Calls the functions that playing alone does not.
    fn inspect(&mut self, position: &Position) {
        let goes_on = position.outcome.is_none();
        if goes_on && self.script.has(Entry::Evaluate) {
            self.note(self.sandbox.ask(&position.state, |run, state| run.evaluate(&state, Player::First)));
        }
        for player in Player::BOTH {
            if self.script.has(Entry::View) {
                self.note(blocks(self.sandbox, &position.state, player, &position.legal_for(Some(player))));
            }
            if goes_on && self.script.has(Entry::Redeal) {
                let checked = self.check_redeal(position, player);
                self.note(checked);
            }
        }
    }

    /// A player must be unable to tell a new deal from the real one. If they can, either the view gives
    /// away a secret or `redeal` changes what is none.
    fn check_redeal(&mut self, position: &Position, player: Player) -> Result<(), ScriptFault> {
        let (sandbox, chance) = (self.sandbox, Chance::imagined(self.rng.random(), None));
        let dealt = sandbox.ask(&position.state, |run, state| run.redeal(state, player, chance))?;
        let legal = position.legal_for(Some(player));
        let same_moves = || {
            let moves = sandbox.ask(&dealt, |run, state| run.moves(&state))?;
            Ok::<_, ScriptFault>(moves == position.moves)
        };
        let changed = if sandbox.ask(&dealt, |run, state| run.turn(&state))? != position.to_move {
            "whose turn it is"
        } else if player == position.to_move && !same_moves()? {
            "that player's own moves"
        } else if self.script.has(Entry::View)
            && blocks(sandbox, &dealt, player, &legal)? != blocks(sandbox, &position.state, player, &legal)?
        {
            "what `view` shows that player; either `view` gives away a secret, or `redeal` changes too much"
        } else {
            return Ok(());
        };
        Err(sandbox.run()?.fault(Entry::Redeal, format!("`redeal` for a player changes {changed}")))
    }

    /// Keeps the first fault of each line.
    fn note<T>(&mut self, result: Result<T, ScriptFault>) {
        if let Err(fault) = result
            && self.faults.iter().all(|known| known.line != fault.line)
        {
            self.faults.push(fault);
        }
    }
}
