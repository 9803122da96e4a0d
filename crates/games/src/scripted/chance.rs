//! The random numbers of one call to a script.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::stream::seeded_stream;

/// How many ways the engine lets a chance move fall. Six covers a coin and a die exactly.
pub(super) const SLICES: u32 = 6;

pub(super) struct Chance {
    rng: ChaCha8Rng,
    /// Confines the first number to one of [`SLICES`] equal parts of its range.
    slice: Option<u32>,
}

impl Chance {
    /// What really happens. Stream 0 is the setup, and each move has the next.
    pub fn real(seed: u64, stream: u32) -> Self {
        Self { rng: seeded_stream(seed, stream.into()), slice: None }
    }

    /// What the engine supposes. No game has this stream, whatever its seed.
    pub fn imagined(seed: u64, slice: Option<u32>) -> Self {
        Self { rng: seeded_stream(seed, u64::MAX), slice }
    }

    /// From 0 up to, but not including, 1.
    pub fn draw(&mut self) -> f64 {
        let share = f64::from(self.rng.random::<u32>()) / (f64::from(u32::MAX) + 1.0);
        self.slice.take().map_or(share, |slice| (f64::from(slice) + share) / f64::from(SLICES))
    }
}
