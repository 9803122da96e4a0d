//! On how many seeds each kind of player lasts five days without falling, under the default rules.
//!
//! `survival [FIRST_SEED [SEEDS [PROGRAM]]]` prints the counts as JSON, and what felled the agent on standard error.

#[path = "../tests/campfire/table.rs"]
mod table;

use std::time::Duration;

use table::{SURVIVOR, Seat, Table, program};
use tablemate_campfire::Rules;

const DAYS: u64 = 5;

fn main() {
    let number = |place, usual| {
        std::env::args()
            .nth(place)
            .map_or(usual, |text: String| text.parse().expect("seeds are whole numbers"))
    };
    let (first, seeds): (u64, u64) = (number(1, 0), number(2, 100));
    let program = program(&std::env::args().nth(3).unwrap_or(SURVIVOR.into()));
    let rules = Rules::default();
    let survivors = |name: &str, seats: &[Seat]| {
        let survives = |&seed: &u64| {
            let fall = Table::new(&program, seed, rules, seats)
                .fall_before(Duration::from_millis(DAYS * rules.day_ms));
            if let Some(fall) = fall.as_ref().filter(|_| seats[0] == Seat::Agent) {
                eprintln!("{name}, seed {seed}: felled by {} at tick {}", fall.what, fall.tick);
            }
            fall.is_none()
        };
        format!("\"{name}\":{}", (first..first + seeds).filter(survives).count())
    };
    let counts = [
        survivors("agent", &[Seat::Agent]),
        survivors("agent_with_idle_partner", &[Seat::Agent, Seat::Idle]),
        survivors("idle", &[Seat::Idle]),
    ];
    println!("{{{},\"seeds\":{seeds}}}", counts.join(","));
}
