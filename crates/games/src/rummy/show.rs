//! Builds the view from what the viewer knows.

use super::card::{Card, Cards};
use super::knowledge::Knowledge;
use super::open::{Move, Open};
use super::{CardView, Last, LastRummyMove, MeldView, RummyAction, RummyMove, RummyView};
use crate::Player;

const MOVE_MS: u32 = 450;
const DISCARDS_SHOWN: usize = 2;

/// A spectator knows only what is open, and sits on the first player's side.
pub(super) fn view(open: &Open, viewer: Option<Knowledge>, last: Option<Last>) -> RummyView {
    let player = viewer.map(|viewer| viewer.player);
    let side = player.unwrap_or(Player::First);
    let hand = viewer.map_or(Cards::NONE, |viewer| viewer.hand);
    let describe = |played: Move| {
        let drawn = open.discards.last().copied().filter(|_| played == Move::DrawDiscard);
        Some(RummyMove { notation: played.to_string(), action: action(played, drawn)? })
    };
    let shown = &open.discards[open.discards.len().saturating_sub(DISCARDS_SHOWN)..];
    RummyView {
        hand: faces(hand),
        other_hand: open.seat(side.other()).cards,
        stock: open.stock,
        discards: shown.iter().copied().map(face).collect(),
        melds: (open.melds.iter())
            .map(|meld| MeldView { mine: meld.owner == side, cards: faces(meld.cards) })
            .collect(),
        just_taken: open.barred_discard().filter(|&card| hand.has(card)).map(face),
        turns_left: open.turns_left(),
        legal: viewer.iter().flat_map(Knowledge::legal_moves).filter_map(describe).collect(),
        last: last.and_then(|Last { mover, played, drawn }| {
            let from_stock = played == Move::DrawStock;
            Some(LastRummyMove {
                mine: mover == side,
                action: action(played, drawn.filter(|_| !from_stock || player == Some(mover)))?,
                reshuffled: from_stock && open.was_reshuffled(),
            })
        }),
        move_ms: MOVE_MS,
    }
}

/// `drawn` is the card that a draw takes, where the viewer sees it.
fn action(played: Move, drawn: Option<Card>) -> Option<RummyAction> {
    Some(match played {
        Move::DrawStock => RummyAction::DrawStock { card: drawn.map(face) },
        Move::DrawDiscard => RummyAction::DrawDiscard { card: face(drawn?) },
        Move::Meld(cards) => RummyAction::Meld { cards: faces(cards) },
        Move::LayOff { card, meld } => RummyAction::LayOff { card: face(card), meld },
        Move::Discard(card) => RummyAction::Discard { card: face(card) },
    })
}

fn face(card: Card) -> CardView {
    CardView { rank: card.rank(), suit: card.suit() }
}

fn faces(cards: Cards) -> Vec<CardView> {
    cards.iter().map(face).collect()
}
