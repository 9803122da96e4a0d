//! What one search has learnt about positions that it may reach again.

use super::Position;
use crate::{DECIDED, Score};

#[derive(Clone, Copy)]
pub(super) struct Finding {
    /// The score lies between these, both included.
    pub at_least: Score,
    pub at_most: Score,
    /// Its place among the position's moves.
    pub best_move: usize,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The whole position and the depth, so that none is mistaken for another. No key is all zeros.
    key: [u64; 2],
    bounds: [i16; 2],
    best_move: u8,
}

/// A finding holds for its own depth alone, so that all root moves are scored to the same horizon.
pub(super) struct Transpositions(Vec<Slot>);

impl Transpositions {
    /// Most nodes are leaves, which are not kept.
    pub fn for_nodes(nodes: u32) -> Self {
        Self(vec![Slot::default(); (nodes as usize / 4).next_power_of_two()])
    }

    pub fn get(&self, at: Position, depth: u32, ply: Score) -> Option<Finding> {
        let key = key(at, depth);
        let slot = self.0.get(self.index(key)).filter(|slot| slot.key == key)?;
        let [at_least, at_most] = slot.bounds.map(|bound| nearer(bound.into(), -ply));
        Some(Finding { at_least, at_most, best_move: slot.best_move.into() })
    }

    pub fn put(&mut self, at: Position, depth: u32, ply: Score, found: Finding) {
        let key = key(at, depth);
        let index = self.index(key);
        if let Some(slot) = self.0.get_mut(index) {
            let bounds = [found.at_least, found.at_most].map(|bound| nearer(bound, ply) as i16);
            *slot = Slot { key, bounds, best_move: found.best_move as u8 };
        }
    }

    fn index(&self, [first, second]: [u64; 2]) -> usize {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (first.wrapping_mul(MIX).rotate_left(32) ^ second).wrapping_mul(MIX);
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }

    /// A table that keeps nothing.
    #[cfg(test)]
    pub fn none() -> Self {
        Self(Vec::new())
    }
}

/// A board takes 35 bits, so the kings are split over both words.
fn key(at: Position, depth: u32) -> [u64; 2] {
    let rest = at.kings >> 29 | (at.to_move as u64) << 6 | u64::from(depth) << 7;
    [at.black | at.kings << 35, at.white | rest << 35]
}

/// A search counts the plies to a forced result from its root, and the table from the position itself.
fn nearer(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
