//! A round of the real-time game: its ticks and samples, and who plays which character.

mod view;

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use tablemate_agent::{Attention, Driver, Percept};
use tablemate_campfire::{Happening, NAME, Order, TICK_MS, Terrain, World, features};
use tablemate_world::Sample;

use super::game_clock::GameClock;
use super::messages::Messages;
use super::{LINGER, Outset, Talk};
use crate::files::{Desertion, SurvivalSettings};
use crate::seeds::{Stream, performance_stream};
use crate::{Action, Ending, Event, Millis, Refusal, Role, Seat};

const MOST_ORDERS_A_SECOND: u32 = 30;
const STAND: Order = Order::Walk { dx: 0.0, dy: 0.0 };

pub(in crate::session) struct Expedition {
    world: World,
    terrain: Terrain,
    settings: SurvivalSettings,
    length: Millis,
    players: Vec<Player>,
    agent_seat: Seat,
    driver: Driver,
    is_group: bool,
    clock: GameClock,
    ticks: u64,
    next_sample: Millis,
    messages: Messages,
    ended: Option<(Ending, Millis)>,
    gone_on: BTreeSet<Seat>,
    /// The second that each seat's orders are being counted in, and their count.
    orders: BTreeMap<Seat, (u64, u32)>,
}

struct Player {
    seat: Seat,
    has_left: bool,
    last_order: u32,
}

impl Expedition {
    pub(super) fn start(length: Millis, outset: &Outset, talk: &mut Talk, events: &mut Vec<Event>) -> Self {
        let Outset { settings, progress, now, .. } = *outset;
        let (own, play) = (&settings.survival, &settings.agent.play);
        let stands_in =
            play.stands_in && progress.group.as_ref().is_some_and(|group| group.has_lost_someone());
        let driver = if stands_in && play.by == Driver::Nobody { Driver::Program } else { play.by };
        talk.is_absent = driver == Driver::Nobody;
        let people = progress.seats_in_step.iter().copied();
        let seats: Vec<Seat> = people.chain((!talk.is_absent).then_some(talk.agent_seat)).collect();
        let seed =
            performance_stream(progress.seed, Stream::World, progress.cursor as u32, own.seed).random();
        let world = World::new(seed, own.rules, seats.len());
        talk.announce((NAME, ""), Role::Participant, now, events);
        events.push(Event::WorldDeclared {
            features: features(),
            players: seats.clone(),
            driver,
            is_outside: false,
        });
        let mut clock = GameClock::new(&progress.seats_in_step, own.researcher_starts);
        clock.lacks_wizard = driver == Driver::Wizard && progress.wizard.is_none();
        let (ticks, messages, ended, gone_on, orders) = Default::default();
        Self {
            terrain: world.terrain(),
            world,
            settings: own.clone(),
            // A whole number of samples, so that the last falls on the end.
            length: Millis(own.length.unwrap_or(length).0.next_multiple_of(Sample::EVERY_MS)),
            players: seats.into_iter().map(|seat| Player { seat, has_left: false, last_order: 0 }).collect(),
            agent_seat: talk.agent_seat,
            driver,
            is_group: progress.group.is_some(),
            clock,
            next_sample: Millis(Sample::EVERY_MS),
            ticks,
            messages,
            ended,
            gone_on,
            orders,
        }
    }

    fn playing(&self) -> impl Iterator<Item = (u8, Seat)> {
        (0..)
            .zip(&self.players)
            .filter(|(_, player)| !player.has_left)
            .map(|(index, player)| (index, player.seat))
    }

    fn player_of(&self, seat: Seat) -> Option<u8> {
        self.playing().find(|(_, own)| *own == seat).map(|(player, _)| player)
    }

    pub fn people(&self) -> Vec<(u8, Seat)> {
        self.playing().filter(|(_, seat)| *seat != self.agent_seat).collect()
    }

    pub(super) fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        action: &Action,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.player_of(seat).ok_or(Refusal::NotYourSeat)?;
        match (action, self.ended) {
            (Action::Continue, Some(_)) => _ = self.gone_on.insert(seat),
            (Action::Ready, None) if self.clock.unready.remove(&seat) => {}
            (&Action::Play { number, order }, None) => self.order(now, seat, number, order)?,
            (Action::Chat { text }, None) => talk.chat(now, seat, text, events)?,
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    pub fn drive(&mut self, now: Millis, number: u32, order: Order) -> Result<(), Refusal> {
        if self.driver == Driver::Wizard {
            self.order(now, self.agent_seat, number, order)
        } else {
            Err(Refusal::NoControl)
        }
    }

    fn order(&mut self, now: Millis, seat: Seat, number: u32, order: Order) -> Result<(), Refusal> {
        let player =
            self.player_of(seat).filter(|_| self.next_tick().is_some()).ok_or(Refusal::Unexpected)?;
        let second = now.0 / 1000;
        let count = self.orders.get(&seat).filter(|(own, _)| *own == second).map_or(0, |(_, count)| *count);
        if count >= MOST_ORDERS_A_SECOND {
            return Err(Refusal::TooFast);
        }
        self.catch_up(now);
        if !self.world.order(player, number, order) {
            return Err(Refusal::IllegalMove);
        }
        self.orders.insert(seat, (second, count + 1));
        self.players[usize::from(player)].last_order = number;
        Ok(())
    }

    /// Nobody can let go of a key that was held when the game stopped.
    fn stand_still(&mut self, now: Millis, seat: Seat) {
        self.catch_up(now);
        let is_steered = seat != self.agent_seat || self.driver == Driver::Wizard;
        if let Some(player) = self.player_of(seat).filter(|_| is_steered) {
            self.world.order(player, self.players[usize::from(player)].last_order, STAND);
        }
    }

    /// The seat's browser has come or gone.
    pub fn lose_sight(&mut self, seat: Seat) {
        self.clock.unready.extend(self.player_of(seat).map(|_| seat));
    }

    /// A glance at another tab does not hold up other people.
    pub fn note_hidden(&mut self, now: Millis, seat: Seat) {
        if self.people().len() > 1 { self.stand_still(now, seat) } else { self.lose_sight(seat) }
    }

    pub fn conduct(&mut self, runs: bool) {
        self.clock.researcher_holds = !runs;
    }

    pub fn note_wizard(&mut self, is_seated: bool) {
        self.clock.lacks_wizard = self.driver == Driver::Wizard && !is_seated;
    }

    pub fn awaited(&self) -> BTreeSet<Seat> {
        if self.ended.is_none() { self.clock.awaited() } else { BTreeSet::new() }
    }

    pub(super) fn part(&mut self, now: Millis, seat: Seat, talk: &mut Talk, events: &mut Vec<Event>) {
        let Some(player) = self.player_of(seat) else { return };
        self.stand_still(now, seat);
        self.clock.unready.remove(&seat);
        let plan = self.settings.if_partner_leaves;
        if plan == Desertion::Agent && talk.is_absent && self.ended.is_none() {
            (self.players[usize::from(player)].seat, self.driver) = (self.agent_seat, Driver::Program);
            talk.is_absent = false;
            events.push(Event::AgentStoodIn { seat });
        } else {
            self.players[usize::from(player)].has_left = true;
            self.world.remove(player);
        }
        let people = self.people();
        talk.participant = people.first().map_or(seat, |(_, first)| *first);
        if plan == Desertion::End && people.len() < 2 {
            self.end(now, Ending::PartnerLeft, events);
        }
    }

    pub fn catch_up(&mut self, now: Millis) {
        let played = self.clock.played(now).min(self.next_sample).min(self.length);
        while (self.ticks + 1) * TICK_MS <= played.0 {
            self.world.tick();
            self.ticks += 1;
        }
    }

    /// Gives whether it is time for the next step.
    pub(super) fn advance(&mut self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) -> bool {
        while self.ended.is_none() && self.clock.played(now) >= self.next_sample {
            self.catch_up(now);
            self.sample(now, talk, events);
            if self.next_sample >= self.length {
                self.end(now, Ending::TimeIsUp, events);
            }
            self.next_sample += Millis(Sample::EVERY_MS);
        }
        self.follow_holds(now, events);
        talk.advance(now, Attention::Watching, events);
        let all_go_on = self.people().iter().all(|(_, seat)| self.gone_on.contains(seat));
        self.ended.is_some() && (all_go_on || self.next_deadline().is_some_and(|due| due <= now))
    }

    fn follow_holds(&mut self, now: Millis, events: &mut Vec<Event>) {
        if self.ended.is_some() {
            return;
        }
        let change = self.clock.follow(now);
        if matches!(change, Some(Event::GameHeld { .. })) {
            self.playing().collect::<Vec<_>>().into_iter().for_each(|(_, seat)| self.stand_still(now, seat));
        }
        events.extend(change);
    }

    fn sample(&mut self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) {
        let seat_of = |player: Option<u8>| Some(self.players.get(usize::from(player?))?.seat);
        for Happening { tick, player, kind, what, to } in self.world.take_happenings() {
            let played = Millis(u64::from(tick) * TICK_MS);
            events.push(Event::Happened {
                played,
                seat: seat_of(player),
                kind: kind.into(),
                what: what.into(),
                to: seat_of(to),
                named: None,
                late: None,
            });
        }
        let played = self.next_sample;
        for (player, seat) in self.playing().collect::<Vec<_>>() {
            let sample = self.world.sample(player);
            let for_agent = (seat == self.agent_seat).then(|| sample.clone());
            events.push(Event::WorldSampled { seat, played, sample, late: None });
            let Some(sample) = for_agent else { continue };
            let known = events.len();
            talk.tell_agent(now, Percept::Sampled { played, sample }, events);
            for event in &events[known..] {
                if let Event::ErrandGiven { errand } = event {
                    self.world.send(player, errand.as_ref());
                }
            }
        }
    }

    fn end(&mut self, now: Millis, ending: Ending, events: &mut Vec<Event>) {
        if self.ended.is_none() {
            self.ended = Some((ending, now));
            self.clock.set_running(now, false);
            events.push(Event::RoundEnded { outcome: ending.outcome() });
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match self.ended {
            Some((_, at)) => self.is_group.then_some(at + LINGER),
            None => self.clock.when(self.next_sample),
        }
    }

    pub fn next_tick(&self) -> Option<Millis> {
        self.clock.when(Millis((self.ticks + 1) * TICK_MS))
    }

    pub fn has_ended(&self) -> bool {
        self.ended.is_some()
    }
}
