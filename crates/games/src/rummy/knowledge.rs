//! What one player knows. The engine, the view and the private tags get nothing else, so they cannot cheat.

use super::card::Cards;
use super::meld::melds_in;
use super::open::{Move, Open};
use crate::Player;

#[derive(Debug, Clone, Copy)]
pub(super) struct Knowledge<'a> {
    pub player: Player,
    pub hand: Cards,
    /// The cards known to be in the other hand: those picked up from the pile, and at a reshuffle all of
    /// them, since every other card has then been seen.
    pub spotted: Cards,
    pub open: &'a Open,
}

impl Knowledge<'_> {
    /// The cards that may be in the stock or in the other hand.
    pub fn unseen(&self) -> Cards {
        Cards::DECK - self.hand - self.spotted - self.open.melded() - self.open.pile()
    }

    pub fn other_hand_size(&self) -> u8 {
        self.open.seat(self.player.other()).cards
    }

    /// Empty unless it is this player's turn.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.player != self.open.to_move() || self.open.outcome().is_some() {
            return Vec::new();
        }
        if self.open.drawn.is_none() {
            return vec![Move::DrawStock, Move::DrawDiscard];
        }
        let melds = melds_in(self.hand).into_iter().map(Move::Meld);
        let lay_offs = (0..).zip(&self.open.melds).flat_map(|(index, meld)| {
            self.hand
                .iter()
                .filter(|&card| meld.takes(card))
                .map(move |card| Move::LayOff { card, meld: index })
        });
        let discards = self.hand.iter().filter(|&card| Some(card) != self.open.barred_discard());
        melds.chain(lay_offs).chain(discards.map(Move::Discard)).collect()
    }
}
