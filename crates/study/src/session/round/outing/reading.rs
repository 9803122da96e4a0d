//! Checks a game's post, and puts what is new in it into the study's terms. Nothing else of it is logged.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;
use tablemate_agent::{closest, is_name};
use tablemate_world::{Feature, Kind, NONE, OTHER, Reading};

use super::super::Talk;
use super::{CHAT, FRESH, Outing};
use crate::{Deed, Delivery, FeedEvent, FeedFault, FeedFrame, FeedPost, Millis, Seat, Snapshot};

const LONGEST_NAME: usize = 40;
const LONGEST_TEXT: usize = 300;
const MOST_FRAMES: usize = 120;
const MOST_EVENTS: usize = 100;
const MOST_WARNINGS: usize = 5;
/// No post is on its way for so long.
const FURTHEST_BEHIND: Millis = Millis(15_000);
const LEAST_STEP: Millis = Millis(200);
/// Room for a clock that counts from 1970.
const MOST_SECONDS: f64 = 1e10;

type Warnings = BTreeSet<String>;

fn malformed<T>(cause: impl Into<String>) -> Result<T, FeedFault> {
    Err(FeedFault::Malformed(cause.into()))
}

fn shortened(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}

fn millis(name: &str, seconds: f64) -> Result<Millis, FeedFault> {
    if !(0.0..=MOST_SECONDS).contains(&seconds) {
        return malformed(format!(
            "`{name}` is in seconds, from 0 to {MOST_SECONDS}, and this is {seconds:e}"
        ));
    }
    Ok(Millis((seconds * 1000.0).round() as u64))
}

impl Outing {
    /// Also gives what was passed over. There is no delivery if no frame is new.
    pub(in super::super) fn read(
        &self,
        post: &FeedPost,
        now: Millis,
        talk: &Talk,
    ) -> Result<(Option<Delivery>, Vec<String>), FeedFault> {
        let FeedPost { run, frames, .. } = post;
        if !(1..=LONGEST_NAME).contains(&run.chars().count()) {
            return malformed(format!("`run` is a text of 1 to {LONGEST_NAME} characters"));
        }
        if frames.len() > MOST_FRAMES {
            return malformed(format!("a post can have at most {MOST_FRAMES} frames"));
        }
        if self.timeline.is_replaced(run) {
            return Err(FeedFault::Replaced);
        }
        if self.ended.is_some() || post.round.is_some_and(|round| round != self.step) {
            return Ok((None, Vec::new()));
        }
        let (mut warnings, mut new) = (Warnings::new(), BTreeMap::new());
        for frame in frames {
            let snapshot = self.snapshot(frame, now, talk, &mut warnings)?;
            if !self.timeline.has_seen(run, snapshot.t) {
                new.entry(snapshot.t).or_insert(snapshot);
            }
        }
        let last =
            frames.iter().filter(|frame| frame.age <= FRESH.seconds()).map(|frame| frame.t).reduce(f64::max);
        let went_back = last
            .zip(self.timeline.newest(run))
            .filter(|(t, newest)| t + FURTHEST_BEHIND.seconds() < newest.seconds());
        let advice = went_back.map(|(t, newest)| {
            format!(
                "`t` went back from {} to {t}; send a new `run` when the game's clock starts anew",
                newest.seconds()
            )
        });
        warnings.extend(advice.clone());
        if new.keys().tuple_windows().any(|(&earlier, &later)| later.since(earlier) < LEAST_STEP)
            || new.keys().any(|&t| self.timeline.has_frame_within(run, t, LEAST_STEP))
        {
            let least = LEAST_STEP.seconds();
            return malformed(
                advice.unwrap_or(format!("frames must be at least {least} s apart; send two a second")),
            );
        }
        let delivery =
            (!new.is_empty()).then(|| Delivery { run: run.clone(), frames: new.into_values().collect() });
        Ok((delivery, warnings.into_iter().take(MOST_WARNINGS).collect()))
    }

    fn snapshot(
        &self,
        frame: &FeedFrame,
        now: Millis,
        talk: &Talk,
        warnings: &mut Warnings,
    ) -> Result<Snapshot, FeedFault> {
        let (t, age) = (millis("t", frame.t)?, millis("age", frame.age)?);
        let mut rows = Vec::new();
        for (name, values) in &frame.players {
            let Some(seat) = self.seat_named(name, warnings) else { continue };
            let readings = self.readings(values, warnings)?;
            rows.push((seat, if self.is_play(now, age) { readings } else { Vec::new() }));
        }
        rows.sort_by_key(|(seat, _)| *seat);
        if frame.events.len() > MOST_EVENTS {
            return malformed(format!("a frame can have at most {MOST_EVENTS} events"));
        }
        let deeds = frame.events.iter().map(|event| self.deed(event, talk, warnings)).flatten_ok();
        let mut deeds: Vec<Deed> = deeds.try_collect()?;
        deeds.retain(|_| self.clock.has_run);
        Ok(Snapshot { t, age, rows, deeds, done: frame.done })
    }

    fn seat_named(&self, name: &str, warnings: &mut Warnings) -> Option<Seat> {
        let seat = self.playing().find(|player| player.name == name).map(|player| player.seat);
        if seat.is_none() {
            let name = shortened(name, LONGEST_NAME);
            warnings.insert(format!("the player `{name}` has no seat in this round, and is not recorded"));
        }
        seat
    }

    fn readings(
        &self,
        values: &BTreeMap<String, Value>,
        warnings: &mut Warnings,
    ) -> Result<Vec<Reading>, FeedFault> {
        let features = &self.game.features;
        let declared = features.iter().filter(|feature| values.contains_key(&feature.name)).count();
        if declared < values.len() && warnings.len() < MOST_WARNINGS {
            let known = features.iter().map(|feature| &feature.name).collect_vec();
            for name in values.keys().filter(|name| !known.contains(name)).take(MOST_WARNINGS) {
                let name = shortened(name, LONGEST_NAME);
                let advice = closest(&name, &known).map(|likely| format!("; did you mean `{likely}`?"));
                warnings
                    .insert(format!("the study declares no feature `{name}`{}", advice.unwrap_or_default()));
            }
        }
        features.iter().map(|feature| self.reading(feature, values.get(&feature.name))).collect()
    }

    fn reading(&self, feature: &Feature, value: Option<&Value>) -> Result<Reading, FeedFault> {
        Ok(match (&feature.kind, value.unwrap_or(&Value::Null)) {
            (_, Value::Null) if !feature.is_momentary => Reading::Unknown,
            (Kind::Number, Value::Null) => Reading::Number(0.0),
            (Kind::Flag, Value::Null) => Reading::Flag(false),
            (Kind::Word(_), Value::Null) => Reading::Word(NONE.into()),
            (Kind::Number, Value::Number(number)) => {
                number.as_f64().map_or(Reading::Unknown, Reading::Number)
            }
            (Kind::Flag, &Value::Bool(flag)) => Reading::Flag(flag),
            (Kind::Word(words), Value::String(word)) => {
                let own = word.trim().to_lowercase();
                let mut meanings = self.game.names.get(&own).into_iter().chain([&own]);
                Reading::Word(
                    meanings
                        .find(|word| words.contains(word))
                        .map_or(OTHER.into(), |word| word.clone().into()),
                )
            }
            (kind, value) => {
                let wanted = match kind {
                    Kind::Number => "a number",
                    Kind::Flag => "true or false",
                    Kind::Word(_) => "a text",
                };
                let found = shortened(&value.to_string(), LONGEST_NAME);
                return malformed(format!("`{}` must be {wanted}, and this is {found}", feature.name));
            }
        })
    }

    /// Nothing for what someone without a seat did. Chat has its words only where the study takes typed ones.
    fn deed(
        &self,
        event: &FeedEvent,
        talk: &Talk,
        warnings: &mut Warnings,
    ) -> Result<Option<Deed>, FeedFault> {
        let kind = event.kind.trim().to_lowercase();
        if !is_name(&kind) || kind.chars().count() > LONGEST_NAME {
            return malformed(format!("an event's `kind` is one word of up to {LONGEST_NAME} characters"));
        }
        let [seat, to] = [&event.player, &event.to].map(|name| self.seat_named(name.as_deref()?, warnings));
        let is_wordless = kind == CHAT
            && seat.is_none_or(|seat| seat != talk.agent_seat && talk.chat_limit(seat).is_none());
        let what = if is_wordless { String::new() } else { shortened(&event.what, LONGEST_TEXT) };
        Ok((event.player.is_none() || seat.is_some()).then_some(Deed { kind, seat, what, to }))
    }
}
