//! Random numbers that do not depend on what was drawn for anything else.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub(crate) fn seeded_stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number);
    rng
}
