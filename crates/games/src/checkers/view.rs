//! The board as the browser receives it. Squares have their standard numbers, 1 to 32.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::square::{Square, each};
use super::{Checkers, Move, Position};
use crate::{Game, Player};

const HOP_MS: u32 = 380;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CheckersView {
    /// Whether the viewer's side began on squares 1 to 12.
    pub plays_black: bool,
    pub pieces: Vec<CheckersPiece>,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<CheckersMove>,
    pub last: Option<LastCheckersMove>,
    /// How long one step or jump takes on screen. The session times the agent by it.
    pub hop_ms: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct CheckersPiece {
    pub square: u8,
    pub mine: bool,
    pub king: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CheckersMove {
    pub notation: String,
    /// Every square that the piece stands on, the first included.
    pub path: Vec<u8>,
    /// One piece for each jump, in order.
    pub captured: Vec<CheckersPiece>,
    pub crowns: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LastCheckersMove {
    pub mine: bool,
    pub played: CheckersMove,
}

impl CheckersView {
    pub(super) fn of(game: &Checkers, player: Option<Player>) -> Self {
        let side = player.unwrap_or(Player::First);
        let piece = |position: Position, square: Square| CheckersPiece {
            square: square.number(),
            mine: position.pieces(side) & square.bit() != 0,
            king: position.is_king(square),
        };
        let describe = |position: Position, played: Move| CheckersMove {
            notation: played.to_string(),
            path: played.path().into_iter().map(Square::number).collect(),
            captured: played.jumps().map(|(over, _)| piece(position, over)).collect(),
            crowns: position.crowns(played),
        };
        let now = game.position;
        let legal = if player == Some(game.to_move()) { game.legal_moves() } else { Vec::new() };
        Self {
            plays_black: side == Player::First,
            pieces: each(now.black | now.white).map(|square| piece(now, square)).collect(),
            legal: legal.into_iter().map(|played| describe(now, played)).collect(),
            last: game.last.map(|(before, played)| LastCheckersMove {
                mine: before.to_move == side,
                played: describe(before, played),
            }),
            hop_ms: HOP_MS,
        }
    }

    pub fn animation_ms(&self) -> u64 {
        self.last.as_ref().map_or(0, |last| (last.played.path.len() as u64 - 1) * u64::from(self.hop_ms))
    }
}
