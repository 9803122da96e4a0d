//! Where creatures come from, and how many there are on which day.

use rand::RngExt;

use super::World;
use super::creatures::{Beast, Stance};
use crate::facts::{RADIUS, SECOND, SIGHT};
use crate::point::{Point, cheapest};
use crate::{Creature, Thing};

const RABBITS: f32 = 14.0;
/// Danger grows no further after this day.
const WORST_DAY: u32 = 12;
const MOST_ATTACKERS: usize = 24;
const HAUNTED_BELOW: f32 = 25.0;

impl World {
    pub(super) fn spawn(&mut self, kind: Creature, at: Point) -> &mut Beast {
        self.beasts_born += 1;
        let (at, index) = (at.clamped(RADIUS), self.beasts.len());
        self.beasts.push(Beast {
            id: self.beasts_born,
            kind,
            at,
            faces_left: false,
            health: kind.nature().health,
            stance: Stance::Free,
            home: at,
            goal: at,
            target: None,
            first_prey: None,
            leaves_at: None,
            prowls: false,
        });
        &mut self.beasts[index]
    }

    fn hardness(&self) -> f32 {
        self.sky.day.min(WORST_DAY) as f32
    }

    /// This many monsters at the usual danger, and never none unless there is no danger at all.
    fn endangered(&self, usual: f32) -> usize {
        let count = usual * self.rules.danger as f32;
        if count > 0.0 { count.round().max(1.0) as usize } else { 0 }
    }

    /// A group meets more monsters than one player, but fewer for each of them.
    fn company(&self) -> f32 {
        0.5 + 0.5 * self.standing().count() as f32
    }

    /// At the start and at every dawn, rabbits and spiders make up their numbers.
    pub(super) fn populate(&mut self) {
        self.beasts.iter_mut().for_each(|beast| beast.prowls = false);
        let rabbits = self.beasts.iter().filter(|beast| beast.kind == Creature::Rabbit).count();
        for _ in rabbits..(RABBITS / self.rules.scarcity.max(0.25) as f32) as usize {
            let at = Point::heading(self.creature_rng.random())
                * self.creature_rng.random_range(10.0..RADIUS - 4.0);
            self.spawn(Creature::Rabbit, at);
        }
        let nests: Vec<Point> = self.things.of_kind(Thing::Nest).map(|nest| nest.at).collect();
        for nest in nests {
            let living = self.monsters().filter(|spider| spider.home == nest).count();
            for _ in living..self.endangered(1.0 + self.hardness() / 3.0) {
                let at = nest + Point::heading(self.creature_rng.random());
                self.spawn(Creature::Spider, at).home = nest;
            }
        }
    }

    /// From the second night, the nearest spiders come for the players.
    pub(super) fn send_prowlers(&mut self) {
        for _ in 0..self.endangered(0.5 * (self.hardness() - 1.0) * self.company()) {
            let players: Vec<Point> = self.standing().map(|player| player.at).collect();
            let spiders =
                self.beasts.iter_mut().filter(|beast| beast.kind == Creature::Spider && !beast.prowls);
            let way = |at: Point| players.iter().map(|player| player.distance(at)).fold(f32::MAX, f32::min);
            if let Some(spider) = cheapest(spiders, |spider| way(spider.at)) {
                spider.prowls = true;
            }
        }
    }

    pub(super) fn send_attack(&mut self, kind: Creature) {
        let (usual, stays_days) = match kind {
            Creature::Troll => (self.hardness() / 6.0, 0.25),
            _ => (0.6 * self.hardness() * self.company(), 0.2),
        };
        let prey: Vec<(usize, Point)> = self.standing().map(|player| (player.who, player.at)).collect();
        let (turn, first): (f32, u8) = (self.creature_rng.random(), self.creature_rng.random());
        let leaves_at = self.now + self.sky.ticks_in(stays_days).max(10 * SECOND);
        let turns = prey.iter().cycle().skip(first.into());
        for (place, &(who, at)) in turns.take(self.endangered(usual).min(MOST_ATTACKERS)).enumerate() {
            // They come one behind another, from out of sight and not from the sea.
            let paces = SIGHT + 6.0 + 4.5 * place.min(5) as f32;
            let mut lairs = Point::headings(turn, 8).map(|heading| at + heading * paces);
            let lair = lairs.find(|lair| lair.is_within(RADIUS, Point::CAMP));
            let beast = self.spawn(kind, lair.unwrap_or(at + at.direction_to(Point::CAMP) * paces));
            (beast.target, beast.first_prey, beast.leaves_at) = (Some(who), Some(who), Some(leaves_at));
        }
    }

    /// Once a second, a shade may come to each player whose sanity is low.
    pub(super) fn haunt(&mut self) {
        for who in 0..self.players.len() {
            let player = &self.players[who];
            if !player.is_up() || player.sanity >= HAUNTED_BELOW {
                continue;
            }
            let shades = self
                .monsters()
                .filter(|beast| beast.kind == Creature::Shade && beast.first_prey == Some(who));
            if shades.count() < self.endangered(1.0) && self.creature_rng.random_ratio(1, 10) {
                let at = player.at + Point::heading(self.creature_rng.random()) * 9.0;
                let shade = self.spawn(Creature::Shade, at);
                (shade.target, shade.first_prey) = (Some(who), Some(who));
            }
        }
    }
}
