//! The course of one game or scene.

use std::ops::Range;

use tablemate_study::{Event, Millis, Personality, Role, RoundOutcome, Seat};

use super::{Fidelity, Presence, Scene, Shown, Tally, World};

pub struct Round {
    pub at: Millis,
    pub game: String,
    pub level: String,
    pub character: Option<String>,
    pub voice: Option<String>,
    /// The people in it, by seat.
    pub viewers: Vec<Viewer>,
    agent: Seat,
    pub first: Role,
    pub moves: u32,
    pub stop_offered: bool,
    /// The first answer to the offer.
    pub moved_on: Option<bool>,
    pub outcome: Option<RoundOutcome>,
    pub duration: Option<Millis>,
    pub scenario: Option<String>,
    /// The scenario's latest.
    pub stage: Option<String>,
    pub failure: Option<String>,
    pub interruptibility: Vec<Stretch>,
    /// Nothing unless it is a real-time game.
    pub world: Option<World>,
    pub personality: Option<Personality>,
    /// Nothing for a game.
    pub scene: Option<Scene>,
    pub felt: Vec<Felt>,
    pub program_faults: Vec<String>,
    pub shown: Vec<Shown>,
    /// Nothing if the session has no seat for a wizard.
    pub wizard: Option<Presence>,
}

/// One person's side of a round.
pub struct Viewer {
    pub seat: Seat,
    /// When they parted from their group.
    pub left: Option<Millis>,
    /// Nothing if their browser did not report on the round.
    pub fidelity: Option<Fidelity>,
    /// Nothing if their camera was not to capture.
    pub seen: Option<Tally>,
}

impl Viewer {
    fn new(seat: Seat) -> Self {
        Self { seat, left: None, fidelity: None, seen: None }
    }
}

/// An actionable event that the agent acted on.
pub struct Felt {
    pub at: Millis,
    pub event: String,
    pub state: String,
    pub value: f64,
    pub action: Option<String>,
}

/// A time during which a value held.
pub struct Stretch {
    pub start: Millis,
    pub end: Millis,
    pub value: f64,
}

impl Round {
    pub(super) fn new(
        at: Millis,
        game: String,
        level: String,
        (participant, agent): (Seat, Seat),
        first: Role,
    ) -> Self {
        Self {
            at,
            game,
            level,
            character: None,
            voice: None,
            viewers: vec![Viewer::new(participant)],
            agent,
            first,
            moves: 0,
            stop_offered: false,
            moved_on: None,
            outcome: None,
            duration: None,
            scenario: None,
            stage: None,
            failure: None,
            interruptibility: Vec::new(),
            world: None,
            personality: None,
            scene: None,
            felt: Vec::new(),
            program_faults: Vec::new(),
            shown: Vec::new(),
            wizard: None,
        }
    }

    pub fn is_game(&self) -> bool {
        self.scene.is_none()
    }

    pub fn has_turns(&self) -> bool {
        self.is_game() && self.world.is_none()
    }

    /// Nothing if several people played.
    pub fn lone_viewer(&self) -> Option<&Viewer> {
        self.viewers.first().filter(|_| self.viewers.len() == 1)
    }

    /// Whether it is a scene whose script was given from first to last with nothing in its way.
    pub fn is_standard(&self) -> bool {
        self.outcome == Some(RoundOutcome::Finished)
            && self.program_faults.is_empty()
            && self.scene.as_ref().is_some_and(|scene| scene.interruptions() + scene.holds() == 0)
    }

    /// From the start to the outcome, or else to the step's end.
    pub(super) fn time(&self, step_end: Millis) -> Range<Millis> {
        self.at..self.duration.map_or(step_end, |duration| self.at + duration)
    }

    /// From the start to the outcome, if there is one.
    pub(super) fn game_time(&self) -> Range<Millis> {
        self.at..self.at + self.duration.unwrap_or(Millis(u64::MAX))
    }

    pub(super) fn apply(&mut self, at: Millis, event: &Event) {
        if let Some(world) = &mut self.world {
            world.apply(at, event);
        }
        match event {
            Event::WorldDeclared { features, players, driver, is_outside } => {
                let world = World::new(features.clone(), players.clone(), self.agent, *driver, *is_outside);
                self.viewers = world.people().map(Viewer::new).collect();
                self.world = Some(world);
            }
            Event::Parted { seat, .. } => {
                if let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.seat == *seat) {
                    viewer.left = Some(at);
                }
            }
            Event::RoundStarted { character, voice, .. } => {
                (self.character, self.voice) = (character.clone(), voice.clone());
            }
            Event::PersonalityGiven { personality } => self.personality = Some(*personality),
            Event::PeriodEntered { .. } | Event::Signalled { .. } => {
                self.scene.get_or_insert_default().apply(at, event);
            }
            Event::Felt { event, state, value, action } => {
                let (event, state, action) = (event.clone(), state.clone(), action.clone());
                self.felt.push(Felt { at, event, state, value: *value, action });
            }
            Event::ProgramFault { cause, fatal } => {
                self.program_faults.push(cause.clone());
                // A game goes on without its program.
                if *fatal && !self.is_game() {
                    self.failure = Some(cause.clone());
                }
            }
            Event::MovePlayed { .. } => self.moves += 1,
            Event::StopOffered => self.stop_offered = true,
            Event::StopAnswered { move_on } => self.moved_on = self.moved_on.or(Some(*move_on)),
            Event::ScenarioChosen { scenario } => self.scenario = Some(scenario.clone()),
            Event::StageEntered { stage } => self.stage = Some(stage.clone()),
            Event::GameFailed { cause } => self.failure = Some(cause.clone()),
            Event::Interruptibility { value } => {
                self.end_stretch(at);
                self.interruptibility.push(Stretch { start: at, end: at, value: *value });
            }
            Event::RoundEnded { outcome } => {
                (self.outcome, self.duration) = (Some(*outcome), Some(at.since(self.at)));
            }
            _ => {}
        }
    }

    /// No stretch outlasts the game. The last move is rated after it, which gives one of no length.
    pub(super) fn end_stretch(&mut self, at: Millis) {
        let end = self.duration.map_or(at, |duration| self.at + duration);
        if let Some(last) = self.interruptibility.last_mut() {
            last.end = end.max(last.start);
        }
    }
}
