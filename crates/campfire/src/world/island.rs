//! Draws the map: a mixed home around the camp, and beyond it forests, rocks, meadows and nests.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Stream;
use super::things::Things;
use crate::facts::RADIUS;
use crate::point::{Point, cheapest};
use crate::{Rules, Thing};

/// At most one thing grows in a square of this side.
const CELL: f32 = 1.5;
/// Left bare, to build on.
const CLEARING: f32 = 5.0;
const HOME_RADIUS: f32 = 13.0;
const REGIONS: usize = 9;
const NESTS: usize = 6;
const LIT_CAMP: Point = Point::new(0.0, 2.5);

const WILD: [Thing; 8] = [
    Thing::Tree,
    Thing::Branches,
    Thing::Boulder,
    Thing::Pebbles,
    Thing::Grass,
    Thing::Bush,
    Thing::Carrot,
    Thing::Flower,
];
/// How many of each of those grow in a thousand cells.
type Growth = [u8; WILD.len()];
const HOME: Growth = [35, 25, 8, 18, 40, 6, 6, 12];
const FOREST: Growth = [165, 40, 2, 6, 12, 18, 2, 5];
const ROCKS: Growth = [10, 10, 55, 45, 15, 2, 3, 3];
const MEADOW: Growth = [12, 14, 3, 8, 80, 10, 20, 32];

/// Gives the things, and a seed for the pattern of the ground.
pub(super) fn generate(seed: u64, rules: &Rules) -> (Things, u32) {
    let mut rng = Stream::Map.of(seed);
    let (ground_seed, turn): (u32, f32) = (rng.random(), rng.random());
    let mut around = |index: usize, of: usize, paces: std::ops::Range<f32>| {
        let share = (index as f32 + rng.random_range(0.0..0.6)) / of as f32;
        Point::heading(turn + share) * rng.random_range(paces)
    };
    let regions: Vec<(Point, Growth)> = (0..REGIONS)
        .map(|index| (around(index, REGIONS, 20.0..38.0), [FOREST, MEADOW, ROCKS][index % 3]))
        .collect();
    let nests: Vec<Point> = (0..NESTS).map(|index| around(index, NESTS, 27.0..42.0)).collect();

    let mut wild = Vec::new();
    for cell in cells() {
        let at = cell + Point::new(rng.random_range(-0.4..0.4), rng.random_range(-0.4..0.4));
        let roll = rng.random_range(0.0..1000.0) * rules.scarcity as f32;
        let region = cheapest(regions.iter(), |(middle, _)| middle.distance(at));
        let growth =
            region.filter(|_| !at.is_within(HOME_RADIUS, Point::CAMP)).map_or(HOME, |region| region.1);
        let is_bare =
            at.is_within(CLEARING, Point::CAMP) || nests.iter().any(|&nest| at.is_within(2.0, nest));
        wild.extend(grown(growth, roll).filter(|_| !is_bare).map(|kind| (kind, at)));
    }
    // Whatever the seed, the first tools and the first fire are in sight.
    let firsts = [Thing::Branches, Thing::Pebbles, Thing::Grass, Thing::Branches, Thing::Bush, Thing::Tree];
    scatter(&mut wild, firsts.iter().cycle().take(12), &mut rng);
    if rules.advanced_start {
        scatter(&mut wild, WILD.iter().cycle().take(40), &mut Stream::Plenty.of(seed));
    }

    let mut things = Things::new(wild);
    things.place(Thing::Camp, Point::CAMP);
    for nest in nests {
        things.place(Thing::Nest, nest);
    }
    if rules.lit_camp {
        things.place(Thing::FirePit, LIT_CAMP).keep_lit();
    }
    (things, ground_seed)
}

fn cells() -> impl Iterator<Item = Point> {
    let half = (RADIUS / CELL) as i32;
    let row = move |y: i32| (-half..=half).map(move |x| Point::new(x as f32, y as f32) * CELL);
    (-half..=half).flat_map(row).filter(|cell| cell.is_within(RADIUS - 2.0, Point::CAMP))
}

fn grown(growth: Growth, mut roll: f32) -> Option<Thing> {
    let mut is_hit = |share: u8| {
        roll -= f32::from(share);
        roll < 0.0
    };
    WILD.into_iter().zip(growth).find(|&(_, share)| is_hit(share)).map(|(kind, _)| kind)
}

/// Around the camp, where there is room.
fn scatter<'k>(wild: &mut Vec<(Thing, Point)>, kinds: impl Iterator<Item = &'k Thing>, rng: &mut ChaCha8Rng) {
    for &kind in kinds {
        let mut spots =
            (0..20).map(|_| Point::heading(rng.random()) * rng.random_range(CLEARING..HOME_RADIUS));
        let spot = spots.find(|spot| wild.iter().all(|(_, at)| !at.is_within(1.2, *spot)));
        wild.extend(spot.map(|at| (kind, at)));
    }
}
