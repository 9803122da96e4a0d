//! Hunger, sanity and the dark; being hurt, falling and getting up.

use super::World;
use super::player::{Player, Task};
use crate::facts::{FULL, SECOND};
use crate::point::Point;
use crate::{Activity, EffectKind, Item, Phase, Weather};

// Each of these is for a whole day.
const HUNGER: f32 = 100.0;
const STARVING: f32 = 200.0;
const HEALING: f32 = 30.0;
const RESTING: f32 = 400.0;
const TORCHES: f32 = 6.0;

/// Wounds heal by themselves above this fullness.
const WELL_FED: f32 = 50.0;
const BITE_OF_THE_DARK: f32 = 10.0;
const COMPANY: f32 = 6.0;
const SAFE_AFTER_RISING: u32 = 3 * SECOND;

impl World {
    pub(super) fn feel_needs(&mut self, who: usize) {
        self.feel_dark(who);
        let (mood, sky) = (self.mood(who), &self.sky);
        let player = &mut self.players[who];
        if player.is_fallen() {
            return;
        }
        let (healing, hunger, mood) = match player.activity {
            Activity::Resting => (RESTING, 3.0 * HUNGER, mood + RESTING),
            _ => (if player.fullness > WELL_FED { HEALING } else { 0.0 }, HUNGER, mood),
        };
        player.restore(sky.each_tick(healing), -sky.each_tick(hunger), sky.each_tick(mood));
        player.starving_ticks = if player.fullness > 0.0 { 0 } else { player.starving_ticks + 1 };
        let (is_pang, pang) = (
            player.starving_ticks % (4 * SECOND) == 4 * SECOND - 1,
            sky.each_tick(STARVING) * (4 * SECOND) as f32,
        );
        if player.light() > 0.0 {
            self.wear(who, Item::Torch, self.sky.each_tick(TORCHES));
        }
        if is_pang {
            self.hurt(who, pang, "hunger");
        }
    }

    /// What a day like this moment would do to their sanity.
    fn mood(&self, who: usize) -> f32 {
        let player = &self.players[who];
        let light = match self.sky.phase {
            Phase::Day => 0.0,
            Phase::Dusk => -50.0,
            Phase::Night if player.is_in_dark() => -300.0,
            Phase::Night => -80.0,
        };
        let has_company =
            self.standing().any(|other| other.who != who && other.at.is_within(COMPANY, player.at));
        let others = [
            (self.sky.weather == Weather::Rain, -40.0),
            (self.now < player.fights_until, -60.0),
            (has_company && self.sky.phase != Phase::Day, 25.0),
        ];
        light + others.iter().filter(|(holds, _)| *holds).map(|(_, change)| change).sum::<f32>()
    }

    pub(super) fn is_lit(&self, at: Point) -> bool {
        let is_torchlit = |player: &Player| player.light() > 0.0 && at.is_within(player.light(), player.at);
        self.sky.phase != Phase::Night || self.things.is_firelit(at) || self.standing().any(is_torchlit)
    }

    fn feel_dark(&mut self, who: usize) {
        let ticks = if self.is_lit(self.players[who].at) { 0 } else { self.players[who].dark_ticks + 1 };
        self.players[who].dark_ticks = ticks;
        // The dark bites sooner in a very short night, or it would never bite at all.
        let between = (5 * SECOND / 2).min(self.sky.ticks_in(0.03)).max(1);
        if ticks > between && ticks.is_multiple_of(between) {
            self.hurt(who, BITE_OF_THE_DARK, "dark");
        }
    }

    pub(super) fn hurt(&mut self, who: usize, damage: f32, cause: &'static str) {
        let player = &mut self.players[who];
        if !player.is_up() || self.now < player.safe_until {
            return;
        }
        player.health = (player.health - damage).max(self.rules.health_floor as f32 * FULL).clamp(0.0, FULL);
        player.recent.hurt_by = Some(cause);
        let (at, has_fallen) = (player.at, player.health <= 0.0);
        self.show(at, EffectKind::Hurt { player: who as u8 });
        self.note(Some(who), "hurt", cause, None);
        if has_fallen {
            self.end_errand(who, false);
            let player = &mut self.players[who];
            player.begin(Task::Stand);
            (player.activity, player.equipped, player.wields) = (Activity::Fallen, None, None);
            (player.dark_ticks, player.starving_ticks, player.still_ticks) = (0, 0, 0);
            self.note(Some(who), "fell", cause, None);
        }
    }

    pub(super) fn help_up(&mut self, who: usize, helper: usize) {
        self.players[who].recent.helped_up = true;
        self.note(Some(helper), "helped", "up", Some(who));
        self.raise(who, 40.0, "helped");
    }

    pub(super) fn wake_players(&mut self) {
        for who in 0..self.players.len() {
            let player = &mut self.players[who];
            player.equipped.take_if(|item| *item == Item::Torch);
            if player.is_fallen() && !player.has_left {
                player.at = Player::home(who);
                player.pack.lose_half();
                self.raise(who, 60.0, "dawn");
            }
        }
    }

    /// With at least this much of every need met, so as not to fall again at once.
    fn raise(&mut self, who: usize, level: f32, cause: &'static str) {
        let player = &mut self.players[who];
        (player.activity, player.safe_until) = (Activity::Idle, self.now + SAFE_AFTER_RISING);
        player.health = level.max(self.rules.health_floor as f32 * FULL);
        (player.fullness, player.sanity) = (player.fullness.max(level), player.sanity.max(level));
        self.note(Some(who), "rose", cause, None);
    }
}
