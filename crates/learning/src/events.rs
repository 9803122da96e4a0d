//! Windows of world state, each with whether an event begins soon after it ends.

use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tablemate_agent::{Attribute, Boosted, Foresight, Input, Rule};
use tablemate_analysis::{Moment, Observed, Track};
use tablemate_study::Millis;
use tablemate_world::{Feature, Reading, Sample};

use crate::examples::{Balanced, Example};
use crate::models::boosting;
use crate::{Error, Mark};

/// What a rule can test beside the game's features: whether a participant began to say something since the last sample.
const SPOKE: &str = "spoke";
/// The network's sequence has no more. A step of a longer window is the mean of several samples.
const MOST_STEPS: usize = 10;
const SAMPLES_A_SECOND: usize = (1000 / Sample::EVERY_MS) as usize;

/// Each with the rule by which it is read from the log, and what else a coder may call it.
const USUAL: [(&str, &str, &[&str]); 6] = [
    ("night", "phase = night", &[]),
    ("resources", "gathered != none", &["resource"]),
    ("monsters", "monsters_near > 0", &["monster"]),
    ("building", "crafted != none or partner_crafted != none", &["build", "build stuff"]),
    ("social", "spoke = yes or gave != none or received != none or helped_up = yes", &["social interaction"]),
    ("external", "weather != clear or warning != none", &["external event", "external events"]),
];

/// It begins when its rule comes to hold.
pub struct EventKind {
    pub name: String,
    pub rule: Rule,
}

impl EventKind {
    pub fn usual() -> Vec<Self> {
        USUAL
            .map(|(name, rule, _)| Self { name: name.into(), rule: Rule::parse(rule).expect("it is a rule") })
            .into()
    }

    fn is_named_by(&self, mark: &Mark) -> bool {
        let others = USUAL.iter().filter(|(name, ..)| *name == self.name).flat_map(|(.., others)| *others);
        let mut names = others.copied().chain([self.name.as_str()]).map(|name| name.replace('_', " "));
        names.any(|name| {
            [&mark.tier, &mark.value].iter().any(|own| own.to_lowercase().replace('_', " ") == name)
        })
    }

    /// For each sample, whether it began since the one before.
    fn onsets(&self, track: &Track, spoken: &[Millis], marks: Option<&[&Mark]>) -> Vec<bool> {
        let since_last = |times: &[Millis], index: usize| {
            let until = |index: usize| times.partition_point(|time| *time <= track.samples[index].at);
            index > 0 && until(index) > until(index - 1)
        };
        if let Some(marks) = marks {
            let starts = marks
                .iter()
                .filter(|mark| self.is_named_by(mark))
                .map(|mark| mark.start)
                .sorted()
                .collect_vec();
            return (0..track.samples.len()).map(|index| since_last(&starts, index)).collect();
        }
        let holds = |(index, sample): (usize, &Moment)| {
            self.rule.holds(&|name| match track
                .features
                .iter()
                .position(|it| it.name == name)
                .map(|it| &sample.readings[it])
            {
                Some(Reading::Flag(flag)) => vec![Attribute::Flag(*flag)],
                Some(Reading::Number(number)) => vec![Attribute::Number(*number)],
                Some(Reading::Word(word)) => vec![Attribute::Word(word.to_string())],
                None if name == SPOKE => vec![Attribute::Flag(since_last(spoken, index))],
                _ => Vec::new(),
            })
        };
        let held = track.samples.iter().enumerate().map(holds);
        [true].into_iter().chain(held).tuple_windows().map(|(before, now)| now && !before).collect()
    }
}

pub struct Windows {
    pub kinds: Vec<EventKind>,
    pub examples: Vec<Example>,
    /// For each kind, an answer for each example.
    pub answers: Vec<Vec<bool>>,
    pub sessions: usize,
    /// Games that declared other features than the first did, and are left out.
    pub other_games: usize,
    features: Option<Arc<[Feature]>>,
    window_s: u32,
    horizon_s: u32,
}

impl Windows {
    pub fn new(kinds: Vec<EventKind>, window_s: u32, horizon_s: u32) -> Self {
        let (answers, examples) = (vec![Vec::new(); kinds.len()], Vec::new());
        Self { kinds, examples, answers, sessions: 0, other_games: 0, features: None, window_s, horizon_s }
    }

    /// With marks, they alone say when events begin. Only the time that the tiers with events span is used.
    pub fn add(&mut self, observed: &Observed, marks: Option<&[Mark]>) {
        let coded = marks.unwrap_or_default().iter().filter(|mark| !mark.is_from_log);
        let events = coded.clone().filter(|mark| self.kinds.iter().any(|kind| kind.is_named_by(mark)));
        let tiers = events.map(|mark| &mark.tier).unique().collect_vec();
        let coded = coded.filter(|mark| tiers.contains(&&mark.tier)).collect_vec();
        let marks = marks.map(|_| &coded[..]);
        let (spoken, count) =
            (observed.remarks.iter().map(|it| it.at).sorted().collect_vec(), self.examples.len());
        for track in &observed.tracks {
            if *self.features.get_or_insert_with(|| Arc::clone(&track.features)) == track.features {
                self.cut(track, &spoken, marks);
            } else {
                self.other_games += 1;
            }
        }
        self.sessions += usize::from(self.examples.len() > count);
    }

    /// Horizons do not overlap, so each event is the answer to one window.
    fn cut(&mut self, track: &Track, spoken: &[Millis], marks: Option<&[&Mark]>) {
        let [window, horizon] =
            [self.window_s, self.horizon_s].map(|seconds| seconds as usize * SAMPLES_A_SECOND);
        let onsets = self.kinds.iter().map(|kind| kind.onsets(track, spoken, marks)).collect_vec();
        let inputs = Input::all_of(&track.features)
            .into_iter()
            .filter_map(|it| Some((it.place_among(&track.features)?, it)))
            .collect_vec();
        let averages = |samples: &[Moment]| {
            let sum = |(place, input): &(usize, Input)| {
                samples.iter().map(|it| input.value(&it.readings[*place])).sum::<f64>()
            };
            inputs.iter().map(|input| sum(input) / samples.len() as f64).collect_vec()
        };
        let coded =
            marks.map(|marks| (marks.iter().map(|it| it.start).min(), marks.iter().map(|it| it.end).max()));
        for end in (window..=track.samples.len().saturating_sub(horizon)).step_by(horizon) {
            let [first, next, last] =
                [end - window, end, end + horizon - 1].map(|index| &track.samples[index]);
            let is_whole =
                last.played.since(first.played).0 == (window + horizon - 1) as u64 * Sample::EVERY_MS;
            if !is_whole || coded.is_some_and(|(from, to)| Some(last.at) < from || Some(next.at) > to) {
                continue;
            }
            let samples = &track.samples[end - window..end];
            let steps = samples
                .rchunks(window.div_ceil(MOST_STEPS))
                .rev()
                .flat_map(averages)
                .map(|value| value as f32);
            self.examples.push(Example {
                group: self.sessions,
                averages: averages(samples),
                sequence: steps.collect(),
            });
            for (answers, onsets) in self.answers.iter_mut().zip(&onsets) {
                answers.push(onsets[end..end + horizon].contains(&true));
            }
        }
    }

    /// The names in this kind's rule that the game lacks.
    pub fn unknown_names<'k>(&self, kind: &'k EventKind) -> Vec<&'k str> {
        let is_known = |name: &str| {
            name == SPOKE || self.features.iter().flat_map(|all| &**all).any(|it| it.name == name)
        };
        kind.rule.comparisons().map(|it| it.name.as_str()).filter(|name| !is_known(name)).unique().collect()
    }

    /// Boosting on every window, for each kind that has both answers.
    pub fn foresight(&self, trained_on: String, seed: u64) -> Result<Foresight, Error> {
        let fitted = self.kinds.iter().zip(&self.answers).filter_map(|(kind, answers)| {
            let labelled = self.examples.iter().zip(answers.iter().copied()).collect_vec();
            let balanced = Balanced::of(&labelled, &mut ChaCha8Rng::seed_from_u64(seed))?;
            let yeses = answers.iter().filter(|answer| **answer).count() as f64;
            // Balancing made a yes as likely as a no, which is undone here.
            let odds = (yeses / (answers.len() as f64 - yeses)).ln();
            Some(
                boosting::fit(&balanced, seed)
                    .map(|it| (kind.name.clone(), Boosted { bias: it.bias + odds, ..it })),
            )
        });
        Ok(Foresight {
            format: Foresight::FORMAT,
            trained_on,
            window_s: self.window_s,
            horizon_s: self.horizon_s,
            inputs: Input::all_of(self.features.as_deref().unwrap_or_default()),
            events: fitted.try_collect()?,
        })
    }
}
