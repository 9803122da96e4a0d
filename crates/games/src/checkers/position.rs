//! Where the pieces stand, and how they move.

use std::fmt;

use super::square::{BOARD, Bits, Direction, Square, each, squares};
use crate::Player;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) black: Bits,
    pub(super) white: Bits,
    pub(super) kings: Bits,
    pub(super) to_move: Player,
}

/// A step, or a whole sequence of jumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    from: Square,
    to: Square,
    pub(super) captured: Bits,
    /// Two bits for the direction of each jump, the first lowest. Two paths can take the same pieces.
    jumps: u32,
}

impl Move {
    pub fn from(self) -> Square {
        self.from
    }

    pub fn to(self) -> Square {
        self.to
    }

    pub fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// The square that each jump passes over, and the one that it lands on.
    pub fn jumps(self) -> impl Iterator<Item = (Square, Square)> {
        (0..self.captured.count_ones()).scan(self.from.bit(), move |at, index| {
            let direction = Direction((self.jumps >> (2 * index) & 3) as u8);
            let over = direction.step(*at);
            *at = direction.step(over);
            Some((Square::lowest(over), Square::lowest(*at)))
        })
    }

    /// Every square that the piece stands on, the first included.
    pub fn path(self) -> Vec<Square> {
        if self.is_capture() {
            std::iter::once(self.from).chain(self.jumps().map(|(_, landing)| landing)).collect()
        } else {
            vec![self.from, self.to]
        }
    }
}

/// `11-15`, or `15x22x31` with the full path.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.path().iter().map(|square| square.number().to_string()).collect();
        out.write_str(&numbers.join(if self.is_capture() { "x" } else { "-" }))
    }
}

pub(super) const fn home_row(player: Player) -> Bits {
    match player {
        Player::First => squares(1, 4),
        Player::Second => squares(29, 32),
    }
}

impl Position {
    pub const START: Self =
        Self { black: squares(1, 12), white: squares(21, 32), kings: 0, to_move: Player::First };

    pub fn to_move(self) -> Player {
        self.to_move
    }

    pub(super) fn pieces(self, player: Player) -> Bits {
        match player {
            Player::First => self.black,
            Player::Second => self.white,
        }
    }

    pub fn is_king(self, square: Square) -> bool {
        self.kings & square.bit() != 0
    }

    pub fn crowns(self, played: Move) -> bool {
        !self.is_king(played.from) && played.to.bit() & home_row(self.to_move.other()) != 0
    }

    fn empty(self) -> Bits {
        BOARD & !(self.black | self.white)
    }

    /// The mover's pieces that may go this way.
    fn facing(self, direction: Direction) -> Bits {
        let forward = direction.is_forward_for_black() == (self.to_move == Player::First);
        self.pieces(self.to_move) & if forward { BOARD } else { self.kings }
    }

    fn jumpers(self) -> Bits {
        let (empty, prey) = (self.empty(), self.pieces(self.to_move.other()));
        Direction::ALL.into_iter().fold(0, |found, direction| {
            let back = direction.reversed();
            found | back.step(back.step(empty) & prey) & self.facing(direction)
        })
    }

    pub fn must_capture(self) -> bool {
        self.jumpers() != 0
    }

    pub fn moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.push_moves(&mut moves);
        moves
    }

    pub(super) fn push_moves(self, moves: &mut Vec<Move>) {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            for from in each(jumpers) {
                self.push_jumps(Move { from, to: from, captured: 0, jumps: 0 }, moves);
            }
            return;
        }
        for direction in Direction::ALL {
            for to in each(direction.step(self.facing(direction)) & self.empty()) {
                let from = Square::lowest(direction.reversed().step(to.bit()));
                moves.push(Move { from, to, captured: 0, jumps: 0 });
            }
        }
    }

    /// A piece that reaches the far row has no forward jump left, which is how crowning ends a move.
    fn push_jumps(self, so_far: Move, moves: &mut Vec<Move>) {
        let prey = self.pieces(self.to_move.other()) & !so_far.captured;
        let empty = self.empty() | so_far.from.bit();
        let mut finished = true;
        for direction in Direction::ALL {
            let over = direction.step(so_far.to.bit()) & prey;
            let landing = direction.step(over) & empty;
            if landing != 0 && self.facing(direction) & so_far.from.bit() != 0 {
                finished = false;
                let jumps = so_far.jumps | u32::from(direction.0) << (2 * so_far.captured.count_ones());
                let captured = so_far.captured | over;
                self.push_jumps(Move { to: Square::lowest(landing), captured, jumps, ..so_far }, moves);
            }
        }
        if finished {
            moves.push(so_far);
        }
    }

    pub fn after(self, played: Move) -> Self {
        let (from, to) = (played.from.bit(), played.to.bit());
        let own = self.pieces(self.to_move) & !from | to;
        let other = self.pieces(self.to_move.other()) & !played.captured;
        let crown = if self.is_king(played.from) || self.crowns(played) { to } else { 0 };
        let (black, white) = if self.to_move == Player::First { (own, other) } else { (other, own) };
        let kings = self.kings & !from & !played.captured | crown;
        Self { black, white, kings, to_move: self.to_move.other() }
    }

    /// Counts the move sequences of a given length, without the draw rules, as published tables do.
    ///
    /// ```
    /// use tablemate_games::checkers::Position;
    /// assert_eq!(Position::START.perft(3), 302);
    /// ```
    pub fn perft(self, depth: u32) -> u64 {
        if depth == 0 { 1 } else { self.count_leaves(depth, &mut Vec::new()) }
    }

    fn count_leaves(self, depth: u32, stack: &mut Vec<Move>) -> u64 {
        if depth == 1 && !self.must_capture() {
            let steps = Direction::ALL.map(|direction| direction.step(self.facing(direction)) & self.empty());
            return steps.iter().map(|targets| u64::from(targets.count_ones())).sum();
        }
        let first = stack.len();
        self.push_moves(stack);
        let own = first..stack.len();
        let leaves = match depth {
            1 => own.len() as u64,
            _ => own.map(|index| self.after(stack[index]).count_leaves(depth - 1, stack)).sum(),
        };
        stack.truncate(first);
        leaves
    }
}
