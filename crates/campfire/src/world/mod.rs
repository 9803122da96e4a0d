//! The whole game.

mod creatures;
mod deeds;
mod errands;
mod island;
mod judgment;
mod needs;
mod pack;
mod player;
mod sample;
mod sky;
mod spawning;
#[cfg(test)]
mod tests;
mod things;
mod view;
mod work;

use std::collections::VecDeque;

use creatures::Beast;
use player::Player;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sky::Sky;
use things::Things;

use crate::facts::SECOND;
use crate::point::{Point, cheapest};
use crate::{Effect, EffectKind, Lack, MOST_PLAYERS, Rules};

/// What the log keeps of the play besides the samples.
#[derive(Debug, Clone, PartialEq)]
pub struct Happening {
    pub tick: u32,
    /// Nobody, for the weather and the like.
    pub player: Option<u8>,
    /// Such as `gathered`, `crafted`, `gave`, `killed`, `hurt`, `fell`, `phase` or `warning`.
    pub kind: &'static str,
    pub what: &'static str,
    /// Who was given something, or helped up.
    pub to: Option<u8>,
}

/// Each draws by itself, so that nothing that players do changes the map, the weather or when attacks come.
#[derive(Clone, Copy)]
enum Stream {
    Map,
    Plenty,
    Sky,
    Creatures,
    Errands,
}

impl Stream {
    fn of(self, seed: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(self as u64);
        rng
    }
}

struct Shown {
    tick: u32,
    only_to: Option<usize>,
    effect: Effect,
}

pub struct World {
    rules: Rules,
    ground_seed: u32,
    now: u32,
    sky: Sky,
    things: Things,
    players: Vec<Player>,
    beasts: Vec<Beast>,
    beasts_born: u32,
    creature_rng: ChaCha8Rng,
    errand_rng: ChaCha8Rng,
    shown: VecDeque<Shown>,
    effects_made: u32,
    happenings: Vec<Happening>,
}

impl World {
    pub fn new(seed: u64, rules: Rules, players: usize) -> Self {
        let players = players.clamp(1, MOST_PLAYERS);
        let (things, ground_seed) = island::generate(seed, &rules);
        let mut world = Self {
            rules,
            ground_seed,
            now: 0,
            sky: Sky::new(Stream::Sky.of(seed), &rules),
            things,
            players: (0..players).map(|who| Player::new(who, rules.advanced_start)).collect(),
            beasts: Vec::new(),
            beasts_born: 0,
            creature_rng: Stream::Creatures.of(seed),
            errand_rng: Stream::Errands.of(seed),
            shown: VecDeque::new(),
            effects_made: 0,
            happenings: Vec::new(),
        };
        world.populate();
        world
    }

    pub fn tick(&mut self) {
        self.now += 1;
        while self.shown.front().is_some_and(|shown| shown.tick + SECOND / 2 < self.now) {
            self.shown.pop_front();
        }
        self.turn_sky();
        self.things.age(self.now, &self.sky);
        for who in 0..self.players.len() {
            let player = &mut self.players[who];
            player.heeded.1 = player.heeded.1.saturating_add(1);
            if player.is_up() {
                self.steer_errand(who);
                let outcome = self.work(who);
                self.review_errand(who, outcome);
                self.feel_needs(who);
            }
        }
        self.move_beasts();
        if self.now.is_multiple_of(SECOND) {
            self.haunt();
        }
    }

    /// Takes a player out of the game for good.
    pub fn remove(&mut self, player: u8) {
        if let Some(who) = self.present(player) {
            self.end_errand(who, false);
            self.players[who].has_left = true;
        }
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    fn present(&self, player: u8) -> Option<usize> {
        let who = usize::from(player);
        self.players.get(who).is_some_and(|player| !player.has_left).then_some(who)
    }

    fn standing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_up())
    }

    /// The nearest other player.
    fn partner(&self, who: usize) -> Option<&Player> {
        let others = self.players.iter().filter(|other| other.who != who && !other.has_left);
        cheapest(others, |other| other.at.distance(self.players[who].at))
    }

    fn note(&mut self, who: Option<usize>, kind: &'static str, what: &'static str, to: Option<usize>) {
        let (player, to) = (who.map(|who| who as u8), to.map(|to| to as u8));
        self.happenings.push(Happening { tick: self.now, player, kind, what, to });
    }

    fn show(&mut self, at: Point, what: EffectKind) {
        self.show_to(None, at, what);
    }

    fn show_to(&mut self, only_to: Option<usize>, at: Point, what: EffectKind) {
        self.effects_made += 1;
        let (x, y) = view::rounded(at);
        let effect = Effect { id: self.effects_made, x, y, what };
        self.shown.push_back(Shown { tick: self.now, only_to, effect });
    }

    /// Tells a player why not, and gives false.
    fn refuse(&mut self, who: usize, lack: Lack) -> bool {
        self.show_to(Some(who), self.players[who].at, EffectKind::Lacks { lack });
        false
    }
}
