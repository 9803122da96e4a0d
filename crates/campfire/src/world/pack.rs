//! What a player carries.

use crate::facts::FULL;
use crate::point::cheapest;
use crate::{Item, Recipe, Stack};

/// For each kind of item, how much is left of every one, from 0 to 1. The last is the one in use.
#[derive(Default)]
pub(super) struct Pack([Vec<f32>; Item::ALL.len()]);

impl Pack {
    pub fn count(&self, item: Item) -> u32 {
        self.0[item as usize].len() as u32
    }

    pub fn has(&self, item: Item) -> bool {
        self.count(item) > 0
    }

    pub fn has_room(&self, item: Item) -> bool {
        self.count(item) < item.most()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        Item::ALL.iter().copied().filter(|&item| self.has(item))
    }

    pub fn count_of(&self, fits: impl Fn(Item) -> bool) -> u32 {
        self.items().filter(|&item| fits(item)).map(|item| self.count(item)).sum()
    }

    /// Gives how many there was room for.
    pub fn add(&mut self, item: Item, count: u32) -> u32 {
        let added = count.min(item.most() - self.count(item));
        (0..added).for_each(|_| self.put(item, 1.0));
        added
    }

    pub fn put(&mut self, item: Item, left: f32) {
        self.0[item as usize].insert(0, left);
    }

    /// A spare goes before the one in use. Gives how much is left of it.
    pub fn take(&mut self, item: Item) -> Option<f32> {
        self.has(item).then(|| self.0[item as usize].remove(0))
    }

    pub fn affords(&self, recipe: Recipe) -> bool {
        recipe.costs().iter().all(|&(item, count)| self.count(item) >= count)
    }

    pub fn pay(&mut self, recipe: Recipe) {
        for &(item, count) in recipe.costs() {
            (0..count).for_each(|_| _ = self.take(item));
        }
    }

    /// Gives whether that was the end of it.
    pub fn wear(&mut self, tool: Item, share: f32) -> bool {
        let tools = &mut self.0[tool as usize];
        let is_worn_out = |left: &mut f32| {
            *left -= share;
            *left < share / 2.0
        };
        tools.pop_if(is_worn_out).is_some()
    }

    /// Tools are kept.
    pub fn lose_half(&mut self) {
        for &item in Item::ALL.iter().filter(|item| !item.is_tool()) {
            let kept = self.count(item).div_ceil(2);
            self.0[item as usize].truncate(kept as usize);
        }
    }

    /// What does most for this stomach, with little waste. Raw meat is the last resort.
    pub fn best_food(&self, fullness: f32) -> Option<Item> {
        let meals = self.items().filter_map(|item| Some((item, item.meal()?)));
        let best = cheapest(meals, |(_, meal)| {
            let waste = (fullness + meal.fullness - FULL).max(0.0);
            2.0 * waste - meal.fullness - meal.health - 10.0 * meal.sanity.min(0.0)
        });
        best.map(|(item, _)| item)
    }

    pub fn stacks(&self) -> Vec<Stack> {
        let stack = |item: Item| {
            let left = self.0[item as usize].last().filter(|_| item.is_tool());
            Stack { item, count: self.count(item), wear: left.map(|left| (left * FULL).ceil() as u8) }
        };
        self.items().map(stack).collect()
    }
}
