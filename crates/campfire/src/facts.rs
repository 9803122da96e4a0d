//! What everything costs, yields and withstands.

use crate::{Activity, Creature, Item, Recipe, TICK_MS, Thing};

/// Ticks in a second.
pub(crate) const SECOND: u32 = 1000 / TICK_MS as u32;
pub(crate) const RADIUS: f32 = 48.0;
pub(crate) const SPEED: f32 = 4.5;
pub(crate) const REACH: f32 = 1.3;
pub(crate) const SIGHT: f32 = 16.0;
pub(crate) const DUSK: f32 = 0.65;
pub(crate) const NIGHT: f32 = 0.8;
/// Of health, fullness, sanity and fuel.
pub(crate) const FULL: f32 = 100.0;
pub(crate) const TORCH_LIGHT: f32 = 3.5;

pub(crate) struct Meal {
    pub fullness: f32,
    pub health: f32,
    pub sanity: f32,
}

impl Item {
    pub(crate) fn meal(self) -> Option<Meal> {
        let (fullness, health, sanity) = match self {
            Self::Berries => (8.0, 0.0, 0.0),
            Self::Carrot => (12.0, 0.0, 0.0),
            Self::Meat => (15.0, 0.0, -10.0),
            Self::RoastBerries => (12.0, 2.0, 0.0),
            Self::RoastCarrot => (18.0, 4.0, 1.0),
            Self::RoastMeat => (30.0, 10.0, 3.0),
            _ => return None,
        };
        Some(Meal { fullness, health, sanity })
    }

    pub(crate) fn roasted(self) -> Option<Self> {
        match self {
            Self::Berries => Some(Self::RoastBerries),
            Self::Carrot => Some(Self::RoastCarrot),
            Self::Meat => Some(Self::RoastMeat),
            _ => None,
        }
    }

    pub(crate) fn is_food(self) -> bool {
        self.meal().is_some()
    }

    pub(crate) fn is_tool(self) -> bool {
        matches!(self, Self::Axe | Self::Pickaxe | Self::Spear | Self::Torch)
    }

    /// As the world state names it.
    pub(crate) fn sort(self) -> &'static str {
        if self.is_food() { "food" } else { self.name() }
    }

    /// How many a pack holds.
    pub(crate) fn most(self) -> u32 {
        match self {
            _ if self.is_tool() => 3,
            _ if self.is_food() => 20,
            _ => 40,
        }
    }

    /// The share of a tool that one stroke uses up.
    pub(crate) fn wear(self) -> f32 {
        if self == Self::Spear { 1.0 / 64.0 } else { 1.0 / 40.0 }
    }
}

/// The best first, each with its damage.
pub(crate) const WEAPONS: [(Item, f32); 3] = [(Item::Spear, 25.0), (Item::Axe, 15.0), (Item::Pickaxe, 15.0)];
pub(crate) const FIST: f32 = 9.0;

pub(crate) enum Product {
    Tool(Item),
    Structure(Thing),
}

impl Recipe {
    pub(crate) fn costs(self) -> &'static [(Item, u32)] {
        use Item::{Grass, Stone, Wood};
        match self {
            Self::Axe => &[(Wood, 2), (Stone, 1)],
            Self::Pickaxe => &[(Wood, 2), (Stone, 2)],
            Self::Spear => &[(Wood, 3), (Stone, 2), (Grass, 2)],
            Self::Torch => &[(Wood, 1), (Grass, 2)],
            Self::Fire => &[(Wood, 3), (Grass, 2)],
            Self::FirePit => &[(Wood, 4), (Stone, 10)],
            Self::Tent => &[(Wood, 10), (Grass, 12)],
            Self::Garden => &[(Wood, 6), (Stone, 4), (Grass, 6)],
            Self::Trap => &[(Wood, 3), (Stone, 4), (Grass, 2)],
        }
    }

    pub(crate) fn product(self) -> Product {
        match self {
            Self::Axe => Product::Tool(Item::Axe),
            Self::Pickaxe => Product::Tool(Item::Pickaxe),
            Self::Spear => Product::Tool(Item::Spear),
            Self::Torch => Product::Tool(Item::Torch),
            Self::Fire => Product::Structure(Thing::Fire),
            Self::FirePit => Product::Structure(Thing::FirePit),
            Self::Tent => Product::Structure(Thing::Tent),
            Self::Garden => Product::Structure(Thing::Garden),
            Self::Trap => Product::Structure(Thing::Trap),
        }
    }
}

pub(crate) struct Harvest {
    /// A flower yields nothing to carry.
    pub item: Option<Item>,
    pub count: u32,
    pub tool: Option<Item>,
    pub strokes: u32,
    /// Without it, the thing is gone for good.
    pub regrows_in_days: Option<f32>,
}

impl Harvest {
    pub fn sort(&self) -> &'static str {
        self.item.map_or("flower", Item::sort)
    }

    pub fn activity(&self) -> Activity {
        match self.tool {
            Some(Item::Axe) => Activity::Chopping,
            Some(_) => Activity::Mining,
            None => Activity::Picking,
        }
    }
}

impl Thing {
    pub(crate) fn harvest(self) -> Option<Harvest> {
        let (item, count, tool, strokes, regrows_in_days) = match self {
            Self::Tree => (Some(Item::Wood), 4, Some(Item::Axe), 5, Some(2.0)),
            Self::Branches => (Some(Item::Wood), 1, None, 1, Some(1.0)),
            Self::Boulder => (Some(Item::Stone), 4, Some(Item::Pickaxe), 6, Some(3.0)),
            Self::Pebbles => (Some(Item::Stone), 1, None, 1, Some(2.0)),
            Self::Grass => (Some(Item::Grass), 2, None, 2, Some(1.0)),
            Self::Bush => (Some(Item::Berries), 2, None, 2, Some(1.5)),
            Self::Carrot => (Some(Item::Carrot), 1, None, 2, Some(2.0)),
            Self::Flower => (None, 1, None, 1, Some(1.5)),
            Self::Meat => (Some(Item::Meat), 1, None, 1, None),
            Self::Garden => (Some(Item::Carrot), 3, None, 3, Some(0.5)),
            Self::Nest => (Some(Item::Grass), 10, Some(Item::Axe), 12, None),
            Self::Camp | Self::Fire | Self::FirePit | Self::Tent | Self::Trap => return None,
        };
        Some(Harvest { item, count, tool, strokes, regrows_in_days })
    }

    pub(crate) fn is_hearth(self) -> bool {
        matches!(self, Self::Fire | Self::FirePit)
    }
}

pub(crate) struct Nature {
    pub health: f32,
    /// In paces a second. All are slower than a player.
    pub speed: f32,
    pub damage: f32,
    /// How far its strike lands.
    pub range: f32,
    /// The ticks before a strike, and after it.
    pub rears: u32,
    pub recovers: u32,
    pub meat: u32,
}

impl Creature {
    pub(crate) fn nature(self) -> Nature {
        let (health, speed, damage, range, rears, recovers, meat) = match self {
            Self::Rabbit => (15.0, 3.7, 0.0, 0.0, 0, 0, 1),
            Self::Spider => (70.0, 3.2, 10.0, 1.9, 14, 24, 0),
            Self::Wolf => (90.0, 4.2, 13.0, 1.9, 14, 26, 1),
            Self::Shade => (70.0, 3.4, 12.0, 1.9, 16, 24, 0),
            Self::Troll => (450.0, 2.6, 30.0, 2.6, 24, 40, 4),
        };
        Nature { health, speed, damage, range, rears, recovers, meat }
    }

    pub(crate) fn is_monster(self) -> bool {
        self != Self::Rabbit
    }
}
