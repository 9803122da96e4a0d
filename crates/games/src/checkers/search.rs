//! Alpha-beta search, bounded by nodes so that it gives the same answer on every machine.

use super::evaluate::evaluate;
use super::{Checkers, Move, Position};
use crate::{DECIDED, Game, Score, Scored};

const WIN: Score = DECIDED + 500;
const MAX_DEPTH: u32 = 40;

/// Deepens until the nodes run out, and keeps the last depth at which every move was scored.
pub(super) fn assess(game: &Checkers, nodes: u32) -> Vec<Scored<Move>> {
    let moves = game.legal_moves();
    // The first depth always finishes: it only follows captures, which run out.
    let mut search = Search { nodes_left: u32::MAX, stack: Vec::new() };
    let mut scored = Vec::new();
    for depth in 0..MAX_DEPTH {
        let deeper = moves.iter().map(|&played| search.score_root(game, played, depth));
        let Some(complete) = deeper.collect() else { break };
        scored = complete;
        search.nodes_left = search.nodes_left.min(nodes);
    }
    scored
}

struct Search {
    nodes_left: u32,
    /// The moves of every position on the current line, so that a node allocates nothing.
    stack: Vec<Move>,
}

impl Search {
    /// Each root move gets a full window, because its exact score is the source of its strength.
    fn score_root(&mut self, game: &Checkers, played: Move, depth: u32) -> Option<Scored<Move>> {
        let after = game.position.after(played);
        let score = -self.negamax(after, depth, 1, -WIN, WIN)?;
        // Repeating a position heads for a draw, which the leader avoids and the other side welcomes.
        let score = match game.occurrences(after) {
            0 => score,
            1 if score.abs() < DECIDED => score * 3 / 4,
            1 => score,
            _ => 0,
        };
        Some(Scored { played, score })
    }

    fn negamax(
        &mut self,
        at: Position,
        depth: u32,
        ply: Score,
        mut alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if at.pieces(at.to_move) == 0 {
            return Some(ply - WIN);
        }
        // An exchange is followed to its end, or half of it would look like a won piece.
        if depth == 0 && !at.must_capture() {
            return Some(evaluate(at));
        }
        let first = self.stack.len();
        at.push_moves(&mut self.stack);
        let mut best = ply - WIN;
        for index in first..self.stack.len() {
            let next = at.after(self.stack[index]);
            best = best.max(-self.negamax(next, depth.saturating_sub(1), ply + 1, -beta, -alpha)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        self.stack.truncate(first);
        Some(best)
    }
}
