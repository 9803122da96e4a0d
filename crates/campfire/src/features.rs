//! The world state that Campfire declares.

use std::sync::{Arc, LazyLock};

use tablemate_world::{Feature, Kind, NONE};

use crate::{Activity, Creature, Phase, Recipe, Weather};

const TOOLS: [&str; 4] = ["axe", "pickaxe", "spear", "torch"];
const MONSTERS: [&str; 4] = ["spider", "wolf", "shade", "troll"];

pub fn features() -> Arc<[Feature]> {
    static FEATURES: LazyLock<Arc<[Feature]>> = LazyLock::new(|| {
        let feature = |is_momentary| {
            move |(name, kind, meaning): (&str, Kind, &str)| Feature {
                name: name.into(),
                kind,
                meaning: meaning.into(),
                is_momentary,
            }
        };
        lasting().into_iter().map(feature(false)).chain(momentary().into_iter().map(feature(true))).collect()
    });
    Arc::clone(&FEATURES)
}

fn all<T: Copy>(kinds: &[T], name: fn(T) -> &'static str) -> Kind {
    Kind::Word(kinds.iter().map(|&kind| name(kind).into()).collect())
}

/// These, or none.
fn words(words: &[&str]) -> Kind {
    Kind::Word(words.iter().chain([&NONE]).map(ToString::to_string).collect())
}

fn words_of<T: Copy>(kinds: &[T], name: fn(T) -> &'static str) -> Kind {
    words(&kinds.iter().map(|&kind| name(kind)).collect::<Vec<_>>())
}

fn lasting() -> Vec<(&'static str, Kind, &'static str)> {
    vec![
        ("health", Kind::Number, "Health, from 0 to 100."),
        ("fullness", Kind::Number, "The stomach, from 0, starving, to 100, full."),
        ("sanity", Kind::Number, "Sanity, from 0 to 100."),
        ("wood", Kind::Number, "Wood in the pack."),
        ("stone", Kind::Number, "Stone in the pack."),
        ("grass", Kind::Number, "Grass in the pack."),
        ("food", Kind::Number, "Food in the pack, raw or cooked."),
        ("raw_food", Kind::Number, "Food in the pack that could be cooked."),
        ("has_axe", Kind::Flag, "Whether they have an axe."),
        ("has_pickaxe", Kind::Flag, "Whether they have a pickaxe."),
        ("has_spear", Kind::Flag, "Whether they have a spear."),
        ("has_torch", Kind::Flag, "Whether they have a torch."),
        ("holding", words(&TOOLS), "The tool in their hand."),
        ("x", Kind::Number, "Paces east of the camp."),
        ("y", Kind::Number, "Paces south of the camp."),
        ("moving", Kind::Flag, "Whether they are walking."),
        ("activity", all(Activity::ALL, Activity::name), "What they are doing."),
        ("still_s", Kind::Number, "Seconds for which they have done nothing."),
        ("fighting", Kind::Flag, "Whether they struck or were struck by a monster in the last 3 s."),
        ("targeted", Kind::Flag, "Whether a monster within 9 paces is after them."),
        ("day", Kind::Number, "The day, from 1."),
        ("phase", all(Phase::ALL, Phase::name), "The part of the day."),
        ("time_of_day", Kind::Number, "From 0 at dawn to 1 at the next."),
        ("night_in_s", Kind::Number, "Seconds until night, and 0 during it."),
        ("dawn_in_s", Kind::Number, "Seconds until the next dawn."),
        ("weather", all(Weather::ALL, Weather::name), "The weather."),
        ("warning", words(&["wolf", "troll"]), "The attack that has been announced."),
        ("in_dark", Kind::Flag, "Whether they are out of all light at night."),
        ("monsters_near", Kind::Number, "Monsters within 9 paces."),
        ("monster", words(&MONSTERS), "The nearest of those."),
        ("monster_distance", Kind::Number, "Paces to the nearest monster, up to 99."),
        ("rabbits_near", Kind::Number, "Rabbits within 9 paces."),
        ("nests_near", Kind::Number, "Spiders' nests within 9 paces."),
        ("wood_near", Kind::Number, "Trees and branches within 9 paces."),
        ("stone_near", Kind::Number, "Boulders and pebbles within 9 paces."),
        ("grass_near", Kind::Number, "Tufts of grass within 9 paces."),
        ("food_near", Kind::Number, "Things to eat within 9 paces."),
        ("flowers_near", Kind::Number, "Flowers within 9 paces."),
        ("structures_near", Kind::Number, "Fires and other things that were built within 9 paces."),
        ("camp_distance", Kind::Number, "Paces to the camp."),
        ("fire_distance", Kind::Number, "Paces to the nearest burning fire, up to 99."),
        ("fire_fuel", Kind::Number, "That fire's fuel, from 0 to 100."),
        ("pit_distance", Kind::Number, "Paces to the nearest fire pit, lit or cold, up to 99."),
        ("fire_pits", Kind::Number, "Fire pits on the island."),
        ("tents", Kind::Number, "Tents on the island."),
        ("gardens", Kind::Number, "Gardens on the island."),
        ("traps", Kind::Number, "Traps on the island."),
        (
            "has_partner",
            Kind::Flag,
            "Whether anyone else is in the game. The partner is the nearest, and without one their features are those of someone well and far away.",
        ),
        ("partner_distance", Kind::Number, "Paces to the partner, up to 99."),
        ("partner_health", Kind::Number, "The partner's health."),
        ("partner_fullness", Kind::Number, "The partner's stomach."),
        ("partner_sanity", Kind::Number, "The partner's sanity."),
        ("partner_food", Kind::Number, "Food in the partner's pack."),
        ("partner_has_torch", Kind::Flag, "Whether the partner has a torch."),
        ("partner_activity", all(Activity::ALL, Activity::name), "What the partner is doing."),
        ("partner_still_s", Kind::Number, "Seconds for which the partner has done nothing."),
        ("partner_targeted", Kind::Flag, "Whether a monster is after the partner."),
        ("partner_in_dark", Kind::Flag, "Whether the partner is out of all light at night."),
        ("partner_fire_distance", Kind::Number, "Paces from the partner to a burning fire, up to 99."),
    ]
}

fn momentary() -> Vec<(&'static str, Kind, &'static str)> {
    vec![
        ("gathered", words(&["wood", "stone", "grass", "food", "flower"]), "What they gathered."),
        ("crafted", words_of(Recipe::ALL, Recipe::name), "What they made or built."),
        ("ate", words(&["raw", "cooked"]), "What they ate."),
        ("cooked", Kind::Flag, "Whether they cooked."),
        ("stoked", Kind::Flag, "Whether they put wood on a fire."),
        ("broke", words(&TOOLS), "The tool that wore out."),
        ("hurt_by", words(&[&MONSTERS[..], &["dark", "hunger"]].concat()), "What hurt them."),
        ("killed", words_of(Creature::ALL, Creature::name), "What they killed."),
        (
            "gave",
            words(&["wood", "stone", "grass", "food", "axe", "pickaxe", "spear", "torch"]),
            "What they gave away.",
        ),
        (
            "received",
            words(&["wood", "stone", "grass", "food", "axe", "pickaxe", "spear", "torch"]),
            "What they were given.",
        ),
        ("helped_up", Kind::Flag, "Whether a partner helped them up."),
        ("defended", Kind::Flag, "Whether a partner killed a monster that was after them."),
        ("partner_crafted", words_of(Recipe::ALL, Recipe::name), "What the partner made or built."),
        ("partner_killed", words_of(Creature::ALL, Creature::name), "What the partner killed."),
        ("partner_stoked", Kind::Flag, "Whether the partner put wood on a fire."),
    ]
}
