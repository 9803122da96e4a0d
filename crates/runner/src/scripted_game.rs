//! A simulated outside game, which speaks the feed as a real one does. One that is like Campfire is played
//! by Campfire. Every other feature drifts at random.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use tablemate_campfire::{Bot, MOST_PLAYERS, Rules, TICK_MS, Terrain, World};
use tablemate_study::{
    Driver, FeedEvent, FeedFrame, FeedPost, FeedReply, FeedSetup, FeedState, Millis, OutsideGame, Session,
};
use tablemate_world::{Errand, ErrandEnd, Feature, Kind, Sample};

use crate::{Error, Journal};

const AGENT: &str = "agent";
const USUAL_RANGE: (f64, f64) = (0.0, 100.0);
/// The chance, in each frame, that a feature jumps or a moment comes, and that an errand ends.
const CHANGE: f64 = 0.02;
const ERRAND_ENDS: f64 = 0.2;

pub(crate) struct ScriptedGame {
    round: u32,
    game: Arc<OutsideGame>,
    setup: FeedSetup,
    rng: ChaCha8Rng,
    island: Option<(World, Terrain, Vec<Bot>)>,
    rows: Vec<BTreeMap<String, Value>>,
    errand: Option<Errand>,
    frames: u64,
    posted_at: Millis,
}

impl ScriptedGame {
    /// Makes it the one for the session's round, or none if there is no outside game to play.
    pub fn follow(game: &mut Option<Self>, session: &Session) {
        let round = game.as_ref().map(|game| game.round);
        if session.outside_game().is_none() || session.game_status().is_none() {
            *game = None;
        } else if round != Some(session.step()) {
            *game = Self::new(session);
        }
    }

    fn new(session: &Session) -> Option<Self> {
        let (game, round) = (Arc::clone(session.outside_game()?), session.step());
        let setup = session.reply_to(&FeedPost::default(), session.now()).setup?;
        let mut rng = ChaCha8Rng::seed_from_u64(session.seed());
        // No stream of the session's own has so low a number.
        rng.set_stream(round.into());
        let count = setup.players.len();
        let island = (game.is_like_campfire && count <= MOST_PLAYERS).then(|| {
            let is_on = |name: &str| setup.options[name] == true;
            let health_floor = setup.options["health_floor"].as_f64().unwrap_or_default();
            let rules = Rules {
                advanced_start: is_on("advanced_start"),
                lit_camp: is_on("lit_camp"),
                health_floor,
                ..Rules::default()
            };
            let world = World::new(rng.random(), rules, count);
            let terrain = world.terrain();
            (world, terrain, (0..count).map(|_| Bot::new(rng.random())).collect())
        });
        let rows = vec![BTreeMap::new(); count];
        Some(Self {
            round,
            game,
            setup,
            rng,
            island,
            rows,
            errand: None,
            frames: 0,
            posted_at: session.now(),
        })
    }

    /// When it next posts, unless it is paused.
    pub fn due(&self, session: &Session) -> Option<Millis> {
        let state = session.reply_to(&self.post(Vec::new()), session.now()).state;
        (state != FeedState::Paused).then(|| (self.posted_at + Millis(Sample::EVERY_MS)).max(session.now()))
    }

    fn post(&self, frames: Vec<FeedFrame>) -> FeedPost {
        FeedPost { run: "simulated".into(), round: Some(self.round), frames, trouble: None }
    }

    pub fn play(&mut self, journal: &mut Journal, now: Millis) -> Result<(), Error> {
        (self.posted_at, self.frames) = (now, self.frames + 1);
        let frame = self.next_frame();
        let post = self.post(vec![frame]);
        let (input, _) =
            journal.session().read_post(&post, now).expect("it posts only what the study declares");
        input.map(|input| journal.apply(now, None, input)).transpose()?;
        let FeedReply { errand, .. } = journal.session().reply_to(&post, now);
        if errand != self.errand {
            if let Some((world, ..)) = &mut self.island {
                world.send(self.rows.len() as u8 - 1, errand.as_ref());
            }
            self.errand = errand;
        }
        Ok(())
    }

    fn next_frame(&mut self) -> FeedFrame {
        let mut frame =
            FeedFrame { t: Millis(self.frames * Sample::EVERY_MS).seconds(), ..FeedFrame::default() };
        let played = self.play_island(&mut frame);
        for (name, row) in self.setup.players.iter().zip(&mut self.rows) {
            for feature in &self.game.features[played..] {
                let range = self.game.ranges.get(&feature.name).copied().unwrap_or(USUAL_RANGE);
                let value = drift(feature, range, row.get(&feature.name), &mut self.rng);
                row.insert(feature.name.clone(), value);
            }
            frame.players.entry(name.clone()).or_default().extend(row.clone());
        }
        if self.island.is_none() && self.rng.random_bool(ERRAND_ENDS) {
            frame.done =
                self.errand.as_ref().map(|errand| ErrandEnd { number: errand.number, succeeded: true });
        }
        frame
    }

    /// Gives how many of the features it has filled in.
    fn play_island(&mut self, frame: &mut FeedFrame) -> usize {
        let Some((world, terrain, bots)) = &mut self.island else { return 0 };
        let (players, features) = (&self.setup.players, tablemate_campfire::features());
        for ((player, name), bot) in (0..).zip(players).zip(bots) {
            let is_steered =
                self.frames.is_multiple_of(2) && (name != AGENT || self.setup.played_by != Driver::Program);
            if let Some(order) =
                is_steered.then(|| bot.decide(player, terrain, &world.frame(player))).flatten()
            {
                world.order(player, self.frames as u32, order);
            }
        }
        (0..Sample::EVERY_MS / TICK_MS).for_each(|_| world.tick());
        for (player, name) in (0..).zip(players) {
            let Sample { readings, ended } = world.sample(player);
            let values = readings.iter().map(|reading| serde_json::json!(reading));
            frame
                .players
                .insert(name.clone(), features.iter().map(|it| it.name.clone()).zip(values).collect());
            frame.done = frame.done.or(ended);
        }
        let name_of = |player: Option<u8>| Some(players[usize::from(player?)].clone());
        frame.events.extend(world.take_happenings().into_iter().map(|it| FeedEvent {
            kind: it.kind.into(),
            player: name_of(it.player),
            what: it.what.into(),
            to: name_of(it.to),
        }));
        features.len()
    }
}

fn drift(feature: &Feature, (least, most): (f64, f64), last: Option<&Value>, rng: &mut ChaCha8Rng) -> Value {
    match (&feature.kind, last) {
        _ if feature.is_momentary && !rng.random_bool(CHANGE) => Value::Null,
        (_, Some(last)) if !feature.is_momentary && !rng.random_bool(CHANGE) => last.clone(),
        (Kind::Number, _) if most - least >= 2.0 => {
            rng.random_range(least..=most).round().clamp(least, most).into()
        }
        (Kind::Number, _) => rng.random_range(least..=most).into(),
        (Kind::Flag, _) => (feature.is_momentary || rng.random()).into(),
        (Kind::Word(words), _) => words.choose(rng).cloned().into(),
    }
}
