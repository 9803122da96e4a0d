//! The tags of a checkers move. Comments rely on each being true, so they err towards silence.

use super::evaluate::{CENTER, SIDES, material};
use super::position::home_row;
use super::{Checkers, Move, Position};
use crate::tag::holding;
use crate::{DECIDED, Game, Player, Score, Scored, Tag, TagKind, tags};

const CAPTURE: TagKind = TagKind::personal("capture", 4);
const SINGLE_CAPTURE: TagKind = TagKind::personal("singleCapture", 4);
const MULTIPLE_CAPTURE: TagKind = TagKind::personal("multipleCapture", TagKind::SIGNIFICANT);
const KING_CAPTURE: TagKind = TagKind::personal("kingCapture", 6);
const RECAPTURE: TagKind = TagKind::personal("recapture", 4);
const CROWN: TagKind = TagKind::personal("crown", TagKind::SIGNIFICANT);
const KING_MOVE: TagKind = TagKind::personal("kingMove", 1);
const EDGE_MOVE: TagKind = TagKind::personal("edgeMove", 1);
const CENTER_MOVE: TagKind = TagKind::personal("centerMove", 1);
const LEFT_BACK_ROW: TagKind = TagKind::personal("leftBackRow", 1);
const MUST_CAPTURE: TagKind = TagKind::personal("mustCapture", 2);
const HAS_KING: TagKind = TagKind::personal("hasKing", 1);
const FEW_PIECES_LEFT: TagKind = TagKind::personal("fewPiecesLeft", 2);
const LONG_TIME_NO_CAPTURE: TagKind = TagKind::shared("longTimeNoCapture", 2);
const QUIET: TagKind = TagKind::shared("quiet", 1);

pub(crate) const TAGS: &[TagKind] = &[
    CAPTURE,
    SINGLE_CAPTURE,
    MULTIPLE_CAPTURE,
    KING_CAPTURE,
    RECAPTURE,
    CROWN,
    KING_MOVE,
    EDGE_MOVE,
    CENTER_MOVE,
    LEFT_BACK_ROW,
    MUST_CAPTURE,
    HAS_KING,
    FEW_PIECES_LEFT,
    LONG_TIME_NO_CAPTURE,
    QUIET,
];

const OPENING_PLIES: u32 = 6;
const LONG_TIME_PLIES: u32 = 10;
const FEW_PIECES: u32 = 3;
/// A lead on the board counts only if the search expects at least this much of it to last.
const LASTING_LEAD: Score = 50;

pub(super) fn of_move(game: &Checkers, Scored { played, score }: Scored<Move>) -> Vec<Tag> {
    let (before, after) = (game.position, game.position.after(played));
    let mover = before.to_move;
    let (captures, crowns) = (played.captured.count_ones(), before.crowns(played));
    let was_captured = game.last.is_some_and(|(_, last)| last.is_capture());
    let is_few = |player| after.pieces(player).count_ones() <= FEW_PIECES;

    let of_mover = [
        (CAPTURE, captures > 0),
        (SINGLE_CAPTURE, captures == 1),
        (MULTIPLE_CAPTURE, captures > 1),
        (KING_CAPTURE, played.captured & before.kings != 0),
        (RECAPTURE, captures > 0 && was_captured),
        (CROWN, crowns),
        (KING_MOVE, before.is_king(played.from())),
        (EDGE_MOVE, captures == 0 && played.to().bit() & SIDES != 0),
        (CENTER_MOVE, captures == 0 && played.to().bit() & CENTER != 0),
        // A piece is offered as if by mistake, and more comes back.
        (tags::BLUFF, captures == 0 && after.must_capture() && score >= game.standing() + LASTING_LEAD),
        (LEFT_BACK_ROW, played.from().bit() & home_row(mover) & !before.kings != 0),
    ];
    let shared = [
        (tags::OPENING, game.plies < OPENING_PLIES),
        (tags::NEAR_END, is_few(mover) || is_few(mover.other()) || score.abs() > DECIDED),
        (tags::EVEN, is_even(after) && score.abs() < LASTING_LEAD),
        (LONG_TIME_NO_CAPTURE, captures == 0 && game.plies_since_capture + 1 >= LONG_TIME_PLIES),
        (QUIET, captures == 0 && !crowns && !after.must_capture()),
    ];
    let mut found: Vec<Tag> = holding(of_mover).map(|kind| kind.of(mover)).collect();
    found.extend(holding(shared).map(|kind| kind.tag()));
    for (player, outlook) in [(mover, score), (mover.other(), -score)] {
        let of_player = [
            (tags::LEADS, is_ahead(after, player) && outlook >= LASTING_LEAD),
            (MUST_CAPTURE, player == after.to_move && after.must_capture()),
            (HAS_KING, after.pieces(player) & after.kings != 0),
            (FEW_PIECES_LEFT, is_few(player)),
        ];
        found.extend(holding(of_player).map(|kind| kind.of(player)));
    }
    found
}

/// Rises as a side runs out of pieces, as the lead grows, and while a capture is pending.
pub(super) fn tension(game: &Checkers, Scored { played, score }: Scored<Move>) -> f64 {
    if score.abs() > DECIDED {
        return 1.0;
    }
    let after = game.position.after(played);
    let fewest = f64::from(after.black.count_ones().min(after.white.count_ones()));
    let scarcity = ((8.0 - fewest) / 7.5).max(0.0);
    let imbalance = (f64::from(score.abs()) / 100.0 / (fewest + 1.0)).min(0.9);
    let exchange = if after.must_capture() { 0.5 } else { 0.0 };
    1.0 - (1.0 - scarcity) * (1.0 - imbalance) * (1.0 - exchange)
}

fn is_even(position: Position) -> bool {
    !position.must_capture()
        && position.black.count_ones() == position.white.count_ones()
        && material(position, Player::First) == material(position, Player::Second)
}

fn is_ahead(position: Position, player: Player) -> bool {
    !position.must_capture()
        && position.pieces(player).count_ones() > position.pieces(player.other()).count_ones()
        && material(position, player) > material(position, player.other())
}
