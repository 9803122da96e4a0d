//! Alpha-beta search, bounded by nodes so that it gives the same answer on every machine.

use super::evaluate::evaluate;
use super::transpositions::{Finding, Transpositions};
use super::{Checkers, Move, Position};
use crate::{DECIDED, Game, Score, Scored};

const WIN: Score = DECIDED + 500;
/// Beyond any score, however the table shifts it.
const UNBOUNDED: Score = 2 * WIN;
const MAX_DEPTH: u32 = 40;

/// Deepens until the nodes run out, and keeps the last depth at which every move was scored.
pub(super) fn assess(game: &Checkers, nodes: u32) -> Vec<Scored<Move>> {
    let moves = game.legal_moves();
    // The first depth always finishes: it only follows captures, which run out.
    let mut search = Search::new(Transpositions::for_nodes(nodes));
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
    table: Transpositions,
    /// For each ply, the move that last refuted a line there. It often refutes the next line too.
    killers: [Option<Move>; MAX_DEPTH as usize],
}

impl Search {
    fn new(table: Transpositions) -> Self {
        Self { nodes_left: u32::MAX, stack: Vec::new(), table, killers: [None; MAX_DEPTH as usize] }
    }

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

    fn negamax(&mut self, at: Position, depth: u32, ply: Score, alpha: Score, beta: Score) -> Option<Score> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if at.pieces(at.to_move) == 0 {
            return Some(ply - WIN);
        }
        if depth == 0 {
            // Quiescence: an exchange is followed to its end, or half of it would look like a won piece.
            if !at.must_capture() {
                return Some(evaluate(at));
            }
            return self.try_moves(at, 0, ply, (alpha, beta), None).map(|(score, _)| score);
        }
        let known = self.table.get(at, depth, ply);
        match known {
            Some(Finding { at_least, at_most, .. }) if at_least >= beta || at_least == at_most => {
                return Some(at_least);
            }
            Some(Finding { at_most, .. }) if at_most <= alpha => return Some(at_most),
            _ => {}
        }
        let hint = known.or_else(|| self.table.get(at, depth - 1, ply)).map(|found| found.best_move);
        let (score, best_move) = self.try_moves(at, depth, ply, (alpha, beta), hint)?;
        let at_least = if score > alpha { score } else { -UNBOUNDED };
        let at_most = if score < beta { score } else { UNBOUNDED };
        self.table.put(at, depth, ply, Finding { at_least, at_most, best_move });
        Some(score)
    }

    /// The best score and its move's place. The hinted move goes first, and the killer next.
    fn try_moves(
        &mut self,
        at: Position,
        depth: u32,
        ply: Score,
        (alpha, beta): (Score, Score),
        hint: Option<usize>,
    ) -> Option<(Score, usize)> {
        let first = self.stack.len();
        at.push_moves(&mut self.stack);
        let count = self.stack.len() - first;
        let killer = self.killers.get(ply as usize).copied().flatten();
        let killer = self.stack[first..].iter().position(|&own| Some(own) == killer);
        let likely = [hint.filter(|_| count > 0), killer.filter(|_| killer != hint)];
        let others = (0..count).filter(|&place| !likely.contains(&Some(place)));

        let (mut best, mut best_move) = (ply - WIN, 0);
        for place in likely.into_iter().flatten().chain(others) {
            let played = self.stack[first + place];
            let score =
                -self.negamax(at.after(played), depth.saturating_sub(1), ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                (best, best_move) = (score, place);
            }
            if best >= beta {
                if let Some(killer) = self.killers.get_mut(ply as usize).filter(|_| !played.is_capture()) {
                    *killer = Some(played);
                }
                break;
            }
        }
        self.stack.truncate(first);
        Some((best, best_move))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Every root move's score at every depth, and the nodes that they took.
    fn deepened(game: &Checkers, table: Transpositions) -> (Vec<Score>, u32) {
        let (mut search, mut scores) = (Search::new(table), Vec::new());
        for depth in 0..8 {
            for played in game.legal_moves() {
                scores.push(search.score_root(game, played, depth).unwrap().score);
            }
        }
        (scores, u32::MAX - search.nodes_left)
    }

    #[test]
    fn the_table_saves_nodes_and_changes_no_score() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let (mut with, mut without, mut forced_results) = (0, 0, 0);
        for _ in 0..4 {
            let mut game = Checkers::new();
            while let Some(played) = game.legal_moves().choose(&mut rng) {
                let (plain, plain_nodes) = deepened(&game, Transpositions::none());
                let (scores, nodes) = deepened(&game, Transpositions::for_nodes(20_000));
                assert_eq!(scores, plain, "{:?}", game.position);
                (with, without) = (with + nodes, without + plain_nodes);
                forced_results += scores.iter().filter(|score| score.abs() > DECIDED).count();
                game.play(played);
            }
        }
        assert!(forced_results > 0);
        assert!(with < without * 3 / 4, "{with} nodes with the table, {without} without");
    }

    #[test]
    fn a_forced_result_keeps_its_distance_at_another_ply() {
        let mut table = Transpositions::for_nodes(100);
        table.put(Position::START, 4, 3, Finding { at_least: 7 - WIN, at_most: WIN - 6, best_move: 0 });
        let found = table.get(Position::START, 4, 5).unwrap();
        assert_eq!((found.at_least, found.at_most), (9 - WIN, WIN - 8));
    }
}
