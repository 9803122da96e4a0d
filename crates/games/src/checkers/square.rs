//! The 32 dark squares as bits. A spare bit follows every eighth square, so that each diagonal step
//! is a shift by 4 or 5 and a step off the side lands on no square.

pub(super) type Bits = u64;

pub(super) const BOARD: Bits = squares(1, 32);

/// The squares numbered `first` to `last`.
pub(super) const fn squares(first: u8, last: u8) -> Bits {
    let (mut bits, mut number) = (0, first);
    while number <= last {
        bits |= Square::numbered(number).bit();
        number += 1;
    }
    bits
}

pub(super) const fn listed(numbers: &[u8]) -> Bits {
    match numbers {
        [] => 0,
        [first, rest @ ..] => Square::numbered(*first).bit() | listed(rest),
    }
}

pub(super) fn each(mut bits: Bits) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| Square::lowest(bits));
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    const fn numbered(number: u8) -> Self {
        Self(number - 1 + (number - 1) / 8)
    }

    /// The square with this number in standard notation, 1 to 32.
    pub fn new(number: u8) -> Option<Self> {
        (1..=32).contains(&number).then(|| Self::numbered(number))
    }

    pub(super) fn lowest(bits: Bits) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    pub fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    pub(super) const fn bit(self) -> Bits {
        1 << self.0
    }

    /// Counted from Black's side.
    pub(super) fn row(self) -> i32 {
        i32::from(self.number() - 1) / 4
    }

    pub(super) fn column(self) -> i32 {
        i32::from(self.number() - 1) % 4 * 2 + 1 - self.row() % 2
    }
}

/// A diagonal. The first two lead away from Black's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction(pub u8);

impl Direction {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn step(self, bits: Bits) -> Bits {
        BOARD
            & match self.0 {
                0 => bits << 4,
                1 => bits << 5,
                2 => bits >> 5,
                _ => bits >> 4,
            }
    }

    pub fn reversed(self) -> Self {
        Self(3 - self.0)
    }

    pub fn is_forward_for_black(self) -> bool {
        self.0 < 2
    }
}
