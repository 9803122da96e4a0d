//! What a player is shown. Distances are in paces from the camp, with x to the right and y down.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Activity, Creature, Item, Phase, Recipe, Thing, Weather};

/// What holds for a whole game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Terrain {
    /// For the pattern of the ground.
    pub seed: u32,
    /// The island is a disc, and a step beyond it is pulled back to its edge.
    pub radius: f32,
    /// In paces a second.
    pub speed: f32,
    /// How near a player walks to what they use.
    pub reach: f32,
    /// Frames hold all that is within this of the player, in x and in y.
    pub sight: f32,
    pub tick_ms: u32,
    /// When dusk and night begin, as shares of the day.
    pub dusk: f32,
    pub night: f32,
    pub recipes: Vec<RecipeView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeView {
    pub recipe: Recipe,
    pub costs: Vec<Cost>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Cost {
    pub item: Item,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Frame {
    /// Stands still in a pause, and can go back by a few after the server has restarted.
    pub tick: u32,
    /// The number of this player's latest order, and how many ticks it has been in force.
    pub heeded: (u32, u32),
    /// From 1.
    pub day: u32,
    /// From 0 at dawn to 1.
    pub time_of_day: f32,
    pub phase: Phase,
    pub weather: Weather,
    /// What has been announced, and in how many seconds it comes.
    pub warning: Option<(Creature, u32)>,
    /// From 0 to 100. A full stomach is 100.
    pub fullness: u8,
    pub sanity: u8,
    /// Whether they are out of all light at night, where the dark soon bites.
    pub in_dark: bool,
    pub pack: Vec<Stack>,
    /// Everyone who is in the game, however far away.
    pub players: Vec<PlayerView>,
    pub creatures: Vec<CreatureView>,
    /// Left out while they are the same as in the frame before.
    pub things: Option<Vec<ThingView>>,
    /// Those of the last half second, so each is in several frames.
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Stack {
    pub item: Item,
    pub count: u32,
    /// Of a tool: how much is left of the one in use, from 0 to 100.
    pub wear: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PlayerView {
    pub player: u8,
    pub x: f32,
    pub y: f32,
    pub faces_left: bool,
    pub activity: Activity,
    /// From 0 to 100.
    pub health: u8,
    pub holds: Option<Item>,
    /// The radius of their torch's light, or 0.
    pub light: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct CreatureView {
    pub id: u32,
    pub kind: Creature,
    pub x: f32,
    pub y: f32,
    pub faces_left: bool,
    /// From 0 to 100.
    pub health: u8,
    /// It is about to strike, and can still be dodged.
    pub rears: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ThingView {
    pub id: u32,
    pub kind: Thing,
    pub x: f32,
    pub y: f32,
    /// False for a stump, a bare bush, a cold fire pit and the like.
    pub ready: bool,
    /// The radius of its light, or 0. A fire's shrinks in steps with its fuel.
    pub light: f32,
}

/// Something to show once, at a place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Effect {
    /// Rises with each.
    pub id: u32,
    pub x: f32,
    pub y: f32,
    pub what: EffectKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EffectKind {
    /// A stroke of an axe or a pickaxe.
    Struck {
        thing: u32,
    },
    /// Gathered, cooked or made.
    Got {
        player: u8,
        item: Item,
        count: u32,
    },
    Gave {
        player: u8,
        to: u8,
        item: Item,
    },
    Ate {
        player: u8,
        item: Item,
    },
    Built {
        thing: Thing,
    },
    Stoked,
    /// A flower was picked.
    Calmed {
        player: u8,
    },
    Hurt {
        player: u8,
    },
    Hit {
        creature: u32,
    },
    Killed {
        kind: Creature,
    },
    Broke {
        player: u8,
        item: Item,
    },
    /// An order could not be carried out. Only its player is shown this.
    Lacks {
        lack: Lack,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Lack {
    Axe,
    Pickaxe,
    Wood,
    Materials,
    Fire,
    /// The pack holds no more of that.
    Room,
}
