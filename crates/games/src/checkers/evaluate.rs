//! What a position is worth without looking ahead.

use super::position::{Position, home_row};
use super::square::{Bits, each, listed, squares};
use crate::{Player, Score};

const MAN: Score = 100;
const KING: Score = 140;
pub(super) const CENTER: Bits = listed(&[14, 15, 18, 19]);
pub(super) const SIDES: Bits = listed(&[4, 5, 12, 13, 20, 21, 28, 29]);
const ENDGAME_PIECES: Score = 10;

fn count(bits: Bits) -> Score {
    bits.count_ones() as Score
}

pub(super) fn material(position: Position, player: Player) -> Score {
    let pieces = position.pieces(player);
    MAN * count(pieces & !position.kings) + KING * count(pieces & position.kings)
}

/// The advantage of the side to move.
pub(super) fn evaluate(position: Position) -> Score {
    let (mover, other) = (position.to_move, position.to_move.other());
    let lead = material(position, mover) - material(position, other);
    let remaining = count(position.black | position.white);
    // A lead counts for more as pieces come off, so the leader trades.
    let mut score = lead + lead * (24 - remaining) / 64;
    score += placement(position, mover, remaining) - placement(position, other, remaining);
    if remaining <= ENDGAME_PIECES && lead != 0 {
        let hunter = if lead > 0 { mover } else { other };
        let distance = distance_to_prey(position, hunter);
        let hunt = if lead.abs() >= MAN {
            closing_in(position, hunter, remaining) - 5 * distance
        } else {
            -2 * distance
        };
        score += lead.signum() * hunt;
    }
    score
}

fn placement(position: Position, player: Player, remaining: Score) -> Score {
    const FAR_HALF: [Bits; 2] = [squares(17, 32), squares(1, 16)];
    const FAR_QUARTER: [Bits; 2] = [squares(25, 32), squares(1, 8)];

    let pieces = position.pieces(player);
    let men = pieces & !position.kings;
    let advanced = count(men & FAR_HALF[player as usize]) + count(men & FAR_QUARTER[player as usize]);
    let guards = count(men & home_row(player));
    let by_phase =
        if remaining > ENDGAME_PIECES { 3 * advanced + 6 * guards } else { 8 * advanced - 3 * guards };
    by_phase + 5 * count(pieces & CENTER) - 2 * count(pieces & SIDES)
}

/// A side that is a piece up wins by trading, and by driving kings out of the double corners.
fn closing_in(position: Position, hunter: Player, remaining: Score) -> Score {
    const DOUBLE_CORNERS: Bits = listed(&[1, 5, 28, 32]);
    let sheltered = count(position.pieces(hunter.other()) & position.kings & DOUBLE_CORNERS);
    6 * (ENDGAME_PIECES - remaining) - 16 * sheltered
}

/// A shallow search cannot see a distant capture, so the leader's kings are drawn towards one.
fn distance_to_prey(position: Position, hunter: Player) -> Score {
    const ADJACENT_ENOUGH: Score = 2;
    let nearest = |king: super::Square| {
        let steps =
            |prey: super::Square| (king.row() - prey.row()).abs().max((king.column() - prey.column()).abs());
        each(position.pieces(hunter.other()))
            .map(steps)
            .min()
            .map_or(0, |steps| (steps - ADJACENT_ENOUGH).max(0))
    };
    each(position.pieces(hunter) & position.kings).map(nearest).sum()
}
