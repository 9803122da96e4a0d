//! Finds a script's faults before a participant does.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::chance::Chance;
use super::data::Data;
use super::fault::ScriptFault;
use super::position::{Position, blocks};
use super::rules::{Entry, MAX_PLIES, number_of};
use super::sandbox::Sandbox;
use super::{Script, layout};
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
    let mut trial = Trial {
        script,
        sandbox: &sandbox,
        rng: ChaCha8Rng::seed_from_u64(0),
        faults: Vec::new(),
        seen: Seen::default(),
    };
    for seed in (0..MAX_GAMES).take_while(|_| sandbox.spent() < WORK) {
        let played = trial.play(seed);
        trial.note(played);
    }
    if trial.faults.is_empty() {
        for (entry, cause) in trial.seen.omissions() {
            trial.faults.push(sandbox.run().map_or_else(|fault| fault, |run| run.fault(entry, cause)));
        }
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
    seen: Seen,
}

/// What has happened in any of the games.
#[derive(Default)]
struct Seen {
    an_ending: bool,
    second_player: bool,
    legal_moves: BTreeSet<String>,
    moves_in_views: BTreeSet<String>,
}

impl Seen {
    fn position(&mut self, position: &Position) {
        self.an_ending |= position.outcome.is_some() && position.plies < MAX_PLIES;
        self.second_player |= position.outcome.is_none() && position.to_move == Player::Second;
        self.legal_moves.extend(position.legal_for(Some(position.to_move)));
    }

    fn view(&mut self, part: &Data) {
        let Data::Table(listed, named) = part else { return };
        listed.iter().for_each(|inner| self.view(inner));
        for (name, inner) in named {
            match name {
                Data::Text(name) if name == "move" => self.moves_in_views.extend(inner.text().ok()),
                _ => self.view(inner),
            }
        }
    }

    fn omissions(&self) -> Vec<(Entry, String)> {
        let mut found = Vec::new();
        if !self.an_ending {
            let cause = format!(
                "`outcome` ended no random game within {MAX_PLIES} moves; it must return 1, 2 or \"draw\" at the end"
            );
            found.push((Entry::Outcome, cause));
        }
        if !self.second_player {
            let cause = "`turn` never gave player 2 a move in any random game; does `play` pass the turn on?";
            found.push((Entry::Turn, cause.into()));
        }
        // A view may well have some moves that are rare or never legal, but not only such moves.
        if self.moves_in_views.is_disjoint(&self.legal_moves)
            && let (Some(shown), Some(legal)) = (self.moves_in_views.first(), self.legal_moves.first())
        {
            let cause = format!(
                "no `move` in `view` was legal in any random game; it has {shown:?}, where `moves` has ones like {legal:?}"
            );
            found.push((Entry::View, cause));
        }
        found
    }
}

impl Trial<'_> {
    fn play(&mut self, seed: u64) -> Result<(), ScriptFault> {
        let mut position = Position::first(self.sandbox, seed)?;
        loop {
            self.seen.position(&position);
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
                let checked = self.check_view(position, player);
                self.note(checked);
            }
            if goes_on && self.script.has(Entry::Redeal) {
                let checked = self.check_redeal(position, player);
                self.note(checked);
            }
        }
    }

    fn check_view(&mut self, position: &Position, player: Player) -> Result<(), ScriptFault> {
        self.sandbox.run()?.answer(Entry::View, (&*position.state, number_of(player)), |view| {
            self.seen.view(view);
            layout::read(view, player, &position.legal_for(Some(player))).map(drop)
        })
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
