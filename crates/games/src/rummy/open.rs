//! Everything that both players have seen.

use std::fmt;

use super::card::{Card, Cards};
use super::meld::{Layout, Meld};
use crate::{Outcome, Player};

pub(super) const HAND_SIZE: u8 = 10;
/// Of both players together. A last card can only be laid off, so a game can reach a state that nobody
/// can win. This many turns go through the stock about three times, which shows every card that could help.
const TURN_LIMIT: u32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    DrawStock,
    DrawDiscard,
    Meld(Cards),
    /// `meld` counts from 0 in the order of laying down, and from 1 in the notation.
    LayOff {
        card: Card,
        meld: u8,
    },
    Discard(Card),
}

impl Move {
    /// The cards that leave the hand.
    pub(super) fn cards(self) -> Cards {
        match self {
            Self::DrawStock | Self::DrawDiscard => Cards::NONE,
            Self::Meld(cards) => cards,
            Self::LayOff { card, .. } | Self::Discard(card) => card.alone(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DrawStock => write!(f, "draw stock"),
            Self::DrawDiscard => write!(f, "draw discard"),
            Self::Meld(cards) => write!(f, "meld {cards}"),
            Self::LayOff { card, meld } => write!(f, "lay {card} {}", meld + 1),
            Self::Discard(card) => write!(f, "discard {card}"),
        }
    }
}

/// How the turn in progress began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Drawn {
    Stock { reshuffled: bool },
    Discard(Card),
}

/// What can be seen of one player.
#[derive(Debug, Clone, Copy)]
pub(super) struct Seat {
    pub cards: u8,
    pub last_meld_turn: Option<u32>,
    /// Finished turns since they last melded or laid off.
    pub idle_turns: u32,
    /// The last turn in which they melded or laid off.
    pub last_active_turn: Option<u32>,
}

#[derive(Debug, Clone)]
pub(super) struct Open {
    /// Finished turns, of both players together.
    pub turn: u32,
    pub drawn: Option<Drawn>,
    pub stock: u8,
    /// The top one last.
    pub discards: Vec<Card>,
    pub melds: Vec<Meld>,
    pub seats: [Seat; 2],
}

impl Open {
    pub fn new(turned_up: Card, stock: u8) -> Self {
        let seat = Seat { cards: HAND_SIZE, last_meld_turn: None, idle_turns: 0, last_active_turn: None };
        Self { turn: 0, drawn: None, stock, discards: vec![turned_up], melds: Vec::new(), seats: [seat; 2] }
    }

    pub fn to_move(&self) -> Player {
        Player::BOTH[self.turn as usize % 2]
    }

    pub fn seat(&self, player: Player) -> Seat {
        self.seats[player as usize]
    }

    /// A player's cards, without one that they are about to discard.
    pub fn cards_kept(&self, player: Player) -> u8 {
        self.seat(player).cards.saturating_sub(u8::from(player == self.to_move() && self.drawn.is_some()))
    }

    pub fn turns_left(&self) -> u32 {
        TURN_LIMIT - self.turn
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = Player::BOTH.into_iter().find(|&player| self.seat(player).cards == 0);
        winner.map(Outcome::Won).or((self.turns_left() == 0).then_some(Outcome::Draw))
    }

    /// The card just taken from the pile, unless it is the mover's last. A draw from the stock would have
    /// gone out as well, so throwing it back then gains nothing.
    pub fn barred_discard(&self) -> Option<Card> {
        match self.drawn {
            Some(Drawn::Discard(card)) if self.seat(self.to_move()).cards > 1 => Some(card),
            _ => None,
        }
    }

    pub fn was_reshuffled(&self) -> bool {
        self.drawn == Some(Drawn::Stock { reshuffled: true })
    }

    pub fn melded(&self) -> Cards {
        self.melds.iter().fold(Cards::NONE, |all, meld| all | meld.cards)
    }

    pub fn pile(&self) -> Cards {
        self.discards.iter().copied().collect()
    }

    pub fn layout(&self) -> Layout {
        self.melds.iter().fold(Layout::default(), |layout, meld| layout.with(meld.cards))
    }

    pub fn after(&self, played: Move) -> Self {
        let mut next = self.clone();
        next.play(played);
        next
    }

    fn play(&mut self, played: Move) {
        let (mover, turn) = (self.to_move(), Some(self.turn));
        let seat = &mut self.seats[mover as usize];
        seat.cards -= played.cards().len();
        match played {
            Move::DrawStock => {
                seat.cards += 1;
                self.stock -= 1;
                let reshuffled = self.stock == 0;
                // Each turn returns a card for the one it draws, so the pile now holds 31.
                if reshuffled {
                    self.stock = self.discards.drain(..self.discards.len() - 1).len() as u8;
                }
                self.drawn = Some(Drawn::Stock { reshuffled });
            }
            Move::DrawDiscard => {
                seat.cards += 1;
                self.drawn = self.discards.pop().map(Drawn::Discard);
            }
            Move::Meld(cards) => {
                (seat.last_meld_turn, seat.last_active_turn, seat.idle_turns) = (turn, turn, 0);
                self.melds.push(Meld { cards, owner: mover });
            }
            Move::LayOff { card, meld } => {
                (seat.last_active_turn, seat.idle_turns) = (turn, 0);
                let meld = &mut self.melds[usize::from(meld)];
                meld.cards = meld.cards | card.alone();
            }
            Move::Discard(card) => {
                seat.idle_turns += u32::from(seat.last_active_turn != turn);
                self.discards.push(card);
                self.drawn = None;
                self.turn += 1;
            }
        }
    }
}
