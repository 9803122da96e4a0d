//! The small choices within an errand, made as a sensible person would from what is in sight.

use rand::RngExt;

use super::World;
use super::player::Task;
use super::things::Fixture;
use crate::facts::{RADIUS, SIGHT};
use crate::point::{Point, cheapest};
use crate::{Creature, Item, Phase, Thing};

const BERTH_OF_A_NEST: f32 = 9.0;
/// What grows this near to someone else is left for them, unless the next is a long way further.
const ELBOW_ROOM: f32 = 3.0;
const COURTESY: f32 = 12.0;
const FIGHTS_WITHIN: f32 = 12.0;
/// Nobody is chasing them from nearer than this, and they have got away.
const CLEAR: f32 = 10.0;
const HEADINGS: u8 = 16;

impl World {
    fn is_perilous(&self, at: Point) -> bool {
        let has_spiders = self.rules.danger > 0.0;
        has_spiders && self.things.of_kind(Thing::Nest).any(|nest| nest.at.is_within(BERTH_OF_A_NEST, at))
            || self.monsters().any(|monster| monster.at.is_within(5.0, at))
    }

    /// Whether someone else has set about the same.
    pub(super) fn is_claimed(&self, who: usize, task: Task) -> bool {
        self.standing().any(|other| other.who != who && other.task == task)
    }

    /// The best way to get some of a sort: near, plentiful, safe, and not away from the partner.
    pub(super) fn source(&self, who: usize, sort: &str) -> Option<Task> {
        let (player, partner) = (&self.players[who], self.partner(who));
        let way = |to: Point| {
            let crowds = self.standing().any(|other| other.who != who && other.at.is_within(ELBOW_ROOM, to));
            let from_company = partner.map_or(Point::CAMP, |other| other.at).distance(to);
            player.at.distance(to) + 0.35 * from_company + if crowds { COURTESY } else { 0.0 }
        };
        let can_see = |at: Point, needs_hand: bool| {
            let has_torch = player.light() > 0.0 && !needs_hand;
            // Whoever is in the dark already has nothing to lose.
            self.sky.phase != Phase::Night || has_torch || player.is_in_dark() || self.things.is_firelit(at)
        };
        let offer = |thing: &Fixture| {
            let harvest = thing.kind.harvest().filter(|harvest| harvest.sort() == sort)?;
            let can = thing.is_ready()
                && harvest.tool.is_none_or(|tool| player.pack.has(tool))
                && harvest.item.is_none_or(|item| player.pack.has_room(item))
                && can_see(thing.at, harvest.tool.is_some())
                && !self.is_perilous(thing.at);
            let worth = if thing.kind == Thing::Meat { 4 } else { harvest.count };
            can.then(|| (Task::Use(thing.id), way(thing.at) - 2.0 * worth as f32))
        };
        let is_in_sight = |at: Point| at.is_in_square(SIGHT, player.at);
        let things =
            self.things.all().iter().filter(|thing| is_in_sight(thing.at) && thing.kind != Thing::Nest);
        let hunts = sort == "food"
            && self.sky.phase != Phase::Night
            && player.pack.has(Item::Spear)
            && player.pack.count(Item::Meat) < 3;
        let rabbits = self.beasts.iter().filter(|beast| {
            hunts && beast.kind == Creature::Rabbit && is_in_sight(beast.at) && !self.is_perilous(beast.at)
        });
        let hunts = rabbits.map(|rabbit| (Task::Attack(rabbit.id), way(rabbit.at) + 6.0));
        let free = things.filter_map(offer).chain(hunts).filter(|(task, _)| !self.is_claimed(who, *task));
        cheapest(free, |(_, cost)| *cost).map(|(task, _)| task)
    }

    /// The nearest monster, though sooner one that is hurt or after somebody. Without any, a rabbit.
    pub(super) fn foe(&self, who: usize) -> Option<u32> {
        let at = self.players[who].at;
        let near = self.beasts.iter().filter(|beast| beast.at.is_within(FIGHTS_WITHIN, at));
        let foe = cheapest(near, |beast| {
            let reluctance = match beast.kind {
                Creature::Rabbit => 100.0,
                _ if beast.target.is_none() => 6.0,
                _ => 0.0,
            };
            at.distance(beast.at) + reluctance + 2.0 * beast.health / beast.kind.nature().health
        });
        foe.map(|beast| beast.id)
    }

    /// The nearest place on land, and in the light if any is, that lies this far from a threat.
    pub(super) fn step_back(&self, at: Point, threat: Point, paces: f32) -> Point {
        let spots = Point::headings(0.0, HEADINGS).map(|heading| threat + heading * paces);
        let cost = |spot: &Point| at.distance(*spot) + if self.is_lit(*spot) { 0.0 } else { 0.7 };
        cheapest(spots.filter(|spot| spot.is_within(RADIUS, Point::CAMP)), cost).unwrap_or(at)
    }

    /// Which way to run, if there is anything to run from.
    pub(super) fn escape(&self, who: usize) -> Option<Point> {
        let player = &self.players[who];
        let is_near = |at: Point, paces| at.is_within(paces, player.at);
        self.monsters()
            .find(|monster| is_near(monster.at, if monster.is_after(who) { CLEAR } else { 6.0 }))?;
        let needs_fire = self.sky.phase == Phase::Night && player.light() == 0.0;
        let fire = self.things.nearest_placed(player.at, Fixture::burns).filter(|_| needs_fire);
        let partner = self.partner(who).filter(|partner| partner.is_up());
        let refuge = fire.map(|fire| fire.at).or(partner.map(|partner| partner.at)).unwrap_or(Point::CAMP);
        cheapest(Point::headings(0.0, HEADINGS), |&heading| {
            let (soon, later) = (player.at + heading * 1.5, player.at + heading * 5.0);
            let monsters = self.monsters().filter(|monster| is_near(monster.at, SIGHT));
            let menace: f32 = monsters.map(|monster| 40.0 / (0.5 + monster.at.distance(soon))).sum();
            let shore = (later.distance(Point::CAMP) - (RADIUS - 6.0)).max(0.0);
            let nests = self
                .things
                .of_kind(Thing::Nest)
                .map(|nest| (BERTH_OF_A_NEST - nest.at.distance(later)).max(0.0));
            let dark = if needs_fire && !self.things.is_firelit(soon) { 3.0 } else { 0.0 };
            menace + shore + 0.5 * nests.sum::<f32>() + dark + 0.15 * refuge.distance(soon)
        })
    }

    /// A place to look at, a little way off.
    pub(super) fn somewhere(&mut self, who: usize) -> Point {
        let (turn, paces) = (self.errand_rng.random(), self.errand_rng.random_range(9.0..15.0));
        let at = self.players[who].at;
        let anchor = self.partner(who).map_or(Point::CAMP, |partner| partner.at);
        let spots = Point::headings(turn, HEADINGS).map(|heading| at + heading * paces);
        let safe = spots.filter(|spot| spot.is_within(RADIUS - 3.0, Point::CAMP) && !self.is_perilous(*spot));
        cheapest(safe, |spot| spot.distance(anchor).max(22.0)).unwrap_or(anchor)
    }
}
