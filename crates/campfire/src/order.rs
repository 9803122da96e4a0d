//! What a person asks of their character.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Item, Recipe};

/// An order that names something out of reach walks there first, in a straight line. A later one takes its place,
/// except that eating, equipping and making a tool do not stop a walk.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Order {
    /// At full speed in this direction until the next order. With both 0, stands still.
    Walk {
        dx: f32,
        dy: f32,
    },
    GoTo {
        x: f32,
        y: f32,
    },
    /// Harvests a thing until it is bare, with the right tool from the pack. Puts wood on a fire, and rests at a tent.
    Use {
        thing: u32,
    },
    /// Until it is dead or out of sight, with the best weapon from the pack.
    Attack {
        creature: u32,
    },
    /// Helps a fallen player up.
    Help {
        player: u8,
    },
    Craft {
        recipe: Recipe,
    },
    Eat {
        item: Item,
    },
    /// At the nearest fire in sight.
    Cook {
        item: Item,
    },
    /// A torch burns only in the hand.
    Equip {
        item: Option<Item>,
    },
    /// Hands over one.
    Give {
        item: Item,
        player: u8,
    },
}
