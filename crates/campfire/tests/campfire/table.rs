//! Plays a game as a session does: the agent is player 0, and hears of the world twice a second.

use std::sync::Arc;
use std::time::Duration;

use tablemate_abl::Program;
use tablemate_campfire::{Bot, Happening, Rules, TICK_MS, Terrain, World, features};
use tablemate_world::{Pilot, Resolve, Sample};

pub const SURVIVOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../studies/campfire/survivor.abl");

pub fn program(path: &str) -> Arc<Program> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    Program::parse(&text).unwrap_or_else(|faults| panic!("{path}: {faults:?}")).into()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Agent,
    Simulated,
    Idle,
}

pub struct Table {
    pub world: World,
    pub pilot: Option<Pilot>,
    pub now: Duration,
    pub resolves: Vec<(Duration, Resolve)>,
    pub happenings: Vec<Happening>,
    bots: Vec<(u8, Bot)>,
    terrain: Terrain,
}

impl Table {
    pub fn new(program: &Arc<Program>, seed: u64, rules: Rules, seats: &[Seat]) -> Self {
        let world = World::new(seed, rules, seats.len());
        let simulated = (0..).zip(seats).filter(|(_, seat)| **seat == Seat::Simulated);
        Self {
            pilot: (seats[0] == Seat::Agent).then(|| Pilot::new(Arc::clone(program), features(), seed)),
            bots: simulated.map(|(player, _)| (player, Bot::new(seed * 8 + u64::from(player)))).collect(),
            terrain: world.terrain(),
            world,
            now: Duration::ZERO,
            resolves: Vec::new(),
            happenings: Vec::new(),
        }
    }

    /// From one sample to the next.
    pub fn step(&mut self) {
        if let Some(pilot) = &mut self.pilot {
            for resolve in pilot.steer(self.now, &self.world.sample(0)) {
                match &resolve {
                    Resolve::Errand(errand) => self.world.send(0, errand.as_ref()),
                    Resolve::Fault { cause, .. } => panic!("at {:?}: {cause}", self.now),
                    Resolve::Plan(_) | Resolve::Settled { .. } => {}
                }
                self.resolves.push((self.now, resolve));
            }
        }
        for (player, bot) in self.bots.iter_mut().filter(|_| self.now.subsec_millis() == 0) {
            if let Some(order) = bot.decide(*player, &self.terrain, &self.world.frame(*player)) {
                self.world.order(*player, 0, order);
            }
        }
        (0..Sample::EVERY_MS / TICK_MS).for_each(|_| self.world.tick());
        self.now += Duration::from_millis(Sample::EVERY_MS);
        self.happenings.extend(self.world.take_happenings());
    }

    /// Plays until this time, or gives how player 0 fell before it.
    pub fn fall_before(&mut self, end: Duration) -> Option<Happening> {
        while self.now < end {
            let known = self.happenings.len();
            self.step();
            let is_fall = |happening: &&Happening| happening.kind == "fell" && happening.player == Some(0);
            if let Some(fall) = self.happenings[known..].iter().find(is_fall) {
                return Some(fall.clone());
            }
        }
        None
    }
}
