//! The rules, each on a stage that is set for it.

use tablemate_world::{Errand, Reading};

use super::World;
use super::player::Task;
use crate::facts::{RADIUS, REACH, SECOND, SPEED};
use crate::point::Point;
use crate::{
    Activity, Creature, EffectKind, Item, Lack, Order, Phase, Recipe, Rules, Thing, Weather, features,
};

fn peaceful() -> Rules {
    Rules { danger: 0.0, ..Rules::default() }
}

impl World {
    fn pair() -> Self {
        Self::new(1, peaceful(), 2)
    }

    fn pass(&mut self, seconds: u32) {
        (0..seconds * SECOND).for_each(|_| self.tick());
    }

    fn play(&mut self, order: Order, seconds: u32) {
        assert!(self.order(0, 1, order));
        self.pass(seconds);
    }

    fn grant(&mut self, items: &[(Item, u32)]) {
        items.iter().for_each(|&(item, count)| _ = self.players[0].pack.add(item, count));
    }

    fn build_one(&mut self, recipe: Recipe) -> u32 {
        self.grant(recipe.costs());
        self.play(Order::Craft { recipe }, 0);
        self.things.placed().last().unwrap().id
    }

    fn nearest(&self, kind: Thing) -> u32 {
        let things = self.things.all().iter().filter(|thing| thing.kind == kind);
        crate::point::cheapest(things, |thing| thing.at.distance(self.players[0].at)).unwrap().id
    }

    fn carried(&self, item: Item) -> u32 {
        self.players[0].pack.count(item)
    }

    fn has_happened(&self, kind: &str, what: &str) -> bool {
        self.happenings.iter().any(|happening| happening.kind == kind && happening.what == what)
    }

    fn was_refused(&mut self, lack: Lack) -> bool {
        let is_told = |world: &Self, player| {
            world.frame(player).effects.iter().any(|effect| effect.what == EffectKind::Lacks { lack })
        };
        (0..10 * SECOND).any(|_| {
            self.tick();
            is_told(self, 0) && !is_told(self, 1)
        })
    }

    fn reading(&mut self, player: u8, name: &str) -> Reading {
        let index = features().iter().position(|feature| feature.name == name).unwrap();
        self.sample(player).readings.remove(index)
    }

    fn pass_until(&mut self, phase: Phase) {
        while self.sky.phase != phase {
            self.tick();
        }
    }

    /// Gives whether it succeeded.
    fn run_errand(&mut self, verb: &str, object: &str) -> bool {
        self.send(0, Some(&Errand { number: 7, verb: verb.into(), object: object.into() }));
        loop {
            if let Some(end) = self.sample(0).ended {
                assert_eq!((end.number, self.sample(0).ended), (7, None));
                return end.succeeded;
            }
            self.tick();
        }
    }
}

#[test]
fn a_walk_is_straight_and_ends_at_the_shore() {
    let mut world = World::pair();
    let start = world.players[0].at;
    world.play(Order::Walk { dx: 3e30, dy: -4e30 }, 2);
    assert!(world.players[0].at.is_within(0.01, start + Point::new(0.6, -0.8) * (2.0 * SPEED)));
    world.play(Order::Eat { item: Item::Berries }, 20);
    assert!((world.players[0].at.distance(Point::CAMP) - RADIUS).abs() < 0.01);
    assert_eq!(world.frame(0).heeded, (1, 20 * SECOND));
}

#[test]
fn senseless_orders_are_refused() {
    let mut world = World::pair();
    assert!(!world.order(2, 1, Order::Walk { dx: 1.0, dy: 0.0 }));
    assert!(!world.order(0, 1, Order::GoTo { x: f32::NAN, y: 0.0 }));
    assert!(!world.order(0, 1, Order::Help { player: 9 }));
    world.remove(1);
    assert!(!world.order(1, 1, Order::Walk { dx: 1.0, dy: 0.0 }));
    assert_eq!((world.frame(0).players.len(), world.reading(0, "has_partner")), (1, Reading::Flag(false)));
}

#[test]
fn a_tree_needs_an_axe_and_grows_back() {
    let mut world = World::new(1, Rules { health_floor: 0.1, day_ms: 60_000, ..peaceful() }, 2);
    let thing = world.nearest(Thing::Tree);
    world.play(Order::Use { thing }, 0);
    assert!(world.was_refused(Lack::Axe));
    let tree = world.things.get(thing).unwrap();
    assert!((tree.at.distance(world.players[0].at) - REACH).abs() < 0.01);
    world.grant(&[(Item::Axe, 1)]);
    world.play(Order::Use { thing }, 3);
    assert_eq!((world.carried(Item::Wood), world.things.get(thing).unwrap().is_ready()), (4, false));
    world.pass(121);
    assert!(world.things.get(thing).unwrap().is_ready());
}

#[test]
fn an_axe_fells_eight_trees() {
    let mut world = World::pair();
    world.grant(&[(Item::Axe, 1)]);
    let trees = world.things.all().iter().filter(|thing| thing.kind == Thing::Tree);
    for (thing, at) in trees.map(|tree| (tree.id, tree.at)).take(9).collect::<Vec<_>>() {
        world.players[0].at = at;
        world.play(Order::Use { thing }, 3);
    }
    assert!(world.carried(Item::Wood) == 32 && world.has_happened("broke", "axe"));
}

#[test]
fn every_recipe_takes_exactly_its_costs() {
    for &recipe in Recipe::ALL {
        let mut world = World::pair();
        world.play(Order::Craft { recipe }, 0);
        assert!(world.was_refused(Lack::Materials));
        world.build_one(recipe);
        assert_eq!(world.players[0].pack.count_of(|item| !item.is_tool()), 0);
        let is_made = Item::named(recipe.name()).map(|tool| world.carried(tool) == 1);
        assert!(is_made.unwrap_or(world.things.placed().last().unwrap().kind.name() == recipe.name()));
        assert_eq!(world.reading(1, "partner_crafted"), Reading::Word(recipe.name().into()));
    }
}

#[test]
fn a_fire_goes_out_and_a_pit_is_lit_again() {
    let mut world = World::pair();
    let (fire, pit) = (world.build_one(Recipe::Fire), world.build_one(Recipe::FirePit));
    world.pass(43);
    assert!(world.things.get(fire).is_some());
    world.pass(52);
    assert!(world.things.get(fire).is_none() && !world.things.get(pit).unwrap().burns());
    world.grant(&[(Item::Wood, 2)]);
    world.play(Order::Use { thing: pit }, 2);
    assert!(world.things.get(pit).unwrap().burns() && world.carried(Item::Wood) == 1);
}

#[test]
fn meat_is_better_cooked() {
    let mut world = World::pair();
    world.grant(&[(Item::Meat, 3)]);
    world.play(Order::Eat { item: Item::Meat }, 0);
    world.play(Order::Cook { item: Item::Meat }, 0);
    assert!(world.was_refused(Lack::Fire));
    world.build_one(Recipe::Fire);
    world.play(Order::Cook { item: Item::Meat }, 3);
    assert_eq!((world.carried(Item::RoastMeat), world.frame(0).sanity), (2, 90));
    (world.players[0].health, world.players[0].fullness) = (50.0, 10.0);
    world.play(Order::Eat { item: Item::RoastMeat }, 0);
    assert_eq!((world.players[0].health, world.players[0].fullness), (60.0, 40.0));
}

#[test]
fn the_dark_bites_until_a_torch_is_given() {
    let mut world = World::pair();
    world.grant(&[(Item::Torch, 1)]);
    world.pass_until(Phase::Night);
    world.pass(4);
    assert!(world.frame(1).in_dark && !world.has_happened("hurt", "dark"));
    world.pass(2);
    assert!(world.has_happened("hurt", "dark"));
    world.play(Order::Give { item: Item::Torch, player: 1 }, 1);
    assert!(!world.frame(0).in_dark && !world.frame(1).in_dark);
    assert_eq!(world.reading(1, "received"), Reading::Word("torch".into()));
    assert_eq!(world.reading(1, "received"), Reading::Word("none".into()));
}

#[test]
fn a_strike_can_be_dodged() {
    for dodges in [false, true] {
        let mut world = World::pair();
        world.spawn(Creature::Wolf, Point::new(-6.0, 0.0));
        while !world.frame(0).creatures.iter().any(|creature| creature.rears) {
            world.tick();
        }
        (0..SECOND * 2 / 5).for_each(|_| world.tick());
        world.play(Order::Walk { dx: dodges.into(), dy: 0.0 }, 1);
        assert_eq!(world.has_happened("hurt", "wolf"), !dodges);
    }
}

#[test]
fn killing_what_is_after_a_partner_defends_them() {
    let mut world = World::pair();
    world.grant(&[(Item::Spear, 1)]);
    let creature = world.spawn(Creature::Wolf, Point::new(6.0, 0.0)).id;
    world.pass(1);
    assert_eq!(world.reading(0, "partner_targeted"), Reading::Flag(true));
    world.play(Order::Attack { creature }, 5);
    assert_eq!(world.reading(1, "defended"), Reading::Flag(true));
    assert_eq!(world.things.of_kind(Thing::Meat).count(), 1);
}

#[test]
fn structures_heal_feed_and_guard() {
    let mut world = World::pair();
    let (tent, garden) = (world.build_one(Recipe::Tent), world.build_one(Recipe::Garden));
    (world.players[0].health, world.players[0].sanity) = (50.0, 50.0);
    world.play(Order::Use { thing: tent }, 80);
    assert!(world.players[0].health > 98.0 && world.players[0].sanity > 98.0);
    world.play(Order::Use { thing: garden }, 4);
    assert_eq!(world.carried(Item::Carrot), 3);
    let trap = world.build_one(Recipe::Trap);
    world.spawn(Creature::Spider, world.things.get(trap).unwrap().at);
    world.pass(1);
    assert!(world.has_happened("killed", "spider"));
}

#[test]
fn shades_come_to_a_troubled_mind_and_fade_from_a_calm_one() {
    let mut world = World::new(1, Rules { health_floor: 0.1, ..Rules::default() }, 1);
    let is_haunted = |world: &World| world.monsters().any(|monster| monster.kind == Creature::Shade);
    world.players[0].sanity = 10.0;
    world.pass(60);
    assert!(is_haunted(&world));
    world.players[0].sanity = 60.0;
    world.pass(1);
    assert!(!is_haunted(&world));
}

#[test]
fn the_fallen_are_helped_up_or_wake_at_dawn_with_less() {
    let mut world = World::pair();
    world.hurt(1, 100.0, "wolf");
    assert_eq!(world.players[1].activity, Activity::Fallen);
    world.play(Order::Help { player: 1 }, 3);
    assert_eq!(world.reading(1, "helped_up"), Reading::Flag(true));
    world.grant(&[(Item::Wood, 10), (Item::Axe, 1)]);
    world.play(Order::GoTo { x: 20.0, y: 0.0 }, 6);
    world.hurt(0, 100.0, "wolf");
    world.pass_until(Phase::Night);
    world.pass_until(Phase::Day);
    assert!(world.players[0].is_up() && world.players[0].at.is_within(3.0, Point::CAMP));
    assert_eq!((world.carried(Item::Wood), world.carried(Item::Axe)), (5, 1));
}

#[test]
fn unknown_and_impossible_errands_fail_at_once() {
    let mut world = World::new(1, peaceful(), 1);
    let errands = [
        ("dance", ""),
        ("gather", "gold"),
        ("flee", "fast"),
        ("eat", ""),
        ("craft", "axe"),
        ("go", "partner"),
    ];
    for (verb, object) in errands {
        assert!(!world.run_errand(verb, object) && world.now == 0, "{verb} {object}");
    }
}

#[test]
fn fleeing_gets_away_even_at_the_shore() {
    let mut world = World::pair();
    world.players[0].at = Point::new(RADIUS - 1.0, 0.0);
    world.spawn(Creature::Troll, Point::new(RADIUS - 5.0, 0.0));
    world.pass(1);
    assert!(world.run_errand("flee", ""));
    assert!(!world.has_happened("hurt", "troll") && world.players[0].at.is_within(RADIUS - 3.0, Point::CAMP));
}

#[test]
fn gathering_leaves_a_partner_what_they_want_and_what_is_at_their_feet() {
    let gather = Errand { number: 1, verb: "gather".into(), object: "grass".into() };
    let mut world = World::pair();
    world.send(0, Some(&gather));
    let Task::Use(thing) = world.players[0].task else { panic!("it has found no grass") };
    world.order(1, 1, Order::Use { thing });
    world.pass(6);
    assert_eq!([0, 1].map(|who| world.players[who].pack.count(Item::Grass)), [2, 2]);
    assert!(world.sample(0).ended.is_some_and(|end| end.succeeded));

    let mut world = World::pair();
    world.players[1].at = world.things.get(thing).unwrap().at;
    assert!(world.run_errand("gather", "grass") && world.things.get(thing).unwrap().is_ready());
}

#[test]
fn attacks_grow_with_the_day_the_danger_and_the_company() {
    let wolves = |day, danger, players| {
        let mut world = World::new(1, Rules { danger, ..Rules::default() }, players);
        world.sky.day = day;
        world.send_attack(Creature::Wolf);
        world.monsters().filter(|monster| monster.kind == Creature::Wolf).count()
    };
    assert_eq!([2, 3, 5, 12, 40].map(|day| wolves(day, 1.0, 1)), [1, 2, 3, 7, 7]);
    assert_eq!([0.0, 0.25, 2.0, 4.0].map(|danger| wolves(5, danger, 1)), [0, 1, 6, 12]);
    assert_eq!([2, 3, 6].map(|players| wolves(5, 1.0, players)), [5, 6, 11]);
}

#[test]
fn rain_burns_a_fire_down_and_wears_on_the_mind() {
    let after_half_a_minute = |weather| {
        let mut world = World::pair();
        let fire = world.build_one(Recipe::Fire);
        world.sky.weather = weather;
        for _ in 0..30 * SECOND {
            world.things.age(1, &world.sky);
            world.feel_needs(0);
        }
        (world.things.get(fire).is_some(), world.frame(0).sanity)
    };
    assert_eq!([Weather::Clear, Weather::Rain].map(after_half_a_minute), [(true, 100), (false, 96)]);
}
