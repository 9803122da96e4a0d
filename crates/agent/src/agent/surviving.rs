//! The agent in a real-time game: it plays its character, remarks on the world and answers truthfully.

use std::collections::VecDeque;
use std::time::Duration;

use tablemate_bml::Millis;
use tablemate_world::{NONE, Pilot, Resolve, Sample};

use super::Agent;
use super::speaking::Preparing;
use crate::foresight::Foreseer;
use crate::replies::fitting_rules;
use crate::situations::{Agenda, Outlook, Proposal, Test};
use crate::{
    AgentSettings, Attribute, Choice, ChosenBy, Decision, Driver, Line, Percept, Restraint, Source, Spoken,
    Topic, Venue,
};

/// Beyond these, the oldest goes unanswered.
const MOST_QUESTIONS: usize = 4;

pub(super) struct Survivor {
    outlook: Outlook,
    agenda: Agenda,
    pilot: Option<Pilot>,
    foreseer: Option<Foreseer>,
    /// What was heard while the voice was taken. The answer is chosen late, so that it is true when it is said.
    questions: VecDeque<(String, Choice)>,
    /// What the reply that is on its way answers.
    answered: Option<(String, Choice)>,
    promise: Option<(String, Millis)>,
    /// In session time and in the game's.
    sampled_at: (Millis, Millis),
}

impl Survivor {
    pub fn of(settings: &AgentSettings, venue: &Venue, seed: u64) -> Option<Self> {
        let Venue::World(features) = venue else { return None };
        let foresight = settings.foresight.as_ref().filter(|_| settings.speech.speaks_ahead);
        let known = features.iter().cloned().chain(foresight.into_iter().flat_map(|model| model.features()));
        let outlook = Outlook::new(known.collect(), settings.play.obeys);
        // Where nobody plays it, the program may yet stand in for a person.
        let is_piloted = matches!(settings.play.by, Driver::Program | Driver::Nobody);
        let program = settings.play.program.clone().filter(|_| is_piloted);
        Some(Self {
            agenda: Agenda::new(&settings.topics, settings.speech, settings.threshold(venue), &outlook),
            pilot: program.map(|program| Pilot::new(program, features.clone(), seed)),
            foreseer: foresight.map(|model| Foreseer::new(model, features)),
            outlook,
            questions: VecDeque::new(),
            answered: None,
            promise: None,
            sampled_at: Default::default(),
        })
    }
}

impl Agent {
    /// What it last said that it would do, and when.
    pub fn promise(&self) -> Option<(String, Millis)> {
        self.survivor.as_ref()?.promise.clone()
    }

    /// What another agent must be told in order to speak of the same play.
    pub fn pursuit(&self) -> Option<Percept> {
        let (plan, request) = self.survivor.as_ref()?.outlook.pursuit()?;
        Some(Percept::Pursuing { plan: plan.into(), request: request.into() })
    }

    pub(super) fn pursue(&mut self, plan: &str, request: &str) {
        if let Some(Survivor { outlook, .. }) = &mut self.survivor {
            outlook.note_plan(plan);
            outlook.note_request(request);
        }
    }

    fn survivor(&mut self) -> &mut Survivor {
        self.survivor.as_mut().expect("only a real-time game has a world")
    }

    pub(super) fn take_sample(&mut self, played: Millis, sample: Sample) -> Vec<Decision> {
        let (now, mut decisions) = (self.now, Vec::new());
        let Some(survivor) = &mut self.survivor else { return decisions };
        let (before, played_before) = std::mem::replace(&mut survivor.sampled_at, (now, played));
        survivor.agenda.skip(now.since(before).since(played.since(played_before)));
        for resolve in
            survivor.pilot.iter_mut().flat_map(|pilot| pilot.steer(Duration::from_millis(played.0), &sample))
        {
            match &resolve {
                Resolve::Plan(plan) => survivor.outlook.note_plan(plan),
                Resolve::Settled { .. } => survivor.outlook.note_request(NONE),
                Resolve::Fault { fatal: true, .. } => survivor.outlook.note_plan(NONE),
                Resolve::Errand(_) | Resolve::Fault { .. } => {}
            }
            decisions.push(Decision::Resolved(resolve));
        }
        let foreseen = survivor.foreseer.as_mut().map(|foreseer| foreseer.take(&sample.readings));
        survivor.outlook.world = sample.readings;
        survivor.outlook.world.extend(foreseen.into_iter().flatten());
        self.note_line_end();
        decisions.extend(self.drop_what_is_untrue());
        let Survivor { agenda, outlook, .. } = self.survivor();
        decisions
            .extend(agenda.review(now, outlook).into_iter().map(|(line, why)| Decision::Withheld(line, why)));
        decisions.extend(self.remark_on_world());
        decisions
    }

    pub(super) fn note_line_end(&mut self) {
        if let (Some(survivor), Some(spoken)) = (&mut self.survivor, self.last_spoken.last()) {
            survivor.agenda.note_end(&spoken.line, spoken.end);
        }
    }

    fn drop_what_is_untrue(&mut self) -> Option<Decision> {
        let (now, drops_stale) = (self.now, self.settings.speech.drops_stale);
        let coming = self.exchange.prepared();
        if coming.is_some_and(|coming| {
            // What it has set about may itself have changed the world.
            coming.source == Source::Reply && coming.line.does.is_none() && !self.is_true(&coming.line)
        }) {
            let Survivor { questions, answered, .. } = self.survivor();
            questions.push_front(answered.take()?);
            return self.end_exchange().map(Decision::Dropped);
        }
        let is_coming = self.exchange.source() == Some(Source::Situation);
        let Survivor { agenda, outlook, .. } = self.survivor();
        let is_stale = drops_stale && agenda.is_stale(agenda.chosen?, now, outlook);
        if is_stale || !is_coming {
            agenda.note_lost();
        }
        if is_stale && is_coming { self.end_exchange().map(Decision::Dropped) } else { None }
    }

    /// Urgent speech cuts in on anything but its like and the answer to a question.
    fn remark_on_world(&mut self) -> Vec<Decision> {
        let now = self.now;
        let stands_firm =
            |line: &Line, source: Source| line.is_urgent || source.is_reply() && line.priority <= 1.0;
        let running = self.last_spoken.last().filter(|_| self.is_speaking());
        if running.is_some_and(|spoken| stands_firm(&spoken.line, spoken.source))
            || self.exchange.prepared().is_some_and(|coming| stands_firm(&coming.line, coming.source))
        {
            return Vec::new();
        }
        let is_free = self.is_silent() && self.floor_taken_until <= now && !self.answering.is_busy();
        let quiet = match self.last_spoken.last() {
            Some(spoken) => now.since(spoken.end.max(self.floor_taken_until)),
            None => Millis(u64::MAX),
        };
        let Survivor { agenda, questions, .. } = self.survivor();
        let Some(proposal) = agenda.take_next(now, (is_free && questions.is_empty()).then_some(quiet)) else {
            return Vec::new();
        };
        agenda.note_lost();
        agenda.chosen = Some(proposal);
        let mut decisions = Vec::from_iter(self.end_exchange().map(Decision::Displaced));
        if self.is_speaking() {
            decisions.extend(self.stop_gracefully());
        }
        decisions.extend(self.word_remark(proposal));
        decisions
    }

    fn word_remark(&mut self, proposal: Proposal) -> Option<Decision> {
        let topic = self.survivor().agenda.topic(proposal).clone();
        let mut line = self.wording(topic.lines.iter().collect(), Source::Situation)?;
        line.attributes.extend(topic.is_foreseen().then(|| (Topic::FORESEEN.into(), Attribute::Flag(true))));
        let choice = Choice { by: ChosenBy::Agent, took: self.now.since(proposal.since) };
        Some(self.prepare(Preparing { choice, ..Preparing::new(line, Source::Situation, self.now) }))
    }

    /// A remark binds the agent once it has begun. One that is no longer true is marked so for the data, and
    /// displaces no request, or saying stale things would change how the agent obeys.
    pub(super) fn stand_by(&mut self, spoken: &mut Spoken) -> Option<Decision> {
        let now = self.now;
        let Survivor { agenda, outlook, sampled_at: (known_at, _), .. } =
            self.survivor.as_mut().filter(|_| spoken.source == Source::Situation)?;
        if agenda.note_spoken(now).is_some_and(|proposal| agenda.is_stale(proposal, *known_at, outlook)) {
            spoken.line.attributes.insert("stale".into(), Attribute::Flag(true));
            if outlook.has_request() {
                return None;
            }
        }
        self.take_on(&spoken.line, false)
    }

    pub(super) fn take_on(&mut self, line: &Line, was_asked: bool) -> Option<Decision> {
        let (survivor, request) = (self.survivor.as_mut()?, line.does.clone()?);
        if let Some(pilot) = &mut survivor.pilot {
            pilot.request(&request);
            survivor.outlook.note_request(&request);
        }
        survivor.promise = Some((request.clone(), self.now));
        Some(Decision::Undertook { request, was_asked })
    }

    /// Without a world, nothing can be said of it, nor done in it.
    fn is_true(&self, line: &Line) -> bool {
        let Some(Survivor { outlook, .. }) = &self.survivor else {
            return line.when.is_none() && line.does.is_none();
        };
        (line.does.is_none() || self.settings.play.obeys)
            && Test::new(&line.when, &outlook.features).holds(outlook)
    }

    /// The wordings of the first answer among these that is true.
    pub(super) fn true_answer<'l>(&self, lines: &'l [Line]) -> Vec<&'l Line> {
        let Some(first) = lines.iter().find(|line| self.is_true(line)) else { return Vec::new() };
        lines.iter().filter(|line| line.when == first.when && line.does == first.does).collect()
    }

    /// Those of the rule that fits best and has a true answer.
    pub(super) fn answers_to(&self, words: &str) -> Vec<Line> {
        let rules =
            if self.survivor.is_some() { &self.settings.play.requests } else { &self.settings.replies };
        let mut answers = fitting_rules(rules, words).map(|rule| self.true_answer(&rule.lines));
        answers.find(|lines| !lines.is_empty()).into_iter().flatten().cloned().collect()
    }

    pub(super) fn note_question(&mut self, words: &str, choice: Choice) -> Vec<Decision> {
        let questions = &mut self.survivor().questions;
        questions.push_back((words.into(), choice));
        let unanswered = if questions.len() > MOST_QUESTIONS { questions.pop_front() } else { None };
        let lost = unanswered.and_then(|(words, _)| self.answers_to(&words).into_iter().next());
        lost.map(|line| Decision::Withheld(line, Restraint::Crowded))
            .into_iter()
            .chain(self.answer_questions())
            .collect()
    }

    pub(super) fn answer_questions(&mut self) -> Vec<Decision> {
        let mut decisions = Vec::new();
        loop {
            let is_taken = self.is_speaking()
                || self.answering.answer.is_some()
                || self
                    .exchange
                    .prepared()
                    .is_some_and(|coming| coming.source.is_reply() || coming.line.is_urgent);
            let survivor =
                self.survivor.as_mut().filter(|survivor| !is_taken && !survivor.outlook.world.is_empty());
            let Some((words, choice)) = survivor.and_then(|survivor| survivor.questions.pop_front()) else {
                return decisions;
            };
            let lines = self.answers_to(&words);
            self.survivor().answered = Some((words, choice));
            decisions.extend(self.reply_with(&lines, choice));
        }
    }
}
