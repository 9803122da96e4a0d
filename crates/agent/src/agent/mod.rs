//! The agent in one round: a state machine fed by percepts, which knows nothing of sessions or rules.

mod answering;
mod commenting;
mod expressing;
mod listening;
mod planning;
mod presenting;
mod speaking;
mod surviving;
mod watching;

use answering::Answering;
use planning::Plan;
pub use planning::{ACTS, SENSORS};
use presenting::Presentation;
use rand_chacha::ChaCha8Rng;
use speaking::Exchange;
use surviving::Survivor;
use tablemate_bml::{Millis, Scene, Timeline};
use watching::Noticed;

use crate::affect::Affect;
use crate::body::Body;
use crate::echo::Echoes;
use crate::gaze::Eyes;
use crate::manner::Accompanist;
use crate::{
    AgentSettings, Attention, Attributes, Decision, Gaze, Memory, Menu, Offer, Percept, SceneRules, Signal,
    Spoken, Unsaid, Venue,
};

/// Each part draws from its own.
pub struct Streams {
    pub floor: ChaCha8Rng,
    pub comments: ChaCha8Rng,
    pub replies: ChaCha8Rng,
    pub manner: ChaCha8Rng,
    pub affect: ChaCha8Rng,
    pub planner: u64,
}

pub struct Agent {
    settings: AgentSettings,
    venue: Venue,
    favor: Attributes,
    last_small_talk: Millis,
    memory: Memory,
    floor_rng: ChaCha8Rng,
    line_rng: ChaCha8Rng,
    reply_rng: ChaCha8Rng,
    /// Makes timeline ids unique within a session.
    id_prefix: String,
    ids_used: u32,
    now: Millis,
    exchange: Exchange,
    last_spoken: Vec<Spoken>,
    eyes: Eyes,
    body: Body,
    /// Until when the participant is taken to be speaking.
    floor_taken_until: Millis,
    echoes: Echoes,
    noticed: Noticed,
    accompanist: Accompanist,
    /// Apart, so that an answer uses up none of the script's gestures or cues.
    script_accompanist: Accompanist,
    affect: Option<Affect>,
    /// What the participant last did.
    context: Option<Signal>,
    answering: Answering,
    presentation: Option<Presentation>,
    plan: Option<Plan>,
    survivor: Option<Survivor>,
}

impl Agent {
    /// Also gives what it decides as it takes its place.
    pub fn new(
        settings: AgentSettings,
        venue: Venue,
        memory: Memory,
        streams: Streams,
        id_prefix: String,
        now: Millis,
    ) -> (Self, Vec<Decision>) {
        let (exchange, last_spoken, eyes, floor_taken_until, echoes, noticed, answering) = Default::default();
        let stands = matches!(venue, Venue::Scene(SceneRules { seated: false, .. }));
        let personality = settings.personality.filter(|_| settings.affect.enabled);
        let mut agent = Self {
            body: Body::new(&settings, if stands { Scene::open() } else { Scene::table() }, &id_prefix, now),
            favor: Attributes::new(),
            last_small_talk: now,
            floor_rng: streams.floor,
            line_rng: streams.comments,
            reply_rng: streams.replies,
            script_accompanist: Accompanist::new(streams.manner.clone(), true),
            // A shift of weight lasts, so one in an answer would carry over into the script.
            accompanist: Accompanist::new(streams.manner, !matches!(venue, Venue::Scene(_))),
            affect: personality.map(|own| Affect::new(settings.mannerisms.clone(), own, streams.affect, now)),
            context: None,
            presentation: Presentation::of(&settings, &venue),
            plan: settings.program.clone().map(|program| Plan::new(program, streams.planner, now)),
            survivor: Survivor::of(&settings, &venue, !streams.planner),
            settings,
            venue,
            memory,
            id_prefix,
            ids_used: 0,
            now,
            exchange,
            last_spoken,
            eyes,
            floor_taken_until,
            echoes,
            noticed,
            answering,
        };
        let decisions = agent.rest().into_iter().chain(agent.synthesize_ahead()).collect();
        (agent, decisions)
    }

    /// Prefers lines with these attributes, in place of those that it favored before.
    pub fn favor(&mut self, favor: &Attributes) {
        self.favor.clone_from(favor);
    }

    pub fn perceive(&mut self, at: Millis, percept: Percept) -> Vec<Decision> {
        self.now = at;
        match percept {
            Percept::Moved if self.is_replying() => Vec::new(),
            Percept::Moved => self.end_exchange().map(Decision::Dropped).into_iter().collect(),
            Percept::Synthesized(timing) => {
                if let Exchange::Preparing(preparing) = &mut self.exchange {
                    preparing.timing = Some(timing);
                }
                self.seek_floor().into_iter().collect()
            }
            Percept::SynthesizedAhead(timing) => self.keep_timing(timing).into_iter().collect(),
            Percept::Picked(option) => self.take_pick(option),
            Percept::Heard { words, began, closes_menu } => self.hear(words, began, closes_menu),
            Percept::Signalled(signal) => self.take_signal(signal),
            Percept::Watched(is_watched) => self.be_watched(is_watched),
            Percept::MoveOn => self.move_on(),
            Percept::Composing => {
                self.wait_for_question();
                Vec::new()
            }
            Percept::Steered(steer) => self.obey(steer),
            Percept::Speaking { until } => self.yield_floor(until),
            Percept::TalkedOver { words, until } => self.be_talked_over(&words, until),
            Percept::Sounded { timeline, at } => {
                self.echoes.sounded(&timeline, at);
                Vec::new()
            }
            Percept::Saw(cues) => self.notice(&cues),
            Percept::Pursuing { plan, request } => {
                self.pursue(&plan, &request);
                Vec::new()
            }
            Percept::Sampled { played, sample } => self.take_sample(played, sample),
        }
    }

    /// Does what has come due, and looks where it should.
    pub fn advance(&mut self, at: Millis, attention: Attention) -> Vec<Decision> {
        self.now = at;
        let mut decisions = self.advance_exchange();
        self.body.advance(at);
        decisions.extend(self.react());
        decisions.extend(self.stop_waiting_for_wizard());
        decisions.extend(self.answer_questions());
        self.let_affect_run(attention);
        match self.plan {
            Some(_) => self.follow_plan(&mut decisions),
            None => self.express_affect(&mut decisions),
        }
        decisions.extend(self.note_period());
        // The plan may have begun or ended a wait.
        self.let_affect_run(attention);
        let gaze = Gaze::of(attention, self.is_speaking());
        if self.settings.visible && self.eyes.look(gaze, &self.id_prefix, at) {
            decisions.push(Decision::Looked(gaze));
        }
        decisions
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        let exchange = match &self.exchange {
            Exchange::Scheduled { spoken, .. } => Some(spoken.start),
            Exchange::MenuDue { at, .. } => Some(*at),
            Exchange::Preparing(preparing) if preparing.timing.is_some() => {
                Some(preparing.gives_up_at().min(self.floor_taken_until))
            }
            _ => None,
        };
        let others = [
            Some(self.voice_stops()),
            self.wizard_is_due(),
            self.affect.as_ref().and_then(Affect::next_deadline),
            self.resumes_at(),
            self.plan.as_ref().and_then(|plan| plan.next_deadline(self.now)),
        ];
        exchange.into_iter().chain(others.into_iter().flatten().filter(|&due| due > self.now)).min()
    }

    /// Whether the agent's next move must wait: a comment is being made, or a menu is open.
    pub fn holds_the_game(&self) -> bool {
        match &self.exchange {
            Exchange::MenuDue { .. } | Exchange::Menu(_) => true,
            exchange => exchange.source().is_some_and(|source| source.invites_response()),
        }
    }

    /// Whether a reply is on its way. A move does not outdate one.
    pub fn is_replying(&self) -> bool {
        self.exchange.source().is_some_and(|source| source.is_reply())
    }

    /// When everything that is scheduled will have been said.
    pub fn quiet_from(&self) -> Millis {
        match &self.exchange {
            Exchange::Scheduled { spoken, .. } => spoken.end,
            _ => self.voice_stops(),
        }
    }

    /// Whether no line is sounding or on its way.
    pub fn is_silent(&self) -> bool {
        self.quiet_from() <= self.now && !matches!(self.exchange, Exchange::Preparing(_))
    }

    pub fn menu(&self) -> Option<&Menu> {
        if let Exchange::Menu(menu) = &self.exchange { Some(menu) } else { None }
    }

    /// What the body needs in order to be drawn now.
    pub fn timelines(&self) -> Vec<Timeline> {
        let coming =
            if let Exchange::Scheduled { spoken, .. } = &self.exchange { Some(&**spoken) } else { None };
        // The line that a menu answers stays, so that its subtitle survives a reload.
        let answered = self.menu().is_some_and(|menu| matches!(menu.offer, Offer::Responses(_)));
        let running = self.last_spoken.iter().filter(|spoken| answered || spoken.timeline.end() > self.now);
        let lines: Vec<&Timeline> = running.chain(coming).map(|spoken| &spoken.timeline).collect();
        let lasting = self.body.timelines().filter(|held| lines.iter().all(|line| line.id != held.id));
        self.eyes.timelines().cloned().chain(lasting).chain(lines.iter().copied().cloned()).collect()
    }

    pub fn settings(&self) -> &AgentSettings {
        &self.settings
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Gives the line that was about to be said, if there was one.
    pub fn end_exchange(&mut self) -> Option<Unsaid> {
        match std::mem::take(&mut self.exchange) {
            Exchange::Preparing(preparing) => Some(preparing.unsaid()),
            Exchange::Scheduled { spoken, .. } => {
                Some(Unsaid { line: spoken.line, timeline: Some(spoken.timeline) })
            }
            _ => None,
        }
    }

    fn voice_stops(&self) -> Millis {
        self.last_spoken.last().map_or(Millis::ZERO, |spoken| spoken.end)
    }

    fn next_id(&mut self) -> u32 {
        self.ids_used += 1;
        self.ids_used
    }

    fn next_timeline_id(&mut self, kind: &str) -> String {
        let number = self.next_id();
        format!("{}{kind}{number}", self.id_prefix)
    }
}
