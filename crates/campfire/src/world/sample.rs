//! The world state, in the order of `features`.

use std::borrow::Cow;

use tablemate_world::{NONE, Reading, Sample};

use super::World;
use super::player::Player;
use super::things::Fixture;
use super::view::level;
use crate::facts::{FULL, NIGHT, SECOND};
use crate::point::{Point, cheapest};
use crate::{Activity, Creature, Item, Thing};

const NEAR: f32 = 9.0;
const FAR: f32 = 99.0;

type Word = Option<&'static str>;

/// What has happened to a player since their last sample.
#[derive(Default)]
pub(super) struct Recent {
    pub gathered: Word,
    pub crafted: Word,
    pub ate: Word,
    pub cooked: bool,
    pub stoked: bool,
    pub broke: Word,
    pub hurt_by: Word,
    pub killed: Word,
    pub gave: Word,
    pub received: Word,
    pub helped_up: bool,
    pub defended: bool,
    pub partner_crafted: Word,
    pub partner_killed: Word,
    pub partner_stoked: bool,
}

fn word(word: impl Into<Word>) -> Reading {
    Reading::Word(Cow::Borrowed(word.into().unwrap_or(NONE)))
}

fn whole(number: impl Into<f64>) -> Reading {
    Reading::Number(number.into())
}

fn count<T>(of: impl Iterator<Item = T>) -> Reading {
    whole(of.count() as u32)
}

/// Adding 0 turns -0 into 0.
fn tenths(number: f32) -> Reading {
    Reading::Number((f64::from(number) * 10.0).round() / 10.0 + 0.0)
}

fn paces(from: Point, to: Option<Point>) -> Reading {
    tenths(to.map_or(FAR, |to| from.distance(to).min(FAR)))
}

impl World {
    /// Its momentary features tell of the time since this player's last.
    pub fn sample(&mut self, player: u8) -> Sample {
        let who = self.index_of(player);
        let mut readings = Vec::with_capacity(80);
        let player = &self.players[who];
        readings.extend(self.own_state(player));
        readings.extend(self.time(player));
        readings.extend(self.creatures_around(player.at));
        readings.extend(self.things_around(player.at));
        readings.extend(self.partner_state(player));
        let player = &mut self.players[who];
        readings.extend(std::mem::take(&mut player.recent).readings());
        Sample { readings, ended: player.ended.take() }
    }

    /// Everyone whose partner this player is.
    pub(super) fn tell_partners(&mut self, who: usize, tell: impl Fn(&mut Recent)) {
        for other in 0..self.players.len() {
            if self.partner(other).is_some_and(|partner| partner.who == who) {
                tell(&mut self.players[other].recent);
            }
        }
    }

    /// An attack that is still out of sight is not felt yet.
    fn is_targeted(&self, player: &Player) -> bool {
        self.beasts.iter().any(|beast| beast.is_after(player.who) && beast.at.is_within(NEAR, player.at))
    }

    fn own_state(&self, player: &Player) -> [Reading; 20] {
        let pack = &player.pack;
        [
            whole(level(player.health)),
            whole(level(player.fullness)),
            whole(level(player.sanity)),
            whole(pack.count(Item::Wood)),
            whole(pack.count(Item::Stone)),
            whole(pack.count(Item::Grass)),
            whole(pack.count_of(Item::is_food)),
            whole(pack.count_of(|item| item.roasted().is_some())),
            Reading::Flag(pack.has(Item::Axe)),
            Reading::Flag(pack.has(Item::Pickaxe)),
            Reading::Flag(pack.has(Item::Spear)),
            Reading::Flag(pack.has(Item::Torch)),
            word(player.holds().map(Item::name)),
            tenths(player.at.x),
            tenths(player.at.y),
            Reading::Flag(player.activity == Activity::Walking),
            word(player.activity.name()),
            whole(player.still_ticks / SECOND),
            Reading::Flag(self.now < player.fights_until),
            Reading::Flag(self.is_targeted(player)),
        ]
    }

    fn time(&self, player: &Player) -> [Reading; 8] {
        let sky = &self.sky;
        [
            whole(sky.day),
            word(sky.phase.name()),
            whole((f64::from(sky.time_of_day()) * 1000.0).round() / 1000.0),
            whole(sky.seconds_until(NIGHT)),
            whole(sky.seconds_until(1.0)),
            word(sky.weather.name()),
            word(sky.warning().map(|(kind, _)| kind.name())),
            Reading::Flag(player.is_in_dark()),
        ]
    }

    fn creatures_around(&self, at: Point) -> [Reading; 4] {
        let nearest = cheapest(self.monsters(), |monster| monster.at.distance(at));
        let near = || self.beasts.iter().filter(|beast| beast.at.is_within(NEAR, at));
        [
            count(near().filter(|beast| beast.kind.is_monster())),
            word(nearest.filter(|monster| monster.at.is_within(NEAR, at)).map(|monster| monster.kind.name())),
            paces(at, nearest.map(|monster| monster.at)),
            count(near().filter(|beast| beast.kind == Creature::Rabbit)),
        ]
    }

    fn things_around(&self, at: Point) -> [Reading; 15] {
        let (mut ready, mut all) = ([0u32; Thing::ALL.len()], [0u32; Thing::ALL.len()]);
        for thing in self.things.all() {
            if thing.at.is_within(NEAR, at) {
                all[thing.kind as usize] += 1;
                ready[thing.kind as usize] += u32::from(thing.is_ready());
            }
        }
        let sum = |counts: &[u32], kinds: &[Thing]| {
            whole(kinds.iter().map(|&kind| counts[kind as usize]).sum::<u32>())
        };
        let fire = self.things.nearest_placed(at, Fixture::burns);
        let pit = self.things.nearest_placed(at, |thing| thing.kind == Thing::FirePit);
        [
            sum(&all, &[Thing::Nest]),
            sum(&ready, &[Thing::Tree, Thing::Branches]),
            sum(&ready, &[Thing::Boulder, Thing::Pebbles]),
            sum(&ready, &[Thing::Grass]),
            sum(&ready, &[Thing::Bush, Thing::Carrot, Thing::Meat, Thing::Garden]),
            sum(&ready, &[Thing::Flower]),
            sum(&all, &[Thing::Fire, Thing::FirePit, Thing::Tent, Thing::Garden, Thing::Trap]),
            paces(at, Some(Point::CAMP)),
            paces(at, fire.map(|fire| fire.at)),
            whole(fire.map_or(0, |fire| level(fire.fuel))),
            paces(at, pit.map(|pit| pit.at)),
            count(self.things.of_kind(Thing::FirePit)),
            count(self.things.of_kind(Thing::Tent)),
            count(self.things.of_kind(Thing::Garden)),
            count(self.things.of_kind(Thing::Trap)),
        ]
    }

    fn partner_state(&self, player: &Player) -> [Reading; 12] {
        let partner = self.partner(player.who);
        let need = |of: fn(&Player) -> f32| whole(level(partner.map_or(FULL, of)));
        let fire = partner.and_then(|partner| self.things.nearest_placed(partner.at, Fixture::burns));
        [
            Reading::Flag(partner.is_some()),
            paces(player.at, partner.map(|partner| partner.at)),
            need(|partner| partner.health),
            need(|partner| partner.fullness),
            need(|partner| partner.sanity),
            whole(partner.map_or(0, |partner| partner.pack.count_of(Item::is_food))),
            Reading::Flag(partner.is_some_and(|partner| partner.pack.has(Item::Torch))),
            word(partner.map_or(Activity::Idle, |partner| partner.activity).name()),
            whole(partner.map_or(0, |partner| partner.still_ticks / SECOND)),
            Reading::Flag(partner.is_some_and(|partner| self.is_targeted(partner))),
            Reading::Flag(partner.is_some_and(Player::is_in_dark)),
            paces(partner.map_or(player.at, |partner| partner.at), fire.map(|fire| fire.at)),
        ]
    }
}

impl Recent {
    fn readings(self) -> [Reading; 15] {
        [
            word(self.gathered),
            word(self.crafted),
            word(self.ate),
            Reading::Flag(self.cooked),
            Reading::Flag(self.stoked),
            word(self.broke),
            word(self.hurt_by),
            word(self.killed),
            word(self.gave),
            word(self.received),
            Reading::Flag(self.helped_up),
            Reading::Flag(self.defended),
            word(self.partner_crafted),
            word(self.partner_killed),
            Reading::Flag(self.partner_stoked),
        ]
    }
}
