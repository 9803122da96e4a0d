//! A player's character.

use tablemate_world::ErrandEnd;

use super::errands::Undertaking;
use super::pack::Pack;
use super::sample::Recent;
use crate::facts::{FULL, RADIUS, REACH, SECOND, SPEED, TORCH_LIGHT};
use crate::point::Point;
use crate::{Activity, Item, MOST_PLAYERS};

const STEP: f32 = SPEED / SECOND as f32;
const ADVANCED_PACK: [(Item, u32); 9] = [
    (Item::Axe, 1),
    (Item::Pickaxe, 1),
    (Item::Spear, 1),
    (Item::Torch, 1),
    (Item::Wood, 12),
    (Item::Stone, 8),
    (Item::Grass, 10),
    (Item::Berries, 6),
    (Item::Carrot, 4),
];

/// What takes time. People and errands set the same ones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Task {
    Stand,
    /// In this direction, which is one pace long.
    Walk(Point),
    GoTo(Point),
    Use(u32),
    Attack(u32),
    Help(usize),
    Cook {
        item: Item,
        fire: u32,
    },
    Give {
        item: Item,
        to: usize,
    },
}

pub(super) struct Player {
    pub who: usize,
    pub has_left: bool,
    pub at: Point,
    pub faces_left: bool,
    pub health: f32,
    pub fullness: f32,
    pub sanity: f32,
    pub pack: Pack,
    pub equipped: Option<Item>,
    /// The tool of the work in hand, for which what is equipped is put aside.
    pub wields: Option<Item>,
    pub task: Task,
    /// Ticks of work on the task.
    pub progress: u32,
    pub activity: Activity,
    /// What was done in an instant is shown until this tick.
    pub gesture: (Activity, u32),
    pub heeded: (u32, u32),
    pub still_ticks: u32,
    pub dark_ticks: u32,
    pub starving_ticks: u32,
    /// Each of these is a tick.
    pub fights_until: u32,
    pub safe_until: u32,
    pub next_strike: u32,
    pub gathered_at: u32,
    pub errand: Option<Undertaking>,
    pub ended: Option<ErrandEnd>,
    pub recent: Recent,
}

impl Player {
    pub fn new(who: usize, is_advanced: bool) -> Self {
        let mut pack = Pack::default();
        if is_advanced {
            ADVANCED_PACK.into_iter().for_each(|(item, count)| _ = pack.add(item, count));
        }
        Self {
            who,
            has_left: false,
            at: Self::home(who),
            faces_left: who % 2 == 1,
            health: FULL,
            fullness: FULL,
            sanity: FULL,
            pack,
            equipped: None,
            wields: None,
            task: Task::Stand,
            progress: 0,
            activity: Activity::Idle,
            gesture: (Activity::Idle, 0),
            heeded: (0, 0),
            still_ticks: 0,
            dark_ticks: 0,
            starving_ticks: 0,
            fights_until: 0,
            safe_until: 0,
            next_strike: 0,
            gathered_at: 0,
            errand: None,
            ended: None,
            recent: Recent::default(),
        }
    }

    /// Their place at the camp. The first two stand on either side of the banner.
    pub fn home(who: usize) -> Point {
        const PLACES: [(f32, f32); MOST_PLAYERS] =
            [(-1.5, 0.5), (1.5, 0.5), (-1.5, -1.5), (1.5, -1.5), (-2.5, 2.0), (2.5, 2.0)];
        Point::new(PLACES[who].0, PLACES[who].1)
    }

    pub fn is_fallen(&self) -> bool {
        self.activity == Activity::Fallen
    }

    pub fn is_up(&self) -> bool {
        !self.has_left && !self.is_fallen()
    }

    pub fn is_in_dark(&self) -> bool {
        self.dark_ticks > 0
    }

    pub fn holds(&self) -> Option<Item> {
        let carried = |item: &Item| self.pack.has(*item);
        self.wields.filter(carried).or(self.equipped.filter(carried))
    }

    pub fn light(&self) -> f32 {
        if self.holds() == Some(Item::Torch) { TORCH_LIGHT } else { 0.0 }
    }

    /// Asking again for the same loses no work.
    pub fn begin(&mut self, task: Task) {
        if self.task != task {
            (self.task, self.progress) = (task, 0);
        }
    }

    pub fn face(&mut self, direction: Point) {
        if direction.x.abs() > 0.05 {
            self.faces_left = direction.x < 0.0;
        }
    }

    pub fn walk(&mut self, direction: Point) {
        self.step(direction, STEP);
    }

    fn step(&mut self, direction: Point, paces: f32) {
        self.at = (self.at + direction * paces).clamped(RADIUS);
        self.activity = Activity::Walking;
        self.face(direction);
    }

    /// Takes a step unless they are this near already, and gives whether they were.
    pub fn reaches(&mut self, goal: Point, near: f32) -> bool {
        const ROUNDING: f32 = 0.001;
        let (gap, direction) = (self.at.distance(goal) - near, self.at.direction_to(goal));
        if gap > ROUNDING {
            self.step(direction, gap.min(STEP));
        } else {
            self.face(goal - self.at);
        }
        gap <= ROUNDING
    }

    /// What moves is always a step out of reach by the next tick, so the last step and the deed go together.
    pub fn catches(&mut self, goal: Point) -> bool {
        self.reaches(goal, REACH) || self.at.is_within(REACH + 0.01, goal)
    }

    /// Gives whether a stroke of this many ticks is complete.
    pub fn toils(&mut self, activity: Activity, ticks: u32) -> bool {
        (self.activity, self.progress) = (activity, self.progress + 1);
        self.progress.is_multiple_of(ticks)
    }

    pub fn restore(&mut self, health: f32, fullness: f32, sanity: f32) {
        self.health = (self.health + health).min(FULL);
        self.fullness = (self.fullness + fullness).clamp(0.0, FULL);
        self.sanity = (self.sanity + sanity).clamp(0.0, FULL);
    }
}
