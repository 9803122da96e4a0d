//! Campfire, a real-time cooperative survival game for one to six players. It has no clock: it moves a tick at a time.

mod bot;
mod facts;
mod features;
mod frame;
mod kinds;
mod order;
mod point;
mod rules;
mod world;

pub use bot::Bot;
pub use features::features;
pub use frame::{
    Cost, CreatureView, Effect, EffectKind, Frame, Lack, PlayerView, RecipeView, Stack, Terrain, ThingView,
};
pub use kinds::{Activity, Creature, Item, Phase, Recipe, Thing, Weather};
pub use order::Order;
pub use rules::Rules;
pub use world::{Happening, World};

/// What a study calls it.
pub const NAME: &str = "campfire";
pub const TICK_MS: u64 = 50;
pub const MOST_PLAYERS: usize = 6;

/// The verbs of its errands, each with the objects that it takes.
pub const VERBS: &[(&str, &[&str])] = &[
    ("gather", &["wood", "stone", "grass", "food", "flower"]),
    ("craft", &["axe", "pickaxe", "spear", "torch", "fire", "fire_pit", "tent", "garden", "trap"]),
    ("equip", &["axe", "pickaxe", "spear", "torch", "none"]),
    ("give", &["wood", "stone", "grass", "food", "torch"]),
    ("go", &["camp", "fire", "partner", "tent"]),
    ("eat", &[]),
    ("cook", &[]),
    ("stoke", &[]),
    ("attack", &[]),
    ("flee", &[]),
    ("help", &[]),
    ("wander", &[]),
];
