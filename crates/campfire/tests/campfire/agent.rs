//! How the bundled program plays of its own accord.

use std::collections::BTreeSet;
use std::time::Duration;

use tablemate_campfire::{Order, Phase, Rules, TICK_MS};
use tablemate_world::{NONE, Resolve};

use crate::table::{Seat, Table};
use crate::watching::{FOOD, RAW_FOOD, cells_of_sheets, game, pair};

const FIVE_DAYS: Duration = Duration::from_secs(1500);
const STRUCTURES: &[&str] = &["fire_pit", "tent", "garden", "trap"];

/// Each plan with its beginning and its end.
fn spans(table: &Table) -> Vec<(&str, Duration, Duration)> {
    let times = table.resolves.iter().filter(|(_, resolve)| matches!(resolve, Resolve::Plan(_)));
    let begun: Vec<_> = table.plans().zip(times.map(|(at, _)| *at)).collect();
    begun.windows(2).map(|pair| (pair[0].0, pair[0].1, pair[1].1)).collect()
}

#[test]
fn alone_it_gathers_eats_crafts_fights_and_has_a_fire_by_every_nightfall() {
    let mut table = game(1002, Rules::default(), &[Seat::Agent]);
    for day in 0..5 {
        assert_eq!(table.fall_before(Duration::from_secs(300 * day + 240)), None);
        let (frame, (x, y)) = (table.world.frame(0), table.place());
        let is_firelit = frame.things.unwrap().iter().any(|fire| (fire.x - x).hypot(fire.y - y) < fire.light);
        assert!(frame.phase == Phase::Night && is_firelit, "day {}", frame.day);
    }
    assert_eq!(table.fall_before(FIVE_DAYS), None);
    let deeds: [(&str, &[&str]); 4] = [
        ("gathered", &["wood", "stone", "grass", "berries"]),
        ("crafted", &["axe", "pickaxe", "spear", "torch", "fire_pit", "tent", "garden", "trap"]),
        ("ate", &["roast_berries"]),
        ("killed", &["spider", "wolf"]),
    ];
    for (kind, things) in deeds {
        things.iter().for_each(|what| assert!(table.did(kind, &[what]) > 0, "{kind} {what}"));
    }
    assert_eq!(table.did("hurt", &["dark", "hunger"]), 0);
}

#[test]
fn it_feeds_an_idle_partner_and_helps_them_up() {
    let mut table = game(1001, Rules::default(), &[Seat::Agent, Seat::Idle]);
    assert_eq!(table.fall_before(FIVE_DAYS), None);
    assert!(table.did("gave", FOOD) > 0 && table.did("helped", &["up"]) > 0);
}

#[test]
fn it_brings_a_torch_to_a_partner_in_the_dark() {
    let mut table = game(1000, Rules { danger: 0.0, ..Rules::default() }, &[Seat::Agent, Seat::Idle]);
    table.pass(250);
    table.world.order(1, 0, Order::GoTo { x: 14.0, y: 0.0 });
    table.pass(10);
    assert!(table.did("gave", &["torch"]) == 1 && !table.world.frame(1).in_dark);
}

#[test]
fn it_keeps_near_a_simulated_person_and_to_its_plans() {
    let mut table = game(1002, Rules::default(), &[Seat::Agent, Seat::Simulated]);
    let mut seconds_apart = 0;
    while table.now < FIVE_DAYS {
        table.pass(1);
        let near = if table.world.frame(0).phase == Phase::Night { 10.0 } else { 25.0 };
        seconds_apart += u32::from(table.paces_apart() > near);
    }
    assert!(seconds_apart < 75, "{seconds_apart} s");

    let spans = spans(&table);
    assert!(spans.len() < 200, "{} plans", spans.len());
    let promises: [(&str, &str, &[&str]); 6] = [
        ("wood", "gathered", &["wood"]),
        ("stone", "gathered", &["stone"]),
        ("grass", "gathered", &["grass"]),
        ("food", "gathered", RAW_FOOD),
        ("cook", "cooked", RAW_FOOD),
        ("build", "crafted", STRUCTURES),
    ];
    for (plan, kind, what) in promises {
        let is_kept = |&&(_, from, to): &&(&str, Duration, Duration)| {
            table.happenings.iter().any(|deed| {
                let at = Duration::from_millis(u64::from(deed.tick) * TICK_MS);
                (deed.player, deed.kind) == (Some(0), kind)
                    && what.contains(&deed.what)
                    && (from..=to).contains(&at)
            })
        };
        let made: Vec<_> = spans.iter().filter(|span| span.0 == plan).collect();
        let kept = made.iter().copied().filter(is_kept).count();
        // Monsters and nightfall may come between.
        assert!(kept > 0 && made.len() - kept <= 1 + made.len() / 5, "{plan}: {kept} of {}", made.len());
    }
}

#[test]
fn it_flees_when_it_is_outmatched_and_plans_nothing_while_it_lies_fallen() {
    let mut table = game(1000, Rules { danger: 4.0, ..Rules::default() }, &[Seat::Agent]);
    assert!(table.fall_before(2 * FIVE_DAYS).is_some());
    assert!(table.plans().any(|plan| plan == "flee"));
    table.resolves.clear();
    while table.world.frame(0).players[0].health == 0 {
        table.step();
    }
    assert_eq!(table.plans().collect::<Vec<_>>(), ["idle"]);
}

#[test]
fn it_makes_every_plan_that_its_lines_speak_of() {
    let mut table = game(1003, Rules { danger: 2.0, ..Rules::default() }, &[Seat::Agent, Seat::Simulated]);
    table.pass(1500);
    let mut asked = pair();
    let mut made: BTreeSet<String> = table.plans().chain([NONE]).map(String::from).collect();
    for wish in ["stay", "camp", "give_wood", "fire", "help"] {
        asked.ask(wish);
        made.extend(asked.plans().map(String::from));
    }
    let conditions = cells_of_sheets("when");
    let words: Vec<&str> = conditions.iter().flat_map(|condition| condition.split_whitespace()).collect();
    let spoken_of: Vec<&str> =
        words.windows(3).filter(|test| test[0] == "plan").map(|test| test[2]).collect();
    assert!(spoken_of.contains(&"wood"));
    spoken_of.iter().for_each(|plan| assert!(made.contains(*plan), "{plan}"));
}
