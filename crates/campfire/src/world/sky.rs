//! The clock, the weather, and when attacks come.

use std::collections::VecDeque;
use std::ops::Range;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::World;
use crate::facts::{DUSK, NIGHT, SECOND};
use crate::{Creature, Phase, Rules, TICK_MS, Weather};

const LONGEST_WARNING: u32 = 25 * SECOND;
const FIRST_TROLL_DAY: u32 = 4;

pub(super) struct Sky {
    rng: ChaCha8Rng,
    day_ticks: u32,
    has_attacks: bool,
    /// Since dawn.
    ticks: u32,
    pub day: u32,
    pub phase: Phase,
    pub weather: Weather,
    spell: (Weather, Range<u32>),
    /// The rest of today's, each with its time.
    attacks: VecDeque<(Creature, u32)>,
}

impl Sky {
    /// The first day is clear and quiet.
    pub fn new(rng: ChaCha8Rng, rules: &Rules) -> Self {
        Self {
            rng,
            day_ticks: (rules.day_ms / TICK_MS).clamp(SECOND.into(), (u32::MAX / 64).into()) as u32,
            has_attacks: rules.danger > 0.0,
            ticks: 0,
            day: 1,
            phase: Phase::Day,
            weather: Weather::Clear,
            spell: (Weather::Clear, 0..0),
            attacks: VecDeque::new(),
        }
    }

    pub fn ticks_in(&self, days: f32) -> u32 {
        (days * self.day_ticks as f32).round() as u32
    }

    pub fn each_tick(&self, a_day: f32) -> f32 {
        a_day / self.day_ticks as f32
    }

    pub fn time_of_day(&self) -> f32 {
        self.ticks as f32 / self.day_ticks as f32
    }

    /// 0 if that time of day has passed.
    pub fn seconds_until(&self, time_of_day: f32) -> u32 {
        self.ticks_in(time_of_day).saturating_sub(self.ticks).div_ceil(SECOND)
    }

    /// What has been announced, and in how many seconds it comes.
    pub fn warning(&self) -> Option<(Creature, u32)> {
        let &(kind, time) = self.attacks.front()?;
        let left = time.saturating_sub(self.ticks);
        (left <= LONGEST_WARNING.min(self.day_ticks / 8)).then(|| (kind, left.div_ceil(SECOND)))
    }

    fn advance(&mut self) {
        self.ticks += 1;
        if self.ticks == self.day_ticks {
            (self.ticks, self.day) = (0, self.day + 1);
            self.draw_day();
        }
        self.phase = match self.ticks {
            ticks if ticks >= self.ticks_in(NIGHT) => Phase::Night,
            ticks if ticks >= self.ticks_in(DUSK) => Phase::Dusk,
            _ => Phase::Day,
        };
        self.weather = if self.spell.1.contains(&self.ticks) { self.spell.0 } else { Weather::Clear };
    }

    fn draw_day(&mut self) {
        let weather = [Weather::Rain, Weather::Rain, Weather::Fog, Weather::Clear]
            [self.rng.random_range(0..4u8) as usize];
        let begins = self.draw_time(0.05..0.75);
        self.spell = (weather, begins..begins + self.draw_time(0.15..0.25));
        let (early, midday, late) =
            (self.draw_time(0.15..0.25), self.draw_time(0.25..0.55), self.draw_time(0.55..0.7));
        self.attacks = match self.day {
            _ if !self.has_attacks => [].into(),
            FIRST_TROLL_DAY => [(Creature::Troll, midday)].into(),
            day if day > FIRST_TROLL_DAY && day.is_multiple_of(2) => {
                [(Creature::Wolf, early), (Creature::Troll, late)].into()
            }
            day if day > FIRST_TROLL_DAY => [(Creature::Wolf, late)].into(),
            _ => [(Creature::Wolf, midday)].into(),
        };
    }

    fn draw_time(&mut self, days: Range<f32>) -> u32 {
        let share = self.rng.random_range(days);
        self.ticks_in(share)
    }
}

impl World {
    pub(super) fn turn_sky(&mut self) {
        let (phase, weather, was_warned) = (self.sky.phase, self.sky.weather, self.sky.warning().is_some());
        self.sky.advance();
        if self.sky.phase != phase {
            self.note(None, "phase", self.sky.phase.name(), None);
            match self.sky.phase {
                Phase::Day => {
                    self.wake_players();
                    self.populate();
                }
                Phase::Dusk => {}
                Phase::Night => self.send_prowlers(),
            }
        }
        if self.sky.weather != weather {
            self.note(None, "weather", self.sky.weather.name(), None);
        }
        match self.sky.warning() {
            Some((kind, 0)) => {
                self.sky.attacks.pop_front();
                self.note(None, "attack", kind.name(), None);
                self.send_attack(kind);
            }
            Some((kind, _)) if !was_warned => self.note(None, "warning", kind.name(), None),
            _ => {}
        }
    }
}
