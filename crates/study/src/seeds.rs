//! Independent random streams, so that what one part draws never shifts what another gets.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_agent::Streams;

/// The numbers are part of the stored format: changing one breaks the replay of old sessions.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stream {
    Assignment = 1,
    Moves = 2,
    Thinking = 3,
    Floor = 4,
    Comments = 5,
    Body = 6,
    FirstPlayer = 7,
    Deal = 8,
    Replies = 9,
    Words = 10,
    Manner = 11,
    Affect = 12,
    Planner = 13,
    Lineup = 14,
    World = 15,
    Pairing = 16,
}

pub(crate) fn stream(seed: u64, component: Stream, step: u32) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream((component as u64) << 32 | u64::from(step));
    rng
}

/// A study that fixes its performances' seed gets the same stream in every step of every session.
pub(crate) fn performance_stream(seed: u64, component: Stream, step: u32, fixed: Option<u64>) -> ChaCha8Rng {
    fixed.map_or_else(|| stream(seed, component, step), |fixed| stream(fixed, component, 0))
}

pub(crate) fn agent_streams(seed: u64, step: u32, fixed: Option<u64>) -> Streams {
    let [floor, comments, replies] =
        [Stream::Floor, Stream::Comments, Stream::Replies].map(|own| stream(seed, own, step));
    let [manner, affect, mut planner] = [Stream::Manner, Stream::Affect, Stream::Planner]
        .map(|own| performance_stream(seed, own, step, fixed));
    Streams { floor, comments, replies, manner, affect, planner: planner.random() }
}
