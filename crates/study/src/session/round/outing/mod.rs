//! A round of a game that runs outside Tablemate, and is known through its feed alone.

mod frames;
mod reading;
mod timeline;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tablemate_agent::{Attention, Driver};
use tablemate_world::{Errand, ErrandEnd};
use timeline::Timeline;

use super::game_clock::GameClock;
use super::messages::Messages;
use super::{LINGER, Outset, Talk};
use crate::files::Desertion;
use crate::{Action, Ending, Event, FeedLine, HoldCause, Millis, OutsideGame, Refusal, Role, Seat};

/// Without a frame for this long, the game is taken to stand still.
const SILENCE: Millis = Millis(3000);
/// The agent does not react to anything older.
const FRESH: Millis = Millis(2000);
/// The kind of event whose `what` a player typed.
const CHAT: &str = "chat";

pub(in crate::session) struct Outing {
    game: Arc<OutsideGame>,
    step: u32,
    options: BTreeMap<String, serde_json::Value>,
    if_partner_leaves: Desertion,
    driver: Driver,
    is_group: bool,
    /// The people, and then the agent if it has a character.
    players: Vec<Player>,
    /// Only its holds count: the time of play is the game's own.
    clock: GameClock,
    timeline: Timeline,
    /// Nothing once the feed has gone silent.
    frame_came_at: Option<Millis>,
    /// When frames first came during this hold, and so the game was told of it at the latest.
    told_of_hold_at: Option<Millis>,
    errand: Option<Errand>,
    /// Until the agent has been told.
    errand_end: Option<ErrandEnd>,
    /// The agent's latest, and when it stops.
    line: Option<(FeedLine, Millis)>,
    messages: Messages,
    ended: Option<(Ending, Millis)>,
    gone_on: BTreeSet<Seat>,
}

struct Player {
    seat: Seat,
    /// In the feed.
    name: String,
    is_person: bool,
    has_left: bool,
    was_ready: bool,
    /// In the latest frame.
    is_seen: bool,
}

impl Player {
    fn new(seat: Seat, is_person: bool) -> Self {
        let name = match seat.0 {
            _ if !is_person => "agent".into(),
            0 => "participant".into(),
            number => format!("participant{}", number + 1),
        };
        Self { seat, name, is_person, has_left: false, was_ready: false, is_seen: false }
    }
}

impl Outing {
    pub(super) fn start(
        game: &Arc<OutsideGame>,
        length: Millis,
        &Outset { settings, progress, now, .. }: &Outset,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Self {
        let (own, driver) = (&settings.survival, settings.agent.play.by);
        talk.is_absent = driver == Driver::Nobody;
        let people = progress.seats_in_step.iter().map(|&seat| Player::new(seat, true));
        let has_character = matches!(driver, Driver::Program | Driver::Confederate);
        let players: Vec<Player> =
            people.chain(has_character.then(|| Player::new(talk.agent_seat, false))).collect();
        talk.announce((&game.name, ""), Role::Participant, now, events);
        let seats = players.iter().map(|player| player.seat).collect();
        events.push(Event::WorldDeclared {
            features: game.features.clone(),
            players: seats,
            driver,
            is_outside: true,
        });
        let (frame_came_at, errand, errand_end, line, messages, ended, gone_on) = Default::default();
        Self {
            game: Arc::clone(game),
            step: progress.step,
            options: own.options_for(game),
            if_partner_leaves: own.if_partner_leaves,
            is_group: progress.group.is_some(),
            clock: GameClock::new(&progress.seats_in_step, own.researcher_starts),
            driver,
            players,
            told_of_hold_at: None,
            timeline: Timeline::new(own.length.unwrap_or(length)),
            frame_came_at,
            errand,
            errand_end,
            line,
            messages,
            ended,
            gone_on,
        }
    }

    pub fn game(&self) -> &Arc<OutsideGame> {
        &self.game
    }

    fn playing(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.has_left)
    }

    fn person(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat && player.is_person && !player.has_left)
    }

    pub fn people(&self) -> Vec<(u8, Seat)> {
        let people = (0..).zip(&self.players).filter(|(_, player)| player.is_person && !player.has_left);
        people.map(|(index, player)| (index, player.seat)).collect()
    }

    fn lacks_a_player(&self) -> bool {
        self.playing().any(|player| !player.is_seen)
    }

    /// Whether the game is to stand still. A silent feed is no such hold.
    fn is_held(&self) -> bool {
        self.clock.cause().is_some_and(|cause| cause != HoldCause::Game)
    }

    /// People play on until their game learns of a hold, so what it made before then counts whenever it comes.
    fn is_play(&self, now: Millis, age: Millis) -> bool {
        self.clock.has_run && self.told_of_hold_at.is_none_or(|told| now.since(age) <= told)
    }

    pub(super) fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        action: &Action,
        talk: &mut Talk,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let ended = self.ended;
        let person = self.person(seat).ok_or(Refusal::NotYourSeat)?;
        match (action, ended) {
            (Action::Continue, Some(_)) => _ = self.gone_on.insert(seat),
            (Action::Ready, None) if !std::mem::replace(&mut person.was_ready, true) => {
                _ = self.clock.unready.remove(&seat)
            }
            (Action::Chat { text }, None) => talk.chat(now, seat, text, events)?,
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// They are looking at the game, so a browser that comes back asks for no click.
    pub fn note_presence(&mut self, seat: Seat, is_connected: bool) {
        match self.person(seat) {
            Some(person) if person.was_ready && is_connected => _ = self.clock.unready.remove(&seat),
            Some(_) => _ = self.clock.unready.insert(seat),
            None => {}
        }
    }

    pub fn conduct(&mut self, runs: bool) {
        self.clock.researcher_holds = !runs;
    }

    pub fn awaited(&self) -> BTreeSet<Seat> {
        if self.ended.is_none() { self.clock.awaited() } else { BTreeSet::new() }
    }

    pub(super) fn part(&mut self, now: Millis, seat: Seat, talk: &mut Talk, events: &mut Vec<Event>) {
        let Some(person) = self.person(seat) else { return };
        person.has_left = true;
        self.clock.unready.remove(&seat);
        let people = self.people();
        talk.participant = people.first().map_or(seat, |(_, first)| *first);
        if self.if_partner_leaves == Desertion::End && people.len() < 2 {
            self.end(now, Ending::PartnerLeft, events);
        }
    }

    /// Gives whether it is time for the next step.
    pub(super) fn advance(&mut self, now: Millis, talk: &mut Talk, events: &mut Vec<Event>) -> bool {
        if self.ended.is_none() {
            self.follow_holds(now, events);
        }
        talk.advance(now, Attention::Watching, events);
        let all_go_on = self.people().iter().all(|(_, seat)| self.gone_on.contains(seat));
        self.ended.is_some() && (all_go_on || self.next_deadline().is_some_and(|due| due <= now))
    }

    fn follow_holds(&mut self, now: Millis, events: &mut Vec<Event>) {
        if self.next_deadline().is_some_and(|due| due <= now) {
            self.frame_came_at = None;
        }
        self.clock.lacks_game = self.frame_came_at.is_none() || self.lacks_a_player();
        let Some(event) = self.clock.follow(now) else { return };
        // A paused game sends no frames, so its silence is counted from here.
        self.frame_came_at = self.frame_came_at.map(|_| now);
        // Alone, a page that is away takes the session with it, and the game is told nothing.
        if self.clock.researcher_holds || self.is_group && self.is_held() {
            self.timeline.note_hold(true);
        }
        self.told_of_hold_at = self.told_of_hold_at.filter(|_| self.is_held());
        events.push(event);
    }

    fn end(&mut self, now: Millis, ending: Ending, events: &mut Vec<Event>) {
        if self.ended.is_none() {
            self.ended = Some((ending, now));
            events.push(Event::RoundEnded { outcome: ending.outcome() });
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        match self.ended {
            Some((_, at)) => self.is_group.then_some(at + LINGER),
            None => self.frame_came_at.filter(|_| self.clock.is_running()).map(|at| at + SILENCE),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended.is_some()
    }
}
