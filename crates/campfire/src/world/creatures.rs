//! How creatures roam, hunt, strike and die.

use rand::RngExt;

use super::World;
use super::player::Task;
use crate::facts::{RADIUS, SECOND, SIGHT};
use crate::point::{Point, cheapest};
use crate::{Activity, Creature, EffectKind, Phase, Thing};

/// A monster rears once it is this near.
const STRIKES_FROM: f32 = 1.35;
const RABBITS_BOLT_AT: f32 = 3.5;
/// Creatures look around once in this many ticks, each at its own.
const LOOKS_EVERY: u32 = 5;
const TRAP_RADIUS: f32 = 1.4;
const TRAP_DAMAGE: f32 = 70.0;
const TRAP_RESETS_IN_DAYS: f32 = 0.05;
const SHADE_FADES_AT: f32 = 45.0;
const CALM_OF_A_SLAIN_SHADE: f32 = 20.0;
const FIGHT_LASTS: u32 = 3 * SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    Free,
    /// Each until a tick.
    Rearing(u32),
    Recovering(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Beast {
    pub id: u32,
    pub kind: Creature,
    pub at: Point,
    pub faces_left: bool,
    pub health: f32,
    pub stance: Stance,
    pub home: Point,
    /// Where it strolls, while it is after nobody.
    pub goal: Point,
    /// Whom a monster is after, or a rabbit runs from.
    pub target: Option<usize>,
    /// Whom it was after before another player drew it off.
    pub first_prey: Option<usize>,
    /// The tick at which an attacker gives up.
    pub leaves_at: Option<u32>,
    /// A spider that seeks out the players tonight.
    pub prowls: bool,
}

impl Beast {
    pub fn is_after(&self, who: usize) -> bool {
        self.kind.is_monster() && self.target == Some(who)
    }

    /// A troll's blow lands on everyone in range.
    pub fn would_hit(&self, who: usize, at: Point) -> bool {
        (self.is_after(who) || self.kind == Creature::Troll)
            && at.is_within(self.kind.nature().range, self.at)
    }

    fn step(&mut self, direction: Point, share_of_speed: f32) {
        let paces = self.kind.nature().speed * share_of_speed / SECOND as f32;
        self.at = (self.at + direction * paces).clamped(RADIUS);
        if direction.x.abs() > 0.2 {
            self.faces_left = direction.x < 0.0;
        }
    }
}

impl World {
    pub(super) fn monsters(&self) -> impl Iterator<Item = &Beast> {
        self.beasts.iter().filter(|beast| beast.kind.is_monster())
    }

    pub(super) fn move_beasts(&mut self) {
        // From the end, since one may die or leave on its turn.
        for index in (0..self.beasts.len()).rev() {
            let looks = (self.now + self.beasts[index].id).is_multiple_of(LOOKS_EVERY);
            if looks && self.is_gone(&self.beasts[index]) {
                self.beasts.remove(index);
                continue;
            }
            if looks {
                self.look_around(index);
            }
            self.act(index);
            if looks {
                self.spring_trap(index);
            }
        }
    }

    fn is_gone(&self, beast: &Beast) -> bool {
        if beast.kind == Creature::Shade {
            let haunted = beast.first_prey.map(|who| &self.players[who]);
            return haunted.is_none_or(|player| !player.is_up() || player.sanity >= SHADE_FADES_AT);
        }
        let is_unseen = || self.standing().all(|player| !player.at.is_in_square(SIGHT, beast.at));
        beast
            .leaves_at
            .is_some_and(|tick| self.now >= tick && (is_unseen() || self.now >= tick + 20 * SECOND))
    }

    fn look_around(&mut self, index: usize) {
        let beast = self.beasts[index];
        let is_day = self.sky.phase == Phase::Day;
        let (notices, pursues) = match beast.kind {
            Creature::Rabbit => (RABBITS_BOLT_AT, 2.0 * RABBITS_BOLT_AT),
            Creature::Spider if beast.prowls => (3.0 * RADIUS, 3.0 * RADIUS),
            Creature::Spider if is_day && !beast.at.is_within(12.0, beast.home) => (0.0, 3.0),
            Creature::Spider if is_day => (4.0, 8.0),
            Creature::Spider => (6.5, 10.0),
            _ if beast.leaves_at.is_some_and(|tick| self.now >= tick) => (0.0, 0.0),
            _ => (3.0 * RADIUS, 3.0 * RADIUS),
        };
        let kept = beast.target.map(|who| &self.players[who]);
        let kept = kept.filter(|player| player.is_up() && player.at.is_within(pursues, beast.at));
        let noticed = self.standing().filter(|player| player.at.is_within(notices, beast.at));
        let target = kept
            .or_else(|| cheapest(noticed, |player| player.at.distance(beast.at)))
            .map(|player| player.who);
        let beast = &mut self.beasts[index];
        beast.target = target;
        beast.first_prey = target.and(beast.first_prey).or(target);
        if beast.leaves_at.is_some() {
            beast.goal = beast.home;
        } else if target.is_none() && self.creature_rng.random_ratio(1, 16) {
            let range = if beast.kind == Creature::Spider && !is_day { 12.0 } else { 4.0 };
            let way = Point::heading(self.creature_rng.random()) * self.creature_rng.random_range(1.0..range);
            beast.goal = (beast.home + way).clamped(RADIUS - 1.0);
        }
    }

    fn act(&mut self, index: usize) {
        let beast = &mut self.beasts[index];
        match (beast.stance, beast.target.map(|who| self.players[who].at)) {
            (Stance::Rearing(until), _) if self.now >= until => self.strike(index),
            (Stance::Recovering(until), _) if self.now >= until => beast.stance = Stance::Free,
            (Stance::Rearing(_) | Stance::Recovering(_), _) => {}
            (_, None) if beast.at.is_within(0.3, beast.goal) => {}
            (_, None) => {
                let pace = if beast.leaves_at.is_some() { 1.0 } else { 0.45 };
                beast.step(beast.at.direction_to(beast.goal), pace);
            }
            (_, Some(threat)) if beast.kind == Creature::Rabbit => {
                beast.step(threat.direction_to(beast.at), 1.0)
            }
            (_, Some(prey)) if beast.at.is_within(STRIKES_FROM, prey) => {
                beast.stance = Stance::Rearing(self.now + beast.kind.nature().rears);
                beast.faces_left = prey.x < beast.at.x;
            }
            (_, Some(prey)) => self.chase(index, prey),
        }
    }

    /// A pack fans out, so that each of them can be seen.
    fn chase(&mut self, index: usize, prey: Point) {
        let Beast { id, at, .. } = self.beasts[index];
        let neighbor = self.monsters().find(|other| other.id != id && other.at.is_within(0.9, at));
        let aside = neighbor.map_or(Point::default(), |other| other.at.direction_to(at) * 0.8);
        let direction = (at.direction_to(prey) + aside).unit().unwrap_or_default();
        self.beasts[index].step(direction, 1.0);
    }

    fn strike(&mut self, index: usize) {
        let beast = self.beasts[index];
        let nature = beast.kind.nature();
        self.beasts[index].stance = Stance::Recovering(self.now + nature.recovers);
        for who in 0..self.players.len() {
            let player = &mut self.players[who];
            if player.is_up() && beast.would_hit(who, player.at) {
                player.fights_until = self.now + FIGHT_LASTS;
                if player.activity == Activity::Resting {
                    player.begin(Task::Stand);
                }
                self.hurt(who, nature.damage, beast.kind.name());
            }
        }
    }

    fn spring_trap(&mut self, index: usize) {
        let Beast { kind, at, .. } = self.beasts[index];
        let mut traps = self.things.of_kind(Thing::Trap);
        let trap =
            traps.find(|trap| trap.is_ready() && trap.at.is_within(TRAP_RADIUS, at)).map(|trap| trap.id);
        drop(traps);
        if let Some(trap) = trap.filter(|_| kind != Creature::Shade).and_then(|id| self.things.get_mut(id)) {
            trap.bare_until = Some(self.now + self.sky.ticks_in(TRAP_RESETS_IN_DAYS));
            self.wound(index, TRAP_DAMAGE, None);
        }
    }

    pub(super) fn rouse_spiders(&mut self, at: Point, against: usize) {
        let near = self
            .beasts
            .iter_mut()
            .filter(|beast| beast.kind == Creature::Spider && beast.at.is_within(6.0, at));
        near.for_each(|spider| spider.target = spider.target.or(Some(against)));
    }

    /// Gives whether it died. It turns on whoever hit it, which lets one player draw a monster off another.
    pub(super) fn wound(&mut self, index: usize, damage: f32, by: Option<usize>) -> bool {
        let beast = &mut self.beasts[index];
        beast.health -= damage;
        if !matches!(beast.stance, Stance::Rearing(_)) {
            beast.target = by.or(beast.target);
        }
        let beast = *beast;
        self.show(beast.at, EffectKind::Hit { creature: beast.id });
        if let Some(who) = by.filter(|_| beast.kind.is_monster()) {
            self.players[who].fights_until = self.now + FIGHT_LASTS;
            if beast.kind == Creature::Spider {
                self.rouse_spiders(beast.at, who);
            }
        }
        if beast.health <= 0.0 {
            self.beasts.remove(index);
            self.slay(&beast, by);
        }
        beast.health <= 0.0
    }

    fn slay(&mut self, beast: &Beast, by: Option<usize>) {
        let (name, meat) = (beast.kind.name(), beast.kind.nature().meat);
        for piece in 0..meat {
            let aside = Point::heading(piece as f32 / meat as f32) * if meat > 1 { 0.8 } else { 0.0 };
            let dropped = self.things.place(Thing::Meat, (beast.at + aside).clamped(RADIUS));
            dropped.lasts_until = Some(self.now + self.sky.ticks_in(1.0));
        }
        self.show(beast.at, EffectKind::Killed { kind: beast.kind });
        self.note(by, "killed", name, None);
        if let Some(haunted) = beast.first_prey.filter(|_| beast.kind == Creature::Shade) {
            self.players[haunted].restore(0.0, 0.0, CALM_OF_A_SLAIN_SHADE);
        }
        let Some(who) = by else { return };
        self.players[who].recent.killed = Some(name);
        self.tell_partners(who, |recent| recent.partner_killed = Some(name));
        for saved in [beast.first_prey, beast.target].into_iter().flatten() {
            self.players[saved].recent.defended |= saved != who && beast.kind.is_monster();
        }
    }
}
