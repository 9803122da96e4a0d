//! Runs the agent's program, and carries out the acts that it asks for.

mod sensors;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

pub use sensors::SENSORS;
use tablemate_abl::{ActId, Order, Planner, Program, Value};
use tablemate_bml::Millis;

use super::Agent;
use super::presenting::Presentation;
use super::speaking::{Exchange, Preparing};
use crate::wording::{choose_line, suited};
use crate::{Decision, Period, Source};

/// Each with its number of arguments.
pub const ACTS: [(&str, usize); 5] =
    [("present", 1), ("respond", 2), ("execute", 1), ("say", 1), ("perform", 1)];

/// Of acts that end as soon as they begin, at one moment.
const MOST_TURNS: usize = 100;
/// Every waking is logged.
const SHORTEST_WAIT: Millis = Millis(50);
/// A program that leaves a sentence or an answer unsaid for this long would keep the participant for ever.
const LONGEST_STALL: Millis = Millis(30_000);

#[derive(Debug, Clone, PartialEq)]
enum Deed {
    Present(usize),
    Respond { mood: String },
    Say(String),
    Execute(String),
    Perform(String),
}

/// The one act that has the voice.
struct Voicing {
    act: ActId,
    deed: Deed,
    source: Source,
    /// The mood and the words of an answer.
    answer: Option<(Option<String>, String)>,
    has_begun: bool,
}

pub(super) struct Plan {
    planner: Planner,
    /// The program's own time counts from here.
    began: Millis,
    /// Acts that wait for the voice or the body, in the order in which they were asked for.
    waiting: VecDeque<(ActId, Deed)>,
    voicing: Option<Voicing>,
    moving: Vec<(ActId, Deed, Millis)>,
    stalled_since: Option<Millis>,
    has_run: bool,
    /// Its line, name and arguments.
    last_act: (usize, String, Vec<Value>),
}

impl Deed {
    fn of(name: &str, arguments: &[Value]) -> Option<Self> {
        Some(match (name, arguments) {
            ("present", &[Value::Number(sentence)]) if sentence >= 0.0 => Self::Present(sentence as usize),
            ("respond", [mood, _]) => Self::Respond { mood: mood.to_string() },
            ("say", [name]) => Self::Say(name.to_string()),
            ("execute", [event]) => Self::Execute(event.to_string()),
            ("perform", [action]) => Self::Perform(action.to_string()),
            _ => return None,
        })
    }
}

impl Plan {
    pub fn new(program: Arc<Program>, seed: u64, now: Millis) -> Self {
        let (waiting, voicing, moving, stalled_since, has_run, last_act) = Default::default();
        Self {
            planner: Planner::new(program, seed),
            began: now,
            waiting,
            voicing,
            moving,
            stalled_since,
            has_run,
            last_act,
        }
    }

    fn blame_last_act(&self) -> String {
        let (line, name, arguments) = &self.last_act;
        let arguments = arguments.iter().map(Value::to_string).collect::<Vec<_>>().join(", ");
        format!(
            "line {line}: the program asks again and again for `{name}({arguments})`, which fails or ends at once"
        )
    }

    pub fn next_deadline(&self, now: Millis) -> Option<Millis> {
        let waited = self.planner.next_deadline().map(|due| self.began + Millis(due.as_millis() as u64));
        let waited = waited.map(|due| Millis(due.0.max(now.0 + 1)).since(self.began));
        let waited = waited.map(|due| self.began + Millis(due.0.next_multiple_of(SHORTEST_WAIT.0)));
        let moved = self.moving.iter().map(|(_, _, end)| *end);
        moved.chain(waited).chain(self.stalled_since.map(|since| since + LONGEST_STALL)).min()
    }
}

impl Agent {
    pub(super) fn is_presenting(&self) -> bool {
        let voicing = self.plan.as_ref().and_then(|plan| plan.voicing.as_ref());
        voicing.is_some_and(|voicing| voicing.source == Source::Script)
    }

    pub(super) fn note_begun(&mut self, source: Source) {
        let voicing = self.plan.as_mut().and_then(|plan| plan.voicing.as_mut());
        voicing.into_iter().for_each(|voicing| voicing.has_begun |= voicing.source == source);
    }

    /// Runs the program until it waits.
    pub(super) fn follow_plan(&mut self, decisions: &mut Vec<Decision>) {
        let now = self.now;
        let Some(plan) = &mut self.plan else { return };
        if !plan.has_run {
            // Its waits count from when the scene is first seen, so that they fall alike for everyone.
            if self.presentation.as_ref().is_some_and(|presentation| !presentation.is_running()) {
                return;
            }
            (plan.began, plan.has_run) = (now, true);
        }
        let outcome = (0..MOST_TURNS).find_map(|_| match self.take_turn(decisions) {
            Ok(true) => None,
            Ok(false) => Some(self.watch_for_stall()),
            Err(cause) => Some(Err(cause)),
        });
        if let Err(cause) = outcome.unwrap_or_else(|| Err(self.plan().blame_last_act())) {
            decisions.push(Decision::ProgramFault { cause, fatal: true });
            self.plan = None;
            self.presentation.iter_mut().for_each(|presentation| presentation.abort());
            if let Some(answer) = self.answering.answer.take() {
                decisions.extend(self.give(answer));
            }
        }
    }

    fn plan(&mut self) -> &mut Plan {
        self.plan.as_mut().expect("only a plan that is there is followed")
    }

    /// Gives whether anything was done that the program has yet to see.
    fn take_turn(&mut self, decisions: &mut Vec<Decision>) -> Result<bool, String> {
        self.finish_acts();
        self.advance_scene();
        self.sense();
        let now = self.now;
        let plan = self.plan();
        let orders = plan.planner.run(Duration::from_millis(now.since(plan.began).0));
        let orders = orders.map_err(|runaway| runaway.to_string())?;
        let was_ordered = !orders.is_empty();
        for order in orders {
            match order {
                Order::Start { act, name, arguments, line } => {
                    match Deed::of(&name, &arguments) {
                        Some(deed) => self.plan().waiting.push_back((act, deed)),
                        None => self.plan().planner.finish(act, false),
                    }
                    self.plan().last_act = (line, name, arguments);
                }
                Order::Stop(act) => decisions.extend(self.call_off(act)),
                Order::Log(fault) => {
                    decisions.push(Decision::ProgramFault { cause: fault.to_string(), fatal: false })
                }
            }
        }
        Ok(self.begin_acts(decisions) || was_ordered)
    }

    fn finish_acts(&mut self) {
        let (now, is_speaking, coming) = (self.now, self.is_speaking(), self.exchange.source());
        let was_cut = self.last_spoken.last().is_some_and(|spoken| spoken.timeline.cut.is_some());
        let is_over = |voicing: &mut Voicing| {
            if voicing.has_begun { !is_speaking } else { coming != Some(voicing.source) }
        };
        if let Some(Voicing { act, deed, has_begun, .. }) = self.plan().voicing.take_if(is_over) {
            let was_whole = has_begun && !was_cut;
            if let Deed::Present(sentence) = deed {
                self.note_presented(sentence, was_whole);
            }
            self.plan().planner.finish(act, was_whole);
        }
        let ended: Vec<_> = self.plan().moving.extract_if(.., |(_, _, end)| *end <= now).collect();
        for (act, deed, _) in ended {
            self.dismiss(&deed);
            self.plan().planner.finish(act, true);
        }
    }

    fn dismiss(&mut self, deed: &Deed) {
        if let (Deed::Execute(event), Some(affect)) = (deed, &mut self.affect) {
            affect.dismiss(event);
        }
    }

    /// A movement that has begun is left to end.
    fn call_off(&mut self, stopped: ActId) -> Vec<Decision> {
        let Some(plan) = &mut self.plan else { return Vec::new() };
        plan.waiting.retain(|(act, _)| *act != stopped);
        match plan.voicing.as_ref().filter(|voicing| voicing.act == stopped) {
            Some(Voicing { has_begun: true, .. }) => self.stop_gracefully(),
            Some(&Voicing { source, .. }) if self.exchange.source() == Some(source) => {
                self.end_exchange().map(Decision::Displaced).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Gives whether any began or failed.
    fn begin_acts(&mut self, decisions: &mut Vec<Decision>) -> bool {
        let asked = std::mem::take(&mut self.plan().waiting);
        let count = asked.len();
        for (act, deed) in asked {
            match self.is_free_for(&deed) {
                true => self.begin(act, deed, decisions),
                false => self.plan().waiting.push_back((act, deed)),
            }
        }
        self.plan().waiting.len() < count
    }

    fn is_free_for(&self, deed: &Deed) -> bool {
        let has_voice = self.plan.as_ref().is_some_and(|plan| plan.voicing.is_none());
        let has_floor = has_voice && matches!(self.exchange, Exchange::None);
        match deed {
            _ if self.period() == Some(Period::Waiting) => false,
            Deed::Present(sentence) => has_floor && self.has_audio_for(*sentence),
            Deed::Say(_) => has_floor,
            Deed::Respond { .. } => has_voice,
            Deed::Execute(_) | Deed::Perform(_) => self.may_move(),
        }
    }

    fn begin(&mut self, act: ActId, deed: Deed, decisions: &mut Vec<Decision>) {
        let mut answer = None;
        let moved_until = match &deed {
            Deed::Execute(event) => self.execute(event, decisions),
            Deed::Perform(action) => self.perform(action, decisions),
            _ => None,
        };
        let source = match &deed {
            &Deed::Present(sentence) => self.present(sentence).then_some(Source::Script),
            Deed::Say(name) => {
                self.say_aside(name).map(|request| decisions.push(request)).map(|()| Source::Planned)
            }
            Deed::Respond { mood } => self.answering.answer.take().map(|mut reply| {
                let known = self.settings.mannerisms.mood(mood).map(|mood| mood.name.clone());
                reply.line.mood = known.or(reply.line.mood);
                answer = Some((reply.line.mood.clone(), reply.line.text.clone()));
                let source = reply.source;
                decisions.extend(self.give(reply));
                source
            }),
            _ => None,
        };
        let plan = self.plan();
        match (source, moved_until) {
            (Some(source), _) => plan.voicing = Some(Voicing { act, deed, source, answer, has_begun: false }),
            (_, Some(end)) => plan.moving.push((act, deed, end)),
            _ => plan.planner.finish(act, false),
        }
    }

    fn say_aside(&mut self, name: &str) -> Option<Decision> {
        let aside = self.settings.script.as_ref()?.aside(name)?;
        let wordings = suited(aside.wordings.iter().collect(), self.settings.personality);
        let line = choose_line(&wordings, &self.memory, &mut self.reply_rng)?.clone();
        Some(self.prepare(Preparing::new(line, Source::Planned, self.now)))
    }

    fn watch_for_stall(&mut self) -> Result<(), String> {
        if self.presentation.as_ref().is_some_and(Presentation::goes_in_circles) {
            return Err(
                "the program says the same sentences over and over, and never comes to its end".into()
            );
        }
        let (now, has_answer, has_sentence) = (self.now, self.answering.answer.is_some(), self.may_present());
        let plan = self.plan();
        let is_asked_for = plan.waiting.iter().any(|(_, deed)| matches!(deed, Deed::Present(_)));
        let is_at_work =
            is_asked_for || plan.voicing.as_ref().is_some_and(|voicing| voicing.source != Source::Planned);
        plan.stalled_since =
            ((has_answer || has_sentence) && !is_at_work).then(|| plan.stalled_since.unwrap_or(now));
        match plan.stalled_since {
            Some(since) if since + LONGEST_STALL <= now => {
                let act = if has_answer { "respond" } else { "present" };
                Err(format!(
                    "the program has not asked for `{act}` in the {} s since that became due",
                    LONGEST_STALL.seconds()
                ))
            }
            _ => Ok(()),
        }
    }
}
