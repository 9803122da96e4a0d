//! Cards, and sets of them as bits: sixteen for each suit, so that runs never wrap.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::Suit;

const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
const RANK_NAMES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUIT_NAMES: [&str; 4] = ["C", "D", "S", "H"];
const ONE_IN_EACH_SUIT: u64 = 0x0001_0001_0001_0001;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Card(u8);

impl Card {
    /// From 1 for the ace to 13 for the king.
    pub fn rank(self) -> u8 {
        self.0 % 16
    }

    pub fn suit(self) -> Suit {
        SUITS[usize::from(self.0 / 16)]
    }

    pub(super) fn alone(self) -> Cards {
        Cards(1 << self.0)
    }

    /// All four cards of its rank.
    pub(super) fn whole_rank(self) -> Cards {
        Cards(ONE_IN_EACH_SUIT << self.rank())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", RANK_NAMES[usize::from(self.rank() - 1)], SUIT_NAMES[self.suit() as usize])
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards(u64);

impl Cards {
    pub(super) const NONE: Self = Self(0);
    pub(super) const DECK: Self = Self(ONE_IN_EACH_SUIT * 0x3ffe);

    /// By suit and then rank.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Card(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(lowest)
        })
    }

    pub(super) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn has(self, card: Card) -> bool {
        !(self & card.alone()).is_empty()
    }

    /// The next higher card in the suit of each.
    pub(super) fn above(self) -> Self {
        Self(self.0 << 1) & Self::DECK
    }

    pub(super) fn below(self) -> Self {
        Self(self.0 >> 1) & Self::DECK
    }

    pub(super) fn neighbors(self) -> Self {
        self.above() | self.below()
    }

    /// Those that belong to a run of three or more.
    pub(super) fn in_runs(self) -> Self {
        let middles = self & self.above() & self.below();
        middles | middles.neighbors()
    }

    /// Those that belong to a set of three or four.
    pub(super) fn in_sets(self) -> Self {
        let [a, b, c] = self.in_other_suits();
        self & (a & b | a & c | b & c)
    }

    /// The other cards that would make a run or a set with two of these.
    pub(super) fn completions(self) -> Self {
        let (above, below, [a, b, c]) = (self.above(), self.below(), self.in_other_suits());
        (above & below | above & above.above() | below & below.below() | a & b | a & c | b & c) - self
    }

    fn in_other_suits(self) -> [Self; 3] {
        [16, 32, 48].map(|bits| Self(self.0.rotate_left(bits)))
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |all, card| all | card.alone())
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(|card| card.to_string()).collect::<Vec<_>>().join(" "))
    }
}
