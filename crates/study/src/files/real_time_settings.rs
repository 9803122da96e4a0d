//! Checks that every setting of a real-time game is one that the study's games take.

use itertools::Itertools;
use tablemate_agent::Driver;

use super::loader::Loader;
use super::node::Place;
use super::outside_game::json_of;
use super::survival::SurvivalSettings;
use super::{OutsideGame, Settings, StepContent};
use crate::Edition;

/// Settings that do nothing without a real-time game.
const ONLY_THERE: [&str; 10] = [
    "agent.foresight",
    "agent.speech.ahead",
    "agent.situations",
    "agent.play.",
    "agent.speech.inhibition",
    "agent.speech.gap_s",
    "agent.speech.once",
    "agent.speech.drop_stale",
    "game.options.",
    "call.",
];
const ONLY_IN_CAMPFIRE: [&str; 5] =
    ["game.day", "game.scarcity", "game.danger", "game.seed", "game.tutorial"];
const IN_ITS_LIKE: [&str; 3] = ["game.advanced_start", "game.lit_camp", "game.health_floor"];
const NO_GAME: &str = "a real-time game, and no step is round = \"campfire\" or an outside game";

pub(super) fn check(edition: &Edition, loader: &mut Loader) {
    let mut games = Vec::new();
    for (step, settings) in edition.staged() {
        if let StepContent::Survival { outside, .. } = &step.content {
            check_driver(settings, outside.as_deref(), &step.place, loader);
            games.push(outside.as_deref());
        }
    }
    for settings in edition.settings.values() {
        if games.is_empty() {
            refuse_without_game(settings, loader);
        } else {
            refuse_unused(settings, &games, loader);
        }
    }
}

fn refuse_without_game(settings: &Settings, loader: &mut Loader) {
    let needs_one = |key: &str| {
        ONLY_THERE.iter().any(|start| key.starts_with(start))
            || key.strip_prefix("game.").is_some_and(|key| SurvivalSettings::KEYS.contains(&key))
    };
    for (key, place) in settings.places.iter().filter(|(key, _)| needs_one(key)) {
        loader.error(place, format!("`{key}` is for {NO_GAME}"));
    }
    let mut replies = settings.agent.replies.iter().flat_map(|rule| &rule.lines);
    if let Some(line) = replies.find(|line| line.when.is_some() || line.does.is_some()) {
        loader.error(&Place::at(&line.file, line.number), format!("`when` and `does` are for {NO_GAME}"));
    }
}

/// Campfire is the game that is no outside one.
fn refuse_unused(settings: &Settings, games: &[Option<&OutsideGame>], loader: &mut Loader) {
    let has_campfire = games.iter().any(Option::is_none);
    let has_its_like = has_campfire || games.iter().flatten().any(|game| game.is_like_campfire);
    for (key, place) in &settings.places {
        let is_among = |keys: &[&str]| keys.contains(&key.as_str());
        if !has_campfire && is_among(&ONLY_IN_CAMPFIRE) || !has_its_like && is_among(&IN_ITS_LIKE) {
            let advice = "an outside game takes the [options] of its file, as game.options.NAME";
            loader.error(place, format!("`{key}` is for Campfire; {advice}"));
        }
    }
    let declared = games.iter().flatten().flat_map(|game| &game.options).collect_vec();
    for (name, node) in &settings.survival.options {
        let kind = std::mem::discriminant(&json_of(node));
        match declared.iter().find(|(known, _)| *known == name) {
            None => {
                let known = declared.iter().map(|(known, _)| known).unique().collect_vec();
                loader.unknown(&node.place, "option of an outside game,", name, &known)
            }
            Some((_, usual)) if std::mem::discriminant(*usual) != kind => loader
                .error(&node.place, format!("`{name}` must be of the same kind as its default, {usual}")),
            Some(_) => {}
        }
    }
}

fn check_driver(settings: &Settings, outside: Option<&OutsideGame>, round: &Place, loader: &mut Loader) {
    let play = &settings.agent.play;
    let place_of = |key: &str| settings.places.get(key).unwrap_or(round);
    let others = match outside {
        Some(_) => "\"confederate\", \"spectator\" or \"nobody\"",
        None => "\"wizard\" or \"nobody\"",
    };
    let (place, cause) = match (outside, play.by) {
        (None, Driver::Confederate | Driver::Spectator) | (Some(_), Driver::Wizard) => {
            (place_of("agent.play.by"), format!("in this game, `agent.play.by` is \"program\", {others}"))
        }
        (Some(_), _) if play.stands_in => (
            place_of("game.if_partner_leaves"),
            "the agent cannot take over a person's character in an outside game".into(),
        ),
        _ if (play.by == Driver::Program || play.stands_in)
            && !settings.places.contains_key("agent.play.program") =>
        {
            (
                if play.stands_in { place_of("game.if_partner_leaves") } else { round },
                format!(
                    "nothing plays the agent's character: name an `agent.play.program`, or set `agent.play.by` to {others}"
                ),
            )
        }
        _ => return,
    };
    loader.error(place, cause);
}
