//! Carries out an agent's errand, by the same tasks and deeds as a person's orders.

use rand::RngExt;
use tablemate_world::{Errand, ErrandEnd};

use super::World;
use super::creatures::Stance;
use super::player::Task;
use super::things::Fixture;
use crate::facts::{SECOND, SIGHT};
use crate::point::Point;
use crate::{Creature, Item, Recipe, Thing, VERBS};

/// No errand goes on for ever.
const LONGEST: u32 = 40 * SECOND;
/// From when a monster rears to when a quick person moves.
const REACTION: u32 = SECOND * 3 / 10;
const BESIDE: f32 = 2.2;

#[derive(Clone, Copy)]
enum Job {
    /// Ends with the task that it began with.
    Simple,
    /// Takes another source if its own is gone or wanted by someone else, and picks up what it has hunted.
    Gather {
        sort: &'static str,
        tries: u32,
    },
    Cook {
        has_cooked: bool,
    },
    Join(usize),
    Attack {
        creature: u32,
        dodges_until: u32,
    },
    Flee,
}

#[derive(Clone, Copy)]
pub(super) struct Undertaking {
    number: u32,
    job: Job,
    began: u32,
}

enum Start {
    Over(bool),
    Begun(Job, Task),
}

impl World {
    /// Without an errand, the character stands still.
    pub fn send(&mut self, player: u8, errand: Option<&Errand>) {
        let Some(who) = self.present(player) else { return };
        self.players[who].errand = None;
        self.players[who].begin(Task::Stand);
        let Some(Errand { number, verb, object }) = errand else { return };
        let start = if self.players[who].is_up() { self.start(who, verb, object) } else { None };
        let player = &mut self.players[who];
        match start.unwrap_or(Start::Over(false)) {
            Start::Over(succeeded) => player.ended = Some(ErrandEnd { number: *number, succeeded }),
            Start::Begun(job, task) => {
                player.errand = Some(Undertaking { number: *number, job, began: self.now });
                player.begin(task);
            }
        }
    }

    /// Nothing if it is unknown or impossible.
    fn start(&mut self, who: usize, verb: &str, object: &str) -> Option<Start> {
        let (_, objects) = VERBS.iter().find(|(known, _)| *known == verb)?;
        let objects = if objects.is_empty() { &[""] } else { *objects };
        let object = *objects.iter().find(|known| **known == object)?;
        let (player, simple) = (&self.players[who], |task| Start::Begun(Job::Simple, task));
        let at = player.at;
        let beside = |goal: Point| {
            let is_there = at.is_within(BESIDE, goal);
            if is_there {
                Start::Over(true)
            } else {
                simple(Task::GoTo(goal + goal.direction_to(at) * (BESIDE - 0.2)))
            }
        };
        Some(match (verb, object) {
            ("gather", sort) => Start::Begun(Job::Gather { sort, tries: 0 }, self.source(who, sort)?),
            ("craft", _) => Start::Over(self.craft(who, Recipe::named(object)?)),
            ("equip", _) => Start::Over(self.equip(who, Item::named(object))),
            ("eat", _) => Start::Over(self.eat(who, player.pack.best_food(player.fullness)?)),
            ("give", _) => {
                let partner = self.partner(who)?;
                let item = Item::named(object).or_else(|| player.pack.best_food(0.0))?;
                player.pack.has(item).then(|| simple(Task::Give { item, to: partner.who }))?
            }
            ("go", "camp") => beside(Point::CAMP),
            ("go", "fire") => beside(self.things.nearest_placed(at, Fixture::burns)?.at),
            ("go", "tent") => {
                simple(Task::Use(self.things.nearest_placed(at, |thing| thing.kind == Thing::Tent)?.id))
            }
            ("go", _) => Start::Begun(Job::Join(self.partner(who)?.who), Task::Stand),
            ("help", _) => simple(Task::Help(self.partner(who).filter(|partner| partner.is_fallen())?.who)),
            ("cook", _) => Start::Begun(Job::Cook { has_cooked: false }, self.next_roast(who)?),
            ("stoke", _) => {
                let is_hearth = |thing: &Fixture| thing.kind.is_hearth() && thing.at.is_in_square(SIGHT, at);
                let burning =
                    self.things.nearest_placed(at, |thing| thing.burns() && thing.at.is_within(8.0, at));
                let hearth = burning.or_else(|| self.things.nearest_placed(at, is_hearth))?;
                player.pack.has(Item::Wood).then(|| simple(Task::Use(hearth.id)))?
            }
            ("attack", _) => {
                Start::Begun(Job::Attack { creature: self.foe(who)?, dodges_until: 0 }, Task::Stand)
            }
            ("flee", _) => Start::Begun(Job::Flee, Task::Stand),
            _ => simple(Task::GoTo(self.somewhere(who))),
        })
    }

    fn next_roast(&mut self, who: usize) -> Option<Task> {
        let pack = &self.players[who].pack;
        let raw =
            pack.items().filter(|item| item.roasted().is_some_and(|roast| pack.has_room(roast))).last()?;
        self.cooking(who, raw)
    }

    /// Before a tick's work, for the jobs that must keep an eye on something.
    pub(super) fn steer_errand(&mut self, who: usize) {
        let Some(Undertaking { job, began, .. }) = self.players[who].errand else { return };
        let (at, ticks) = (self.players[who].at, self.now - began);
        match job {
            _ if ticks > LONGEST => self.end_errand(who, false),
            Job::Gather { sort, .. } if self.is_claimed(who, self.players[who].task) => {
                self.go_on(who, job, self.source(who, sort), false)
            }
            Job::Join(other) => match &self.players[other] {
                other if other.has_left => self.end_errand(who, false),
                other if other.at.is_within(BESIDE, at) => self.end_errand(who, true),
                other => {
                    let task = Task::GoTo(other.at);
                    self.players[who].begin(task);
                }
            },
            Job::Attack { creature, dodges_until } if self.now > dodges_until => {
                self.press_attack(who, creature)
            }
            Job::Flee if ticks % (SECOND / 4) == 1 => match self.escape(who) {
                Some(direction) => self.players[who].begin(Task::Walk(direction)),
                None => self.end_errand(who, true),
            },
            _ => {}
        }
    }

    /// It steps back from about half of the strikes, and from most of those that it fears.
    fn press_attack(&mut self, who: usize, creature: u32) {
        let at = self.players[who].at;
        let threat = self.monsters().copied().find(|beast| {
            beast.stance == Stance::Rearing(self.now + beast.kind.nature().rears - REACTION)
                && beast.would_hit(who, at)
        });
        let is_dodged =
            |kind| if kind == Creature::Troll || self.players[who].health < 40.0 { 0.85 } else { 0.5 };
        let threat = threat.filter(|beast| self.errand_rng.random_bool(is_dodged(beast.kind)));
        let Some(threat) = threat else { return self.players[who].begin(Task::Attack(creature)) };
        let nature = threat.kind.nature();
        let refuge = self.step_back(at, threat.at, nature.range + 0.5);
        self.players[who].begin(Task::GoTo(refuge));
        self.carry_on(who, Job::Attack { creature, dodges_until: self.now + nature.rears - REACTION });
    }

    /// After a tick's work, with the outcome of the task if it is over.
    pub(super) fn review_errand(&mut self, who: usize, outcome: Option<bool>) {
        let player = &self.players[who];
        let Some(Undertaking { job, .. }) = player.errand else { return };
        let Some(succeeded) = outcome else {
            // A blow has woken them.
            if matches!(job, Job::Simple) && player.task == Task::Stand {
                self.end_errand(who, false);
            }
            return;
        };
        match job {
            Job::Attack { dodges_until, .. } if self.now <= dodges_until => {}
            Job::Gather { sort, tries } if player.gathered_at != self.now => {
                let task = self.source(who, sort).filter(|_| tries < 3);
                self.go_on(who, Job::Gather { sort, tries: tries + 1 }, task, false);
            }
            Job::Cook { has_cooked } => {
                let (task, has_cooked) = (self.next_roast(who), has_cooked || succeeded);
                self.go_on(who, Job::Cook { has_cooked }, task, has_cooked);
            }
            _ => self.end_errand(who, succeeded),
        }
    }

    fn go_on(&mut self, who: usize, job: Job, task: Option<Task>, has_succeeded: bool) {
        let Some(task) = task else { return self.end_errand(who, has_succeeded) };
        self.players[who].begin(task);
        self.carry_on(who, job);
    }

    fn carry_on(&mut self, who: usize, job: Job) {
        if let Some(errand) = &mut self.players[who].errand {
            errand.job = job;
        }
    }

    pub(super) fn end_errand(&mut self, who: usize, succeeded: bool) {
        let player = &mut self.players[who];
        if let Some(Undertaking { number, .. }) = player.errand.take() {
            player.ended = Some(ErrandEnd { number, succeeded });
            player.begin(Task::Stand);
        }
    }
}
