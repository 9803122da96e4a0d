//! The situations that wait to be spoken of, and which of them may be.

use std::collections::BTreeMap;
use std::sync::Arc;

use tablemate_bml::Millis;

use super::{Outlook, Restraint, SpeechSettings, Test, Topic};
use crate::Line;

/// A situation that lapses for no longer than this is still the same one.
const FLICKER: Millis = Millis(3000);
/// How long something that happened is news, and how long a minor situation that lasts.
const MOMENT_KEEPS: Millis = Millis(8000);
const MINOR_KEEPS: Millis = Millis(20_000);
/// The quiet that any remark but an urgent one waits for.
const BREATH: Millis = Millis(700);
/// Reached only where stale remarks are kept.
const MOST_WAITING: usize = 12;
/// Up to here, a line is about courtesy or survival.
const LEAST_IMPORTANT_DUTY: f64 = 2.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Proposal {
    index: usize,
    pub since: Millis,
    is_of_a_moment: bool,
    was_inhibited: bool,
}

#[derive(Debug)]
struct Watch {
    topic: Arc<Topic>,
    test: Test,
    held_at: Option<Millis>,
    /// Whether it has been dealt with since it last arose.
    is_settled: bool,
    spoken_at: Option<Millis>,
}

#[derive(Debug)]
pub(crate) struct Agenda {
    settings: SpeechSettings,
    threshold: f64,
    watches: Vec<Watch>,
    waiting: Vec<Proposal>,
    /// The one whose line is on its way.
    pub chosen: Option<Proposal>,
    /// When each top-level category's latest line ends.
    ends: BTreeMap<String, Millis>,
}

fn top_of(line: &Line) -> &str {
    line.category.split('/').next().unwrap_or_default()
}

impl Agenda {
    pub fn new(topics: &[Arc<Topic>], settings: SpeechSettings, threshold: f64, outlook: &Outlook) -> Self {
        let watch = |topic: &Arc<Topic>| Watch {
            test: Test::new(&topic.rules, &outlook.features),
            topic: Arc::clone(topic),
            held_at: None,
            is_settled: false,
            spoken_at: None,
        };
        let (waiting, chosen, ends) = Default::default();
        Self { settings, threshold, watches: topics.iter().map(watch).collect(), waiting, chosen, ends }
    }

    pub fn topic(&self, proposal: Proposal) -> &Arc<Topic> {
        &self.watches[proposal.index].topic
    }

    fn first_line(&self, proposal: Proposal) -> &Line {
        &self.topic(proposal).lines[0]
    }

    pub fn note_end(&mut self, line: &Line, end: Millis) {
        self.ends.insert(top_of(line).into(), end);
    }

    /// The chosen line has begun.
    pub fn note_spoken(&mut self, now: Millis) -> Option<Proposal> {
        self.chosen.take().inspect(|proposal| self.watches[proposal.index].spoken_at = Some(now))
    }

    /// The chosen line gave way to something else, so its situation can be proposed again if it lasts.
    pub fn note_lost(&mut self) {
        if let Some(proposal) = self.chosen.take() {
            self.watches[proposal.index].is_settled = false;
        }
    }

    fn is_true(&self, proposal: Proposal, outlook: &Outlook) -> bool {
        let test = &self.watches[proposal.index].test;
        if proposal.is_of_a_moment { test.holds_after_its_moment(outlook) } else { test.holds(outlook) }
    }

    pub fn is_stale(&self, proposal: Proposal, now: Millis, outlook: &Outlook) -> bool {
        let age = now.since(proposal.since);
        let is_minor = self.first_line(proposal).priority > LEAST_IMPORTANT_DUTY;
        !self.is_true(proposal, outlook)
            || proposal.is_of_a_moment && age > MOMENT_KEEPS
            || is_minor && age > MINOR_KEEPS
    }

    /// Takes in a sample, and gives the proposals that will not be spoken.
    pub fn review(&mut self, now: Millis, outlook: &Outlook) -> Vec<(Line, Restraint)> {
        let mut withheld = Vec::new();
        for proposal in std::mem::take(&mut self.waiting) {
            if self.settings.drops_stale && self.is_stale(proposal, now, outlook) {
                let cause = if proposal.was_inhibited { Restraint::Inhibited } else { Restraint::Stale };
                withheld.push((self.first_line(proposal).clone(), cause));
                self.watches[proposal.index].is_settled = self.is_true(proposal, outlook);
            } else {
                self.waiting.push(proposal);
            }
        }
        for index in 0..self.watches.len() {
            let restraint = self.watch(index, now, outlook);
            withheld.extend(restraint.map(|cause| (self.watches[index].topic.lines[0].clone(), cause)));
        }
        while self.waiting.len() > MOST_WAITING {
            let oldest = self.waiting.remove(0);
            withheld.push((self.first_line(oldest).clone(), Restraint::Crowded));
        }
        withheld
    }

    fn watch(&mut self, index: usize, now: Millis, outlook: &Outlook) -> Option<Restraint> {
        let watch = &mut self.watches[index];
        if !watch.test.holds(outlook) {
            return None;
        }
        let is_of_a_moment = watch.test.is_of_a_moment(outlook);
        let has_arisen = watch.held_at.replace(now).is_none_or(|held| now.since(held) > FLICKER);
        let is_news = !std::mem::replace(&mut watch.is_settled, true) || has_arisen;
        let rests = watch.spoken_at.is_some_and(|spoken| now < spoken + watch.topic.rest);
        if self.waiting.iter().chain(&self.chosen).any(|proposal| proposal.index == index) {
            None
        } else if watch.topic.lines[0].priority > self.threshold {
            is_news.then_some(Restraint::Threshold)
        } else if self.settings.announces_once && (rests || !is_news) {
            is_news.then_some(Restraint::Repeated)
        } else {
            self.waiting.push(Proposal { index, since: now, is_of_a_moment, was_inhibited: false });
            None
        }
    }

    /// A pause in the game is no lapse of its situations.
    pub fn skip(&mut self, pause: Millis) {
        self.watches.iter_mut().flat_map(|watch| &mut watch.held_at).for_each(|held| *held += pause);
    }

    /// Takes the most pressing proposal that may be spoken after this much quiet. Without any, it must be urgent.
    pub fn take_next(&mut self, now: Millis, quiet: Option<Millis>) -> Option<Proposal> {
        let SpeechSettings { inhibits, inhibition, gap, .. } = self.settings;
        let mut best: Option<(usize, (bool, f64))> = None;
        for (place, proposal) in self.waiting.iter_mut().enumerate() {
            let line = &self.watches[proposal.index].topic.lines[0];
            proposal.was_inhibited =
                inhibits && self.ends.get(top_of(line)).is_some_and(|&end| now < end + inhibition);
            let needed = if line.priority > LEAST_IMPORTANT_DUTY { gap.max(BREATH) } else { BREATH };
            let may_speak = !proposal.was_inhibited && (line.is_urgent || quiet >= Some(needed));
            let rank = (!line.is_urgent, line.priority);
            if may_speak && best.is_none_or(|(_, better)| rank < better) {
                best = Some((place, rank));
            }
        }
        Some(self.waiting.remove(best?.0))
    }
}
