//! Sets the bundled program a stage, and reads off what it did there.

use std::collections::BTreeSet;

use tablemate_campfire::{Frame, Rules};
use tablemate_world::Resolve;

use crate::table::{SURVIVOR, Seat, Table, program};

pub const RAW_FOOD: &[&str] = &["berries", "carrot", "meat"];
pub const FOOD: &[&str] = &["berries", "carrot", "meat", "roast_berries", "roast_carrot", "roast_meat"];

pub fn game(seed: u64, rules: Rules, seats: &[Seat]) -> Table {
    Table::new(&program(SURVIVOR), seed, rules, seats)
}

/// Well supplied, beside a partner who does only what a test tells them.
pub fn pair() -> Table {
    game(1000, Rules { advanced_start: true, ..Rules::default() }, &[Seat::Agent, Seat::Idle])
}

/// The same, with empty packs.
pub fn poor_pair() -> Table {
    game(1000, Rules::default(), &[Seat::Agent, Seat::Idle])
}

/// The different cells of a column in the two sheets of what the agent says.
pub fn cells_of_sheets(column: &str) -> BTreeSet<String> {
    let mut cells = BTreeSet::new();
    for sheet in ["situations.csv", "replies.csv"] {
        let text = std::fs::read_to_string(SURVIVOR.replace("survivor.abl", sheet)).unwrap();
        // Only wordings and keywords are quoted.
        let unquoted: String = text.split('"').step_by(2).collect();
        let mut rows = unquoted.lines().map(|row| row.split(','));
        let index = rows.next().unwrap().position(|name| name == column).unwrap();
        cells.extend(
            rows.filter_map(|mut row| row.nth(index)).filter(|cell| !cell.is_empty()).map(String::from),
        );
    }
    cells
}

impl Table {
    pub fn pass(&mut self, seconds: u64) {
        (0..2 * seconds).for_each(|_| self.step());
    }

    /// Gives whether it succeeded, and the seconds that it took.
    pub fn ask(&mut self, wish: &str) -> (bool, u64) {
        let asked = self.now;
        self.resolves.clear();
        self.happenings.clear();
        self.pilot.as_mut().unwrap().request(wish);
        for _ in 0..320 {
            self.step();
            for (at, resolve) in &self.resolves {
                if let Resolve::Settled { request, succeeded } = resolve {
                    assert_eq!(request, wish);
                    return (*succeeded, (*at - asked).as_secs());
                }
            }
        }
        panic!("`{wish}` was never settled");
    }

    pub fn did(&self, kind: &str, what: &[&str]) -> usize {
        let own =
            self.happenings.iter().filter(|happening| happening.player == Some(0) && happening.kind == kind);
        own.filter(|happening| what.contains(&happening.what)).count()
    }

    pub fn plans(&self) -> impl Iterator<Item = &str> {
        self.resolves.iter().filter_map(|(_, resolve)| match resolve {
            Resolve::Plan(plan) => Some(plan.as_str()),
            _ => None,
        })
    }

    pub fn paces_apart(&self) -> f32 {
        let Frame { players, .. } = self.world.frame(0);
        (players[0].x - players[1].x).hypot(players[0].y - players[1].y)
    }

    pub fn place(&self) -> (f32, f32) {
        let me = self.world.frame(0).players.remove(0);
        (me.x, me.y)
    }
}
