use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::{Game, Score};

/// How well a computer player plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Strong,
}

impl Level {
    pub const NAMED: [(&str, Self); 4] =
        [("random", Self::Random), ("easy", Self::Easy), ("medium", Self::Medium), ("strong", Self::Strong)];
}

/// A lead of about two pieces.
const WON_GAME: Score = 200;

/// Picks a move, or nothing once the game is over.
pub fn choose_move<G: Game>(game: &G, level: Level, rng: &mut impl Rng) -> Option<G::Move> {
    // The noise keeps games from repeating each other.
    let (nodes, noise): (u32, Score) = match level {
        Level::Random => return game.legal_moves().choose(rng).copied(),
        Level::Easy => (100, 30),
        Level::Medium => (4_000, 8),
        Level::Strong => (150_000, 3),
    };
    let options = game.assess(nodes);
    // `Easy` cannot corner a last king, and would keep a beaten player waiting for a draw.
    if level == Level::Easy && options.iter().any(|option| option.score >= WON_GAME) {
        return choose_move(game, Level::Medium, rng);
    }
    let noisy = options.into_iter().map(|option| (option.score + rng.random_range(0..=noise), option.played));
    noisy.max_by_key(|(score, _)| *score).map(|(_, played)| played)
}
