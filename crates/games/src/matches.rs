//! Two levels against each other.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{GameKind, Level, Outcome, Player};

/// From the first level's side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// The share of the points, with half for a draw.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.wins + self.losses + self.draws)
    }
}

/// Seats alternate, and each deal is played from both, so that luck cancels. Fails with the reason if a
/// scripted game does.
pub fn play_match(
    game: &GameKind,
    [player, opponent]: [Level; 2],
    games: u32,
    seed: u64,
) -> Result<Tally, String> {
    let (mut tally, mut rng, mut deal) = (Tally::default(), ChaCha8Rng::seed_from_u64(seed), 0);
    for (_, side) in (0..games).zip(Player::BOTH.into_iter().cycle()) {
        if side == Player::First {
            deal = rng.random();
        }
        let mut table = game.start(deal);
        while let Some(notation) =
            table.pick(if table.to_move() == side { player } else { opponent }, rng.random())
        {
            table = table.after(&notation).map_err(|error| error.to_string())?;
        }
        match table.outcome() {
            Some(Outcome::Won(winner)) if winner == side => tally.wins += 1,
            Some(Outcome::Won(_)) => tally.losses += 1,
            Some(Outcome::Aborted(cause)) => return Err(cause),
            Some(Outcome::Draw) | None => tally.draws += 1,
        }
    }
    Ok(tally)
}
