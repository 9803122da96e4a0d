//! Plays a character by an ABL program, from samples of the world alone.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tablemate_abl::{ActId, Order, Planner, Program, Runaway, Value};

use crate::{Errand, Feature, Reading, Sample};

/// How often in one sample a program may go on after an `intend` or a `settle`, which take no time.
const MOST_ROUNDS: usize = 20;
/// A program that uses them all up in this many samples in a row has run away.
const MOST_RESTLESS_SAMPLES: u32 = 10;

/// What the program has made up its mind to.
#[derive(Debug, Clone, PartialEq)]
pub enum Resolve {
    /// Takes the place of the errand before. Without one, the character stands still.
    Errand(Option<Errand>),
    /// What it is about, in a word, for the agent to speak of.
    Plan(String),
    /// The request with this name is over.
    Settled { request: String, succeeded: bool },
    /// After a fatal one it does nothing more.
    Fault { cause: String, fatal: bool },
}

struct Request {
    name: String,
    /// The time of the first sample after it was made.
    since: Option<Duration>,
}

pub struct Pilot {
    planner: Planner,
    features: Arc<[Feature]>,
    /// The indices of the features that the program reads.
    sensed: Vec<usize>,
    request: Option<Request>,
    plan: Option<String>,
    errand: Option<(ActId, Errand)>,
    errands_begun: u32,
    /// Acts whose errands gave way to later ones. They fail at the next sample, so that two cannot take turns for ever.
    displaced: Vec<ActId>,
    restless_samples: u32,
    faulty_lines: BTreeSet<usize>,
    has_stopped: bool,
}

impl Pilot {
    /// The acts that a program has besides the game's verbs, each with its number of arguments.
    pub const ACTS: [(&str, usize); 2] = [("intend", 1), ("settle", 1)];
    /// Its fields are the game's features.
    pub const WORLD: &str = "WorldWME";
    /// There is one while a request is open.
    pub const REQUEST: (&str, &[&str]) = ("RequestWME", &["name", "age"]);

    pub fn new(program: Arc<Program>, features: Arc<[Feature]>, seed: u64) -> Self {
        let (uses, is_held) = (program.sensor_uses(), program.holds_element(Self::WORLD));
        let is_read = |&index: &usize| {
            let name = features[index].name.as_str();
            is_held || uses.iter().any(|used| used.kind == Self::WORLD && used.fields.contains(&name))
        };
        Self {
            sensed: (0..features.len()).filter(is_read).collect(),
            planner: Planner::new(Arc::clone(&program), seed),
            features,
            request: None,
            plan: None,
            errand: None,
            errands_begun: 0,
            displaced: Vec::new(),
            restless_samples: 0,
            faulty_lines: BTreeSet::new(),
            has_stopped: false,
        }
    }

    /// Takes the place of any request that is still open, which is then never settled.
    pub fn request(&mut self, name: &str) {
        self.request = Some(Request { name: name.into(), since: None });
    }

    /// `now` is the game's own time. Of several plans or errands in one sample, only the last is told.
    pub fn steer(&mut self, now: Duration, sample: &Sample) -> Vec<Resolve> {
        let mut resolves = Vec::new();
        if self.has_stopped {
            return resolves;
        }
        self.sense(now, sample);
        let (plan, errand) = (self.plan.clone(), self.errand_number());
        if let Err(cause) = self.think(now, &mut resolves) {
            self.has_stopped = true;
            resolves.extend([Resolve::Errand(None), Resolve::Fault { cause, fatal: true }]);
            return resolves;
        }
        if self.plan != plan {
            resolves.extend(self.plan.clone().map(Resolve::Plan));
        }
        if self.errand_number() != errand {
            resolves.push(Resolve::Errand(self.errand.as_ref().map(|(_, errand)| errand.clone())));
        }
        resolves
    }

    fn errand_number(&self) -> Option<u32> {
        self.errand.as_ref().map(|(_, errand)| errand.number)
    }

    fn sense(&mut self, now: Duration, sample: &Sample) {
        let fields = self.sensed.iter().filter_map(|&index| {
            let value = match sample.readings.get(index)? {
                Reading::Flag(flag) => Value::Flag(*flag),
                Reading::Number(number) => Value::Number(*number),
                Reading::Word(word) => Value::from(word.as_ref()),
                Reading::Unknown => Value::None,
            };
            Some((self.features[index].name.as_str(), value))
        });
        self.planner.sense(Self::WORLD, [fields]);
        self.sense_request(now);
        self.displaced.drain(..).for_each(|act| self.planner.finish(act, false));
        if let Some(end) = sample.ended
            && let Some((act, _)) = self.errand.take_if(|(_, errand)| errand.number == end.number)
        {
            self.planner.finish(act, end.succeeded);
        }
    }

    fn sense_request(&mut self, now: Duration) {
        let request = self.request.as_mut().map(|Request { name, since }| {
            let age = now.saturating_sub(*since.get_or_insert(now));
            [("name", Value::from(name.as_str())), ("age", age.as_secs_f64().into())]
        });
        self.planner.sense(Self::REQUEST.0, request);
    }

    /// Runs the program until it waits for the game, or gives why it had to be stopped.
    fn think(&mut self, now: Duration, resolves: &mut Vec<Resolve>) -> Result<(), String> {
        let mut last_line = 0;
        for _ in 0..MOST_ROUNDS {
            let mut goes_on = false;
            for order in self.planner.run(now).map_err(|runaway| runaway.to_string())? {
                match order {
                    Order::Start { act, name, arguments, line } => {
                        if let Some(outcome) = self.start(act, name, &arguments, now, resolves) {
                            self.planner.finish(act, outcome.is_ok());
                            resolves.extend(outcome.err().and_then(|cause| self.fault(line, cause)));
                            (goes_on, last_line) = (true, line);
                        }
                    }
                    Order::Stop(act) => _ = self.errand.take_if(|(own, _)| *own == act),
                    Order::Log(fault) => {
                        resolves.push(Resolve::Fault { cause: fault.to_string(), fatal: false })
                    }
                }
            }
            if !goes_on {
                self.restless_samples = 0;
                return Ok(());
            }
        }
        self.restless_samples += 1;
        if self.restless_samples >= MOST_RESTLESS_SAMPLES {
            return Err(Runaway { line: last_line }.to_string());
        }
        resolves.extend(self.fault(last_line, "this is done again and again without waiting for anything"));
        Ok(())
    }

    /// Each line is told of once.
    fn fault(&mut self, line: usize, cause: &str) -> Option<Resolve> {
        let is_new = self.faulty_lines.insert(line);
        is_new.then(|| Resolve::Fault { cause: format!("line {line}: {cause}"), fatal: false })
    }

    /// Gives the outcome of an act that is over at once.
    fn start(
        &mut self,
        act: ActId,
        name: String,
        arguments: &[Value],
        now: Duration,
        resolves: &mut Vec<Resolve>,
    ) -> Option<Result<(), &'static str>> {
        match (name.as_str(), arguments) {
            ("intend", [Value::Text(plan)]) => self.plan = Some(plan.clone()),
            ("intend", _) => return Some(Err("`intend` takes one text")),
            ("settle", &[Value::Flag(succeeded)]) => {
                resolves.extend(
                    self.request.take().map(|request| Resolve::Settled { request: request.name, succeeded }),
                );
                self.sense_request(now);
            }
            ("settle", _) => return Some(Err("`settle` takes true or false")),
            _ => {
                self.errands_begun += 1;
                let object = arguments.first().map(Value::to_string).unwrap_or_default();
                let errand = Errand { number: self.errands_begun, verb: name, object };
                self.displaced.extend(self.errand.replace((act, errand)).map(|(act, _)| act));
                return None;
            }
        }
        Some(Ok(()))
    }
}
