//! A simulated person at the controls, who sees frames and gives orders.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::point::{Point, cheapest};
use crate::{Activity, Creature, Frame, Item, Order, Phase, PlayerView, Recipe, Terrain, Thing, ThingView};

const PLENTY: u32 = 24;

/// A middling player, who seldom dodges, is sometimes slow to react, and now and then forgets the night.
pub struct Bot {
    rng: ChaCha8Rng,
    /// From 0 to 1: the chance of noticing, at each look, what needs doing.
    skill: f64,
    /// Looks for which it does nothing unless it must.
    idles: u32,
    /// The day, and whether it thinks of light before that night.
    foresight: (u32, bool),
    /// What it is busy with.
    last: Option<Order>,
}

/// A frame, as one player reads it.
struct Sight<'f> {
    frame: &'f Frame,
    me: &'f PlayerView,
    at: Point,
    nests: Vec<Point>,
}

impl Sight<'_> {
    fn count(&self, item: Item) -> u32 {
        self.frame.pack.iter().find(|stack| stack.item == item).map_or(0, |stack| stack.count)
    }

    fn foods(&self) -> impl Iterator<Item = Item> {
        self.frame.pack.iter().map(|stack| stack.item).filter(|item| item.is_food())
    }

    fn food(&self) -> u32 {
        self.foods().map(|item| self.count(item)).sum()
    }

    fn paces(&self, x: f32, y: f32) -> f32 {
        self.at.distance(Point::new(x, y))
    }

    fn nearest(&self, fits: impl Fn(&ThingView) -> bool) -> Option<&ThingView> {
        let things = self.frame.things.iter().flatten().filter(|thing| fits(thing));
        cheapest(things, |thing| self.paces(thing.x, thing.y))
    }

    fn partner(&self) -> Option<&PlayerView> {
        let others = self.frame.players.iter().filter(|other| other.player != self.me.player);
        cheapest(others, |other| self.paces(other.x, other.y))
    }

    fn is_safe(&self, at: Point) -> bool {
        self.nests.iter().all(|nest| !nest.is_within(9.0, at))
    }

    fn gather(&self, sort: &str) -> Option<Order> {
        let yields = |thing: &ThingView| {
            thing.kind.harvest().is_some_and(|harvest| {
                harvest.sort() == sort
                    && harvest.tool.is_none_or(|tool| self.count(tool) > 0)
                    && harvest.item.is_none_or(|item| self.count(item) < item.most())
            })
        };
        let source =
            self.nearest(|thing| thing.ready && yields(thing) && self.is_safe(Point::new(thing.x, thing.y)));
        source.map(|thing| Order::Use { thing: thing.id })
    }

    fn lack(&self, recipe: Recipe) -> Option<Item> {
        recipe.costs().iter().find(|&&(item, count)| self.count(item) < count).map(|&(item, _)| item)
    }

    fn craft(&self, recipe: Recipe) -> Option<Order> {
        self.lack(recipe).is_none().then_some(Order::Craft { recipe })
    }

    /// Makes it, or gathers for it.
    fn work_on(&self, recipe: Recipe) -> Option<Order> {
        self.craft(recipe).or_else(|| self.gather(self.lack(recipe)?.name()))
    }

    fn defend(&self) -> Option<Order> {
        let monsters = self.frame.creatures.iter().filter(|creature| creature.kind.is_monster());
        let monster = cheapest(monsters, |monster| self.paces(monster.x, monster.y));
        let monster = monster.filter(|monster| self.paces(monster.x, monster.y) < 5.0)?;
        let flees_below = if monster.kind == Creature::Troll { 40 } else { 13 };
        if self.me.health > flees_below && !(monster.rears && self.me.health < 70) {
            return Some(Order::Attack { creature: monster.id });
        }
        // Sideways as well, or it would soon be at the shore.
        let away = Point::new(monster.x, monster.y).direction_to(self.at);
        let refuge = (self.at + away * 10.0 + Point::new(-away.y, away.x) * 5.0).clamped(30.0);
        Some(Order::GoTo { x: refuge.x, y: refuge.y })
    }

    fn find_light(&self) -> Option<Order> {
        let fire = self.nearest(|thing| thing.light > 0.0).filter(|fire| self.paces(fire.x, fire.y) < 14.0);
        let torch = (self.count(Item::Torch) > 0).then_some(Order::Equip { item: Some(Item::Torch) });
        (fire.map(|fire| Order::GoTo { x: fire.x + 1.0, y: fire.y + 1.0 }))
            .or_else(|| self.craft(Recipe::Fire))
            .or(torch)
            .or_else(|| self.work_on(Recipe::Torch))
    }

    fn eat(&self) -> Option<Order> {
        let item = self.foods().filter(|&item| item != Item::Meat || self.frame.fullness < 15).last()?;
        (self.frame.fullness < if self.me.health < 70 { 80 } else { 50 }).then_some(Order::Eat { item })
    }

    fn help(&self) -> Option<Order> {
        let fallen = self.partner().filter(|partner| partner.activity == Activity::Fallen)?;
        Some(Order::Help { player: fallen.player })
    }

    fn tend_fire(&self) -> Option<Order> {
        let Some(fire) = self.nearest(|thing| thing.kind.is_hearth() && self.paces(thing.x, thing.y) < 12.0)
        else {
            return self.craft(Recipe::Fire);
        };
        if fire.light < 5.0 && self.count(Item::Wood) > 0 {
            return Some(Order::Use { thing: fire.id });
        }
        if self.paces(fire.x, fire.y) > 3.0 {
            return fire.ready.then_some(Order::GoTo { x: fire.x - 1.0, y: fire.y + 1.0 });
        }
        let stow = (self.me.light > 0.0 && fire.ready).then_some(Order::Equip { item: None });
        let raw =
            self.foods().find(|item| item.roasted().is_some_and(|roast| self.count(roast) < roast.most()));
        stow.or(raw.filter(|_| fire.ready).map(|item| Order::Cook { item }))
    }
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Self { skill: rng.random_range(0.45..0.95), rng, idles: 0, foresight: (0, true), last: None }
    }

    /// To be asked about once a second, with a whole frame.
    pub fn decide(&mut self, player: u8, terrain: &Terrain, frame: &Frame) -> Option<Order> {
        let me =
            frame.players.iter().find(|view| view.player == player && view.activity != Activity::Fallen)?;
        let nests = frame.things.iter().flatten().filter(|thing| thing.kind == Thing::Nest);
        let nests = nests.map(|nest| Point::new(nest.x, nest.y)).collect();
        let sight = Sight { frame, me, at: Point::new(me.x, me.y), nests };
        if self.foresight.0 != frame.day {
            self.foresight = (frame.day, self.rng.random_bool(0.4 + 0.6 * self.skill));
        }
        let is_busy = !matches!(me.activity, Activity::Idle | Activity::Crafting | Activity::Eating);
        let urgent = sight.defend().or_else(|| frame.in_dark.then(|| sight.find_light())?);
        let order = match urgent {
            Some(order) => self.rng.random_bool(self.skill).then_some(order)?,
            None if is_busy => return None,
            None if self.idles > 0 => {
                self.idles -= 1;
                return None;
            }
            None => sight.eat().or_else(|| sight.help()).or_else(|| self.pass_time(&sight, terrain))?,
        };
        (self.last.replace(order) != Some(order) || !is_busy).then_some(order)
    }

    fn pass_time(&mut self, sight: &Sight, terrain: &Terrain) -> Option<Order> {
        let (frame, is_mindful) = (sight.frame, self.foresight.1);
        if frame.phase == Phase::Night || is_mindful && frame.time_of_day > terrain.night - 0.03 {
            return sight.tend_fire().or_else(|| self.share(sight));
        }
        if self.rng.random_bool(0.2 * (1.1 - self.skill)) {
            self.idles = self.rng.random_range(2..12);
            return None;
        }
        if sight.me.health < 60 && !sight.at.is_within(14.0, Point::CAMP) {
            return Some(Order::GoTo { x: 0.0, y: 0.0 });
        }
        let is_astray = |partner: &&PlayerView| sight.paces(partner.x, partner.y) > 25.0;
        if let Some(partner) = sight.partner().filter(is_astray).filter(|_| self.rng.random_bool(0.3)) {
            return Some(Order::GoTo { x: partner.x, y: partner.y });
        }
        let chore =
            if self.rng.random_bool(0.07) { None } else { self.share(sight).or_else(|| self.chore(sight)) };
        chore.or_else(|| {
            let way = Point::heading(self.rng.random()) * self.rng.random_range(6.0..18.0);
            let goal = (sight.at + way).clamped(terrain.radius * 0.55);
            sight.is_safe(goal).then_some(Order::GoTo { x: goal.x, y: goal.y })
        })
    }

    fn share(&mut self, sight: &Sight) -> Option<Order> {
        let partner = sight.partner().filter(|partner| sight.paces(partner.x, partner.y) < 8.0)?;
        let food = sight.foods().last().filter(|_| sight.food() > 3);
        let wood = (sight.count(Item::Wood) > 6).then_some(Item::Wood);
        let item = if self.rng.random() { food } else { wood }?;
        self.rng.random_bool(0.04).then_some(Order::Give { item, player: partner.player })
    }

    fn chore(&mut self, sight: &Sight) -> Option<Order> {
        let (frame, is_mindful) = (sight.frame, self.foresight.1);
        let stock = |item: Item, count| (sight.count(item) < count).then(|| sight.gather(item.name()))?;
        let own = |tool, recipe| (sight.count(tool) == 0).then(|| sight.work_on(recipe))?;
        let lacks = |kind| sight.nearest(|thing| thing.kind == kind).is_none();
        let is_home = sight.at.is_within(12.0, Point::CAMP);
        let build = |kind, recipe| (is_home && lacks(kind)).then(|| sight.work_on(recipe))?;
        let tent = sight
            .nearest(|thing| thing.kind == Thing::Tent)
            .filter(|_| sight.me.health < 65 && frame.fullness > 40);
        (frame.fullness < 75 && sight.food() < 4)
            .then(|| sight.gather("food"))
            .flatten()
            .or_else(|| own(Item::Axe, Recipe::Axe))
            .or_else(|| is_mindful.then(|| stock(Item::Wood, 7).or_else(|| stock(Item::Grass, 4)))?)
            .or_else(|| (frame.day > 1 || self.skill > 0.7).then(|| own(Item::Spear, Recipe::Spear))?)
            .or_else(|| tent.map(|tent| Order::Use { thing: tent.id }))
            .or_else(|| (frame.sanity < 40).then(|| sight.gather("flower"))?)
            .or_else(|| is_mindful.then(|| own(Item::Torch, Recipe::Torch))?)
            .or_else(|| own(Item::Pickaxe, Recipe::Pickaxe))
            .or_else(|| build(Thing::FirePit, Recipe::FirePit))
            .or_else(|| (frame.day > 1).then(|| build(Thing::Tent, Recipe::Tent))?)
            .or_else(|| {
                // Its pack keeps room for what it may be given.
                let sort = ["wood", "stone", "grass", "food"][usize::from(self.rng.random_range(0..4u8))];
                let held = Item::named(sort).map_or(2 * sight.food(), |item| sight.count(item));
                (held < PLENTY).then(|| sight.gather(sort))?
            })
    }
}
