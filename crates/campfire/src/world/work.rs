//! A tick of a player's task. Each function gives whether the task has succeeded, once it is over.

use super::World;
use super::player::Task;
use crate::facts::{FIST, FULL, Harvest, REACH, SECOND, SIGHT, WEAPONS};
use crate::{Activity, EffectKind, Item, Lack, Thing};

const STROKE: u32 = SECOND / 2;
const BETWEEN_STRIKES: u32 = SECOND * 7 / 10;
const COOKING: u32 = SECOND * 4 / 5;
const HELPING: u32 = 2 * SECOND;
const CALM_OF_A_FLOWER: f32 = 5.0;

impl World {
    pub(super) fn work(&mut self, who: usize) -> Option<bool> {
        let player = &mut self.players[who];
        (player.activity, player.wields) = (Activity::Idle, None);
        let outcome = match player.task {
            Task::Stand => None,
            Task::Walk(direction) => {
                player.walk(direction);
                None
            }
            Task::GoTo(goal) => player.reaches(goal, 0.0).then_some(true),
            Task::Use(thing) => self.use_thing(who, thing),
            Task::Attack(creature) => self.fight(who, creature),
            Task::Help(other) => self.help(who, other),
            Task::Cook { item, fire } => self.cook(who, item, fire),
            Task::Give { item, to } => self.give(who, item, to),
        };
        let player = &mut self.players[who];
        if outcome.is_some() {
            player.begin(Task::Stand);
        }
        if player.activity == Activity::Idle && self.now < player.gesture.1 {
            player.activity = player.gesture.0;
        }
        player.still_ticks = if player.activity == Activity::Idle { player.still_ticks + 1 } else { 0 };
        outcome
    }

    fn use_thing(&mut self, who: usize, id: u32) -> Option<bool> {
        let Some(thing) = self.things.get(id) else { return Some(false) };
        let (kind, is_ready) = (thing.kind, thing.is_ready());
        self.players[who].reaches(thing.at, REACH).then_some(())?;
        match (kind, kind.harvest()) {
            (Thing::Fire | Thing::FirePit, _) => Some(self.stoke(who, id)),
            (Thing::Tent, _) => self.rest(who),
            (_, Some(harvest)) if is_ready => self.harvest(who, id, &harvest),
            _ => Some(false),
        }
    }

    fn harvest(&mut self, who: usize, id: u32, harvest: &Harvest) -> Option<bool> {
        let player = &mut self.players[who];
        if let Some(tool) = harvest.tool.filter(|&tool| !player.pack.has(tool)) {
            return Some(self.refuse(who, if tool == Item::Axe { Lack::Axe } else { Lack::Pickaxe }));
        }
        if harvest.item.is_some_and(|item| !player.pack.has_room(item)) {
            return Some(self.refuse(who, Lack::Room));
        }
        player.wields = harvest.tool;
        player.toils(harvest.activity(), STROKE).then_some(())?;
        let thing = self.things.get_mut(id)?;
        thing.strokes = (thing.strokes + 1) % harvest.strokes;
        let (kind, at, is_done) = (thing.kind, thing.at, thing.strokes == 0);
        if let Some(tool) = harvest.tool {
            self.show(at, EffectKind::Struck { thing: id });
            self.wear(who, tool, tool.wear());
        }
        if kind == Thing::Nest {
            self.rouse_spiders(at, who);
        }
        is_done.then_some(())?;
        match harvest.regrows_in_days {
            Some(days) => {
                let ticks = self.sky.ticks_in(days * self.rules.scarcity as f32);
                self.things.get_mut(id)?.bare_until = Some(self.now + ticks);
            }
            None => self.things.remove_placed(id),
        }
        match harvest.item {
            Some(item) => self.gain(who, item, harvest.count),
            None => {
                self.players[who].restore(0.0, 0.0, CALM_OF_A_FLOWER);
                self.show(at, EffectKind::Calmed { player: who as u8 });
            }
        }
        let player = &mut self.players[who];
        (player.recent.gathered, player.gathered_at) = (Some(harvest.sort()), self.now);
        self.note(Some(who), "gathered", harvest.item.map_or("flower", Item::name), None);
        Some(true)
    }

    fn stoke(&mut self, who: usize, id: u32) -> bool {
        if !self.players[who].pack.has(Item::Wood) {
            return self.refuse(who, Lack::Wood);
        }
        let Some(fire) = self.things.get_mut(id) else { return false };
        let (kind, at, took_it) = (fire.kind, fire.at, fire.stoke());
        if took_it {
            let player = &mut self.players[who];
            player.pack.take(Item::Wood);
            (player.activity, player.recent.stoked) = (Activity::Picking, true);
            player.gesture = (Activity::Picking, self.now + STROKE);
            self.tell_partners(who, |recent| recent.partner_stoked = true);
            self.show(at, EffectKind::Stoked);
            self.note(Some(who), "stoked", kind.name(), None);
        }
        took_it
    }

    /// Nobody sleeps on an empty stomach, or on once they are well.
    fn rest(&mut self, who: usize) -> Option<bool> {
        let player = &mut self.players[who];
        if player.fullness <= 0.0 {
            return Some(false);
        }
        let is_second_over = player.toils(Activity::Resting, SECOND);
        (is_second_over && player.health.min(player.sanity) >= FULL - 1.0).then_some(true)
    }

    fn fight(&mut self, who: usize, id: u32) -> Option<bool> {
        let player = &mut self.players[who];
        let is_it = |index: &usize| self.beasts[*index].id == id;
        let index = (0..self.beasts.len()).find(is_it);
        let Some(index) = index.filter(|&index| self.beasts[index].at.is_in_square(SIGHT, player.at)) else {
            return Some(false);
        };
        let goal = self.beasts[index].at;
        player.catches(goal).then_some(())?;
        let weapon = WEAPONS.into_iter().find(|&(weapon, _)| player.pack.has(weapon));
        (player.activity, player.wields) = (Activity::Fighting, weapon.map(|(weapon, _)| weapon));
        (self.now >= player.next_strike).then_some(())?;
        player.next_strike = self.now + BETWEEN_STRIKES;
        player.gesture = (Activity::Fighting, self.now + STROKE);
        if let Some((weapon, _)) = weapon {
            self.wear(who, weapon, weapon.wear());
        }
        self.wound(index, weapon.map_or(FIST, |(_, damage)| damage), Some(who)).then_some(true)
    }

    fn help(&mut self, who: usize, other: usize) -> Option<bool> {
        let (goal, needs_it) = (self.players[other].at, self.players[other].is_fallen());
        if !needs_it || self.players[other].has_left {
            return Some(false);
        }
        let player = &mut self.players[who];
        (player.reaches(goal, REACH) && player.toils(Activity::Picking, HELPING)).then_some(())?;
        self.help_up(other, who);
        Some(true)
    }

    /// One after another, until there is no more of it.
    fn cook(&mut self, who: usize, item: Item, fire: u32) -> Option<bool> {
        let Some(fire) = self.things.get(fire).filter(|fire| fire.burns()) else {
            return Some(self.refuse(who, Lack::Fire));
        };
        let player = &mut self.players[who];
        let Some(roast) = item.roasted().filter(|_| player.pack.has(item)) else { return Some(false) };
        if !player.pack.has_room(roast) {
            return Some(self.refuse(who, Lack::Room));
        }
        (player.reaches(fire.at, REACH) && player.toils(Activity::Cooking, COOKING)).then_some(())?;
        player.pack.take(item);
        player.recent.cooked = true;
        self.gain(who, roast, 1);
        self.note(Some(who), "cooked", item.name(), None);
        (!self.players[who].pack.has(item)).then_some(true)
    }

    fn give(&mut self, who: usize, item: Item, to: usize) -> Option<bool> {
        if to == who || self.players[to].has_left || !self.players[who].pack.has(item) {
            return Some(false);
        }
        let (goal, has_room) = (self.players[to].at, self.players[to].pack.has_room(item));
        let giver = &mut self.players[who];
        giver.catches(goal).then_some(())?;
        if !has_room {
            return Some(self.refuse(who, Lack::Room));
        }
        let left = giver.pack.take(item)?;
        giver.equipped.take_if(|item| !giver.pack.has(*item));
        (giver.recent.gave, giver.still_ticks) = (Some(item.sort()), 0);
        giver.gesture = (Activity::Picking, self.now + STROKE);
        let taker = &mut self.players[to];
        taker.pack.put(item, left);
        taker.recent.received = Some(item.sort());
        if taker.is_up() {
            self.take_up(to, item);
        }
        self.show(goal, EffectKind::Gave { player: who as u8, to: to as u8, item });
        self.note(Some(who), "gave", item.name(), Some(to));
        Some(true)
    }
}
