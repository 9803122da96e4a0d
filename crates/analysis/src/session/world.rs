//! The course of a real-time game: its samples, what happened in it, and what the agent set out to do.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use tablemate_study::{Driver, Event, Millis, Report, Role, Seat};
use tablemate_world::{Feature, Reading};

use super::game_clock::GameClock;
use super::{GameTime, Line, logged_name};

/// A kind of happening and a feature that tell of survival, in any game that has them.
pub const FELL: &str = "fell";
const HEALTH: &str = "health";
const CHAT: &str = "chat";
/// Kinds of happening that come from the session.
pub const CALL: &str = "call";
pub const MUTED: &str = "muted";
pub const PARTED: &str = "parted";

/// Each list is in the order of time, once the step is closed.
pub struct World {
    pub features: Arc<[Feature]>,
    /// As at the start.
    pub players: Vec<Seat>,
    pub driver: Driver,
    /// The game time at which the agent took over a person's character.
    pub stood_in: Option<Millis>,
    pub samples: Vec<WorldSample>,
    pub happenings: Vec<Happening>,
    pub intentions: Vec<Intention>,
    pub played: Millis,
    /// From the round's start to its end, or else to the step's.
    pub held: Millis,
    /// Who spoke each line that began while the game ran.
    speakers: Vec<Role>,
    agent: Seat,
    clock: GameClock,
    chats: Vec<Chat>,
    has_just_happened: bool,
}

/// A line that was typed inside an outside game, and logged only when its frame came.
struct Chat {
    logged: Millis,
    text: String,
    at: Millis,
    played: Millis,
}

pub struct WorldSample {
    pub at: Millis,
    pub played: Millis,
    pub seat: Seat,
    pub player: Role,
    pub features: Arc<[Feature]>,
    pub readings: Vec<Reading>,
    /// In an outside game.
    pub late: Option<Millis>,
}

pub struct Happening {
    pub at: Millis,
    pub played: Millis,
    /// If not, it is about the session around the game, such as a hold or a call.
    pub is_of_game: bool,
    pub who: Option<(Seat, Role)>,
    pub kind: String,
    pub what: String,
    pub to: Option<Seat>,
    /// An outside game's own name for `what`.
    pub named: Option<String>,
}

/// A plan or a request.
pub struct Intention {
    pub origin: Origin,
    pub name: String,
    pub driver: Driver,
    pub at: Millis,
    pub end: Millis,
    pub played: Millis,
    /// In game time.
    pub duration: Millis,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Program,
    Asked,
    Announced,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Done,
    Failed,
    Replaced,
    Open,
}

impl Happening {
    pub fn seat(&self) -> Option<Seat> {
        self.who.map(|(seat, _)| seat)
    }

    /// Whether it is of this kind, and from the session.
    pub fn is(&self, kind: &str) -> bool {
        !self.is_of_game && self.kind == kind
    }
}

impl Intention {
    pub fn is_request(&self) -> bool {
        self.origin != Origin::Program
    }
}

impl World {
    pub(super) fn new(
        features: Arc<[Feature]>,
        players: Vec<Seat>,
        agent: Seat,
        driver: Driver,
        is_outside: bool,
    ) -> Self {
        let (samples, happenings, intentions, played, held, speakers) = Default::default();
        Self {
            features,
            players,
            driver,
            stood_in: None,
            samples,
            happenings,
            intentions,
            played,
            held,
            speakers,
            agent,
            chats: Vec::new(),
            has_just_happened: false,
            clock: GameClock::new(is_outside),
        }
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.iter().copied().filter(|seat| *seat != self.agent)
    }

    /// The time of play that an outside game sent no samples of.
    pub fn missing(&self) -> Option<Millis> {
        self.clock.missing()
    }

    /// The game time for which the agent took part.
    pub fn played_by_agent(&self) -> Millis {
        match self.driver {
            Driver::Nobody => self.played.since(self.stood_in.unwrap_or(self.played)),
            Driver::Program | Driver::Wizard | Driver::Confederate | Driver::Spectator => self.played,
        }
    }

    /// What the game logged of the people together, or of the agent.
    pub fn deeds(&self, role: Role) -> impl Iterator<Item = &Happening> {
        self.happenings.iter().filter(move |it| it.is_of_game && it.who.is_some_and(|(_, own)| own == role))
    }

    pub fn count(&self, kind: &str, role: Role) -> usize {
        self.deeds(role).filter(|it| it.kind == kind).count()
    }

    pub fn lines_by(&self, role: Role) -> usize {
        self.speakers.iter().filter(|speaker| **speaker == role).count()
    }

    /// Every sample's, of the people together or of the agent. None if the game has no such number.
    pub fn health(&self, role: Role) -> impl Iterator<Item = f64> {
        let place = self.features.iter().position(|feature| feature.name == HEALTH);
        self.samples.iter().filter(move |sample| sample.player == role).filter_map(move |sample| match sample
            .readings
            .get(place?)?
        {
            Reading::Number(health) => Some(*health),
            _ => None,
        })
    }

    pub fn lowest_health(&self, role: Role) -> Option<f64> {
        self.health(role).reduce(f64::min)
    }

    pub fn time_at(&self, at: Millis) -> GameTime {
        self.clock.read(at)
    }

    fn role_of(&self, seat: Seat) -> Role {
        if seat == self.agent { Role::Agent } else { Role::Participant }
    }

    pub(super) fn apply(&mut self, at: Millis, event: &Event) {
        let follows_happening =
            std::mem::replace(&mut self.has_just_happened, matches!(event, Event::Happened { .. }));
        match *event {
            Event::WorldSampled { seat, played, ref sample, late } => {
                let (features, readings) = (self.features.clone(), sample.readings.clone());
                self.samples.push(WorldSample {
                    at: self.clock.mark(played, at.since(late.unwrap_or_default())),
                    late,
                    played,
                    seat,
                    player: self.role_of(seat),
                    features,
                    readings,
                });
            }
            Event::Happened { played, seat, ref kind, ref what, to, ref named, late } => {
                self.happenings.push(Happening {
                    // What happens while the game is held has the time of play of the sample before.
                    at: self
                        .clock
                        .session_time(played)
                        .map_or(at, |then| then.max(late.map_or(then, |late| at.since(late))).min(at)),
                    played,
                    is_of_game: true,
                    who: seat.map(|seat| (seat, self.role_of(seat))),
                    kind: kind.clone(),
                    what: what.clone(),
                    to,
                    named: named.clone(),
                })
            }
            Event::Said(ref said) if said.speaker == Role::Participant => {
                let chat =
                    self.happenings.last().filter(|it| it.is_of_game && it.kind == CHAT && follows_happening);
                self.chats.extend(chat.map(|it| Chat {
                    logged: at,
                    text: said.text.clone(),
                    at: it.at,
                    played: it.played,
                }));
            }
            Event::GameHeld { cause } => {
                self.clock.stop(at);
                self.note(at, None, "held", logged_name(cause), None);
            }
            Event::GameRan => {
                self.clock.run(at);
                self.note(at, None, "ran", "", None);
            }
            Event::GameRestarted => self.note(at, None, "restarted", "", None),
            Event::RoundEnded { .. } => self.clock.stop(at),
            Event::Muted { seat, muted } => {
                self.note(at, Some(seat), if muted { MUTED } else { "unmuted" }, "", None)
            }
            Event::Parted { seat, parting } => self.note(at, Some(seat), PARTED, logged_name(parting), None),
            Event::AgentStoodIn { seat } => {
                self.stood_in = Some(self.clock.played(at));
                self.note(at, Some(self.agent), "stood_in", "", Some(seat));
            }
            Event::Reported { seat, report: Report::Call { player, state }, .. } => {
                let other = self.players.get(usize::from(player)).copied();
                self.note(at, Some(seat), CALL, logged_name(state), other);
            }
            Event::Reported { seat, report: Report::Tutorial { finished }, .. } => {
                self.note(at, Some(seat), "tutorial", if finished { "finished" } else { "skipped" }, None);
            }
            Event::PlanChanged { ref plan } => self.intend(at, Origin::Program, plan),
            Event::Undertook { ref request, was_asked } => {
                self.intend(at, if was_asked { Origin::Asked } else { Origin::Announced }, request);
            }
            Event::RequestSettled { succeeded, .. } => {
                self.settle(at, true, if succeeded { Fate::Done } else { Fate::Failed });
            }
            _ => {}
        }
    }

    fn note(
        &mut self,
        at: Millis,
        seat: Option<Seat>,
        kind: &str,
        what: impl Into<String>,
        to: Option<Seat>,
    ) {
        let (played, who) = (self.clock.played(at), seat.map(|seat| (seat, self.role_of(seat))));
        let (kind, what) = (kind.into(), what.into());
        self.happenings.push(Happening { at, played, is_of_game: false, who, kind, what, to, named: None });
    }

    fn intend(&mut self, at: Millis, origin: Origin, name: &str) {
        let driver = if self.stood_in.is_some() { Driver::Program } else { self.driver };
        let (name, played, duration) = (name.into(), self.clock.played(at), Millis::ZERO);
        let new = Intention { origin, name, driver, at, end: at, played, duration, fate: Fate::Open };
        self.settle(at, new.is_request(), Fate::Replaced);
        self.intentions.push(new);
    }

    /// One plan and one request can be open at a time.
    fn settle(&mut self, at: Millis, is_request: bool, fate: Fate) {
        let last = self.intentions.iter_mut().rfind(|intention| intention.is_request() == is_request);
        if let Some(open) = last.filter(|last| last.fate == Fate::Open) {
            (open.end, open.fate) = (at.max(open.at), fate);
            open.duration = self.clock.played(at).since(open.played);
        }
    }

    pub(super) fn close(&mut self, Range { start, end }: Range<Millis>, lines: &mut [Line]) {
        self.clock.count_late_play();
        for line in lines.iter_mut() {
            let is_it = |chat: &Chat| (chat.logged, &chat.text) == (line.logged, &line.said.text);
            let chat = self.chats.iter().position(is_it).map(|index| self.chats.remove(index));
            if let Some(chat) = &chat {
                (line.at, line.said.end) = (chat.at, chat.at);
            }
            let time = self.clock.read(line.at);
            line.game = Some(GameTime { played: chat.map_or(time.played, |chat| chat.played), ..time });
        }
        lines.sort_by_key(|line| line.at);
        self.speakers = lines.iter().filter(|line| line.is_in_play()).map(|line| line.said.speaker).collect();
        self.played = self.clock.played(end);
        self.held = end.since(start).since(self.clock.ran(end));
        self.settle(end, true, Fate::Open);
        self.settle(end, false, Fate::Open);
        self.samples.sort_by_key(|sample| sample.played);
        self.happenings.sort_by_key(|happening| happening.at);
    }
}
