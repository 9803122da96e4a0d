//! Takes a person's orders, and does what takes no time: making, eating and equipping.

use super::World;
use super::player::Task;
use super::things::Fixture;
use crate::facts::{Product, RADIUS, SECOND, SIGHT};
use crate::point::Point;
use crate::{Activity, EffectKind, Item, Lack, Order, Phase, Recipe, Thing};

const GESTURE: u32 = SECOND * 3 / 5;
const FIRST_CROP_IN_DAYS: f32 = 0.25;

impl World {
    /// Gives whether it makes sense at all: a player who exists, and numbers that are finite.
    pub fn order(&mut self, player: u8, number: u32, order: Order) -> bool {
        let is_sound = match order {
            Order::Walk { dx: x, dy: y } | Order::GoTo { x, y } => x.is_finite() && y.is_finite(),
            Order::Help { player } | Order::Give { player, .. } => usize::from(player) < self.players.len(),
            _ => true,
        };
        let Some(who) = self.present(player).filter(|_| is_sound) else { return false };
        self.players[who].heeded = (number, 0);
        if self.players[who].is_up() {
            self.end_errand(who, false);
            if let Some(task) = self.obey(who, order) {
                self.players[who].begin(task);
            }
        }
        true
    }

    /// Gives the task that takes the place of the one before, if any does.
    fn obey(&mut self, who: usize, order: Order) -> Option<Task> {
        match order {
            Order::Walk { dx, dy } => return Some(Point::new(dx, dy).unit().map_or(Task::Stand, Task::Walk)),
            Order::GoTo { x, y } => return Some(Task::GoTo(Point::new(x, y).clamped(RADIUS))),
            Order::Use { thing } => return Some(Task::Use(thing)),
            Order::Attack { creature } => return Some(Task::Attack(creature)),
            Order::Help { player } => return Some(Task::Help(player.into())),
            Order::Give { item, player } => return Some(Task::Give { item, to: player.into() }),
            Order::Cook { item } => return Some(self.cooking(who, item).unwrap_or(Task::Stand)),
            Order::Craft { recipe } => {
                self.craft(who, recipe);
                return matches!(recipe.product(), Product::Structure(_)).then_some(Task::Stand);
            }
            Order::Eat { item } => self.eat(who, item),
            Order::Equip { item } => self.equip(who, item),
        };
        None
    }

    pub(super) fn cooking(&mut self, who: usize, item: Item) -> Option<Task> {
        let at = self.players[who].at;
        let fire = self.things.nearest_placed(at, |thing| thing.burns() && thing.at.is_in_square(SIGHT, at));
        let task = fire.map(|fire| Task::Cook { item, fire: fire.id });
        if task.is_none() {
            self.refuse(who, Lack::Fire);
        }
        task
    }

    pub(super) fn craft(&mut self, who: usize, recipe: Recipe) -> bool {
        let player = &mut self.players[who];
        match recipe.product() {
            _ if !player.pack.affords(recipe) => return self.refuse(who, Lack::Materials),
            Product::Tool(tool) if !player.pack.has_room(tool) => return self.refuse(who, Lack::Room),
            Product::Tool(tool) => {
                self.gain(who, tool, 1);
                self.take_up(who, tool);
            }
            Product::Structure(kind) => self.build(who, kind),
        }
        let player = &mut self.players[who];
        player.pack.pay(recipe);
        (player.gesture, player.recent.crafted) =
            ((Activity::Crafting, self.now + GESTURE), Some(recipe.name()));
        self.tell_partners(who, |recent| recent.partner_crafted = Some(recipe.name()));
        self.note(Some(who), "crafted", recipe.name(), None);
        true
    }

    fn build(&mut self, who: usize, kind: Thing) {
        let at = self.site(who, kind);
        let thing = self.things.place(kind, at);
        if kind == Thing::Garden {
            thing.bare_until = Some(self.now + self.sky.ticks_in(FIRST_CROP_IN_DAYS));
        }
        self.show(at, EffectKind::Built { thing: kind });
    }

    /// In front of them if there is room, or else the nearest place that has some.
    fn site(&self, who: usize, kind: Thing) -> Point {
        let player = &self.players[who];
        let ahead = if player.faces_left { 0.5 } else { 0.0 };
        // A fire must light whoever makes it.
        let rings: &[f32] = if kind.is_hearth() { &[1.3, 2.4] } else { &[1.5, 2.6, 3.7] };
        let ring = |&paces: &f32| Point::headings(ahead, 8).map(move |heading| player.at + heading * paces);
        let is_free = |spot: &Point| {
            let crowds = |thing: &Fixture, paces| thing.at.is_within(paces, *spot);
            spot.is_within(RADIUS - 0.5, Point::CAMP)
                && !self.things.all().iter().any(|thing| crowds(thing, 1.0))
                && !self.things.placed().iter().any(|thing| crowds(thing, 1.8))
                && !self.standing().any(|other| other.at.is_within(1.0, *spot))
        };
        rings.iter().flat_map(ring).find(is_free).unwrap_or(player.at)
    }

    /// A new torch is lit at once in the dark, and any other tool goes into an empty hand.
    pub(super) fn take_up(&mut self, who: usize, item: Item) {
        let player = &mut self.players[who];
        let is_wanted = match item {
            Item::Torch => self.sky.phase == Phase::Night && !self.things.is_firelit(player.at),
            _ => item.is_tool() && player.holds().is_none(),
        };
        if is_wanted {
            player.equipped = Some(item);
        }
    }

    pub(super) fn eat(&mut self, who: usize, item: Item) -> bool {
        let player = &mut self.players[who];
        let Some(meal) = item.meal().filter(|_| player.pack.has(item)) else { return false };
        player.pack.take(item);
        player.restore(meal.health, meal.fullness, meal.sanity);
        player.gesture = (Activity::Eating, self.now + GESTURE);
        player.recent.ate = Some(if item.roasted().is_some() { "raw" } else { "cooked" });
        self.show(self.players[who].at, EffectKind::Ate { player: who as u8, item });
        self.note(Some(who), "ate", item.name(), None);
        true
    }

    pub(super) fn equip(&mut self, who: usize, item: Option<Item>) -> bool {
        let player = &mut self.players[who];
        let can = item.is_none_or(|item| item.is_tool() && player.pack.has(item));
        if can {
            player.equipped = item;
        }
        can
    }

    pub(super) fn gain(&mut self, who: usize, item: Item, count: u32) {
        let count = self.players[who].pack.add(item, count);
        self.show(self.players[who].at, EffectKind::Got { player: who as u8, item, count });
    }

    pub(super) fn wear(&mut self, who: usize, tool: Item, share: f32) {
        let player = &mut self.players[who];
        if player.pack.wear(tool, share) {
            player.recent.broke = Some(tool.name());
            player.equipped.take_if(|item| !player.pack.has(*item));
            self.show(self.players[who].at, EffectKind::Broke { player: who as u8, item: tool });
            self.note(Some(who), "broke", tool.name(), None);
        }
    }
}
