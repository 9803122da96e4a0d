//! Two-player rummy, as the original framework played it. Each action of a turn is a move.

mod card;
mod engine;
mod facts;
mod knowledge;
mod meld;
mod open;
mod show;
#[cfg(test)]
mod tests;
mod view;

use rand::seq::SliceRandom;

pub use card::{Card, Cards};
pub(crate) use facts::TAGS;
pub use open::Move;
pub use view::{CardView, LastRummyMove, MeldView, RummyAction, RummyMove, RummyView, Suit};

use crate::stream::seeded_stream;
use crate::{Effort, Game, GameView, Outcome, Player, Score, Scored, Tag};
use knowledge::Knowledge;
use open::{HAND_SIZE, Open};

/// The whole truth about a game, which no player has.
///
/// ```
/// use tablemate_games::{Table, rummy::Rummy};
/// assert_eq!(Table::new(Rummy::deal(7)).legal_moves(), ["draw stock", "draw discard"]);
/// ```
#[derive(Debug, Clone)]
pub struct Rummy {
    open: Open,
    hands: [Cards; 2],
    /// The top card last.
    stock: Vec<Card>,
    /// The part of each hand that the other player knows.
    exposed: [Cards; 2],
    seed: u64,
    last: Option<Last>,
}

#[derive(Debug, Clone, Copy)]
struct Last {
    mover: Player,
    played: Move,
    drawn: Option<Card>,
}

impl Rummy {
    pub fn deal(seed: u64) -> Self {
        let mut stock = shuffled(Cards::DECK, seed, 0);
        let hands = [(); 2].map(|()| stock.drain(..usize::from(HAND_SIZE)).collect());
        let turned_up = stock.remove(0);
        let open = Open::new(turned_up, stock.len() as u8);
        Self { open, hands, stock, exposed: [Cards::NONE; 2], seed, last: None }
    }

    fn knowledge(&self, player: Player) -> Knowledge<'_> {
        let (hand, spotted) = (self.hands[player as usize], self.exposed[player.other() as usize]);
        Knowledge { player, hand, spotted, open: &self.open }
    }
}

/// Each turn has a stream of its own. No reshuffle can fall in turn 0, which is the deal's.
fn shuffled(cards: Cards, seed: u64, turn: u32) -> Vec<Card> {
    let mut rng = seeded_stream(seed, turn.into());
    let mut cards: Vec<Card> = cards.iter().collect();
    cards.shuffle(&mut rng);
    cards
}

impl Game for Rummy {
    type Move = Move;

    fn to_move(&self) -> Player {
        self.open.to_move()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.knowledge(self.to_move()).legal_moves()
    }

    fn play(&mut self, &played: &Move) {
        let (mover, after) = (self.to_move(), self.open.after(played));
        let seat = mover as usize;
        let drawn = match played {
            Move::DrawStock => self.stock.pop(),
            Move::DrawDiscard => self.open.discards.last().copied(),
            _ => None,
        };
        let left_pile = self.open.pile() - after.pile();
        self.hands[seat] = (self.hands[seat] | drawn.into_iter().collect()) - played.cards();
        self.exposed[seat] = (self.exposed[seat] | left_pile) & self.hands[seat];
        if self.stock.is_empty() {
            self.stock = shuffled(left_pile, self.seed, after.turn);
            self.exposed = self.hands;
        }
        self.open = after;
        self.last = Some(Last { mover, played, drawn });
    }

    fn outcome(&self) -> Option<Outcome> {
        self.open.outcome()
    }

    fn notation(&self, played: &Move) -> String {
        played.to_string()
    }

    fn view(&self, player: Option<Player>) -> GameView {
        GameView::Rummy(show::view(&self.open, player.map(|player| self.knowledge(player)), self.last))
    }

    fn assess(&self, effort: Effort) -> Vec<Scored<Move>> {
        engine::assess(self.knowledge(self.to_move()), effort)
    }

    fn standing(&self) -> Score {
        engine::standing(self.knowledge(self.to_move()))
    }

    fn tags(&self, &Scored { played, .. }: &Scored<Move>) -> Vec<Tag> {
        let mut found = facts::public(&self.open, played);
        if let Move::Discard(card) = played {
            found.extend(facts::of_bait(&self.knowledge(self.to_move()), card));
        }
        // Moves are annotated before they are chosen, so a draw must not tell what is on top of the stock.
        let mut after = self.clone();
        if played != Move::DrawStock {
            after.play(&played);
        }
        found.extend(Player::BOTH.into_iter().filter_map(|player| facts::of_hand(&after.knowledge(player))));
        found
    }

    fn tension(&self, played: &Scored<Move>) -> f64 {
        facts::tension(&self.open.after(played.played))
    }

    fn kind_of(&self, played: &Move) -> String {
        match *played {
            Move::DrawStock => "draw stock",
            Move::DrawDiscard => "draw discard",
            Move::Meld(cards) if meld::is_set(cards) => "set",
            Move::Meld(_) => "run",
            Move::LayOff { .. } => "lay off",
            Move::Discard(_) => "discard",
        }
        .to_owned()
    }

    fn greedy_strength(&self, played: &Move) -> f64 {
        match played {
            Move::Meld(_) => 0.8,
            Move::LayOff { .. } => 0.6,
            Move::Discard(_) => 0.4,
            Move::DrawStock | Move::DrawDiscard => 0.2,
        }
    }

    fn apparent_strength(&self, played: &Move) -> Option<f64> {
        Some(match played {
            _ if played.cards().len() == self.open.seat(self.to_move()).cards => 0.95,
            Move::Meld(_) => 0.8,
            Move::LayOff { .. } => 0.6,
            _ => 0.5,
        })
    }

    fn is_preliminary(&self, played: &Move) -> bool {
        matches!(played, Move::DrawStock | Move::DrawDiscard)
    }

    fn play_style(&self, effort: Effort) -> (Effort, Score) {
        (effort, engine::noise(effort))
    }
}
