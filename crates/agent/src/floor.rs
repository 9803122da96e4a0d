//! Who gets to comment on a move.

use rand::{Rng, RngExt};

use crate::Party;

/// Either player at random. A share of the moves that are not significant goes to neither.
pub(crate) fn give_floor(significant: bool, quiet_share: f64, rng: &mut impl Rng) -> Option<Party> {
    // Both are always drawn, so that one move's significance does not shift the draws of later ones.
    let (quiet, to_agent) = (rng.random::<f64>() < quiet_share, rng.random::<bool>());
    (significant || !quiet).then_some(if to_agent { Party::Agent } else { Party::Participant })
}
