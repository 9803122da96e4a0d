//! Sets and runs: which can be made, what fits on them, and how much of a hand they can take.

use super::card::{Card, Cards};
use crate::Player;

#[derive(Debug, Clone, Copy)]
pub(super) struct Meld {
    pub cards: Cards,
    pub owner: Player,
}

impl Meld {
    pub fn takes(self, card: Card) -> bool {
        Layout::default().with(self.cards).openings().has(card)
    }
}

pub(super) fn is_set(meld: Cards) -> bool {
    meld.in_runs().is_empty()
}

/// Every meld that can be made from a hand, parts of longer ones included.
pub(super) fn melds_in(hand: Cards) -> Vec<Cards> {
    let mut melds = Vec::new();
    for lowest in hand.iter() {
        let (mut run, mut next) = (Cards::NONE, lowest.alone());
        while !next.is_empty() {
            (run, next) = (run | next, next.above() & hand);
            melds.extend((run.len() >= 3).then_some(run));
        }
        let rank = hand & lowest.whole_rank();
        if rank.iter().next() == Some(lowest) {
            melds.extend(sets_of(rank));
        }
    }
    melds
}

/// The sets among cards of one rank.
fn sets_of(rank: Cards) -> impl Iterator<Item = Cards> {
    std::iter::once(rank).chain(rank.iter().map(move |card| rank - card.alone())).filter(|set| set.len() >= 3)
}

/// The melds on the table, reduced to what decides which cards can be laid off.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    runs: Cards,
    /// The cards that sets of three lack.
    fourths: Cards,
}

/// A hand and the table once as many cards as possible have been put down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Settled {
    pub rest: Cards,
    pub layout: Layout,
}

impl Layout {
    pub fn with(self, meld: Cards) -> Self {
        match meld.iter().next() {
            Some(card) if is_set(meld) => Self { fourths: self.fourths | (card.whole_rank() - meld), ..self },
            _ => Self { runs: self.runs | meld, ..self },
        }
    }

    /// The cards that would fit, wherever they are now.
    pub fn openings(self) -> Cards {
        (self.runs.neighbors() - self.runs) | self.fourths
    }

    pub fn settle(self, hand: Cards) -> Settled {
        self.settle_choosing(hand, hand.in_sets())
    }

    /// Runs and lay-offs never compete for a card, so only the sets among `undecided` need a search.
    fn settle_choosing(self, hand: Cards, undecided: Cards) -> Settled {
        let Some(card) = undecided.iter().next() else { return self.settle_without_sets(hand) };
        let later = undecided - card.whole_rank();
        sets_of(hand & card.whole_rank()).map(|set| self.with(set).settle_choosing(hand - set, later)).fold(
            self.settle_choosing(hand, later),
            |best, other| {
                if other.rest.len() < best.rest.len() { other } else { best }
            },
        )
    }

    fn settle_without_sets(self, hand: Cards) -> Settled {
        // Any longer extension of a run on the table is a run by itself.
        let next_to_runs = hand & self.runs.neighbors();
        let runs = self.runs | hand.in_runs() | next_to_runs | hand & next_to_runs.neighbors();
        Settled { rest: hand - runs - self.fourths, layout: Self { runs, fourths: self.fourths - hand } }
    }
}
