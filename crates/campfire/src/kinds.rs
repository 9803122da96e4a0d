//! The kinds of everything in the game, by the names that frames, features and errands share.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! kinds {
    ($(#[$about:meta])* $kind:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
        pub enum $kind {
            $($(#[$note])* #[serde(rename = $name)] $variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|kind| kind.name() == name)
            }
        }
    };
}

kinds! {
    Item {
        Wood = "wood",
        Stone = "stone",
        Grass = "grass",
        Berries = "berries",
        Carrot = "carrot",
        Meat = "meat",
        RoastBerries = "roast_berries",
        RoastCarrot = "roast_carrot",
        RoastMeat = "roast_meat",
        Axe = "axe",
        Pickaxe = "pickaxe",
        Spear = "spear",
        Torch = "torch",
    }
}

kinds! {
    /// The first four make a tool, and the others a thing beside the player.
    Recipe {
        Axe = "axe",
        Pickaxe = "pickaxe",
        Spear = "spear",
        Torch = "torch",
        Fire = "fire",
        FirePit = "fire_pit",
        Tent = "tent",
        Garden = "garden",
        Trap = "trap",
    }
}

kinds! {
    /// What stays where it is. Nothing blocks the way.
    Thing {
        /// Needs an axe.
        Tree = "tree",
        /// Wood for bare hands.
        Branches = "branches",
        /// Needs a pickaxe.
        Boulder = "boulder",
        /// Stone for bare hands.
        Pebbles = "pebbles",
        Grass = "grass",
        Bush = "bush",
        Carrot = "carrot",
        /// Picking one calms the mind.
        Flower = "flower",
        /// What a creature leaves.
        Meat = "meat",
        /// Where spiders come from.
        Nest = "nest",
        /// The banner that marks where everyone began.
        Camp = "camp",
        Fire = "fire",
        /// Stays when it has burnt out, and can be lit again.
        FirePit = "fire_pit",
        /// Resting at it heals body and mind, and makes hungry.
        Tent = "tent",
        /// Grows carrots.
        Garden = "garden",
        /// Hurts monsters that step on it.
        Trap = "trap",
    }
}

kinds! {
    Creature {
        /// Harmless, and good to eat.
        Rabbit = "rabbit",
        /// Keeps near its nest by day, and roams from dusk.
        Spider = "spider",
        /// Comes in packs, which are announced.
        Wolf = "wolf",
        /// Haunts a player whose sanity is low.
        Shade = "shade",
        /// Slow and very strong. It comes on later days, and is announced.
        Troll = "troll",
    }
}

kinds! {
    Phase {
        Day = "day",
        Dusk = "dusk",
        Night = "night",
    }
}

kinds! {
    Weather {
        Clear = "clear",
        /// Fires burn down faster, and it wears on the mind.
        Rain = "rain",
        /// One sees less far.
        Fog = "fog",
    }
}

kinds! {
    Activity {
        Idle = "idle",
        Walking = "walking",
        Picking = "picking",
        Chopping = "chopping",
        Mining = "mining",
        Crafting = "crafting",
        Cooking = "cooking",
        Eating = "eating",
        Fighting = "fighting",
        Resting = "resting",
        /// Until a partner helps them up, or the next dawn.
        Fallen = "fallen",
    }
}
