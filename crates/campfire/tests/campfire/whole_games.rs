//! What holds of any game, whatever is played.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tablemate_campfire::{
    Activity, Frame, Happening, Item, MOST_PLAYERS, Order, Recipe, Rules, TICK_MS, VERBS, World, features,
};
use tablemate_world::{Errand, Kind, Reading, Sample};

const SHORT_DAY: u32 = 400;

fn short_days() -> Rules {
    Rules { day_ms: u64::from(SHORT_DAY) * TICK_MS, ..Rules::default() }
}

fn random_order(rng: &mut ChaCha8Rng, frame: &Frame) -> Order {
    let (item, player) = (*Item::ALL.choose(rng).unwrap(), rng.random_range(0..8));
    let scale = *[0.0, 1e-40, 1.0, 30.0, f32::MAX, f32::INFINITY, f32::NAN].choose(rng).unwrap();
    let (x, y) = (rng.random_range(-1.0..1.0) * scale, rng.random_range(-1.0..1.0) * scale);
    match rng.random_range(0..13) {
        0 => Order::Walk { dx: x, dy: y },
        1 => Order::GoTo { x, y },
        2 => Order::Attack { creature: frame.creatures.choose(rng).map_or(0, |creature| creature.id) },
        3 => Order::Help { player },
        4 | 5 => Order::Craft { recipe: *Recipe::ALL.choose(rng).unwrap() },
        6 => Order::Eat { item },
        7 => Order::Cook { item },
        8 => Order::Equip { item: rng.random::<bool>().then_some(item) },
        9 => Order::Give { item, player },
        10 => Order::Use { thing: rng.random() },
        _ => Order::Use { thing: frame.things.as_ref().unwrap().choose(rng).map_or(0, |thing| thing.id) },
    }
}

/// The players give random orders and errands for six days. The seed says how many they are.
fn play_at_random(seed: u64, play_seed: u64, rules: Rules) -> (Vec<(Frame, Sample)>, Vec<Happening>) {
    let players = 1 + seed as usize % MOST_PLAYERS;
    let (mut world, mut rng) = (World::new(seed, rules, players), ChaCha8Rng::seed_from_u64(play_seed));
    let mut seen = Vec::new();
    for number in 0..6 * SHORT_DAY / 10 {
        let player = (number as usize % players) as u8;
        let frame = world.frame(player);
        if rng.random_ratio(1, 3) {
            let (verb, objects) = VERBS.choose(&mut rng).unwrap();
            let object = objects.choose(&mut rng).map(ToString::to_string).unwrap_or_default();
            world.send(player, Some(&Errand { number, verb: verb.to_string(), object }));
        } else {
            world.order(player, number, random_order(&mut rng, &frame));
        }
        (0..10).for_each(|_| world.tick());
        seen.push((frame, world.sample(player)));
    }
    (seen, world.take_happenings())
}

#[test]
fn random_play_keeps_frames_sound_and_samples_as_declared() {
    let features = features();
    assert!(features.len() >= 30);
    for seed in 0..12 {
        let rules = Rules {
            advanced_start: seed % 2 == 0,
            lit_camp: seed % 3 == 0,
            scarcity: [0.25, 1.0, 4.0][seed as usize % 3],
            danger: [0.0, 1.0, 1.0, 4.0][seed as usize % 4],
            ..short_days()
        };
        for (frame, sample) in play_at_random(seed, seed, rules).0 {
            assert!(frame.fullness <= 100 && frame.sanity <= 100 && (0.0..1.0).contains(&frame.time_of_day));
            assert_eq!(frame.players.len(), 1 + seed as usize % MOST_PLAYERS);
            assert!(
                frame
                    .creatures
                    .iter()
                    .all(|creature| creature.x.hypot(creature.y) < 48.02 && creature.health > 0)
            );
            assert!(frame.pack.iter().all(|stack| (1..=40).contains(&stack.count)));
            for player in &frame.players {
                assert!(player.x.hypot(player.y) < 48.02 && player.health <= 100, "seed {seed}: {player:?}");
                assert_eq!(player.health == 0, player.activity == Activity::Fallen);
            }
            assert_eq!(sample.readings.len(), features.len());
            for (feature, reading) in features.iter().zip(&sample.readings) {
                let fits = match (&feature.kind, reading) {
                    (Kind::Number, Reading::Number(number)) => number.to_string().len() <= 5,
                    (Kind::Flag, Reading::Flag(_)) => true,
                    (Kind::Word(words), Reading::Word(word)) => words.iter().any(|known| known == word),
                    _ => false,
                };
                assert!(fits, "seed {seed}: {} is {reading:?}", feature.name);
            }
        }
    }
}

#[test]
fn features_have_the_values_that_their_names_say() {
    let mut world = World::new(1, Rules { advanced_start: true, lit_camp: true, ..Rules::default() }, 2);
    let (features, sample) = (features(), world.sample(0));
    let expected = [
        ("wood", 12.0),
        ("stone", 8.0),
        ("grass", 10.0),
        ("x", -1.5),
        ("y", 0.5),
        ("night_in_s", 240.0),
        ("dawn_in_s", 300.0),
        ("nests_near", 0.0),
        ("structures_near", 1.0),
        ("camp_distance", 1.6),
        ("fire_distance", 2.5),
        ("fire_fuel", 100.0),
        ("pit_distance", 2.5),
        ("fire_pits", 1.0),
        ("partner_distance", 3.0),
        ("partner_food", 10.0),
        ("partner_fire_distance", 2.5),
    ];
    for (name, number) in expected {
        let index = features.iter().position(|feature| feature.name == name).unwrap();
        assert_eq!(sample.readings[index], Reading::Number(number), "{name}");
    }
}

#[test]
fn the_same_play_gives_the_same_game() {
    assert_eq!(play_at_random(3, 1, short_days()), play_at_random(3, 1, short_days()));
    assert_ne!(
        World::new(3, short_days(), 1).frame(0).things,
        World::new(4, short_days(), 1).frame(0).things
    );
}

#[test]
fn play_changes_neither_weather_nor_attacks() {
    let sky = |play_seed| {
        let mut happenings = play_at_random(3, play_seed, short_days()).1;
        happenings.retain(|happening| ["phase", "weather", "warning", "attack"].contains(&happening.kind));
        happenings
    };
    let happenings = sky(1);
    assert_eq!(happenings, sky(2));
    for kind in ["warning", "attack"] {
        let of_kind = happenings.iter().filter(|happening| happening.kind == kind);
        let kinds: Vec<_> = of_kind.map(|happening| happening.what).collect();
        assert_eq!(kinds, ["wolf", "wolf", "troll", "wolf", "wolf", "troll"]);
    }
}

#[test]
fn nobody_falls_below_the_floor() {
    let (seen, happenings) = play_at_random(5, 5, Rules { health_floor: 0.1, danger: 4.0, ..short_days() });
    let healths = seen.iter().flat_map(|(frame, _)| &frame.players).map(|player| player.health);
    assert_eq!(healths.min(), Some(10));
    assert!(happenings.iter().all(|happening| happening.kind != "fell"));
}

#[test]
fn nothing_shows_the_floor_before_it_is_reached() {
    let frames = |health_floor| {
        let seen = play_at_random(1, 1, Rules { health_floor, ..short_days() }).0.into_iter();
        let is_above = |frame: &Frame| frame.players.iter().all(|player| player.health > 10);
        seen.map(|(frame, _)| frame).take_while(is_above).collect::<Vec<_>>()
    };
    let with_floor = frames(0.1);
    assert!(with_floor.iter().any(|frame| frame.players[0].health < 100));
    assert_eq!(with_floor, frames(0.0));
}

#[test]
fn the_terrain_is_the_same_under_any_rules_and_a_lit_camp_looks_like_any_fire_pit() {
    let rules = Rules {
        advanced_start: true,
        lit_camp: true,
        health_floor: 0.1,
        scarcity: 2.0,
        danger: 0.0,
        ..short_days()
    };
    let mut world = World::new(1, rules, 1);
    assert_eq!(world.terrain(), World::new(1, Rules::default(), 1).terrain());
    let mut lights: Vec<f32> = (0..3 * SHORT_DAY)
        .map(|_| {
            world.tick();
            world.frame(0).things.unwrap().iter().map(|thing| thing.light).sum()
        })
        .collect();
    lights.dedup();
    assert_eq!(lights, [7.75, 7.0, 6.25]);
}

#[test]
fn an_idle_player_falls_to_the_dark_or_in_a_lit_camp_to_hunger() {
    for (lit_camp, cause) in [(false, "dark"), (true, "hunger")] {
        let mut world = World::new(1, Rules { lit_camp, danger: 0.0, ..Rules::default() }, 1);
        (0..12_000).for_each(|_| world.tick());
        let fall = world.take_happenings().into_iter().find(|happening| happening.kind == "fell");
        assert_eq!(fall.map(|fall| fall.what), Some(cause));
    }
}

#[test]
fn scarcity_and_an_advanced_start_change_what_grows() {
    let things = |rules| World::new(1, rules, 1).frame(0).things.unwrap().len();
    let usual = things(Rules::default());
    assert!(things(Rules { scarcity: 2.0, ..Rules::default() }) < usual * 2 / 3);
    assert!(things(Rules { advanced_start: true, ..Rules::default() }) > usual + 20);
}
