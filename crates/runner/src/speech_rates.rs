//! How much the agent talked in each condition's simulated real-time games, so that a manipulation
//! that does nothing is noticed before anyone is paid.

use std::collections::{BTreeMap, BTreeSet};

use tablemate_store::Entry;
use tablemate_study::{Driver, Event, LineSource, Millis, Role};

/// Two rates barely differ if the lower is within this share of the higher.
const BARELY: f64 = 0.1;

/// By condition. A study without any has the empty name.
#[derive(Debug, Default)]
pub struct SpeechRates(pub BTreeMap<String, Talkativeness>);

#[derive(Debug, Default, Clone, Copy)]
pub struct Talkativeness {
    pub games: u32,
    pub played: Millis,
    pub lines: u32,
    pub replies: u32,
    /// Lines in words that had been said in the same game.
    pub repeats: u32,
    /// Remarks that were said when they were no longer news, or no longer true.
    pub stale: u32,
    pub obeyed: u32,
}

impl Talkativeness {
    pub fn per_minute(&self, count: u32) -> f64 {
        f64::from(count) * 60.0 / self.played.seconds().max(1.0)
    }
}

impl SpeechRates {
    /// Takes a session's whole log.
    pub(crate) fn add(&mut self, entries: &[Entry]) {
        let (mut condition, mut has_agent, mut until, mut heard) =
            (String::new(), false, Millis::ZERO, BTreeSet::new());
        for event in entries.iter().flat_map(|entry| &entry.events) {
            match event {
                Event::StepEntered { condition: own, .. } => {
                    (condition, has_agent, until) = (own.clone().unwrap_or_default(), false, Millis::ZERO);
                    heard.clear();
                }
                Event::WorldDeclared { driver, .. } => has_agent = *driver != Driver::Nobody,
                _ => {}
            }
            if !has_agent {
                continue;
            }
            if !self.0.contains_key(&condition) {
                self.0.insert(condition.clone(), Talkativeness::default());
            }
            let tally = self.0.get_mut(&condition).expect("it has just been made");
            match event {
                Event::WorldDeclared { .. } => tally.games += 1,
                Event::WorldSampled { played, .. } => {
                    tally.played += played.since(std::mem::replace(&mut until, *played))
                }
                Event::Undertook { was_asked: true, .. } => tally.obeyed += 1,
                Event::Said(said) if said.speaker == Role::Agent => {
                    tally.lines += 1;
                    tally.replies += u32::from(said.source == LineSource::Reply);
                    tally.repeats += u32::from(!heard.insert(&said.text));
                    tally.stale += u32::from(said.attributes.contains_key("stale"));
                }
                _ => {}
            }
        }
    }

    /// Each condition with the later ones whose lines per minute barely differ from its own.
    pub fn alike(&self) -> Vec<(&str, Vec<&str>)> {
        let rates: Vec<(&str, f64)> =
            self.0.iter().map(|(name, tally)| (name.as_str(), tally.per_minute(tally.lines))).collect();
        let others = |index: usize, own: f64| {
            let later = rates[index + 1..]
                .iter()
                .filter(move |(_, rate)| (rate - own).abs() <= BARELY * rate.max(own));
            later.map(|(name, _)| *name).collect::<Vec<_>>()
        };
        let all = rates.iter().enumerate().map(|(index, &(name, rate))| (name, others(index, rate)));
        all.filter(|(_, others)| !others.is_empty()).collect()
    }
}
