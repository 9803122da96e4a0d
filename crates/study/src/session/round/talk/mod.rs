//! The agent and the participant in conversation, whatever they are playing.

mod chat;
mod retake;
mod senses;
mod speech_log;
mod wizard;

use std::collections::BTreeMap;

use rand::RngExt;
use retake::Tape;
pub(super) use retake::Told;
use tablemate_agent::{Agent, Attention, Choice, ChosenBy, Decision, Memory, Percept, Source, Steer, Venue};
use tablemate_bml::SpeechTiming;
use tablemate_world::Resolve;

use super::Outset;
use crate::files::{HearingSettings, Speech, usual_program};
use crate::seeds::{Stream, agent_streams, performance_stream};
use crate::{
    AgentView, BehaviorKind, Character, Event, Job, JobId, JobKind, MenuClosing, MenuView, Millis, Role,
    Seat, Suppression, TranscriptEntry,
};

pub(super) struct Talk {
    step: u32,
    pub participant: Seat,
    pub agent_seat: Seat,
    pub agent: Agent,
    /// Where people play without the agent, it is told nothing and does nothing.
    pub is_absent: bool,
    character: Character,
    speech: Speech,
    body_seed: u32,
    messages_left: BTreeMap<Seat, u32>,
    hearing: HearingSettings,
    /// The start of each seat's latest utterance, until its words are known.
    utterances: BTreeMap<Seat, Millis>,
    pub said: Option<String>,
    /// The move that lines are about.
    pub ply: u32,
    pub menus: MenuUse,
    menu_opened_at: Millis,
    wizard: Option<String>,
    transcript: Vec<TranscriptEntry>,
    jobs: Vec<(JobId, Job)>,
    jobs_requested: u32,
    /// The job that is for a later sentence of the script.
    ahead: Option<JobId>,
    speech_asked_at: Millis,
    /// Kept only where the round is to be taken again.
    pub tape: Option<Tape>,
}

/// What the game allows of an open menu.
#[derive(Default)]
pub(super) struct MenuUse {
    /// The agent waits for it to close, so it can be passed over.
    pub holds_a_turn: bool,
    pub is_covered: bool,
}

impl Talk {
    pub fn new(
        venue: Venue,
        &Outset { settings, progress, now, is_taped }: &Outset,
    ) -> (Self, Vec<Decision>) {
        let (seed, cursor, fixed) = (progress.seed, progress.cursor as u32, settings.performance_seed);
        let mut own = settings.agent.clone();
        if matches!(venue, Venue::Scene(_)) {
            own.program.get_or_insert_with(usual_program);
        }
        let (streams, prefix) = (agent_streams(seed, cursor, fixed), format!("step{}", progress.step));
        let (mut agent, decisions) = Agent::new(own, venue, progress.memory.clone(), streams, prefix, now);
        agent.perceive(now, Percept::Steered(Steer::Seated(progress.wizard.is_some())));
        let (utterances, said, ply, menus, transcript, jobs, jobs_requested, ahead) = Default::default();
        let messages = if settings.senses.chat { chat::MAX_MESSAGES } else { 0 };
        let talk = Self {
            step: progress.step,
            participant: *progress
                .seats_in_step
                .first()
                .expect("a step is entered only if it applies to someone"),
            agent_seat: progress.seats_of(Role::Agent).next().expect("a session with rounds has an agent"),
            agent,
            character: settings.character.clone(),
            speech: settings.speech.clone(),
            body_seed: performance_stream(seed, Stream::Body, cursor, fixed).random(),
            messages_left: progress.seats_in_step.iter().map(|&seat| (seat, messages)).collect(),
            hearing: settings.senses.hearing.clone(),
            menu_opened_at: now,
            wizard: progress.wizard.clone(),
            is_absent: false,
            speech_asked_at: now,
            tape: is_taped.then(Tape::new),
            utterances,
            said,
            ply,
            menus,
            transcript,
            jobs,
            jobs_requested,
            ahead,
        };
        (talk, decisions)
    }

    /// Logs the start of the round, and how the agent appears in it.
    pub fn announce(&self, (game, level): (&str, &str), first: Role, now: Millis, events: &mut Vec<Event>) {
        let agent = self.agent.settings();
        let is_seen = agent.visible && !self.is_absent;
        events.push(Event::RoundStarted {
            game: game.into(),
            level: level.into(),
            participant: self.participant,
            agent: self.agent_seat,
            first,
            character: is_seen.then(|| self.character.name().into()),
            voice: self.speech.name().filter(|_| agent.talks() && !self.is_absent).map(String::from),
        });
        events.extend(agent.personality.map(|personality| Event::PersonalityGiven { personality }));
        if let Some(lexemes) = agent.posture.as_ref().filter(|_| is_seen) {
            let name = lexemes.replace(' ', "+");
            events.push(Event::Behaved {
                kind: BehaviorKind::Posture,
                name,
                detail: None,
                start: now,
                end: None,
            });
        }
    }

    pub fn agent_view(&self) -> AgentView {
        let agent = self.agent.settings();
        AgentView {
            name: agent.name.clone(),
            character: agent.visible.then(|| self.character.view()),
            seed: self.body_seed,
            lifelike: agent.lifelike,
            follows_face: agent.follows_face,
            speaks: agent.talks() && self.speech.name().is_some(),
            subtitles: agent.subtitles,
            timelines: self.agent.timelines(),
        }
    }

    pub fn menu_view(&self, mid_turn: bool) -> Option<MenuView> {
        let menu = self.agent.menu()?;
        let (kind, options) = speech_log::menu_contents(menu);
        Some(MenuView { id: menu.id, kind, options, your_turn: self.menus.holds_a_turn, mid_turn })
    }

    pub fn jobs(&self) -> &[(JobId, Job)] {
        &self.jobs
    }

    pub fn request(&mut self, job: Job, events: &mut Vec<Event>) -> JobId {
        self.jobs_requested += 1;
        let id = JobId { step: self.step, number: self.jobs_requested };
        events.push(Event::JobRequested { job: id, kind: job.kind() });
        self.jobs.push((id, job));
        id
    }

    pub fn forget_job(&mut self, id: JobId) {
        self.jobs.retain(|(pending, _)| *pending != id);
    }

    pub fn take_speech(&mut self, now: Millis, id: JobId, timing: &SpeechTiming, events: &mut Vec<Event>) {
        let percept = if self.ahead == Some(id) { Percept::SynthesizedAhead } else { Percept::Synthesized };
        self.tell_agent(now, percept(timing.clone()), events);
    }

    fn cancel_speech(&mut self) {
        self.jobs.retain(|(id, job)| job.kind() != JobKind::Speak || self.ahead == Some(*id));
    }

    pub fn close(mut self, now: Millis, events: &mut Vec<Event>) -> Memory {
        events.extend(
            self.agent.menu().map(|menu| Event::MenuClosed { menu: menu.id, by: MenuClosing::RoundLeft }),
        );
        if let Some(unsaid) = self.agent.end_exchange() {
            events.extend(speech_log::suppressed(unsaid, Suppression::RoundLeft, now));
        }
        self.agent.memory().clone()
    }

    pub fn advance(&mut self, now: Millis, attention: Attention, events: &mut Vec<Event>) {
        if !self.is_absent {
            self.note_told(now, |_| Some(Told::Advance(attention)));
            let decisions = self.agent.advance(now, attention);
            self.carry_out(now, decisions, events);
        }
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.agent.next_deadline().filter(|_| !self.is_absent)
    }

    pub fn tell_agent(&mut self, now: Millis, percept: Percept, events: &mut Vec<Event>) {
        if !self.is_absent {
            self.note_percept(now, &percept);
            let decisions = self.agent.perceive(now, percept);
            self.carry_out(now, decisions, events);
        }
    }

    pub fn carry_out(&mut self, now: Millis, decisions: Vec<Decision>, events: &mut Vec<Event>) {
        if decisions
            .iter()
            .any(|decision| matches!(decision, Decision::Resolved(_) | Decision::Undertook { .. }))
        {
            self.note_pursuit(now);
        }
        for decision in decisions {
            match decision {
                Decision::Synthesize(line) => {
                    // The audio of a line that was called off must not be taken for this one's.
                    self.cancel_speech();
                    self.speech_asked_at = now;
                    self.request(Job::Speak { sound: self.speech.of(&line), text: line.text }, events);
                }
                Decision::SynthesizeAhead(line) => {
                    self.ahead = Some(
                        self.request(Job::Speak { sound: self.speech.of(&line), text: line.text }, events),
                    );
                }
                Decision::OpenedMenu(menu) => {
                    let (kind, options) = speech_log::menu_contents(&menu);
                    self.menu_opened_at = now;
                    events.push(Event::MenuOpened { menu: menu.id, kind, options });
                }
                Decision::ClosedMenu(menu) => {
                    events.push(Event::MenuClosed { menu, by: MenuClosing::AgentSpoke })
                }
                Decision::ParticipantSaid { line, source } => {
                    let choice = Choice { by: ChosenBy::Participant, took: now.since(self.menu_opened_at) };
                    events.push(Event::Said(self.utterance(&line, source, choice, now)));
                    self.said = Some(line.text);
                }
                Decision::Said(spoken) => {
                    self.said.take_if(|_| spoken.source == Source::Script);
                    events.extend(self.spoken(&spoken));
                }
                Decision::Dropped(line) => {
                    self.cancel_speech();
                    events.extend(speech_log::suppressed(line, Suppression::Stale, now));
                }
                Decision::Displaced(line) => {
                    self.cancel_speech();
                    events.extend(speech_log::suppressed(line, Suppression::Displaced, now));
                }
                Decision::Yielded(line) => {
                    events.extend(speech_log::suppressed(line, Suppression::Yielded, now))
                }
                Decision::Postponed(timeline) => events.extend(speech_log::begun(&timeline, now)),
                Decision::BrokeOff(timeline, after) => events.push(Event::Interrupted { timeline, after }),
                Decision::Moved(timeline) => events.extend(speech_log::movements(&timeline)),
                Decision::Looked(gaze) => {
                    let (kind, name) = (BehaviorKind::Gaze, gaze.name().into());
                    events.push(Event::Behaved { kind, name, detail: None, start: now, end: None });
                }
                Decision::Felt { event, state, value, action } => {
                    events.push(Event::Felt { event, state, value, action })
                }
                Decision::Entered(period) => events.push(Event::PeriodEntered { period }),
                Decision::Withheld(line, restraint) => events.push(speech_log::withheld(line, restraint)),
                Decision::Undertook { request, was_asked } => {
                    events.push(Event::Undertook { request, was_asked })
                }
                Decision::Resolved(Resolve::Errand(errand)) => events.push(Event::ErrandGiven { errand }),
                Decision::Resolved(Resolve::Plan(plan)) => events.push(Event::PlanChanged { plan }),
                Decision::Resolved(Resolve::Settled { request, succeeded }) => {
                    events.push(Event::RequestSettled { request, succeeded })
                }
                Decision::ProgramFault { cause, fatal }
                | Decision::Resolved(Resolve::Fault { cause, fatal }) => {
                    events.push(Event::ProgramFault { cause, fatal })
                }
            }
        }
    }
}
