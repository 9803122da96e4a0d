//! What the bundled program does when it is asked.

use tablemate_campfire::{Creature, Order, Rules};
use tablemate_world::Resolve;

use crate::table::{Seat, Table};
use crate::watching::{RAW_FOOD, cells_of_sheets, game, pair, poor_pair};

const MATERIALS: [(&str, &[&str]); 4] =
    [("wood", &["wood"]), ("stone", &["stone"]), ("grass", &["grass"]), ("food", RAW_FOOD)];

#[test]
fn it_fetches_what_it_is_asked_for() {
    for (wish, items) in MATERIALS {
        let mut table = pair();
        assert!(table.ask(wish).0);
        assert!(table.did("gathered", items) >= 2 && table.did("gave", items) >= 4, "{wish}");
        assert_eq!(table.plans().take(2).collect::<Vec<_>>(), [wish, "share"]);
    }
}

#[test]
fn at_night_it_fetches_by_the_light_of_its_torch() {
    let mut table = pair();
    table.pass(255);
    assert!(table.ask("grass").0 && table.did("gathered", &["grass"]) >= 4);
    assert_eq!(table.did("hurt", &["dark"]), 0);
}

#[test]
fn it_hands_over_half_of_what_it_has_and_fails_without() {
    for ((material, items), half) in MATERIALS.into_iter().zip([6, 4, 5, 5]) {
        let (mut table, wish) = (pair(), format!("give_{material}"));
        assert_eq!((table.ask(&wish).0, table.did("gave", items)), (true, half), "{wish}");
        assert_eq!(poor_pair().ask(&wish), (false, 0));
    }
}

#[test]
fn it_gathers_what_a_torch_a_fire_or_a_building_lacks() {
    for (wish, kind, what) in
        [("give_torch", "gave", "torch"), ("fire", "crafted", "fire"), ("build", "crafted", "fire_pit")]
    {
        let mut table = poor_pair();
        assert!(table.ask(wish).0 && table.did(kind, &[what]) == 1, "{wish}");
    }
}

#[test]
fn it_cooks_and_feeds_the_fire_that_is_there() {
    let mut table = pair();
    assert!(table.ask("cook").0 && table.did("cooked", RAW_FOOD) == 10);
    assert!(table.ask("fire").0 && table.did("stoked", &["fire"]) > 0);
}

#[test]
fn it_follows_stays_and_is_set_free() {
    let mut table = pair();
    table.pilot.as_mut().unwrap().request("follow");
    for (x, y) in [(15.0, 0.0), (0.0, 15.0)] {
        table.world.order(1, 0, Order::GoTo { x, y });
        table.pass(8);
        assert!(table.paces_apart() < 4.0);
    }
    let place = table.place();
    table.world.order(1, 0, Order::GoTo { x: 0.0, y: 0.0 });
    table.pilot.as_mut().unwrap().request("stay");
    table.pass(30);
    assert_eq!(table.place(), place);
    assert_eq!(table.ask("free"), (true, 0));
    assert_eq!(
        [table.ask("stay"), table.ask("follow"), table.ask("juggle")],
        [(true, 45), (true, 90), (false, 0)]
    );
}

#[test]
fn it_comes_when_called_and_goes_to_the_camp() {
    for wish in ["come", "help"] {
        let mut table = pair();
        table.world.order(1, 0, Order::GoTo { x: 0.0, y: -18.0 });
        table.pass(4);
        assert!(table.paces_apart() > 8.0);
        assert!(table.ask(wish).0 && table.paces_apart() < 5.0, "{wish}");
        assert!(table.ask("camp").0 && table.place().0.hypot(table.place().1) < 3.0);
    }
}

#[test]
fn asked_again_it_follows_for_as_long_again() {
    let mut table = pair();
    table.pilot.as_mut().unwrap().request("follow");
    table.pass(80);
    assert_eq!(table.ask("follow"), (true, 90));
}

/// A wolf is upon one of the two.
fn ambushed() -> Table {
    let rules = Rules { advanced_start: true, lit_camp: true, day_ms: 60_000, ..Rules::default() };
    let mut table = game(1000, rules, &[Seat::Agent, Seat::Idle]);
    let is_upon_them = |table: &Table| {
        let (x, y) = table.place();
        let creatures = table.world.frame(0).creatures;
        creatures.iter().any(|wolf| wolf.kind == Creature::Wolf && (wolf.x - x).hypot(wolf.y - y) < 8.0)
    };
    while !is_upon_them(&table) {
        table.step();
    }
    table
}

#[test]
fn it_attacks_or_keeps_out_of_the_fight_as_it_is_told() {
    let mut table = ambushed();
    assert!(table.ask("attack").0 && table.did("killed", &["wolf"]) > 0);

    let mut table = ambushed();
    let (succeeded, seconds) = table.ask("flee");
    assert!(succeeded && seconds >= 5, "{seconds} s");
    let settled = table.resolves.iter().position(|(_, resolve)| matches!(resolve, Resolve::Settled { .. }));
    table.resolves.truncate(settled.unwrap());
    assert_eq!((table.plans().collect::<Vec<_>>(), table.did("killed", &["wolf"])), (vec!["flee"], 0));
}

#[test]
fn it_carries_out_every_request_that_its_lines_promise() {
    let wishes = cells_of_sheets("does");
    assert!(wishes.contains("follow") && wishes.contains("wood"));
    for wish in wishes {
        let mut table = if wish == "attack" { ambushed() } else { pair() };
        assert!(table.ask(&wish).0, "{wish}");
    }
}
