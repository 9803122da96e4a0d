//! The engine for any script: alpha-beta that averages over chance and over what is hidden. It is
//! bounded by Lua's instructions, and never learns the game's seed. A line that fails scores 0.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Script;
use super::chance::{Chance, SLICES};
use super::data::Data;
use super::fault::ScriptFault;
use super::position::Position;
use super::rules::{Entry, MAX_EVALUATION, MAX_PLIES, Move};
use super::sandbox::Sandbox;
use crate::{DECIDED, Outcome, Player, Score};

const WIN: Score = DECIDED + 500;
/// A win that depends on luck or on a guess: better than any evaluation, but never a forced result.
pub(super) const LIKELY_WIN: Score = MAX_EVALUATION + 500;
/// What winning every random playout is worth. So small that their noise is never called a blunder.
const PLAYOUT_WIN: Score = 39;
const CLOSENESS_PLAYOUTS: usize = 6;
const CLOSENESS_PLIES: u32 = 10;
const CLOSENESS_WORK: u64 = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    instructions: u64,
    depth: u32,
    /// How many deals of what is hidden to average over.
    deals: usize,
}

pub(super) const GLIMPSE: Budget = Budget { instructions: 500_000, depth: 1, deals: 2 };
pub(super) const GLANCE: Budget = Budget { instructions: 500_000, depth: 2, deals: 3 };
pub(super) const CAREFUL: Budget = Budget { instructions: 2_000_000, depth: 24, deals: 8 };
pub(super) const DEEP: Budget = Budget { instructions: 14_000_000, depth: 40, deals: 24 };
/// A slow script may overspend up to this on a first look at each move.
const FIRST_LOOK: u64 = 14_000_000;

/// Where a move leads.
enum Reached {
    /// With the searcher's score.
    End(Score),
    Horizon(Score),
    Choice(Node),
}

struct Node {
    state: Data,
    to_move: Player,
    moves: Vec<Move>,
}

/// Scores are from the side of the player to move at the root.
pub(super) struct Search<'a> {
    script: &'a Script,
    sandbox: &'a Sandbox,
    root: &'a Position,
    rng: ChaCha8Rng,
    limit: u64,
    met_horizon: bool,
    /// How often each move has refuted a line, so that it is tried early in the next.
    refutations: BTreeMap<String, u32>,
}

impl<'a> Search<'a> {
    pub fn new(script: &'a Script, sandbox: &'a Sandbox, root: &'a Position) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(root.plies.into());
        Self {
            script,
            sandbox,
            root,
            rng,
            limit: FIRST_LOOK,
            met_horizon: false,
            refutations: BTreeMap::new(),
        }
    }

    /// For each legal move in order. Deepens until the work runs out, and keeps the last full depth.
    pub fn scores(mut self, budget: Budget) -> Vec<Score> {
        let deals = self.deals(budget.deals, &[self.root.to_move]);
        let plays_out = !self.script.has(Entry::Evaluate) && budget.depth > 1;
        let mut scores: Vec<Score> =
            self.root.moves.iter().map(|played| self.over_deals(&deals, played, 1).unwrap_or(0)).collect();
        self.limit = if plays_out { budget.instructions / 2 } else { budget.instructions };
        for depth in 2..=budget.depth {
            if !std::mem::take(&mut self.met_horizon) {
                break;
            }
            let deeper = self.root.moves.iter().zip(&scores).map(|(played, &known)| {
                if known.abs() > DECIDED { Some(known) } else { self.over_deals(&deals, played, depth) }
            });
            let Some(complete) = deeper.collect() else {
                self.met_horizon = true;
                break;
            };
            scores = complete;
        }
        if plays_out && self.met_horizon {
            self.limit = budget.instructions;
            self.add_playouts(&deals, &mut scores);
        }
        scores
    }

    pub fn standing(mut self) -> Score {
        let player = self.root.to_move;
        let sandbox = self.sandbox;
        let deals = self.deals(CAREFUL.deals, &[player]);
        mean(
            deals
                .iter()
                .map(|deal| sandbox.ask(deal, |run, state| run.evaluate(&state, player)).unwrap_or(0)),
        )
    }

    /// From 0 to 1, how soon random moves end the game, with both players' secrets dealt again.
    pub fn closeness(mut self) -> f64 {
        let deals = self.deals(CLOSENESS_PLAYOUTS, &Player::BOTH);
        self.limit = self.sandbox.spent() + CLOSENESS_WORK;
        let mut total = 0.0;
        for deal in deals.iter().cycle().take(CLOSENESS_PLAYOUTS) {
            let Ok(moves) = self.sandbox.ask(deal, |run, state| run.moves(&state)) else { continue };
            let Some(first) = moves.choose(&mut self.rng) else { continue };
            if let Some((Some(_), plies)) = self.playout(deal, first, CLOSENESS_PLIES) {
                total += 1.0 - f64::from(plies - 1) / f64::from(CLOSENESS_PLIES);
            }
        }
        total / CLOSENESS_PLAYOUTS as f64
    }

    /// States that the `viewers` cannot tell from the real one. Where nothing is hidden, that is the only one.
    fn deals(&mut self, count: usize, viewers: &[Player]) -> Vec<Data> {
        let real = &*self.root.state;
        if !self.script.has(Entry::Redeal) {
            return vec![real.clone()];
        }
        let deal = |_| {
            viewers.iter().try_fold(real.clone(), |state, &viewer| {
                let chance = Chance::imagined(self.rng.random(), None);
                self.sandbox.ask(&state, |run, state| run.redeal(state, viewer, chance)).ok()
            })
        };
        (0..count).filter_map(deal).collect()
    }

    fn over_deals(&mut self, deals: &[Data], played: &Move, depth: u32) -> Option<Score> {
        let scores = deals.iter().map(|deal| self.value(deal, played, depth, 1, (-WIN, WIN)));
        let scores: Vec<Score> = scores.collect::<Option<_>>()?;
        Some(if self.script.has(Entry::Redeal) { mean(scores) } else { scores[0] })
    }

    /// The score after a move, or nothing once the work has run out.
    fn value(
        &mut self,
        state: &Data,
        played: &Move,
        depth: u32,
        ply: u32,
        window: (Score, Score),
    ) -> Option<Score> {
        let draws = self.sandbox.draws();
        let first = self.step(state, played, Some(0), depth == 1, ply)?;
        if self.sandbox.draws() == draws {
            return self.best(first, depth - 1, ply, window);
        }
        let mut scores = vec![self.best(first, depth - 1, ply, (-WIN, WIN))?];
        for slice in 1..SLICES {
            let reached = self.step(state, played, Some(slice), depth == 1, ply)?;
            scores.push(self.best(reached, depth - 1, ply, (-WIN, WIN))?);
        }
        Some(mean(scores))
    }

    fn best(
        &mut self,
        reached: Reached,
        depth: u32,
        ply: u32,
        (mut low, mut high): (Score, Score),
    ) -> Option<Score> {
        let mut node = match reached {
            Reached::End(score) => return Some(score),
            Reached::Horizon(score) => {
                self.met_horizon = true;
                return Some(score);
            }
            Reached::Choice(node) => node,
        };
        node.moves.sort_by_cached_key(|played| Reverse(self.refutations.get(&played.notation).copied()));
        let is_ours = node.to_move == self.root.to_move;
        // Nothing beats winning with the very next move.
        let quickest = WIN - ply as Score - 1;
        (low, high) = (low.max(-quickest), high.min(quickest));
        for played in &node.moves {
            if low >= high {
                break;
            }
            let score = self.value(&node.state, played, depth, ply + 1, (low, high))?;
            if is_ours {
                low = low.max(score);
            } else {
                high = high.min(score);
            }
            if low >= high {
                *self.refutations.entry(played.notation.clone()).or_default() += depth * depth;
            }
        }
        Some(if is_ours { low } else { high })
    }

    /// Plays one move. For speed, the questions about its result share one run of the script.
    fn step(
        &mut self,
        state: &Data,
        played: &Move,
        slice: Option<u32>,
        is_last: bool,
        ply: u32,
    ) -> Option<Reached> {
        if self.sandbox.spent() > self.limit {
            return None;
        }
        let (us, chance) = (self.root.to_move, Chance::imagined(self.rng.random(), slice));
        let reached: Result<_, ScriptFault> = self.sandbox.ask(state, |run, state| {
            let state = run.play(state, played, chance)?;
            let kept = if is_last { None } else { Some(run.keep(Entry::Play, &state)?) };
            Ok(match (run.outcome(&state)?, kept) {
                (Some(Outcome::Won(winner)), _) if winner == us => Reached::End(WIN - ply as Score),
                (Some(Outcome::Won(_)), _) => Reached::End(ply as Score - WIN),
                (Some(_), _) => Reached::End(0),
                (None, _) if self.root.plies + ply >= MAX_PLIES => Reached::End(0),
                (None, None) if self.script.has(Entry::Evaluate) => {
                    Reached::Horizon(run.evaluate(&state, us)?)
                }
                (None, None) => Reached::Horizon(0),
                (None, Some(kept)) => Reached::Choice(Node {
                    state: kept,
                    to_move: run.turn(&state)?,
                    moves: run.moves(&state)?,
                }),
            })
        });
        Some(reached.unwrap_or(Reached::End(0)))
    }

    /// Tells apart the moves whose result is out of sight, by whole rounds of random games.
    fn add_playouts(&mut self, deals: &[Data], scores: &mut [Score]) {
        let open: Vec<usize> = (0..scores.len()).filter(|&index| scores[index].abs() <= DECIDED).collect();
        let (mut totals, mut rounds) = (vec![0; open.len()], 0);
        for deal in deals.iter().cycle().take_while(|_| !open.is_empty()) {
            let round = open.iter().map(|&index| self.playout(deal, &self.root.moves[index], MAX_PLIES));
            let Some(round) = round.collect::<Option<Vec<_>>>() else { break };
            for (total, (score, _)) in totals.iter_mut().zip(round) {
                *total += score.unwrap_or(0).signum();
            }
            rounds += 1;
        }
        for (index, total) in open.into_iter().zip(totals) {
            scores[index] += PLAYOUT_WIN * total / rounds.max(1);
        }
    }

    /// The score at the end, if random moves reach it in `plies`, and how many they took.
    fn playout(&mut self, state: &Data, first: &Move, plies: u32) -> Option<(Option<Score>, u32)> {
        let mut reached = self.step(state, first, None, false, 1)?;
        for ply in 1..=plies {
            match reached {
                Reached::End(score) | Reached::Horizon(score) => return Some((Some(score), ply)),
                Reached::Choice(node) => {
                    let played = node.moves.choose(&mut self.rng)?;
                    reached = self.step(&node.state, played, None, false, ply + 1)?;
                }
            }
        }
        Some((None, plies))
    }
}

fn mean(scores: impl IntoIterator<Item = Score>) -> Score {
    let likely = scores.into_iter().map(|score| score.clamp(-LIKELY_WIN, LIKELY_WIN));
    let (sum, count) = likely.fold((0, 0), |(sum, count), score| (sum + score, count + 1));
    sum / count.max(1)
}
