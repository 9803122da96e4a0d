//! Tests that arrange or inspect hidden cards, which the public interface does not allow.

mod engine;
mod facts;
mod properties;
mod rules;

use super::meld::Meld;
use super::{Card, Cards, Move, Rummy};
use crate::{Game, Player};

fn cards(names: &str) -> Cards {
    let card = |name| Cards::DECK.iter().find(|card: &Card| card.to_string() == name).unwrap();
    names.split_whitespace().map(card).collect()
}

/// The first player is to draw, in the second round. `melds` are the second player's, `top` is the top
/// discard and `next` is the top of the stock.
fn arranged(hands: [&str; 2], melds: &[&str], top: &str, next: &str) -> Rummy {
    let mut game = Rummy::deal(0);
    game.hands = hands.map(cards);
    game.open.melds = melds.iter().map(|meld| Meld { cards: cards(meld), owner: Player::Second }).collect();
    game.open.discards = cards(top).iter().collect();
    let placed = game.hands[0] | game.hands[1] | game.open.melded() | cards(top) | cards(next);
    game.stock = (Cards::DECK - placed).iter().chain(cards(next).iter()).collect();
    game.open.stock = game.stock.len() as u8;
    game.open.turn = 2;
    for (seat, hand) in game.open.seats.iter_mut().zip(game.hands) {
        seat.cards = hand.len();
    }
    game
}

fn moves(game: &Rummy) -> Vec<String> {
    game.legal_moves().iter().map(ToString::to_string).collect()
}

fn legal_move(game: &Rummy, notation: &str) -> Move {
    let found = game.legal_moves().into_iter().find(|legal| legal.to_string() == notation);
    found.unwrap_or_else(|| panic!("{notation} is not among {:?}", moves(game)))
}

/// `script` is moves with commas between them.
fn after(game: &Rummy, script: &str) -> Rummy {
    let mut game = game.clone();
    for notation in script.split(", ") {
        let played = legal_move(&game, notation);
        game.play(&played);
    }
    game
}

/// Each player throws away what they draw from the stock.
fn after_idle_turns(game: &Rummy, turns: u32) -> Rummy {
    (0..turns).fold(game.clone(), |game, _| {
        after(&game, &format!("draw stock, discard {}", game.stock.last().unwrap()))
    })
}
