//! What players say again and again, and in which situations, as in section 4.1 of Bennett et al.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use tablemate_agent::words;
use tablemate_analysis::{Moment, Observed, Remark, Track};
use tablemate_study::Millis;
use tablemate_world::{Feature, Kind, NONE, Reading};

/// People remark on what happened up to this long ago.
const LATELY: Millis = Millis(4000);
/// A situation goes with an utterance if it holds this many times as often then as at other times.
const LEAST_LIFT: f64 = 2.0;
const MOST_SITUATIONS: usize = 5;
/// Question words are not among these, since they make good keywords.
const FILLERS: &str = "a about am an and are at be but do does for from had has have he i i'll i'm in is it it's its just me my of oh on or our so that \
                       that's the there there's they this to uh um us was we we're were will with you you're your \
                       그 그거 그냥 나 난 내 내가 너 어 음 이 이거 저 제 제가 좀 우리";

/// A feature and its value, or `move` and a tag.
type Situation = (String, String);

#[derive(Default)]
struct Tally {
    /// Each way in which it was written.
    wordings: Vec<String>,
    sessions: BTreeSet<String>,
    situations: BTreeMap<Situation, usize>,
}

#[derive(Default)]
pub struct Transcripts {
    /// By language and words.
    utterances: BTreeMap<(String, Vec<String>), Tally>,
    /// How often each situation held, at so many moments spread over the play.
    usual: BTreeMap<Situation, usize>,
    moments: usize,
}

pub struct Phrase {
    pub language: String,
    pub text: String,
    pub count: usize,
    pub sessions: usize,
    /// The most telling first, each with the times that it was said then. For keywords, none.
    pub situations: Vec<(Situation, usize)>,
    /// For keywords, the commonest utterance with them.
    pub example: String,
}

pub struct Draft {
    pub utterances: Vec<Phrase>,
    /// Single ones, and pairs anywhere in one utterance, joined by ` + `.
    pub keywords: Vec<Phrase>,
}

impl Transcripts {
    pub fn count(&self) -> usize {
        self.utterances.values().map(|tally| tally.wordings.len()).sum()
    }

    pub fn add(&mut self, observed: &Observed) {
        for Remark { at, seat, text } in
            observed.remarks.iter().filter(|remark| !words(&remark.text).is_empty())
        {
            let tally = self
                .utterances
                .entry((observed.language.clone().unwrap_or_default(), words(text)))
                .or_default();
            tally.wordings.push(text.clone());
            tally.sessions.insert(observed.session.clone());
            let own = observed.tracks.iter().filter(|track| track.seat == *seat);
            let situations = own.flat_map(|track| in_world(track, *at)).chain(at_table(observed, *at));
            situations.for_each(|situation| *tally.situations.entry(situation).or_default() += 1);
        }
        let in_play = observed
            .tracks
            .iter()
            .flat_map(|track| track.samples.iter().step_by(8).map(|it| in_world(track, it.at)));
        for situations in in_play.chain(observed.moves.iter().map(|(at, _)| at_table(observed, *at))) {
            self.moments += 1;
            situations.into_iter().for_each(|situation| *self.usual.entry(situation).or_default() += 1);
        }
    }

    /// All that occurs more than once, the commonest first.
    pub fn draft(&self) -> Draft {
        let commonest = |phrases: Vec<Phrase>| {
            phrases.into_iter().filter(|it| it.count > 1).sorted_by_key(|it| Reverse(it.count)).collect()
        };
        let mut keywords = BTreeMap::<(&String, String), Vec<&Tally>>::new();
        for ((language, all), tally) in &self.utterances {
            let own = all
                .iter()
                .filter(|word| !FILLERS.split_whitespace().contains(word.as_str()))
                .sorted()
                .dedup()
                .collect_vec();
            let pairs = own.iter().tuple_combinations().map(|(first, second)| format!("{first} + {second}"));
            for keyword in own.iter().map(ToString::to_string).chain(pairs) {
                keywords.entry((language, keyword)).or_default().push(tally);
            }
        }
        let keyword = |((language, text), tallies): ((&String, String), Vec<&Tally>)| Phrase {
            language: language.clone(),
            text,
            count: tallies.iter().map(|it| it.wordings.len()).sum(),
            sessions: tallies.iter().flat_map(|it| &it.sessions).unique().count(),
            situations: Vec::new(),
            example: tallies
                .iter()
                .max_by_key(|it| it.wordings.len())
                .map(|it| it.wording())
                .unwrap_or_default(),
        };
        let utterance = |((language, _), tally): (&(String, _), &Tally)| Phrase {
            language: language.clone(),
            text: tally.wording(),
            count: tally.wordings.len(),
            sessions: tally.sessions.len(),
            situations: self.telling(tally),
            example: String::new(),
        };
        Draft {
            utterances: commonest(self.utterances.iter().map(utterance).collect()),
            keywords: commonest(keywords.into_iter().map(keyword).collect()),
        }
    }

    /// Those in which it was said more than once, and more often than their frequency explains.
    fn telling(&self, tally: &Tally) -> Vec<(Situation, usize)> {
        let weighed = tally.situations.iter().filter_map(|(situation, &count)| {
            let usual =
                self.usual.get(situation).copied().unwrap_or(0).max(1) as f64 / self.moments.max(1) as f64;
            let lift = count as f64 / tally.wordings.len() as f64 / usual;
            (count > 1 && lift >= LEAST_LIFT).then(|| (count as f64 * lift.ln(), (situation.clone(), count)))
        });
        weighed
            .sorted_by(|a, b| b.0.total_cmp(&a.0))
            .map(|(_, situation)| situation)
            .take(MOST_SITUATIONS)
            .collect()
    }
}

impl Tally {
    fn wording(&self) -> String {
        let counted = self.wordings.iter().sorted().dedup_with_count();
        counted.max_by_key(|(count, _)| *count).map(|(_, wording)| wording.clone()).unwrap_or_default()
    }
}

/// The flags that are up and the words that hold. Which numbers matter, and from where, is left to the researcher.
fn in_world(track: &Track, at: Millis) -> BTreeSet<Situation> {
    let until = |time: Millis| track.samples.partition_point(|sample| sample.at <= time);
    let lately = &track.samples[until(at.since(LATELY))..until(at)];
    let situation = |feature: &Feature, reading: &Reading| match (reading, &feature.kind) {
        (Reading::Flag(true), _) => Some((feature.name.clone(), "yes".into())),
        (Reading::Word(word), Kind::Word(_)) if word != NONE => {
            Some((feature.name.clone(), word.to_string()))
        }
        _ => None,
    };
    let of_sample = |(age, sample): (usize, &Moment)| {
        let read = track
            .features
            .iter()
            .zip(&sample.readings)
            .filter(|(feature, _)| age == 0 || feature.is_momentary);
        read.filter_map(|(feature, reading)| situation(feature, reading)).collect_vec()
    };
    lately.iter().rev().enumerate().flat_map(of_sample).collect()
}

fn at_table(observed: &Observed, at: Millis) -> BTreeSet<Situation> {
    let last = observed
        .moves
        .iter()
        .rfind(|(made, _)| *made <= at)
        .filter(|(made, _)| at.since(*made) <= Millis(3 * LATELY.0));
    last.into_iter().flat_map(|(_, tags)| tags).map(|tag| ("move".into(), tag.clone())).collect()
}
