//! The card table as one player sees it. The other hand and the stock are only counts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RummyView {
    /// By suit and then rank. Empty for a spectator.
    pub hand: Vec<CardView>,
    pub other_hand: u8,
    pub stock: u8,
    /// The top of the discard pile and the card under it, the top one last.
    pub discards: Vec<CardView>,
    pub melds: Vec<MeldView>,
    /// The card that the viewer took from the pile in this turn, and so may not discard.
    pub just_taken: Option<CardView>,
    /// Of both players together, before the game is drawn.
    pub turns_left: u32,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<RummyMove>,
    pub last: Option<LastRummyMove>,
    /// How long a card takes to travel on screen. The session times the agent by it.
    pub move_ms: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CardView {
    /// From 1 for the ace to 13 for the king.
    pub rank: u8,
    pub suit: Suit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Clubs,
    Diamonds,
    Spades,
    Hearts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct MeldView {
    /// Whether the viewer laid it down.
    pub mine: bool,
    /// A run from low to high, or a set by suit.
    pub cards: Vec<CardView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RummyMove {
    pub notation: String,
    pub action: RummyAction,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RummyAction {
    /// The card is known only afterwards, and only to the player who drew it.
    DrawStock {
        card: Option<CardView>,
    },
    DrawDiscard {
        card: CardView,
    },
    Meld {
        cards: Vec<CardView>,
    },
    /// `meld` is an index into `melds`.
    LayOff {
        card: CardView,
        meld: u8,
    },
    Discard {
        card: CardView,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LastRummyMove {
    pub mine: bool,
    pub action: RummyAction,
    /// Whether the stock was refilled from the discards with this move.
    pub reshuffled: bool,
}
