//! What stays where it is: how it grows back, and how fires burn.

use super::sky::Sky;
use crate::facts::{FULL, SECOND};
use crate::point::{Point, cheapest};
use crate::{Thing, Weather};

const FIRST_FUEL: f32 = 50.0;
const FUEL_OF_WOOD: f32 = 20.0;
/// A lit camp burns down to this and no further, so that it looks like any other fire.
const LIT_CAMP_FUEL: f32 = 60.0;

pub(super) struct Fixture {
    pub id: u32,
    pub kind: Thing,
    pub at: Point,
    /// The tick at which it is ready again.
    pub bare_until: Option<u32>,
    /// The tick at which it has rotted away.
    pub lasts_until: Option<u32>,
    /// Of the harvest that is under way, by anyone.
    pub strokes: u32,
    pub fuel: f32,
    least_fuel: f32,
}

impl Fixture {
    fn new(id: u32, kind: Thing, at: Point) -> Self {
        let fuel = if kind.is_hearth() { FIRST_FUEL } else { 0.0 };
        Self { id, kind, at, bare_until: None, lasts_until: None, strokes: 0, fuel, least_fuel: 0.0 }
    }

    pub fn keep_lit(&mut self) {
        (self.fuel, self.least_fuel) = (FULL, LIT_CAMP_FUEL);
    }

    pub fn is_ready(&self) -> bool {
        if self.kind.is_hearth() { self.burns() } else { self.bare_until.is_none() }
    }

    pub fn burns(&self) -> bool {
        self.fuel > 0.0
    }

    /// Gives false if most of the wood would be wasted.
    pub fn stoke(&mut self) -> bool {
        let has_room = self.fuel <= FULL - FUEL_OF_WOOD / 4.0;
        if has_room {
            self.fuel = (self.fuel + FUEL_OF_WOOD).min(FULL);
        }
        has_room
    }

    /// In steps, so that the things in a frame seldom change.
    pub fn light(&self) -> f32 {
        if !self.burns() {
            return 0.0;
        }
        let least = if self.kind == Thing::FirePit { 4.0 } else { 3.0 };
        least + 0.75 * (self.fuel / FUEL_OF_WOOD).ceil()
    }

    fn fuel_a_day(&self, weather: Weather) -> f32 {
        match (self.kind, weather) {
            (Thing::FirePit, Weather::Rain) => 200.0,
            (Thing::FirePit, _) => 160.0,
            (_, Weather::Rain) => 600.0,
            _ => 340.0,
        }
    }
}

/// In the order of their ids. The wild ones come first and never go, so that a tick need look only at the rest.
pub(super) struct Things {
    all: Vec<Fixture>,
    wild: usize,
    last_id: u32,
}

impl Things {
    pub fn new(wild: Vec<(Thing, Point)>) -> Self {
        let all: Vec<_> =
            wild.into_iter().zip(1..).map(|((kind, at), id)| Fixture::new(id, kind, at)).collect();
        Self { wild: all.len(), last_id: all.len() as u32, all }
    }

    pub fn all(&self) -> &[Fixture] {
        &self.all
    }

    /// Nests, the camp, and whatever was built or dropped.
    pub fn placed(&self) -> &[Fixture] {
        &self.all[self.wild..]
    }

    pub fn of_kind(&self, kind: Thing) -> impl Iterator<Item = &Fixture> {
        self.placed().iter().filter(move |thing| thing.kind == kind)
    }

    pub fn nearest_placed(&self, to: Point, fits: impl Fn(&Fixture) -> bool) -> Option<&Fixture> {
        cheapest(self.placed().iter().filter(|thing| fits(thing)), |thing| thing.at.distance(to))
    }

    pub fn get(&self, id: u32) -> Option<&Fixture> {
        self.all.binary_search_by_key(&id, |thing| thing.id).ok().map(|index| &self.all[index])
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Fixture> {
        self.all.binary_search_by_key(&id, |thing| thing.id).ok().map(|index| &mut self.all[index])
    }

    pub fn place(&mut self, kind: Thing, at: Point) -> &mut Fixture {
        self.last_id += 1;
        let index = self.all.len();
        self.all.push(Fixture::new(self.last_id, kind, at));
        &mut self.all[index]
    }

    pub fn remove_placed(&mut self, id: u32) {
        self.all.retain(|thing| thing.id != id);
    }

    pub fn is_firelit(&self, at: Point) -> bool {
        self.placed().iter().any(|thing| thing.burns() && at.is_within(thing.light(), thing.at))
    }

    pub fn age(&mut self, now: u32, sky: &Sky) {
        let mut has_one_died = false;
        for fire in self.all[self.wild..].iter_mut().filter(|thing| thing.burns()) {
            fire.fuel = (fire.fuel - sky.each_tick(fire.fuel_a_day(sky.weather))).max(fire.least_fuel);
            has_one_died |= !fire.burns();
        }
        if has_one_died || now.is_multiple_of(SECOND) {
            self.all.retain_mut(|thing| {
                thing.bare_until.take_if(|until| *until <= now);
                let is_ash = thing.kind == Thing::Fire && !thing.burns();
                !is_ash && thing.lasts_until.is_none_or(|until| now < until)
            });
        }
    }
}
